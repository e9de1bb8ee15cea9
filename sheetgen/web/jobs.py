"""Making a download in the background, while the page asks how far it has come."""

import logging
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass, field

from sheetgen.api.saving import serialize
from sheetgen.api.writing import safe_names
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.web.orders import Order
from sheetgen.web.saving import saved_as
from sheetgen.web.wording import OUR_FAULT

_STOPPED = note("stopped", "stopped, as you asked")
_LONGEST_WAIT = 1
"""Seconds that a job waits for pages at each step, so that it is never starved."""


class RightOfWay:
    """Lets pages answer before jobs go on. Threads share one core, and laying out text takes a lock."""

    def __init__(self) -> None:
        self._answering, self._changed = 0, threading.Condition()

    @contextmanager
    def answering(self) -> Iterator[None]:
        with self._changed:
            self._answering += 1
        try:
            yield
        finally:
            with self._changed:
                self._answering -= 1
                self._changed.notify_all()

    def give_way(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._answering, _LONGEST_WAIT)


RIGHT_OF_WAY = RightOfWay()


@dataclass
class Job:
    """`back` is the address of the page that asked. The first of `files` is the one that it asked for."""

    back: str
    problems: list[Problem] = field(default_factory=list)
    key: str = field(default_factory=lambda: secrets.token_urlsafe(12))
    done: int = 0
    total: int = 0
    advice: str = ""
    files: dict[str, bytes] = field(default_factory=dict)
    finished: threading.Event = field(default_factory=threading.Event)
    """Set at once by `stop`. The work itself ends at its next step, and its result is dropped."""
    ended: threading.Event = field(default_factory=threading.Event)

    @property
    def address(self) -> str:
        return f"/downloads/{self.key}"

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))

    def start(self, order: Order, suffix: str) -> None:
        if self.problems:
            self.finished.set()
        else:
            # The context holds the folder that reading is confined to.
            threading.Thread(target=copy_context().run, args=(self._run, order, suffix), daemon=True).start()

    def stop(self) -> None:
        if not self.finished.is_set():
            self.problems = [_STOPPED]
            self.finished.set()

    def _run(self, order: Order, suffix: str) -> None:
        files: dict[str, bytes] = {}
        try:
            files, problems = self._make(order, suffix)
        except SheetgenError as raised:
            problems = list(raised.problems)
        except Exception:
            logging.getLogger(__name__).exception("A download could not be made")
            problems = [OUR_FAULT]
        if not self.finished.is_set():
            self.files, self.problems = files, problems
        self.finished.set()
        self.ended.set()

    def _progress(self, done: int, total: int) -> None:
        self.done, self.total = done, total
        RIGHT_OF_WAY.give_way()
        if self.finished.is_set():
            raise SheetgenError(_STOPPED)

    def _make(self, order: Order, suffix: str) -> tuple[dict[str, bytes], list[Problem]]:
        [stem] = safe_names([order.name])
        if suffix != ".pdf" and order.characters:
            return saved_as(order, stem, suffix, self._progress), []
        if suffix != ".pdf" or order.make is None:
            raise SheetgenError(error("nothing-to-download", "there is nothing to download yet"))
        printed = order.make(self._progress)
        self.advice = printed.advice
        beside = {f"{stem}.characters.yaml": serialize(printed.characters, ".yaml")} if printed.characters else {}
        return {f"{stem}.pdf": printed.pdf, **beside}, list(printed.notes)
