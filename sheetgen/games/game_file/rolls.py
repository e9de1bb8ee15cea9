"""The dice of a game file, and the results that a table's rows are keyed by."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import comb
from typing import Any

from sheetgen.core.dice import Dice, DieSource
from sheetgen.core.text_schema import text_schema

_MOST_DICE = 10
_MOST_HANDS = 10_000
"""Where only some dice are kept, every way that they can fall is counted."""
_D66 = tuple(10 * tens + units for tens in range(1, 7) for units in range(1, 7))
_RANGE = re.compile(r"\s*(-?[0-9]{1,4})\s*(?:(?:-|–|—|\.\.|to)\s*(-?[0-9]{1,4})\s*)?")


@dataclass(frozen=True)
class Roll:
    """Dice that are added up, or with None a d66: one d6 for the tens and one for the units. Usable as a field."""

    dice: Dice | None

    @classmethod
    def parse(cls, text: object) -> Roll:
        """Raises ValueError, saying what is wrong."""
        typed = "".join(str(text).lower().replace("–", "-").split())
        if typed in ("d66", "1d66"):
            return cls(None)
        try:
            dice = Dice.parse(typed.replace("d%", "d100"))
        except ValueError:
            dice = None
        if dice is None or dice.count > _MOST_DICE or dice.sides == 66:
            raise ValueError(f"expected up to {_MOST_DICE} dice of up to 100 sides, like d6, 2d6+6, 4d6kh3 or d66")
        if dice.keep and comb(dice.count + dice.sides - 1, dice.count) > _MOST_HANDS:
            raise ValueError("has too many dice to keep some of: 10d6, 6d10, 4d20 and 2d100 are about the limit")
        return cls(dice)

    def roll(self, source: DieSource) -> int:
        return self.dice.roll(source) if self.dice else 10 * source.die(6) + source.die(6)

    @property
    def results(self) -> Sequence[int]:
        """Every possible result, from the lowest."""
        return range(self.dice.lowest, self.dice.highest + 1) if self.dice else _D66

    def chances(self) -> dict[int, Fraction]:
        return self.dice.chances() if self.dice else dict.fromkeys(_D66, Fraction(1, len(_D66)))

    def __str__(self) -> str:
        return str(self.dice or "d66")

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> Any:
        return text_schema(cls.parse)


def results_of(key: str) -> range:
    """The results that a row's key stands for, such as "4" or "1-3". Empty if it is neither."""
    found = _RANGE.fullmatch(key)
    if not found:
        return range(0)
    first, last = (100 if end == "00" else int(end) for end in (found[1], found[2] or found[1]))
    return range(first, last + 1)
