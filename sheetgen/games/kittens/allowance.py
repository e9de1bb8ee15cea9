"""How much of everything a new character gets, for generator and checker alike."""

from typing import NamedTuple

from .rules import KittenRules
from .tables import Childhood, Tier


class Span(NamedTuple):
    least: int
    most: int | None

    def has_room_for(self, count: int) -> bool:
        return self.most is None or count <= self.most

    def nearest(self, count: int) -> int:
        return max(self.least, count if self.most is None else min(count, self.most))


class Allowance(NamedTuple):
    points: int
    picks: dict[str, Span]
    """For skills, spells and items."""


def kitten_allowance(rules: KittenRules, childhood: Childhood | None) -> Allowance:
    creation = rules.creation
    counts = {
        "skills": creation.skills,
        "spells": creation.spells + (childhood.extra_spells if childhood else 0),
        "items": creation.items + (childhood.extra_items if childhood else 0),
    }
    return Allowance(creation.points, {key: Span(count, count) for key, count in counts.items()})


def extra_allowance(tier: Tier) -> Allowance:
    picks = {
        "skills": Span(tier.skills, tier.skills),
        "spells": Span(tier.min_spells, tier.max_spells),
        "items": Span(tier.min_items, tier.max_items),
    }
    return Allowance(tier.points, picks)
