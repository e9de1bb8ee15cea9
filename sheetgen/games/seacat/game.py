"""SEACAT as a ruleset."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from sheetgen.core.foes import Fight, FoeBlock
from sheetgen.core.odds import OddsTable
from sheetgen.core.plots import Cue
from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget, Draft, Ruleset
from sheetgen.core.streams import Stream

from . import adventures, check, create, derive, fair, fights, foes, odds, play, unview, view, weapons
from .profile import Choices, Hero
from .rules import SeacatRules
from .tables import SeacatFoe


class Seacat(Ruleset[SeacatRules, Hero]):
    id = "seacat"
    title = "SEACAT"
    aliases = ("UVG", "Ultraviolet Grasslands")
    methods = {
        create.POINT_BUY: "Spend points on the stats",
        create.ROLLED: "Roll the stats in order; each advantage costs a disadvantage",
        foes.FOE: "A rival with rolled stats, who is held to no rule of creation",
    }
    decks = {"fatigue": "The steps of the fatigue track"}
    verbs = play.VERBS
    choices_model = Choices
    rules_model = SeacatRules
    profile_model = Hero

    def names(self, method: str) -> Sequence[str]:
        return self.rules.flavour.names

    def create(self, draft: Draft) -> dict[str, Any]:
        return create.create(self.rules, draft)

    def niches(self, profile: Hero) -> Mapping[str, str]:
        return fair.niches(profile)

    @cached_property
    def _typical_total(self) -> int:
        return fair.typical_total(self.rules)

    def fits_party(self, profile: Hero, party: Sequence[Hero]) -> bool:
        return fair.is_fair(self.rules, profile, self._typical_total)

    def check(self, profile: Hero, method: str) -> Iterable[Problem]:
        return check.check(self.rules, profile, method)

    def ledger(self, profile: Hero, method: str) -> Sequence[Budget]:
        return check.ledger(self.rules, profile, method)

    def derive(self, profile: Hero) -> dict[str, Any]:
        return derive.derive(self.rules, profile)

    def starting_items(self, profile: Hero) -> Sequence[str]:
        return profile.starting_items

    def put_away(self, profile: Hero, item: str) -> Hero:
        return weapons.put_away(self.rules, profile, item)

    def odds(self) -> Sequence[OddsTable]:
        return odds.odds(self.rules, self._)

    def view(self, profile: Hero, derived: Mapping[str, Any]) -> dict[str, Any]:
        return view.view(self.rules, profile, derived, self._)

    def unview(self, edits: Mapping[str, Any], profile: Hero | None) -> dict[str, Any]:
        return unview.unview(self.rules, edits, profile, self._)

    def reference(self) -> dict[str, Any]:
        return view.reference(self.rules, self._)

    def foe_block(self, foe: SeacatFoe) -> FoeBlock:
        return foes.foe_block(self.rules, foe, self._)

    def fight(self, party: Sequence[Hero], foe: SeacatFoe, dice: Stream) -> Fight:
        return fights.fight(self.rules, party, foe, dice)

    def test_words(self, test: Mapping[str, str]) -> str:
        return adventures.words_for_test(self.rules, test, self._)

    def cues(self, profile: Hero) -> Sequence[Cue]:
        return adventures.cues(self.rules, profile, self._)
