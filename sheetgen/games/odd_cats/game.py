"""Odd Cats, as sheetgen sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sheetgen.core.foes import Fight, FoeBlock
from sheetgen.core.odds import OddsTable
from sheetgen.core.plots import Cue
from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget, Draft, Ruleset
from sheetgen.core.streams import Stream

from . import check, create, fights, foes, odds, play, view
from .creatures import creature_looks
from .party import fits_party
from .profile import Choices, OddCat
from .reference import reference
from .rules import OddCatsFoe, OddCatsRules
from .state import final_condition


class OddCats(Ruleset[OddCatsRules, OddCat]):
    id = "odd-cats"
    title = "Odd Cats"
    aliases = ("odd", "odd cat", "the odd cats")
    methods = {
        "swap": "Roll the attributes in order, then perhaps swap two",
        "in-order": "Roll the attributes in order, and keep them so",
        "foe": "A rival cat, rolled in order, with a rival's motive and no gift",
    }
    decks = {"injuries": "A card for each injury, headed by the HP lost", "gifts": "A card for each weird gift"}
    verbs = play.VERBS
    choices_model = Choices
    rules_model = OddCatsRules
    profile_model = OddCat

    def names(self, method: str) -> Sequence[str]:
        return create.all_names(self.rules.flavour)

    def create(self, draft: Draft) -> dict[str, Any]:
        return create.create(self.rules, draft)

    def fixed_looks(self, data: Mapping[str, Any]) -> Mapping[str, str]:
        return creature_looks(data)

    def niches(self, profile: OddCat) -> Mapping[str, str]:
        temper, _, habit = (profile.personality or "").partition("; ")
        niches = {
            "leading stat": create.leading_stat(profile.stats),
            "gift": profile.gift,
            "motive": profile.motive,
            "habit": habit,
            "temper": temper,
        }
        return {key: niche for key, niche in niches.items() if niche}

    def fits_party(self, profile: OddCat, party: Sequence[OddCat]) -> bool:
        return fits_party(self.rules, profile, party)

    def check(self, profile: OddCat, method: str) -> Iterable[Problem]:
        return check.check(self.rules, profile, method)

    def ledger(self, profile: OddCat, method: str) -> Sequence[Budget]:
        return check.ledger(self.rules, profile, method)

    def spent_by_hand(self, profile: OddCat, given: Mapping[str, Any], choices: Mapping[str, Any]) -> dict[str, int]:
        return {swaps.what: swaps.spent if choices else 0 for swaps in self.ledger(profile, "swap")}

    def derive(self, profile: OddCat) -> dict[str, Any]:
        stats, damage, armor = profile.current_stats, self.rules.damage, self.rules.armor
        return {"damage": str(damage.dice_at(stats[damage.stat])), "armor": armor.bonus(stats[armor.stat])}

    def is_dead(self, profile: OddCat) -> bool:
        return final_condition(self.rules, profile) is not None

    def odds(self) -> Sequence[OddsTable]:
        return odds.tables(self.rules)

    def foe_block(self, foe: OddCatsFoe) -> FoeBlock:
        return foes.foe_block(self.rules, foe, self._)

    def fight(self, party: Sequence[OddCat], foe: OddCatsFoe, dice: Stream) -> Fight:
        return fights.fight(self.rules, party, foe, dice)

    def test_words(self, test: Mapping[str, str]) -> str:
        return foes.words_for_test(self.rules, test, self._)

    def cues(self, profile: OddCat) -> Sequence[Cue]:
        return foes.cues(self.rules, profile, self._)

    def view(self, profile: OddCat, derived: Mapping[str, Any]) -> dict[str, Any]:
        return view.view(self.rules, profile, self.carried(profile), self._)

    def unview(self, edits: Mapping[str, Any], profile: OddCat | None) -> dict[str, Any]:
        return view.unview(self.rules, edits, profile, self._)

    def reference(self) -> dict[str, Any]:
        return reference(self.rules, self.names_in(self._.language, "swap"), self._)
