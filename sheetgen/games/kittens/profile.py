"""A Kitten or an extra, as a file holds it."""

from typing import Annotated

from sheetgen.core.models import About, Model, Profile
from sheetgen.core.words import Spellings

from .rules import KittenRules, by_id, by_name


def _stat_keys(rules: KittenRules) -> Spellings:
    return by_id(rules.stats)


def _cattributes(rules: KittenRules) -> list[str]:
    return [row.cattribute for row in rules.childhoods.values() if row.cattribute]


def _score_range(rules: KittenRules) -> tuple[int, int]:
    return rules.creation.min_score, rules.creation.max_score


def _heart_range(rules: KittenRules) -> tuple[int, int]:
    return 0, len(rules.heart.stats) * rules.creation.max_score + rules.heart.bonus


def _furrendship_range(rules: KittenRules) -> tuple[int, int]:
    return 0, len(rules.furrendship.stats) * rules.creation.max_score + rules.furrendship.bonus


def learnable(rules: KittenRules) -> Spellings:
    return {**by_name(rules.skills), **by_name(rules.spells)}


_STAT_WORDS = ("ability", "attributes", "scores", "ability scores")
_HEART = About(lambda rules: rules.heart.name, ("hearts", "heart points", "hp"), bounds=_heart_range)
_FURRENDSHIP = About(
    lambda rules: rules.furrendship.name, ("friendship", "furrendship points"), bounds=_furrendship_range
)


class Maximums(Model):
    heart: Annotated[int | None, _HEART] = None
    furrendship: Annotated[int | None, _FURRENDSHIP] = None


class Now(Model):
    """What play has changed. A key that is left out is as at creation."""

    stats: Annotated[
        dict[str, int], About("Abilities", _STAT_WORDS, keys=_stat_keys, beside_name=True, bounds=_score_range)
    ] = {}
    heart: Annotated[int | None, _HEART] = None
    furrendship: Annotated[int | None, _FURRENDSHIP] = None
    max: Annotated[Maximums, About("Max", ("maximum",), "Where it no longer follows from the abilities")] = Maximums()
    injuries: Annotated[
        list[str],
        About("Injuries", ("injury", "consequences"), choices=lambda rules: by_name(rules.injuries), open=True),
    ] = []
    xp: Annotated[int | None, About("Experience", ("experience points", "exp"), "Points not yet spent")] = None
    learned: Annotated[
        list[str], About("Learned", ("learnt",), "Skills and spells bought in play", choices=learnable, open=True)
    ] = []


class ChildhoodDice(Model):
    group: Annotated[int | None, About("Group")] = None
    row: Annotated[int | None, About("Row")] = None


class SpellNote(Model):
    """A player's own words for a spell, which are printed in place of the rules'."""

    name: Annotated[str | None, About("Spell")] = None
    roll: Annotated[str | None, About("Roll")] = None
    about: Annotated[str | None, About("What it does")] = None


class Kitten(Profile):
    childhood: Annotated[
        str | None,
        About("Childhood", ("background", "class"), choices=lambda rules: by_name(rules.childhoods), open=True),
    ] = None
    cattribute: Annotated[
        str | None, About("Cattribute", help="Left out, it is the childhood's", choices=_cattributes, open=True)
    ] = None
    cattribute_about: Annotated[
        str | None, About("What the Cattribute does", help="Left out, it is as the childhood says")
    ] = None
    tier: Annotated[
        str | None, About("Tier", help="For extras only", choices=lambda rules: by_id(rules.tiers), open=True)
    ] = None
    trait: Annotated[
        str | None,
        About("Trait", ("traits", "character trait"), "Pick or invent one", lambda rules: rules.traits, open=True),
    ] = None
    stats: Annotated[
        dict[str, int], About("Abilities", _STAT_WORDS, keys=_stat_keys, beside_name=True, bounds=_score_range)
    ]
    skills: Annotated[
        list[str], About("Skills", ("skill",), choices=lambda rules: by_name(rules.skills), open=True)
    ] = []
    spells: Annotated[
        list[str], About("Spells", ("spell", "magic"), choices=lambda rules: by_name(rules.spells), open=True)
    ] = []
    spell_notes: Annotated[
        list[SpellNote], About("Spell notes", help="Your own words for a spell's roll or effect")
    ] = []
    items: Annotated[
        list[str],
        About(
            "Purr-ecious items",
            ("item", "precious items", "equipment", "gear", "inventory", "backpack"),
            "Left out, they are the childhood's",
        ),
    ] = []
    now: Annotated[Now, About("Now", ("current",))] = Now()
    rolled: Annotated[ChildhoodDice | None, About("Rolled", help="The dice for the childhood", recorded=True)] = None

    @property
    def is_extra(self) -> bool:
        return self.method == "foe" or self.tier is not None

    @property
    def current_stats(self) -> dict[str, int]:
        return self.stats | self.now.stats
