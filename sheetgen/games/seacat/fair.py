"""What makes a party fair."""

from fractions import Fraction

from .create import ROLLED
from .derive import times_taken
from .foes import FOE
from .odds import score_chances
from .profile import Hero
from .rules import SeacatRules


def niches(hero: Hero) -> dict[str, str]:
    taken = times_taken(hero.skills)
    found = {"leading stat": max(hero.stats, key=hero.stats.__getitem__, default="")}
    return found | ({"main skill": max(taken, key=taken.__getitem__)} if taken else {})


def typical_total(rules: SeacatRules) -> int:
    """The median sum of a hero's rolled stats."""
    chances = score_chances(rules)
    totals = {0: Fraction(1)}
    for _ in rules.stats:
        so_far, totals = totals, {}
        for total, reached in so_far.items():
            for score, chance in chances.items():
                totals[total + score] = totals.get(total + score, 0) + reached * chance
    return next(total for total in sorted(totals) if 2 * sum(c for t, c in totals.items() if t <= total) >= 1)


def is_fair(rules: SeacatRules, hero: Hero, typical: int) -> bool:
    """One stat clearly leads, and rolled stats are neither feeble nor mighty.

    The rest of the party has no say, so no seat can make it harder to fill a later one.
    """
    scores = list(hero.stats.values())
    leads = scores.count(max(scores)) == 1
    if hero.method in (ROLLED, FOE):
        near = abs(sum(scores) - typical) <= rules.fair.points_from_typical
        return near and (leads or len(rules.stat_roll.spans()) == 1)
    points, most = rules.creation.points, rules.creation.max_stat
    can_lead = 0 < points <= most + (len(scores) - 1) * (most - 1)
    return leads or not can_lead
