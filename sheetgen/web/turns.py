"""One thread at a time uses the API. Its caches, the libraries below it and Python's warnings are all shared."""

import threading
import warnings
from contextlib import ExitStack

from sheetgen.core.problems import Problem, SheetgenWarning

_lock = threading.Lock()
_next_in_line = threading.Lock()
"""Held while waiting, so that a thread which gives way cannot take the turn straight back."""


class Turn:
    """A context. `notes` gathers the warnings raised inside it."""

    def __init__(self) -> None:
        self.notes: list[Problem] = []
        self._held = ExitStack()

    def __enter__(self) -> "Turn":
        with _next_in_line:
            self._held.enter_context(_lock)
        self._held.enter_context(warnings.catch_warnings())
        warnings.simplefilter("always", SheetgenWarning)
        warnings.showwarning = self._note
        return self

    def __exit__(self, *_: object) -> None:
        self._held.close()

    def give_way(self) -> None:
        """Lets a waiting request in, part of the way through a long job."""
        if _next_in_line.locked():
            self.__exit__()
            self.__enter__()

    def _note(self, message: Warning | str, *_: object, **__: object) -> None:
        if isinstance(message, SheetgenWarning) and (note := Problem(str(message), "note")) not in self.notes:
            self.notes.append(note)
