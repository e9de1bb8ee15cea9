"""Giving each record of a file its game and its rules, which makes it a character."""

import base64
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from sheetgen.core.character import Character, read_character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import BadValue, is_empty, to_items, to_text
from sheetgen.core.words import fold, listed, quoted, suggest
from sheetgen.formats.content import typed_path
from sheetgen.formats.documents import FILE_KEYS, check_format
from sheetgen.formats.pictures import PICTURE_KEY, picture_name
from sheetgen.games import Game, all_games, find_game, rule_option, ruleset_for
from sheetgen.games.house_rules import names_a_file, read_rules_file
from sheetgen.storage.entries import GAME_KEYS, Entries
from sheetgen.storage.sheet_words import in_file_words
from sheetgen.storage.stated_values import derived_key, disagreements

_PICTURE = fold(PICTURE_KEY)
_NOT_THE_PROFILE = {*GAME_KEYS, *FILE_KEYS, "rules", "houserules", "derived", "ledger", _PICTURE}
_MOST_RULES = 50


@dataclass
class CharacterReader:
    """Reads the records of one file. With no `folder`, no path in them is followed."""

    entries: Entries
    folder: Path | None
    game: Game | None
    given: Sequence[HouseRules]
    """House rules for every character of their game."""
    notes: list[Problem] = field(default_factory=list)
    rules_files: list[Path] = field(default_factory=list)
    games_met: set[str] = field(default_factory=set)
    _games: dict[str, Game] = field(default_factory=dict)
    _rulesets: dict[tuple[str, ...], Ruleset[Any, Any] | None] = field(default_factory=dict)
    _unknown_columns: set[str] = field(default_factory=set)

    def character(self, record: Record) -> Character:
        """Raises SheetgenError with all that is wrong. A fault of a whole column is told only the first time."""
        data, keys = {}, {}
        for key, value in record.data.items():
            if (folded := fold(key)) in _NOT_THE_PROFILE:
                if not is_empty(value):
                    keys["game" if folded in GAME_KEYS else folded] = key
            elif not key.startswith("derived."):
                data[key] = value
        if "format" in keys:
            check_format(record)
        profile = Record(data, record.place, record.places)
        game = self._named_game(record, keys["game"]) if "game" in keys else self.game or self._inferred_game(profile)
        self.games_met.add(game.id)
        ruleset = self._ruleset(game, record, keys.get("rules"))
        worded = profile = in_file_words(ruleset, profile)
        if stated := {key: name for key in worded.data if (name := derived_key(ruleset, key))}:
            profile = replace(worded, data={key: value for key, value in worded.data.items() if key not in stated})
        try:
            character = read_character(ruleset, profile, self.folder)
        except SheetgenError as error:
            raise self._in_columns(error, profile) if self.entries.is_table else error from None
        if problems := list(disagreements(character, worded, stated)):
            raise SheetgenError(problems)
        return self._with_picture(character, record, keys.get(_PICTURE))

    def _named_game(self, record: Record, key: str) -> Game:
        try:
            if (name := to_text(record.data[key])) not in self._games:
                self._games[name] = find_game(name)
        except BadValue as bad:
            raise _error(record, key, str(bad), bad.hint) from None
        except SheetgenError as error:
            raise _error(record, key, error.problems[0].message, error.problems[0].hint) from None
        return self._games[name]

    @cached_property
    def _candidates(self) -> list[Ruleset[Any, Any]]:
        return [ruleset_for(game, [each for each in self.given if each.game == game.id]) for game in all_games()]

    def _inferred_game(self, record: Record) -> Game:
        """The one game that finds most of its required keys here."""
        keys = [*record.data, *(key for value in record.data.values() if isinstance(value, dict) for key in value)]
        scores = {}
        for ruleset in self._candidates:
            found = {inner.path for key in keys if (inner := ruleset.fields.find(key)) and inner.required}
            scores[type(ruleset)] = len(found - {"name", "stats"})
        best = max(scores.values())
        likely = [game for game, score in scores.items() if score == best]
        if len(likely) == 1 and best > 1:
            return likely[0]
        message = f"could be {listed((game.id for game in (likely if len(likely) > 1 else scores)), 'or')}"
        raise _error(record, "game", f"is missing, and {message}", "Add it, or give --game.")

    def _ruleset(self, game: Game, record: Record, key: str | None) -> Ruleset[Any, Any]:
        try:
            names = [to_text(name) for name in to_items(record.data[key])] if key else []
            if len(names) > _MOST_RULES:
                raise BadValue(f"names more rules than the limit of {_MOST_RULES}")
            if (game.id, *names) not in self._rulesets:
                try:
                    self._rulesets[game.id, *names] = ruleset_for(game, self._overlays(game, names, record))
                except SheetgenError as error:
                    self._rulesets[game.id, *names] = None
                    raise SheetgenError(
                        each if each.file else each.at(record.place) for each in error.problems
                    ) from None
        except BadValue as bad:
            raise _error(record, key or "rules", str(bad), bad.hint) from None
        if (found := self._rulesets[game.id, *names]) is None:
            # What is wrong with these rules was told for an earlier character.
            raise SheetgenError(())
        return found

    def _overlays(self, game: Game, names: list[str], record: Record) -> list[HouseRules]:
        """The character's own, then those given. A given one takes the place of an older version of itself."""
        given = [overlay for overlay in self.given if overlay.game == game.id]
        overlays: list[HouseRules] = []
        for name in names:
            own = self._overlay(game, name, given)
            newer = (each for each in given if fold(each.name) == fold(own.name) and each.built_in == own.built_in)
            if own not in given and (replacement := next(newer, None)):
                message = f"the house rules {quoted(own.name)} saved here differ from those given, which were used"
                self.notes.append(Problem(message, "note", "rules").at(record.place))
                own = replacement
            overlays.append(own)
        overlays += given
        return [overlay for index, overlay in enumerate(overlays) if overlay not in overlays[:index]]

    def _overlay(self, game: Game, name: str, given: list[HouseRules]) -> HouseRules:
        stored = [overlay for overlay in self.entries.house_rules if overlay.game == game.id]
        known = [*stored, *filter(None, [rule_option(game, name)]), *given]
        if overlay := next((each for each in known if fold(each.name) == fold(name)), None):
            return overlay
        if self.folder is not None and names_a_file(name):
            self.rules_files.append(typed_path(self.folder, name))
            if (overlay := read_rules_file(self.rules_files[-1], game)).game != game.id:
                raise BadValue(f"{quoted(name)} is for {overlay.game}, not {game.id}")
            return overlay
        hint = suggest(name, [*(each.name for each in stored), *game.rule_options()])
        raise BadValue(f"{quoted(name)} is not a rule option, and is not kept in this file", f"{hint} Or add --rules.")

    def _in_columns(self, error: SheetgenError, record: Record) -> SheetgenError:
        """Words an unknown key as an unknown column, and tells it only once."""
        headings = {record.locate((key,)).cell: key for key in record.data}
        problems = []
        for problem in error.problems:
            if problem.field or not problem.message.startswith("unknown key"):
                problems.append(problem)
            elif (heading := headings.get(problem.cell, "")) not in self._unknown_columns:
                self._unknown_columns.add(heading)
                hint = f"{problem.hint} To leave a column out, start its heading with #."
                problems.append(replace(problem, message=f"unknown column {quoted(heading.strip())}", hint=hint))
        return SheetgenError(problems)

    def _with_picture(self, character: Character, record: Record, key: str | None) -> Character:
        if (name := picture_name(character)) is None:
            return character
        picture = self.entries.attachment(name) if self.entries.attachment else None
        if key is not None:
            try:
                picture = base64.b64decode(record.data[key])
            except (ValueError, TypeError):
                raise _error(record, key, "is damaged", "Remove it, and give the path of a picture.") from None
        return replace(character, source=replace(character.source, picture=picture))


def _error(record: Record, key: str, message: str, hint: str | None) -> SheetgenError:
    name = next((value for own, value in record.data.items() if fold(own) == "name"), None)
    problem = Problem(message, field=key.strip().lower(), hint=hint)
    return SheetgenError(problem.at(record.locate((key,)), quoted(name)[1:-1] if isinstance(name, str) else None))
