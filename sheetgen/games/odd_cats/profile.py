"""An Odd Cat, as a file holds it."""

from itertools import combinations
from typing import Annotated

from sheetgen.core.models import About, Model, Profile
from sheetgen.core.translator import N_
from sheetgen.core.words import Spellings

from .rules import OddCatsRules

_STATS = ("stats", "attribute", "abilities", "ability scores", "traits", "scores")
_HP = ("hit protection", "hit points", "hits")


def _stat_keys(rules: OddCatsRules) -> Spellings:
    return rules.stat_spellings


def _hp_label(rules: OddCatsRules) -> str:
    return rules.hp.label


def _stat_range(rules: OddCatsRules) -> tuple[int, int]:
    return rules.creation.stat_dice.lowest, rules.creation.stat_dice.highest


def _hp_range(rules: OddCatsRules) -> tuple[int, int]:
    return rules.creation.hp_dice.lowest, rules.creation.hp_dice.highest


class Maximum(Model):
    """The scores that rest and care return to, where injuries have raised them."""

    stats: Annotated[dict[str, int], About(N_("Attributes"), _STATS, keys=_stat_keys, beside_name=True)] = {}
    hp: Annotated[int | None, About(_hp_label, _HP)] = None


class Now(Model):
    """What play has changed. A score that is left out stands at its maximum."""

    stats: Annotated[dict[str, int], About(N_("Attributes"), _STATS, keys=_stat_keys, beside_name=True)] = {}
    hp: Annotated[int | None, About(_hp_label, _HP)] = None
    max: Annotated[Maximum, About("Max", ("maximum",))] = Maximum()
    injuries: Annotated[
        list[str],
        About(
            N_("Injuries"),
            ("injury", "scars", "scar", "wounds"),
            "Such as Broken Bone (rib), and later Broken Bone (rib, healed)",
            choices=lambda rules: [injury.name for injury in rules.injuries.values()],
            open=True,
        ),
    ] = []
    conditions: Annotated[
        list[str],
        About("Conditions", ("condition", "status"), choices=lambda rules: rules.condition_spellings, open=True),
    ] = []


class OddCat(Profile):
    stats: Annotated[
        dict[str, int], About(N_("Attributes"), _STATS, keys=_stat_keys, beside_name=True, bounds=_stat_range)
    ]
    hp: Annotated[int, About(_hp_label, (*_HP, "max hp", "hp max"), "At creation", bounds=_hp_range)]
    clan: Annotated[
        str | None, About("Clan", ("tribe", "colony"), choices=lambda rules: rules.flavour.clans, open=True)
    ] = None
    gift: Annotated[
        str | None,
        About(
            "Weird gift",
            ("gifts", "weird ability", "weird abilities", "power"),
            choices=lambda rules: rules.gift_spellings,
            open=True,
        ),
    ] = None
    motive: Annotated[str | None, About("Motive", ("motivation", "wants", "goal"), "What the cat wants")] = None
    rolled: Annotated[
        dict[str, int], About(N_("Rolled"), ("rolls",), "The scores before any swap", keys=_stat_keys, recorded=True)
    ] = {}
    now: Annotated[Now, About("Now", ("current",))] = Now()

    @property
    def max_stats(self) -> dict[str, int]:
        return self.stats | self.now.max.stats

    @property
    def current_stats(self) -> dict[str, int]:
        return self.max_stats | self.now.stats

    @property
    def max_hp(self) -> int:
        return self.hp if self.now.max.hp is None else self.now.max.hp

    @property
    def current_hp(self) -> int:
        return self.max_hp if self.now.hp is None else self.now.hp


def _swaps(rules: OddCatsRules) -> Spellings:
    pairs = {",".join(pair): [" and ".join(map(rules.label, pair))] for pair in combinations(rules.stats, 2)}
    return pairs | {"none": ["No swap"]}


class Choices(Model):
    swap: Annotated[
        list[str], About("Swap", help="Two attributes whose rolls change places, or none", choices=_swaps, open=True)
    ] = []
    best: Annotated[
        str | None, About("Best", ("highest",), "The attribute that gets the highest roll", choices=_stat_keys)
    ] = None
