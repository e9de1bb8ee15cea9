"""Reading house rules: from a file of their own, or from beside the characters made under them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from sheetgen.core import limits
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.nested import leaves, merged
from sheetgen.core.problems import Place, Problem, SheetgenError, collecting, error, locating
from sheetgen.core.records import Record, Trail
from sheetgen.core.values import is_empty, to_text
from sheetgen.core.words import fold, match, suggest
from sheetgen.formats.content import read_bytes
from sheetgen.formats.documents import FILE_KEYS, read_record
from sheetgen.games import Game, find_game, rule_option
from sheetgen.games.game_file import is_game_file

_KEYS = ("format", "game", "name", "about", "notes", "rules")
_UNDER_RULES = "Changes to the game go under “rules”."
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|(-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9])")
_STORED_DEPTH = 3
"""How deep house rules lie in a character file."""


class _Blank(str):
    """Empty text that can be told from any other."""


_BLANK = _Blank()
"""A key with nothing after it. Read as null, a half-finished edit would silently remove a row."""


def _built_in(name: str) -> Game:
    return find_game(name, None)


def read_rules_file(path: Path, game: Game | None = None, find: Callable[[str], Game] = _built_in) -> HouseRules:
    """`find` gives any other game that the file names."""
    return read_house_rules(read_record(str(path), read_bytes(path), _BLANK), game, _name_from(str(path)), find=find)


def read_rules_upload(name: str, content: bytes, game: Game | None = None) -> HouseRules:
    """`game` stands in where the file names none."""
    return read_house_rules(read_record(name, content, _BLANK), game, _name_from(name))


def _name_from(file: str) -> str:
    """The name is stored with characters, so it must be text even where the file's own name is not UTF-8."""
    return "".join(letter if letter.isprintable() else "_" for letter in Path(file).stem).strip() or "house rules"


def read_house_rules(
    record: Record, game: Game | None, name: str, *, stored: bool = False, find: Callable[[str], Game] = _built_in
) -> HouseRules:
    """`game` and `name` stand in for missing keys. Rules that were `stored` with characters keep their name."""
    if is_game_file(record.data):
        raise SheetgenError(error("is-a-game", "is a game, not house rules", file=record.place.file))
    keys = {fold(key): key for key in record.data}
    problems = [_unknown_key(record, key) for key in record.data if fold(key) not in (*_KEYS, *FILE_KEYS)]
    texts = {}
    for key in ("game", "name", "about"):
        if key in keys and not is_empty(raw := record.data[keys[key]]):
            with collecting(problems, record.locate((keys[key],)), key):
                texts[key] = to_text(raw)
    if "game" in texts:
        with locating(record.locate((keys["game"],))):
            game = game if game and match(texts["game"], {game.id: [game.title]}) else find(texts["game"])
    notes = _notes(record, keys["notes"], problems) if "notes" in keys else ()
    rules_key = keys.get("rules", "rules")
    rules = record.data.get(rules_key) or {}
    if not isinstance(rules, dict) or ("rules" not in keys and not notes and not problems):
        problem = error(
            "no-changes", "expected the keys to change, with their new values", field="rules", hint=_UNDER_RULES
        )
        problems.append(problem.at(record.locate((rules_key,))))
    if game is None:
        problem = error("missing", "is missing", field="game", hint="Say which game the rules are for.")
        problems.append(problem.at(record.place))
    if problems or game is None:
        raise SheetgenError(problems)
    name = texts.get("name", name)
    if not stored and rule_option(game, name):
        name = f"{name} (house)"
    reader = _Reader(record)
    typed = reader.read(rules, game.base_rules(), (rules_key,), ("rules",))
    reader.places.update({(key,): record.locate((own,)) for key, own in keys.items()})
    located = replace(record, places=reader.places)
    return HouseRules(name, game.id, typed, texts.get("about", ""), stored=stored, record=located, notes=notes)


def _notes(record: Record, key: str, problems: list[Problem]) -> tuple[str, ...]:
    """A list of texts, or one."""
    written = record.data[key] if isinstance(record.data[key], list) else [record.data[key]]
    if len(written) > limits.NOTES:
        problem = error("too-many-notes", "can have at most {limit} entries", field="notes", limit=limits.NOTES)
        problems.append(problem.at(record.locate((key,))))
        return ()
    notes = []
    for index, raw in enumerate(written):
        with collecting(problems, record.locate((key, index)), "notes"):
            notes += [] if is_empty(raw) else [to_text(raw)]
    return tuple(notes)


def _unknown_key(record: Record, key: str) -> Problem:
    problem = error("unknown-key", "unknown key {key:quoted}", hint=f"{suggest(key, _KEYS)} {_UNDER_RULES}", key=key)
    return problem.at(record.locate((key,)))


@dataclass
class _Reader:
    """Spells keys as the rules data does, and keeps their places under those spellings."""

    record: Record
    places: dict[Trail, Place] = field(default_factory=dict)

    def read(self, raw: Any, base: Any, written: Trail, trail: Trail) -> Any:
        self.places[trail] = self.record.locate(written)
        with locating(self.places[trail], ".".join(map(str, trail[1:4]))):
            if isinstance(raw, dict | list) and len(trail) + _STORED_DEPTH > limits.DEPTH:
                raise SheetgenError(
                    error(
                        "too-deep",
                        "would be nested deeper than the limit of {limit} in a character file",
                        limit=limits.DEPTH,
                    )
                )
            if isinstance(raw, dict):
                return self._map(raw, base, written, trail)
            if isinstance(raw, list):
                return [self.read(item, None, (*written, at), (*trail, at)) for at, item in enumerate(raw)]
            if raw is _BLANK:
                hint = "Give it one, or delete the line. To remove a row, write null."
                raise SheetgenError(error("no-value", "has no value", hint=hint))
            return None if raw is None else _typed(to_text(raw), trail)

    def _map(self, raw: dict[str, Any], base: Any, written: Trail, trail: Trail) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in raw.items():
            path, below = _path_in(base, to_text(key))
            typed = self.read(value, below, (*written, key), (*trail, *path))
            for step in reversed(path):
                typed = {step: typed}
            earlier = {path[0]: result[path[0]]} if path[0] in result else {}
            if twice := leaves(earlier).keys() & leaves(typed).keys():
                raise SheetgenError(
                    error("given-twice", "{key:quoted} is given twice", hint="Keep one.", key=min(twice))
                )
            result |= merged(earlier, typed)
        return result


def _path_in(base: Any, key: str) -> tuple[list[str], Any]:
    """The keys that "Max stat" or "creation.points" stands for, and what the rules have there. A new key stays."""
    if not isinstance(base, dict):
        return [key], None
    if own := _key_in(base, key):
        return [own], base[own]
    outer, _, inner = key.partition(".")
    if inner and (own := _key_in(base, outer)) and isinstance(base[own], dict):
        path, below = _path_in(base[own], inner)
        return [own, *path], below
    return [key], None


def _key_in(base: dict[str, Any], key: str) -> str | None:
    if key in base:
        return key
    # Folding would make one key of the rows "1-2" and "12".
    return match(key, list(base)) if key[:1].isalpha() else None


def _typed(text: str, trail: Trail) -> str | float:
    """Text becomes a number, or true or false, where it would be written back the same."""
    if text in ("true", "false") and isinstance(trail[-1], str):
        return text == "true"
    number = _NUMBER.fullmatch(text)
    return text if not number else float(text) if number[1] else int(text)
