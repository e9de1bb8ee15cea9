"""House rules as files hold them: in a file of their own, or beside the characters made under them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core import limits
from sheetgen.core.game_data import base_rules
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.nested import leaves, merged
from sheetgen.core.problems import Place, Problem, SheetgenError, UsageError
from sheetgen.core.records import Record, Trail
from sheetgen.core.values import BadValue, is_empty, to_text
from sheetgen.core.words import fold, match, quoted, suggest
from sheetgen.formats.documents import FILE_KEYS
from sheetgen.games import Game, find_game, rule_option

_KEYS = ("format", "game", "name", "about", "rules")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|(-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9])")
_STORED_DEPTH = 3
"""How deep an overlay lies in a character file."""


class _Blank(str):
    """Empty text that can be told from any other."""


BLANK = _Blank()
"""A key with nothing after it. Read as null, a half-finished edit would silently remove a row."""


def read_overlay(record: Record, game: Game | None, name: str, *, stored: bool = False) -> HouseRules:
    """`game` and `name` stand in for missing keys. One that was `stored` with characters keeps its name."""
    keys = {fold(key): key for key in record.data}
    hint = "Changes to the game go under “rules”."
    problems = [
        Problem(f"unknown key {quoted(key)}", hint=f"{suggest(key, _KEYS)} {hint}").at(record.locate((key,)))
        for key in record.data
        if fold(key) not in (*_KEYS, *FILE_KEYS)
    ]
    texts = {}
    for key in ("game", "name", "about"):
        try:
            if not is_empty(raw := record.data.get(keys.get(key, key))):
                texts[key] = to_text(raw)
        except BadValue as bad:
            problems.append(Problem(str(bad), field=key, hint=bad.hint).at(record.locate((keys[key],))))
    try:
        game = find_game(texts["game"]) if "game" in texts else game
    except UsageError as error:
        raise SheetgenError(error.problems[0].at(record.locate((keys["game"],)))) from None
    rules = record.data.get(keys.get("rules", "rules")) or {}
    if not isinstance(rules, dict) or ("rules" not in keys and not problems):
        problem = Problem("expected the keys to change, with their new values", field="rules", hint=hint)
        problems.append(problem.at(record.locate((keys.get("rules", "rules"),))))
    if game is None:
        problems.append(Problem("is missing", field="game", hint="Say which game the rules are for.").at(record.place))
    if problems or game is None:
        raise SheetgenError(problems)
    name = texts.get("name", name)
    if not stored and rule_option(game, name):
        name = f"{name} (house)"
    reader = _Reader(record)
    typed = reader.read(rules, base_rules(game.folder()), (keys.get("rules", "rules"),), ("rules",))
    reader.places.update({(key,): record.locate((own,)) for key, own in keys.items()})
    return HouseRules(name, game.id, typed, texts.get("about", ""), record=replace(record, places=reader.places))


@dataclass
class _Reader:
    """Spells keys as the rules data does, and keeps their places under those spellings."""

    record: Record
    places: dict[Trail, Place] = field(default_factory=dict)

    def read(self, raw: Any, base: Any, written: Trail, trail: Trail) -> Any:
        self.places[trail] = self.record.locate(written)
        try:
            if isinstance(raw, dict | list) and len(trail) + _STORED_DEPTH > limits.DEPTH:
                raise BadValue(f"would be nested deeper than the limit of {limits.DEPTH} in a character file")
            if isinstance(raw, dict):
                return self._map(raw, base, written, trail)
            if isinstance(raw, list):
                return [self.read(item, None, (*written, at), (*trail, at)) for at, item in enumerate(raw)]
            if raw is BLANK:
                raise BadValue("has no value", "Give it one, or delete the line. To remove a row, write null.")
            return None if raw is None else _typed(to_text(raw), trail)
        except BadValue as bad:
            problem = Problem(str(bad), field=".".join(map(str, trail[1:4])), hint=bad.hint)
            raise SheetgenError(problem.at(self.places[trail])) from None

    def _map(self, raw: dict[str, Any], base: Any, written: Trail, trail: Trail) -> dict[str, Any]:
        result: dict[str, Any] = {}
        for key, value in raw.items():
            path, below = _path_in(base, to_text(key))
            typed = self.read(value, below, (*written, key), (*trail, *path))
            for step in reversed(path):
                typed = {step: typed}
            earlier = {path[0]: result[path[0]]} if path[0] in result else {}
            if twice := leaves(earlier).keys() & leaves(typed).keys():
                raise BadValue(f"{quoted(min(twice))} is given twice", "Keep one.")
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


class StoredRules:
    """The overlays of one file. Different ones get different names, so that each character finds its own again."""

    def __init__(self, overlays: Iterable[HouseRules]) -> None:
        self._names: dict[int, str] = {}
        self.entries: dict[tuple[str, str], dict[str, Any]] = {}
        """What to store, by game and name."""
        taken: dict[tuple[str, str], HouseRules] = {}
        for overlay in sorted({id(each): each for each in overlays}.values(), key=lambda each: not each.built_in):
            name, count = overlay.name, 1
            while taken.setdefault((overlay.game, fold(name)), overlay) != overlay:
                count += 1
                name = f"{overlay.name} ({count})"
            self._names[id(overlay)] = name
            if not overlay.built_in:
                about = {"about": overlay.about} if overlay.about else {}
                entry = {"name": name, "game": overlay.game, **about, "rules": dict(overlay.rules)}
                self.entries[overlay.game, name] = entry

    def name_of(self, overlay: HouseRules) -> str:
        return self._names[id(overlay)]
