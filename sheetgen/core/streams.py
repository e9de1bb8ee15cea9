"""Seeded randomness that is the same on every machine."""

import hashlib
import random
import secrets
from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def fresh_seed() -> int:
    """A seed short enough to copy from a footer."""
    return 100_000 + secrets.randbelow(900_000)


class Stream:
    """Random choices named by a key. Built on `random()`, the one method that Python keeps stable."""

    def __init__(self, *key: object) -> None:
        digest = hashlib.sha256("\x1f".join(map(str, key)).encode(errors="replace")).digest()
        self._random = random.Random(int.from_bytes(digest[:16])).random

    def die(self, sides: int) -> int:
        return 1 + int(self._random() * sides)

    def between(self, low: int, high: int) -> int:
        return low - 1 + self.die(high - low + 1)

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._random() * len(items))]

    def weighted(self, weights: Mapping[T, float]) -> T:
        totals = list(accumulate(weights.values()))
        return list(weights)[bisect(totals, self._random() * totals[-1], hi=len(totals) - 1)]

    def sample(self, weights: Mapping[T, float], count: int) -> list[T]:
        """Up to `count` different items, the heavier ones more often."""
        left = dict(weights)
        picked: list[T] = []
        while left and len(picked) < count:
            picked.append(self.weighted(left))
            del left[picked[-1]]
        return picked

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())
