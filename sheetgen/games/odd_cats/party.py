"""Which cats make a fair party."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from sheetgen.core.dice import Dice

from .profile import OddCat
from .rules import OddCatsRules


def fits_party(rules: OddCatsRules, cat: OddCat, party: Sequence[OddCat]) -> bool:
    """Holds every total to the likeliest band that takes in the party, so that the last seat fills as the first did."""
    if cat.hp < min(rules.fair.least_hp, rules.creation.hp_dice.highest):
        return False
    totals = [sum(member.stats.values()) for member in party]
    unrolled = sum(score for key, score in cat.stats.items() if key not in cat.rolled)
    ends = (min(totals) - unrolled, max(totals) - unrolled) if totals else None
    start = _likeliest_band(rules.creation.stat_dice, len(cat.rolled), rules.fair.spread, ends)
    return start <= sum(cat.stats.values()) - unrolled <= start + rules.fair.spread


@lru_cache(maxsize=256)
def _likeliest_band(dice: Dice, rolls: int, spread: int, ends: tuple[int, int] | None) -> int:
    """Where the band starts. For a party that is already too far apart, it lies inside the party's range."""
    ways = _ways_to_total(dice, rolls)
    starts = range(min(ways), max(ways) + 1)
    if ends:
        first, last = sorted((ends[0], ends[1] - spread))
        reachable = range(max(first, starts[0] - spread), min(last, starts[-1]) + 1)
        starts = reachable or range(first, first + 1)
    return max(starts, key=lambda start: (sum(ways[start + step] for step in range(spread + 1)), start))


@lru_cache(maxsize=16)
def _ways_to_total(dice: Dice, rolls: int) -> Counter[int]:
    if not rolls:
        return Counter({0: 1})
    each = {score: int(chance * dice.sides**dice.count) for score, chance in dice.chances().items()}
    ways: Counter[int] = Counter()
    for total, count in _ways_to_total(dice, rolls - 1).items():
        for score, more in each.items():
            ways[total + score] += count * more
    return ways
