"""House rules as files hold them: in a file of their own, or beside the characters made under them."""

import re
from collections.abc import Iterable
from typing import Any

from sheetgen.core import limits
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, UsageError
from sheetgen.core.records import Record, Trail
from sheetgen.core.values import BadValue, is_empty, to_text
from sheetgen.core.words import fold, quoted, suggest
from sheetgen.files.documents import FILE_KEYS
from sheetgen.games import Game, find_game, rule_option

_KEYS = ("format", "game", "name", "about", "rules")
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}|(-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,3}[1-9])")
_STORED_DEPTH = 3
"""How deep an overlay lies in a character file."""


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
    return HouseRules(name, game.id, _typed(rules, ("rules",), record), texts.get("about", ""), record=record)


def _typed(raw: Any, trail: Trail, record: Record) -> Any:
    """Text becomes a number, or true or false, where it would be written back the same."""
    try:
        if isinstance(raw, dict | list) and len(trail) + _STORED_DEPTH > limits.DEPTH:
            raise BadValue(f"would be nested deeper than the limit of {limits.DEPTH} in a character file")
        if isinstance(raw, dict):
            return {to_text(key): _typed(value, (*trail, key), record) for key, value in raw.items()}
        if isinstance(raw, list):
            return [_typed(item, (*trail, index), record) for index, item in enumerate(raw)]
        if raw is None:
            return None
        text = to_text(raw)
    except BadValue as bad:
        problem = Problem(str(bad), field=".".join(map(str, trail[1:4])), hint=bad.hint)
        raise SheetgenError(problem.at(record.locate(trail))) from None
    if text in ("true", "false") and isinstance(trail[-1], str):
        return text == "true"
    number = _NUMBER.fullmatch(text)
    return text if not number else float(text) if number[1] else int(text)


class Shelf:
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
