"""The ruleset of Cat."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any

from sheetgen.core.foes import Fight, FoeBlock
from sheetgen.core.odds import OddsTable
from sheetgen.core.plots import Cue
from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget, Draft, Ruleset
from sheetgen.core.streams import Stream

from .check import check, lives_budget, reputation_budget
from .create import Creator
from .derive import derive, fate
from .examples import examples
from .fights import fight, foe_block
from .odds import chances, tables
from .play import VERBS
from .plots import cues, test_words
from .profile import CatProfile, Choices
from .rules import CatFoe, CatRules
from .spreads import fewest_lives, spread_of
from .tricks import difficulty_of
from .view import unview, view


class Cat(Ruleset[CatRules, CatProfile]):
    id = "cat"
    title = "Cat"
    aliases = ("Cat: A Little Game About Little Heroes", "A Little Game About Little Heroes", "John Wick's Cat")
    methods = {
        "assign": "Deal the ranks among the traits, perhaps spend lives on more, and choose reputations",
        "foe": "A rival or a creature, who is held to no rule of creation",
    }
    decks = {
        "scars": "The ranks that scars push a trait through, and what a life buys",
        "tricks": "A card for each of sheetgen's own tricks",
    }
    verbs = VERBS
    choices_model = Choices
    rules_model = CatRules
    profile_model = CatProfile

    @cached_property
    def _creator(self) -> Creator:
        return Creator(self.rules)

    def names(self, method: str) -> Sequence[str]:
        return self.rules.flavour.names

    def create(self, draft: Draft) -> dict[str, Any]:
        return self._creator.create(draft)

    def niches(self, profile: CatProfile) -> Mapping[str, str]:
        highest = spread_of(self.rules, profile.stats.values())[0]
        leading = [trait for trait in self.rules.traits if profile.stats.get(trait) == highest]
        niches = {
            "leading trait": next(iter(leading), ""),
            # The same trait again, unless lives have bought a second.
            "other leading trait": next(reversed(leading), ""),
            "reputation": max(profile.reputations, key=profile.reputations.__getitem__, default=""),
            "duty": profile.duty,
            "name among cats": profile.cat_name,
        }
        return {key: value for key, value in niches.items() if value}

    def check(self, profile: CatProfile, method: str) -> Iterable[Problem]:
        return check(self.rules, profile, is_foe=method == "foe")

    def is_dead(self, profile: CatProfile) -> bool:
        return self.rules.death.final and fate(self.rules, profile) is not None

    def ledger(self, profile: CatProfile, method: str) -> Sequence[Budget]:
        return [] if method == "foe" else [lives_budget(self.rules, profile), reputation_budget(self.rules, profile)]

    def spent_by_hand(
        self, profile: CatProfile, given: Mapping[str, Any], choices: Mapping[str, Any]
    ) -> dict[str, int]:
        lives, ranks = lives_budget(self.rules, profile), given.get("stats", {}).values()
        fewest = None if "lives_spent" in choices else fewest_lives(self.rules, ranks)
        return {lives.what: lives.spent if fewest is None else fewest}

    def derive(self, profile: CatProfile) -> dict[str, Any]:
        return derive(self.rules, profile)

    def view(self, profile: CatProfile, derived: Mapping[str, Any]) -> dict[str, Any]:
        return view(self.rules, profile, derived, self._)

    def unview(self, edits: Mapping[str, Any], profile: CatProfile | None) -> dict[str, Any]:
        return unview(self.rules, edits, profile, self._)

    def reference(self) -> dict[str, Any]:
        return {
            "chances": {key: chances(self.rules, rank.dice, self._) for key, rank in self.rules.ranks.items()},
            "examples": examples(self.rules, self._),
            "names": list(self.names_in(self._.language, "assign")),
            "trick_difficulties": {
                key: difficulty_of(self.rules, trick, self._) for key, trick in self.rules.tricks.items()
            },
        }

    def odds(self) -> Sequence[OddsTable]:
        return tables(self.rules, self._)

    def foe_block(self, foe: CatFoe) -> FoeBlock:
        return foe_block(self.rules, foe, self._)

    def fight(self, party: Sequence[CatProfile], foe: CatFoe, dice: Stream) -> Fight:
        return fight(self.rules, party, foe, dice)

    def test_words(self, test: Mapping[str, str]) -> str:
        return test_words(self.rules, test, self._)

    def cues(self, profile: CatProfile) -> Sequence[Cue]:
        return cues(self.rules, profile, self._)
