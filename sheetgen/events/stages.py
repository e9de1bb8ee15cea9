"""One count of progress, in percent, over the several stages of making a pack."""

from sheetgen.documents.pages_for_packs import Progress

_STAGES = {"layout": (2, 75), "stamping": (75, 88), "cover": (88, 96), "finishing": (96, 100)}
"""Where each starts and ends, going by the time that it takes."""


class Stages:
    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._done = 0

    def go_on(self) -> None:
        """Gives the caller a chance to stop the work."""
        if self._progress:
            self._progress(self._done, 100)

    def progress(self, stage: str) -> Progress:
        start, end = _STAGES[stage]

        def report(done: int, total: int) -> None:
            self._done = max(self._done, start + (end - start) * done // max(total, 1))
            self.go_on()

        return report
