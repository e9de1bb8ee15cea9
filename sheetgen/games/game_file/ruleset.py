"""A game from a file, as sheetgen sees it."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from sheetgen.core import game_data
from sheetgen.core.house_rules import HouseRules, blamed
from sheetgen.core.looks import Looks
from sheetgen.core.models import Profile
from sheetgen.core.odds import OddsTable
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.ruleset import Budget, Draft, Ruleset
from sheetgen.core.words import counted, listed

from . import check, create, odds, play
from .faults import faults_of
from .model import GameFile, Method
from .profile import choices_model, own_values, picked, profile_model
from .values import formula_value, named_values

PORTRAIT_SETS = {"cats": "cat", "kittens": "kittens", "travellers": "seacat"}
"""The game whose portraits each set is."""

_TRIES = 40


class FileGame(Ruleset[GameFile, Profile]):
    """`game_of` makes a class of this for each game."""

    rules_model = GameFile

    def __init__(self, house_rules: Sequence[HouseRules] = ()) -> None:
        super().__init__(house_rules)
        if house_rules and (faults := [blamed(*fault, {}, house_rules) for fault in faults_of(self.rules)]):
            raise SheetgenError(faults)
        self.profile_model = profile_model(self.rules)
        # House rules can change these too.
        vars(self).update(_offers(self.rules))

    @classmethod
    def base_rules(cls) -> dict[str, Any]:
        return cls.definition or {}

    @classmethod
    def folder(cls) -> Path:
        return Path(__file__).parent

    @cached_property
    def looks(self) -> Looks:
        if self.rules.portraits not in PORTRAIT_SETS:
            return Looks(phrases=[], features={})
        folder = self.folder().parent / PORTRAIT_SETS[self.rules.portraits]
        return Looks.model_validate(game_data.load_data(folder / "looks.yaml"))

    def names(self, method: str) -> Sequence[str]:
        first = self.rules.names or game_data.load_data(self.folder() / "names.yaml")["names"]
        return [f"{name} {surname}" for name in first for surname in self.rules.surnames] or first

    def create(self, draft: Draft) -> dict[str, Any]:
        """What was set can rule out some rolls, such as a row that adds to a score which was set at its lowest."""
        for _ in range(_TRIES if draft.given else 1):
            data = create.create(self.rules, draft)
            if not draft.given or self._is_legal(data, draft.method):
                break
        return data

    def _is_legal(self, data: Mapping[str, Any], method: str) -> bool:
        made = self.profile_model.model_validate({"name": "", **data})
        return all(problem.severity == "note" for problem in self.check(made, method))

    def niches(self, profile: Profile) -> Mapping[str, str]:
        scores = getattr(profile, "stats", {})
        niches = {"leading score": max(scores, key=scores.get)} if len(scores) > 1 else {}
        picks = ((pick, picked(profile, key)) for key, pick in self.rules.picks.items() if pick.when is None)
        return niches | {pick.name.lower(): names[0] for pick, names in list(picks)[:3] if names}

    def check(self, profile: Profile, method: str) -> Iterable[Problem]:
        return check.check(self.rules, profile, self.rules.ways[method], self.carried(profile))

    def ledger(self, profile: Profile, method: str) -> Sequence[Budget]:
        return list(check.ledger(self.rules, profile, self.rules.ways[method], self.carried(profile)))

    def derive(self, profile: Profile) -> dict[str, Any]:
        own, items = own_values(self.rules, profile), self.carried(profile)
        overridden = named_values(self.rules, own, items, profile.overrides)
        formulas = {key: derived.formula for key, derived in self.rules.derived.items()}
        return {key: formula_value(formula, overridden) for key, formula in formulas.items()}

    def odds(self) -> Sequence[OddsTable]:
        return list(odds.tables(self.rules))


def game_of(game: GameFile) -> type[FileGame]:
    """Equal files give the same class, wherever they lie."""
    return _class_of(json.dumps(game.model_dump(mode="json", exclude_defaults=True)))


@lru_cache(maxsize=64)
def _class_of(definition: str) -> type[FileGame]:
    game = GameFile.model_validate(data := json.loads(definition))
    return type("FileGame", (FileGame,), {"id": game.id, "title": game.title, "definition": data, **_offers(game)})


def _offers(game: GameFile) -> dict[str, Any]:
    return {
        "methods": {key: _in_words(method) if game.scores else "Roll everything" for key, method in game.ways.items()},
        "decks": {
            key: f"A card for each row of {game.table_name(key)}" for key, each in game.tables.items() if each.deck
        },
        "verbs": play.verbs_of(game),
        "choices_model": choices_model(game),
    }


def _in_words(method: Method) -> str:
    if method.dice:
        return f"Roll {method.dice} for each score" + (
            f", with up to {counted(method.swaps, 'swap')}" if method.swaps else ""
        )
    if method.values:
        return f"Give the scores {listed(method.values)}, in any order"
    return f"Share {method.points} points among the scores"
