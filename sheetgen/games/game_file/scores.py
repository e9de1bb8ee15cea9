"""Making a character's scores by one of the three kinds of method."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.streams import Stream

from .model import Method


def make_scores(method: Method, keys: Sequence[str], given: Mapping[str, int], dice: Stream) -> dict[str, int]:
    """What is given is kept, even where it leaves no legal way to make the rest."""
    free = [key for key in keys if key not in given]
    if method.dice:
        made = {key: method.dice.roll(dice) for key in keys}
    elif method.points is None:
        left = Counter(method.values) - Counter(given.values())
        made = dict(zip(free, dice.shuffled(left.elements()), strict=False))
    else:
        spread = _spread(method.points - sum(given.values()), len(free), method.results(len(keys)), dice)
        made = dict(zip(free, spread, strict=True))
    return {key: given[key] if key in given else made[key] for key in keys}


def swapped(scores: Mapping[str, int], method: Method, choices: Mapping[str, Any]) -> dict[str, int]:
    """The scores after `swap` and then `best`."""
    result, swap, best = dict(scores), choices.get("swap", []), choices.get("best")
    if len(swap) % 2:
        raise SheetgenError(error("swap-needs-two", "needs two scores for each swap", field="swap"))
    pairs = list(zip(swap[::2], swap[1::2], strict=True))
    for one, other in pairs:
        result[one], result[other] = result[other], result[one]
    if best and result[highest := max(result, key=result.__getitem__)] > result[best]:
        result[best], result[highest] = result[highest], result[best]
        pairs.append((best, highest))
    if len(pairs) > method.swaps:
        message = "takes {count:#swap}, and this method allows {allowed}"
        field = "swap" if swap else "best"
        raise SheetgenError(error("too-many-swaps", message, count=len(pairs), allowed=method.swaps, field=field))
    return result


def _spread(points: int, count: int, allowed: Sequence[int], dice: Stream) -> list[int]:
    """Each way to spend the points is as likely as any other."""
    low, width = allowed[0], allowed[-1] - allowed[0]
    left = min(max(points - count * low, 0), count * width)
    ways = _ways(count, width, left)
    spread = []
    for others in reversed(range(count)):
        above = dice.weighted({each: ways[others][left - each] for each in range(min(width, left) + 1)})
        spread.append(low + above)
        left -= above
    return spread


@lru_cache(maxsize=32)
def _ways(count: int, width: int, most: int) -> list[list[int]]:
    """At [n][total], the number of ways for n scores to lie that far above their least, in all."""
    ways = [[1] + [0] * most]
    for _ in range(count - 1):
        below = [0, *accumulate(ways[-1])]
        ways.append([below[total + 1] - below[max(total - width, 0)] for total in range(most + 1)])
    return ways
