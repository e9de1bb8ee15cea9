"""Dungeons & Kittens as a ruleset."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from sheetgen.core.foes import Fight, FoeBlock
from sheetgen.core.odds import OddsTable
from sheetgen.core.plots import Cue
from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget, Draft, Ruleset
from sheetgen.core.streams import Stream

from .adventures import cues, words_of_test
from .check import check, ledger, overloaded
from .create import Creator
from .derive import derive, is_dead, items_of
from .fights import Catfight
from .foes import foe_block
from .kinds import fixed_looks
from .odds import odds_tables
from .play import VERBS
from .profile import Kitten
from .rules import KittenRules
from .tables import KittenFoe
from .unview import unview
from .view import reference, view
from .wording import Words


class Kittens(Ruleset[KittenRules, Kitten]):
    id = "kittens"
    title = "Dungeons & Kittens"
    aliases = ("kitten", "D&K", "DnK")
    methods = {
        "point-buy": "Roll a childhood and share points among the abilities",
        "foe": "An extra for the Storyteller, of any tier or the one that is set",
    }
    decks = {
        "injuries": "The consequences of losing a Claw Catfight",
        "actions": "The actions of a Catfight",
        "spells": "Every spell, with its roll and what it does",
    }
    verbs = VERBS
    rules_model = KittenRules
    profile_model = Kitten

    @cached_property
    def _creator(self) -> Creator:
        return Creator(self.rules, self.looks)

    @cached_property
    def _words(self) -> Words:
        return Words(self.rules, self.plain_rules, self._)

    def names(self, method: str) -> Sequence[str]:
        flavour = self.rules.flavour
        if method == "foe":
            return [f"{title} {name}" for title in flavour.extra_titles for name in flavour.extra_names]
        return flavour.names

    def create(self, draft: Draft) -> dict[str, Any]:
        return self._creator.create(draft)

    def fixed_looks(self, data: Mapping[str, Any]) -> Mapping[str, str]:
        return fixed_looks(self.rules, self.looks, data)

    def niches(self, profile: Kitten) -> Mapping[str, str]:
        return {
            "childhood": profile.childhood or profile.tier or "",
            "leading stat": max(profile.stats, key=profile.stats.__getitem__),
            "trait": profile.trait or "",
            "first skill": next(iter(profile.skills), ""),
        }

    def fits_party(self, profile: Kitten, party: Sequence[Kitten]) -> bool:
        rules = self.rules
        limits = {key: rules.childhood_groups[key].party_limit for key in rules.grouped_childhoods}
        own = rules.childhood_named(profile.childhood)
        # Without an unlimited group, keeping to the limits would leave later seats empty.
        if own is None or (limit := limits[own.group]) is None or all(limits.values()):
            return True
        others = (rules.childhood_named(member.childhood) for member in party)
        return sum(other is not None and other.group == own.group for other in others) < limit

    def check(self, profile: Kitten, method: str) -> Iterable[Problem]:
        return [*check(self.rules, profile, method), *overloaded(self.rules, profile, self.carried(profile))]

    def ledger(self, profile: Kitten, method: str) -> Sequence[Budget]:
        lines = list(ledger(self.rules, profile, method).values())
        # An extra need not have all that its tier allows.
        return [line for line in lines if line.spent >= line.allowed] if profile.is_extra else lines

    def spent_by_hand(self, profile: Kitten, given: Mapping[str, Any], choices: Mapping[str, Any]) -> dict[str, int]:
        items = ledger(self.rules, profile, profile.method or "").get("items")
        return {items.what: len(given.get("items", ()))} if items else {}

    def derive(self, profile: Kitten) -> dict[str, Any]:
        return derive(self.rules, profile)

    def is_dead(self, profile: Kitten) -> bool:
        return is_dead(self.rules, profile)

    def starting_items(self, profile: Kitten) -> list[str]:
        return items_of(self.rules, profile)

    def odds(self) -> Sequence[OddsTable]:
        return odds_tables(self.rules)

    def view(self, profile: Kitten, derived: Mapping[str, Any]) -> dict[str, Any]:
        return view(self._words, profile, derived, self.carried(profile))

    def unview(self, edits: Mapping[str, Any], profile: Kitten | None) -> dict[str, Any]:
        return unview(self._words, edits, profile)

    def reference(self) -> dict[str, Any]:
        return reference(self._words)

    def foe_block(self, foe: KittenFoe) -> FoeBlock:
        return foe_block(self._words, foe)

    def fight(self, party: Sequence[Kitten], foe: KittenFoe, dice: Stream) -> Fight:
        return Catfight(self.rules, party, foe, dice).play()

    def test_words(self, test: Mapping[str, str]) -> str:
        return words_of_test(self._words, test)

    def cues(self, profile: Kitten) -> Sequence[Cue]:
        return cues(self.rules, profile)
