"""Making a download in the background, while the page asks how far it has come."""

import logging
import threading
from dataclasses import dataclass, field

from sheetgen.api.characters import safe_names, serialize
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.web.orders import Order
from sheetgen.web.wording import OUR_FAULT


@dataclass
class Job:
    """`back` is the address of the page that asked. The first of `files` is the one that it asked for."""

    back: str
    problems: list[Problem]
    done: int = 0
    total: int = 0
    advice: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    finished: threading.Event = field(default_factory=threading.Event)
    _stopping: bool = False

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))

    def start(self, order: Order, suffix: str) -> None:
        if any(problem.severity == "error" for problem in self.problems):
            self.finished.set()
        else:
            threading.Thread(target=self._run, args=(order, suffix), daemon=True).start()

    def stop(self) -> None:
        self._stopping = True

    def _run(self, order: Order, suffix: str) -> None:
        try:
            self.files = self._make(order, suffix)
        except SheetgenError as raised:
            self.problems += raised.problems
        except Exception:
            logging.getLogger(__name__).exception("A download could not be made")
            self.problems.append(OUR_FAULT)
        finally:
            self.finished.set()

    def _make(self, order: Order, suffix: str) -> dict[str, bytes]:
        def progress(done: int, total: int) -> None:
            self.done, self.total = done, total
            if self._stopping:
                raise SheetgenError(note("stopped", "stopped, as you asked"))

        [stem] = safe_names([order.name])
        if suffix != ".pdf" and order.characters:
            return {stem + suffix: serialize(order.characters, suffix)}
        if suffix != ".pdf" or order.make is None:
            raise SheetgenError(error("nothing-to-download", "there is nothing to download yet"))
        printed = order.make(progress)
        self.advice = printed.advice
        self.problems += printed.notes
        beside = {f"{stem}.characters.yaml": serialize(printed.characters, ".yaml")} if printed.characters else {}
        return {f"{stem}.pdf": printed.pdf, **beside}
