"""What follows from a cat's ranks and scars."""

from collections.abc import Iterable
from typing import Any

from sheetgen.core.words import counted

from .profile import CatProfile
from .rules import CatRules
from .spreads import lives_spent, spread_of


def present_ranks(rules: CatRules, cat: CatProfile) -> dict[str, str]:
    """Each trait's rank after its scars."""
    ladder, steps, lowest = rules.ladder, rules.steps, len(rules.ladder) - 1
    ranks = {}
    for trait in rules.traits:
        drops = max(cat.now.scars.get(trait, 0), 0) // rules.scars.per_rank
        ranks[trait] = ladder[min(steps.get(cat.stats.get(trait, ""), lowest) + drops, lowest)]
    return ranks


def starting_lives(rules: CatRules, ranks: Iterable[str]) -> int:
    return max(rules.lives.start - lives_spent(rules, spread_of(rules, ranks)), 0)


def derive(rules: CatRules, cat: CatProfile) -> dict[str, Any]:
    """`lives` are those that the cat began play with. Ranks, dice and full magic points follow its scars."""
    ranks = present_ranks(rules, cat)
    return {
        "lives": starting_lives(rules, cat.stats.values()),
        "lives_spent": lives_spent(rules, spread_of(rules, cat.stats.values())),
        "magic_points": rules.magic.base_points + rules.magic.rank_bonus.get(ranks[rules.magic.trait], 0),
        "ranks": ranks,
        "dice": {trait: rules.ranks[rank].dice for trait, rank in ranks.items()},
    }


def full(rules: CatRules, cat: CatProfile, key: str) -> int:
    """The most `lives` or `magic_points` that this cat can hold, after any override."""
    override = cat.overrides.get(key)
    return override if isinstance(override, int) else int(derive(rules, cat)[key])


def fate(rules: CatRules, cat: CatProfile) -> str | None:
    """What the death guideline says of this cat, if it applies."""
    death, lowest = rules.death, rules.ladder[-1]
    crippled = list(present_ranks(rules, cat).values()).count(lowest)
    if cat.now.lives == 0:
        return f"with no lives left, a cat {death.outcome}"
    if crippled >= death.crippled_traits:
        return f"with {counted(crippled, 'trait')} {rules.ranks[lowest].label}, a cat {death.outcome}"
    return None
