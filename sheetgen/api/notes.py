"""Notes are returned up to here. A program gets them as warnings."""

import warnings
from collections.abc import Iterable

from sheetgen.core.problems import Problem, SheetgenWarning


def warn_of(notes: Iterable[Problem]) -> None:
    """Call it straight from a public function, so that each warning points at that function's caller."""
    for note in notes:
        warnings.warn(str(note), SheetgenWarning, stacklevel=3)
