"""A game from a file, as sheetgen sees it."""

import base64
import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, ClassVar

from pydantic import ValidationError

from sheetgen.core import game_data
from sheetgen.core.catalogues import ENGLISH, KIT
from sheetgen.core.house_rules import HouseRules, blamed
from sheetgen.core.looks import Looks
from sheetgen.core.models import Profile
from sheetgen.core.nested import merged
from sheetgen.core.odds import OddsTable
from sheetgen.core.outline import Outline, Theme
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.ruleset import Budget, Draft, Ruleset
from sheetgen.core.translated_data import name_lists
from sheetgen.core.translator import translator
from sheetgen.core.words import counted, listed
from sheetgen.formats.pictures import PICTURE_KEY

from . import check, create, odds, play, view
from .faults import faults_of
from .faults.located import Faults
from .model import GameFile, Method
from .outline import outline_of
from .profile import choices_model, own_values, picked, profile_model
from .spelling import dotted
from .values import formula_value, named_values

PORTRAIT_SETS = {"cats": "cat", "kittens": "kittens", "travellers": "seacat"}
"""The game whose portraits each set is."""

_TRIES = 500
"""Enough to meet a row that one roll in 36 gives."""
_NOT_FOR_HOUSE_RULES = ("id", "title", "picture")


class FileGame(Ruleset[GameFile, Profile]):
    """`game_of` makes a class of this for each game."""

    rules_model = GameFile
    title_picture: ClassVar[bytes | None] = None
    """A JPEG."""

    def __init__(self, house_rules: Sequence[HouseRules] = ()) -> None:
        super().__init__(house_rules)
        if house_rules and (faults := list(self._faults_of_house_rules())):
            raise SheetgenError(blamed(at, each, {}, house_rules).within(field=dotted(at)) for at, each in faults)
        self.profile_model = profile_model(self.rules)
        # House rules can change these too.
        vars(self).update(_offers(self.rules))

    def _faults_of_house_rules(self) -> Faults:
        for key in _NOT_FOR_HOUSE_RULES:
            if getattr(self.rules, key) != self.base_rules().get(key):
                hint = "Change the game’s file."
                yield (key,), error("not-for-house-rules", "cannot be changed by house rules", hint=hint)
        for key in (key for key, foe in self.rules.foes.items() if foe.danger is None):
            hint = "Add it: this game has no fights to rate a foe by."
            yield ("foes", key, "danger"), error("missing", "is missing", hint=hint)
        yield from faults_of(self.rules)

    @classmethod
    def base_rules(cls) -> dict[str, Any]:
        return {key: value for key, value in (cls.definition or {}).items() if key != PICTURE_KEY}

    @classmethod
    def folder(cls) -> Path:
        return Path(__file__).parent

    @cached_property
    def plain_rules(self) -> dict[str, Any]:
        """Braces in a game's text quote nothing."""
        return self.rules.model_dump(mode="json")

    @cached_property
    def looks(self) -> Looks:
        if self.rules.portraits not in PORTRAIT_SETS:
            return Looks(phrases=[], features={})
        folder = self.folder().parent / PORTRAIT_SETS[self.rules.portraits]
        return Looks.model_validate(game_data.load_data(folder / "looks.yaml"))

    def translated_looks(self, written: str) -> str:
        lender = PORTRAIT_SETS.get(self.rules.portraits)
        return self.looks.translated(written, translator(self._.language, lender)) if lender else written

    def names(self, method: str) -> Sequence[str]:
        return self.names_in(ENGLISH, method)

    def names_in(self, language: str, method: str) -> Sequence[str]:
        usual = name_lists(language, KIT) or game_data.load_data(self.folder() / "names.yaml")
        first = self.rules.names or usual["names"]
        return [f"{name} {surname}" for name in first for surname in self.rules.surnames] or first

    def create(self, draft: Draft) -> dict[str, Any]:
        """What was set can rule out some rolls, such as a row that adds to a score which was set at its lowest."""
        for _ in range(_TRIES if draft.given else 1):
            data = create.create(self.rules, draft)
            if not draft.given or self._is_legal(merged(draft.given, data), draft.method):
                break
        return data

    def _is_legal(self, data: Mapping[str, Any], method: str) -> bool:
        own = {key: value for key, value in data.items() if key not in Profile.model_fields and key != "now"}
        try:
            made = self.profile_model.model_validate({"name": "", **own})
        except ValidationError:
            return False
        return all(problem.severity == "note" for problem in self.check(made, method))

    def niches(self, profile: Profile) -> Mapping[str, str]:
        scores: dict[str, int] = getattr(profile, "stats", {})
        niches = {"leading score": max(scores, key=scores.__getitem__)} if len(scores) > 1 else {}
        picks = ((pick, picked(profile, key)) for key, pick in self.rules.picks.items() if pick.when is None)
        return niches | {pick.name.lower(): names[0] for pick, names in list(picks)[:3] if names}

    def check(self, profile: Profile, method: str) -> Iterable[Problem]:
        yield from check.check(self.rules, profile, self.rules.ways[method], self.carried(profile))
        yield from play.above_full(self, profile)

    def ledger(self, profile: Profile, method: str) -> Sequence[Budget]:
        return list(check.ledger(self.rules, profile, self.rules.ways[method], self.carried(profile)))

    def derive(self, profile: Profile) -> dict[str, Any]:
        own, items = own_values(self.rules, profile), self.carried(profile)
        overridden = named_values(self.rules, own, items, profile.overrides)
        formulas = {key: derived.formula for key, derived in self.rules.derived.items()}
        return {key: formula_value(formula, overridden) for key, formula in formulas.items()}

    def odds(self) -> Sequence[OddsTable]:
        return list(odds.tables(self.rules))

    def view(self, profile: Profile, derived: Mapping[str, Any]) -> dict[str, Any]:
        shown = view.view(self.rules, profile, derived, self.carried(profile))
        return shown | {"chances": {key: self._.percent(chance) for key, chance in shown["chances"].items()}}

    def unview(self, edits: Mapping[str, Any], profile: Profile | None) -> dict[str, Any]:
        return view.unview(self.rules, edits)

    def outline(self) -> Outline:
        return outline_of(self.rules, self._)

    def theme(self) -> Theme:
        return Theme(self.rules.colour, self.rules.look, PORTRAIT_SETS.get(self.rules.portraits), self.title_picture)


def game_of(game: GameFile, picture: bytes | None = None, files: tuple[Path, ...] = ()) -> type[FileGame]:
    """The same game from the same files is the same class, so that its pages are laid out once."""
    data = game.model_dump(mode="json", exclude_defaults=True, exclude={"picture"})
    return _class_of(json.dumps({"id": game.id, "title": game.title} | data), picture, files)


@lru_cache(maxsize=64)
def _class_of(described: str, picture: bytes | None, files: tuple[Path, ...]) -> type[FileGame]:
    game = GameFile.model_validate(data := json.loads(described))
    definition = data | ({PICTURE_KEY: base64.b64encode(picture).decode()} if picture else {})
    own = {"id": game.id, "title": game.title, "definition": definition, "title_picture": picture, "files": files}
    return type("FileGame", (FileGame,), own | _offers(game))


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
