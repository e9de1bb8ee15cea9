"""A finished PDF, and the progress on the way to it."""

from collections.abc import Callable
from typing import NamedTuple

from sheetgen.core.problems import Problem

Progress = Callable[[int, int], None]
"""Is told how many are done, and of how many. It may raise, to stop the work: no lock is held meanwhile."""


class Rendered(NamedTuple):
    """`notes` are the renderer's complaints about what it printed all the same."""

    pdf: bytes
    notes: tuple[Problem, ...] = ()
