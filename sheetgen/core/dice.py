"""Dice as rules write them: "3d6", "2d6+6", "4d6kh3"."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from typing import Any, Protocol

from sheetgen.core.text_schema import text_schema

_NOTATION = re.compile(r"(\d{0,2})d(\d{1,3})(?:k([hl])(\d{1,2}))?([+-]\d{1,3})?")
_MOST_HANDS = 100_000


class DieSource(Protocol):
    def die(self, sides: int) -> int: ...


@dataclass(frozen=True, slots=True)
class Dice:
    """`keep` counts the highest dice, or the lowest when negative; 0 keeps them all. Usable as a model's field."""

    count: int
    sides: int
    bonus: int = 0
    keep: int = 0

    @classmethod
    def parse(cls, text: object) -> Dice:
        found = _NOTATION.fullmatch("".join(str(text).lower().replace("−", "-").split()))
        if found:
            count, sides, kept = int(found[1] or 1), int(found[2]), int(found[4] or 0)
            countable = not found[3] or (1 <= kept <= count and comb(count + sides, count) <= _MOST_HANDS)
            if 1 <= count <= 20 and 2 <= sides <= 100 and countable:
                return cls(count, sides, int(found[5] or 0), -kept if found[3] == "l" else kept)
        raise ValueError("expected up to 20 dice of up to 100 sides, written like d6, 2d6+6 or 4d6kh3")

    def total(self, faces: list[int] | tuple[int, ...]) -> int:
        kept = sorted(faces, reverse=self.keep > 0)[: abs(self.keep)] if self.keep else faces
        return sum(kept) + self.bonus

    def roll(self, source: DieSource) -> int:
        return self.total([source.die(self.sides) for _ in range(self.count)])

    @property
    def lowest(self) -> int:
        return self.total([1] * self.count)

    @property
    def highest(self) -> int:
        return self.total([self.sides] * self.count)

    def chances(self) -> dict[int, Fraction]:
        """The exact chance of each total."""
        return {total: Fraction(ways, self.sides**self.count) for total, ways in sorted(_ways(self).items())}

    def __str__(self) -> str:
        keep = f"k{'h' if self.keep > 0 else 'l'}{abs(self.keep)}" if self.keep else ""
        return f"{self.count if self.count > 1 else ''}d{self.sides}{keep}{f'{self.bonus:+}' if self.bonus else ''}"

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: Any) -> Any:
        return text_schema(cls.parse)


@lru_cache(maxsize=64)
def _ways(dice: Dice) -> Counter[int]:
    faces = range(1, dice.sides + 1)
    ways: Counter[int] = Counter()
    if dice.keep:
        for hand in combinations_with_replacement(faces, dice.count):
            ways[dice.total(hand)] += factorial(dice.count) // prod(map(factorial, Counter(hand).values()))
        return ways
    ways[dice.bonus] = 1
    for _ in range(dice.count):
        so_far, ways = ways, Counter()
        for total, count in so_far.items():
            for face in faces:
                ways[total + face] += count
    return ways
