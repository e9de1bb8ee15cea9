"""What follows from a character's childhood, scores and history."""

from collections.abc import Mapping
from typing import Any

from .profile import Kitten
from .rules import KittenRules
from .tables import Pool

POOLS = ("heart", "furrendship")


def pool_size(pool: Pool, stats: Mapping[str, int]) -> int:
    return sum(stats.get(key, 0) for key in pool.stats) + pool.bonus


def maximum(rules: KittenRules, kitten: Kitten, pool: str) -> int:
    """The most Heart or Furr-endship, before any override."""
    changed: int | None = getattr(kitten.now.max, pool)
    if changed is not None:
        return changed
    if pool == "furrendship" and kitten.is_extra:
        return 0
    return pool_size(getattr(rules, pool), kitten.current_stats)


def ceiling(rules: KittenRules, kitten: Kitten, pool: str) -> int:
    """The most Heart or Furr-endship, as the sheet shows it."""
    override = kitten.overrides.get(pool)
    return max(override, 0) if isinstance(override, int) else maximum(rules, kitten, pool)


def items_of(rules: KittenRules, kitten: Kitten) -> list[str]:
    childhood = rules.childhood_named(kitten.childhood)
    if kitten.items or not childhood:
        return kitten.items
    return childhood.items[: carrying_limit(rules, kitten)]


def carrying_limit(rules: KittenRules, kitten: Kitten) -> int:
    """In Purr-ecious items. The common kit does not count."""
    childhood = rules.childhood_named(kitten.childhood)
    return rules.creation.items + (childhood.extra_items if childhood else 0)


def is_dead(rules: KittenRules, kitten: Kitten) -> bool:
    return any(row.fatal and row.name in kitten.now.injuries for row in rules.injuries.values())


def derive(rules: KittenRules, kitten: Kitten) -> dict[str, Any]:
    childhood = rules.childhood_named(kitten.childhood)
    cattribute = kitten.cattribute or (childhood.cattribute if childhood else "")
    return {pool: maximum(rules, kitten, pool) for pool in POOLS} | {"cattribute": cattribute}
