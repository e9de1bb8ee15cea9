"""A hero, as a file holds it."""

from typing import Annotated, Any

from pydantic import SerializerFunctionWrapHandler, model_serializer

from sheetgen.core.models import About, Model, Profile
from sheetgen.core.translator import N_
from sheetgen.core.words import match

from .rules import SeacatRules

_STAT_WORDS = ("stat", "statistics", "scores", "attributes", "abilities", "traits")
_stats = SeacatRules.stat_spellings
_skills = SeacatRules.skill_spellings
_weapons = SeacatRules.weapon_spellings


def _scores(rules: SeacatRules) -> tuple[int, int]:
    return 0, rules.max_stat


def _levels(rules: SeacatRules) -> tuple[int, int]:
    return 0, rules.max_level


def _armor(rules: SeacatRules) -> tuple[int, int]:
    """Up to the heaviest suit and a shield."""
    shield = rules.armor["shield"].most if "shield" in rules.armor else 0
    return 0, max((row.most for row in rules.armor.values()), default=0) + shield


class Now(Model):
    """What play has changed. Anything left out is as it was at creation."""

    stats: Annotated[
        dict[str, int], About(N_("Stats"), _STAT_WORDS, keys=_stats, beside_name=True, bounds=_scores)
    ] = {}
    full_stats: Annotated[
        dict[str, int], About(N_("Full stats"), help="Scores changed for good", keys=_stats, bounds=_scores)
    ] = {}
    life: Annotated[int | None, About("Life", ("hp", "hit points", "life points"))] = None
    fatigue: Annotated[
        int | None,
        About("Fatigue", ("fatigue track",), "Steps along the track", bounds=lambda rules: (0, len(rules.fatigue))),
    ] = None
    hero_dice: Annotated[int | None, About("Hero dice", ("hero die",), "How many are in hand")] = None
    level: Annotated[int | None, About("Level", ("lvl",), bounds=_levels)] = None
    learned: Annotated[
        list[str],
        About(
            N_("Learned"),
            ("learnt", "learned skills", "learnt skills", "new skills"),
            "Skills gained in play",
            choices=_skills,
            open=True,
        ),
    ] = []
    studying: Annotated[
        dict[str, int],
        About(
            "Studying",
            ("study", "studies"),
            "Skills being learned, each with its successes",
            choices=_skills,
            open=True,
        ),
    ] = {}
    experience: Annotated[int | None, About("Experience", ("xp", "exp"))] = None
    weapon: Annotated[str | None, About("Weapon", help="One taken up in play", choices=_weapons, open=True)] = None
    armor: Annotated[int | None, About("Armor", ("armour",), "Put on or taken off in play", bounds=_armor)] = None


class Hero(Profile):
    level: Annotated[int, About("Level", ("lvl", "starting level"), "The level at creation", bounds=_levels)] = 0
    stats: Annotated[dict[str, int], About(N_("Stats"), _STAT_WORDS, keys=_stats, beside_name=True, bounds=_scores)]
    skills: Annotated[
        list[str],
        About(
            lambda rules: "Profession" if rules.simple_skills else "Skills",
            ("skill", "profession", "professions"),
            "From the list, or invented. Repeat one to be an expert",
            choices=_skills,
            open=True,
        ),
    ] = []
    weapon: Annotated[
        str | None,
        About("Weapon", ("weapons",), "From the list, or with its die: Ray gun d8 ranged", choices=_weapons, open=True),
    ] = None
    armor: Annotated[int, About("Armor", ("armour",), "Added to Defense", bounds=_armor)] = 0
    items: Annotated[list[str], About("Items", ("item", "inventory", "gear", "equipment", "possessions"))] = []
    special_abilities: Annotated[list[str], About("Special abilities", ("special ability", "powers"))] = []
    now: Annotated[Now, About(N_("Now"), ("current",))] = Now()
    rolled: Annotated[
        dict[str, int],
        About(
            N_("Rolled"), ("rolls",), "The roll that was kept for each stat", keys=_stats, least=-1000, recorded=True
        ),
    ] = {}
    advantage: Annotated[
        list[str], About("Advantage", help="Stats rolled with advantage", choices=_stats, recorded=True)
    ] = []
    disadvantage: Annotated[
        list[str], About("Disadvantage", help="Stats rolled with disadvantage", choices=_stats, recorded=True)
    ] = []

    @model_serializer(mode="wrap")
    def _always_with_level(self, dump: SerializerFunctionWrapHandler) -> dict[str, Any]:
        """Level 0 is written too, so that there is a key to read and to edit."""
        return {"level": self.level, **dump(self)}

    @property
    def current_level(self) -> int:
        return self.level if self.now.level is None else self.now.level

    @property
    def current_stats(self) -> dict[str, int]:
        return self.stats | self.now.full_stats | self.now.stats

    @property
    def full_stats(self) -> dict[str, int]:
        """What a rest restores: the scores at creation, as changed for good since. A rise counts as for good."""
        lasting = self.stats | self.now.full_stats
        return {key: max(score, self.now.stats.get(key, 0)) for key, score in lasting.items()}

    @property
    def changed_stats(self) -> dict[str, int]:
        """The full scores that are no longer those at creation."""
        return {key: score for key, score in self.full_stats.items() if score != self.stats.get(key)}

    @property
    def current_armor(self) -> int:
        return self.armor if self.now.armor is None else self.now.armor

    @property
    def starting_items(self) -> list[str]:
        """The items at creation. The first weapon is among them once another is in hand."""
        if self.weapon and self.now.weapon and not match(self.weapon, [self.now.weapon, *self.items]):
            return [*self.items, self.weapon]
        return self.items

    @property
    def carried(self) -> list[str]:
        return self.items_after_play(self.starting_items)

    @property
    def all_skills(self) -> list[str]:
        return self.skills + self.now.learned


class Choices(Model):
    advantage: Annotated[list[str], About("Advantage", help="Stats to roll with advantage", choices=_stats)] = []
    disadvantage: Annotated[
        list[str], About("Disadvantage", help="Stats to roll with disadvantage", choices=_stats)
    ] = []
