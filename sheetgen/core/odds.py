"""Exact chances, and the tables that show them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import comb, floor
from typing import Any


@dataclass(frozen=True)
class OddsTable:
    """`rows` maps each row's label to one chance for each column."""

    id: str
    title: str
    row_heading: str
    columns: Sequence[str]
    rows: Mapping[str, Sequence[Fraction]]
    note: str = ""

    def to_dict(self) -> dict[str, Any]:
        rows = {label: dict(zip(self.columns, map(str, row), strict=True)) for label, row in self.rows.items()}
        return {
            "id": self.id,
            "title": self.title,
            "row_heading": self.row_heading,
            "columns": list(self.columns),
            "rows": rows,
            "note": self.note,
        }


def exactly(successes: int, dice: int, each: Fraction) -> Fraction:
    """The chance that so many dice succeed, when each does with the same chance."""
    if not 0 <= successes <= dice:
        return Fraction(0)
    return comb(dice, successes) * each**successes * (1 - each) ** (dice - successes)


@lru_cache(maxsize=4096)
def at_least(successes: int, dice: int, each: Fraction) -> Fraction:
    return sum((exactly(count, dice, each) for count in range(max(successes, 0), dice + 1)), Fraction(0))


@lru_cache(maxsize=4096)
def percent(chance: Fraction) -> str:
    """A whole percentage that never passes a near thing off as certain or impossible."""
    whole = floor(chance * 100 + Fraction(1, 2))
    if whole == 0 and chance > 0:
        return "<1%"
    if whole == 100 and chance < 1:
        return ">99%"
    return f"{whole}%"
