"""Giving each record of a file its game and its rules, which makes it a character."""

import base64
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sheetgen.core.character import Character, character_of, read_character
from sheetgen.core.checking import check_character
from sheetgen.core.fields import Field
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, collecting, error, locating, note
from sheetgen.core.record_reader import field_for
from sheetgen.core.records import FormRecord, Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import is_empty, to_items, to_text
from sheetgen.core.words import fold, match, quoted
from sheetgen.formats.documents import FILE_KEYS, check_format
from sheetgen.formats.pictures import PICTURE_KEY, picture_name
from sheetgen.games import Game, all_games, rule_option, ruleset_for
from sheetgen.games.house_rules import RuleFinder
from sheetgen.games.stored_rules import STORED_KEYS, is_stored
from sheetgen.storage.contents import GAME_KEYS, Contents
from sheetgen.storage.partial_check import broken_anyway
from sheetgen.storage.rosters import Roster
from sheetgen.storage.sheet_words import in_file_words, with_english_values
from sheetgen.storage.stated_values import derived_key, disagreements

_PICTURE = fold(PICTURE_KEY)
_NOT_THE_PROFILE = {*GAME_KEYS, *FILE_KEYS, *map(fold, STORED_KEYS), "rules", "derived", "ledger", _PICTURE}
_MOST_RULES = 50


@dataclass
class CharacterReader:
    """Reads the records of one file. With no `folder`, no path in them is followed."""

    contents: Contents
    folder: Path | None
    game: Game | None = None
    """For characters that name none."""
    given: Sequence[HouseRules] = ()
    """House rules for every character of their game."""
    notes: list[Problem] = field(default_factory=list)
    rules_files: list[Path] = field(default_factory=list)
    games_met: set[str] = field(default_factory=set)
    _games: dict[str, Game] = field(default_factory=dict)
    _rulesets: dict[tuple[Game, tuple[str, ...]], Ruleset[Any, Any]] = field(default_factory=dict)
    _faulty_rules: dict[tuple[Game, tuple[str, ...]], list[Problem]] = field(default_factory=dict)
    _roster: Roster = field(default_factory=Roster)

    def character(self, record: Record) -> Character:
        """Raises SheetgenError with all that is wrong. A fault that characters share is the same problem each time."""
        keys = {
            "game" if folded in GAME_KEYS else folded: key
            for key, value in record.data.items()
            if (folded := fold(key)) in _NOT_THE_PROFILE and not is_empty(value)
        }
        if "format" in keys:
            check_format(record)
        beside = {key for key, value in record.data.items() if fold(key) in _NOT_THE_PROFILE and is_stored(key, value)}
        own = record.without(beside | {key for key in record.data if key.startswith("derived.")})
        game = self._named_game(record, keys["game"]) if "game" in keys else self.game or self._inferred_game(own)
        self.games_met.add(game.id)
        ruleset = self._ruleset(game, record, keys.get("rules", "rules"))
        own = in_file_words(ruleset, own)
        stated = {key: name for key in own.data if (name := derived_key(ruleset, key))}
        profile, problems = own.without(stated), []
        if self.contents.is_table:
            unknown = self._roster.unknown_columns(ruleset, profile)
            profile = profile.without(unknown)
            self.notes += [problem for problem in unknown.values() if problem.severity == "note"]
            problems += [problem for problem in unknown.values() if problem.severity != "note"]
        try:
            character = read_character(ruleset, profile, self.folder)
        except SheetgenError as raised:
            misspelled = {problem.values["near"] for problem in problems}
            faults = [problem for problem in raised.problems if problem.field not in misspelled]
            problems += self.located(ruleset, record, [*faults, *broken_anyway(ruleset, profile)])
            raise SheetgenError(problems) from None
        if problems := problems + list(disagreements(character, own, stated)):
            broken = [problem for problem in check_character(character) if problem.severity != "note"]
            raise SheetgenError([*problems, *self.located(ruleset, record, broken)])
        if self.contents.foreign_headings:
            character = with_english_values(character, self.contents.foreign_headings)
        if isinstance(record, FormRecord) and record.printed:
            printed = character_of(ruleset, record.printed, record.place).profile
            character = replace(character, source=replace(character.source, printed=printed))
        return self._with_picture(character, record, keys.get(_PICTURE))

    def located(self, ruleset: Ruleset[Any, Any], record: Record, problems: Sequence[Problem]) -> list[Problem]:
        """In a spreadsheet, every problem has a cell."""
        return [self._roster.in_cell(ruleset, record, each) if self.contents.is_table else each for each in problems]

    def _is_given_game(self, name: str) -> bool:
        """A file that stores no copy of a game can name the one that was given."""
        stored = self.contents.stored.own_game(name)
        return bool(self.game and not stored and match(name, {self.game.id: [self.game.title]}))

    def _named_game(self, record: Record, key: str) -> Game:
        with _at_key(record, key):
            if (name := to_text(record.data[key])) not in self._games:
                self._games[name] = (
                    self.game
                    if self.game and self._is_given_game(name)
                    else self.contents.stored.game(name, self.folder)
                )
        return self._games[name]

    @cached_property
    def _candidates(self) -> list[Ruleset[Any, Any]]:
        return [ruleset_for(game, self._given_for(game)) for game in all_games()]

    def _inferred_game(self, record: Record) -> Game:
        """The game that the record's keys point to. Where a row has too few cells, the headings decide."""
        keys = [*record.data, *(key for value in record.data.values() if isinstance(value, dict) for key in value)]
        likely = self._likely_games(keys)
        if len(likely) > 1 and self.contents.is_table:
            keys = [str(heading) for heading, *_ in record.places]
            likely = self._likely_games(keys)
        if len(likely) > 1:
            likely = self._likely_games(keys, field_for)
        if len(likely) == 1:
            return likely[0]
        ids = [game.id for game in likely]
        with _at_key(record, "game"):
            raise SheetgenError(error("which-game", "is missing, and could be {games:or}", games=ids, hint="Add it."))

    def _likely_games(self, keys: Sequence[str], find: Callable[[Field, str], Field | None] = Field.find) -> list[Game]:
        """Those that find most of their required keys here. One key alone says too little."""
        scores = {}
        for ruleset in self._candidates:
            found = {inner.path for key in keys if (inner := find(ruleset.fields, key)) and inner.required}
            scores[type(ruleset)] = len(found - {"name", "stats"})
        best = max(scores.values())
        likely = [game for game, score in scores.items() if score == best]
        return likely if best > 1 or len(likely) > 1 else list(scores)

    def _given_for(self, game: Game) -> list[HouseRules]:
        return [rules for rules in self.given if rules.game == game.id]

    def _ruleset(self, game: Game, record: Record, key: str) -> Ruleset[Any, Any]:
        names = _rule_names(record, key)
        asked = (game, tuple(names))
        if asked not in self._rulesets and asked not in self._faulty_rules:
            problems: list[Problem] = []
            with collecting(problems), _at_key(record, key):
                own = [self._own_rules(game, name, record) for name in names]
                self._rulesets[asked] = ruleset_for(game, own + self._given_for(game))
            if problems:
                self._faulty_rules[asked] = problems
        if asked in self._faulty_rules:
            raise SheetgenError(self._faulty_rules[asked])
        return self._rulesets[asked]

    def _own_rules(self, game: Game, name: str, record: Record) -> HouseRules:
        """Rules that were given take the place of an older version of themselves."""
        given = self._given_for(game)
        known = [*self.contents.stored.house_rules, *filter(None, [rule_option(game, name)]), *given]
        own = RuleFinder(self.folder, known, self.rules_files).find(game, name)
        newer = [rules for rules in given if own.is_version_of(rules) and rules.built_in == own.built_in]
        if own in given or not newer:
            return own
        if own.as_given != newer[0]:
            message = "the house rules {name:quoted} saved here differ from those given, which were used"
            self.notes.append(note("rules-replaced", message, name=own.name, field="rules").at(record.place))
        return newer[0]

    def _with_picture(self, character: Character, record: Record, key: str | None) -> Character:
        if (name := picture_name(character)) is None:
            return character
        picture = self.contents.attachment(name) if self.contents.attachment else None
        if key is not None:
            with _at_key(record, key):
                picture = _decoded(record.data[key])
        return replace(character, source=replace(character.source, picture=picture))


def _rule_names(record: Record, key: str) -> list[str]:
    if is_empty(record.data.get(key)):
        return []
    with _at_key(record, key):
        names = [to_text(name) for name in to_items(record.data[key])]
        if len(names) > _MOST_RULES:
            raise SheetgenError(
                error("too-many-rules", "names more rules than the limit of {limit}", limit=_MOST_RULES)
            )
    return names


def _decoded(picture: Any) -> bytes:
    try:
        return base64.b64decode(picture)
    except (ValueError, TypeError):
        hint = "Remove it, and give the path of a picture."
        raise SheetgenError(error("damaged-picture-data", "is damaged", hint=hint)) from None


def _at_key(record: Record, key: str) -> AbstractContextManager[None]:
    name = next((value for own, value in record.data.items() if fold(own) == "name"), None)
    return locating(record.locate((key,)), key.strip().lower(), quoted(name)[1:-1] if isinstance(name, str) else None)
