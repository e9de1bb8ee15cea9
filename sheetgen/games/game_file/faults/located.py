"""A fault is a problem, after the keys that lead to it."""

from collections.abc import Iterator

from sheetgen.core.problems import Problem
from sheetgen.core.records import Trail

Faults = Iterator[tuple[Trail, Problem]]
