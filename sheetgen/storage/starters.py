"""Commented files to start from, and their schemas."""

import textwrap
from contextlib import suppress
from typing import Any

from sheetgen.core.arguments import GameName
from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.fields import Field
from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.version import FORMAT
from sheetgen.core.words import fold, listed
from sheetgen.formats.yaml_writing import to_yaml
from sheetgen.games import Game, all_games, find_game, ruleset_for
from sheetgen.games.stored_rules import StoredRules
from sheetgen.storage.saving import serialize
from sheetgen.storage.schemas import DIALECT, SCHEMA_FILE_KEYS, characters_schema, rules_schema

_SEED = 1
_WIDTH = 100
_MOST_CHOICES = 40
_FOR_PLAY = ("now", "overrides")
_BLANKS = {"list": "[]", "numbers": "[]", "ranks": "{}", "group": "{}"}


def starter(kind: GameName, schema: str | None = None, game: GameName | None = None) -> str:
    """Valid YAML for a game's characters, for a new "game", or for "rules" of `game`.

    `schema` names the file that an editor should check by.
    """
    if kind == "game":
        from sheetgen.games.game_file.starter import game_starter

        text = game_starter()
    elif _is_rules(kind):
        text = _rules_starter(find_game(game) if game else all_games()[0])
    else:
        text = _character_starter(find_game(kind))
    return f"# yaml-language-server: $schema={' '.join(schema.splitlines())}\n{text}" if schema else text


def roster_starter(game: GameName, suffix: str) -> bytes:
    """A spreadsheet with one character to copy."""
    ruleset = ruleset_for(find_game(game))
    example = _essentials(ruleset, prepare(ruleset, _SEED).make(1).to_dict())
    return serialize([read_character(ruleset, Record(example | {"player": "Sam", "notes": "Anything else."}))], suffix)


def schema(kind: GameName, game: GameName | None = None) -> dict[str, Any]:
    """The JSON Schema of a game's character files, or for "game" and "rules" that of such files."""
    if kind == "game":
        from sheetgen.games.game_file.starter import game_schema

        described = game_schema()
        return {"$schema": DIALECT, **described, "properties": SCHEMA_FILE_KEYS | described["properties"]}
    if _is_rules(kind):
        return rules_schema(find_game(game) if game else None)
    return characters_schema(find_game(kind))


def _is_rules(kind: GameName) -> bool:
    return isinstance(kind, str) and fold(kind) in ("rules", "houserules")


def _character_starter(game: Game) -> str:
    ruleset = ruleset_for(game)
    rolled = prepare(ruleset, _SEED).make(1).to_dict()
    example = _essentials(ruleset, rolled)
    order = {key: index for index, key in enumerate(dict.fromkeys(["name", "player", *rolled]))}
    fields = [field for field in ruleset.fields.children if not field.about.recorded and field.key not in _FOR_PLAY]
    keys = "".join(_key(field, example) for field in sorted(fields, key=lambda each: order.get(each.key, len(order))))
    options = _comment(f"Rule options: {listed(game.rule_options())}.") + "# rules: []\n" if game.rule_options() else ""
    stored = StoredRules.of([ruleset]).to_dict()
    return (
        _comment(f"Characters for {game.title}. Change this one, and copy it from the dash down to add more.")
        + _comment("Then run `sheetgen check` or `sheetgen print` on this file. A line that starts with # is not read.")
        + f"format: {FORMAT}\ncharacters:\n  - game: {game.id}\n"
        + textwrap.indent(keys + options, "    ")
        + (_comment("A copy of the game, so that this file opens anywhere.") + to_yaml(stored) if stored else "")
    )


def _essentials(ruleset: Ruleset[Any, Any], rolled: dict[str, Any]) -> dict[str, Any]:
    """Only the keys that `check` would miss. Rolled looks or items would outlast a change of what they came from."""
    kept = {key: value for key, value in rolled.items() if key not in ("game", "uid")}
    for key in list(kept):
        fewer = {other: value for other, value in kept.items() if other != key}
        with suppress(SheetgenError):
            if not check_character(read_character(ruleset, Record(fewer))):
                kept = fewer
    return kept


def _key(field: Field, example: dict[str, Any]) -> str:
    """A key with its advice above it. One that the example lacks is commented out."""
    like = field.children[0] if field.about.keys else field
    advice = [field.about.help] if field.about.help else []
    if like.bounds:
        advice.append(f"From {like.bounds[0]} to {like.bounds[1]}")
    if 0 < len(like.choices) <= _MOST_CHOICES:
        advice.append(f"{'Such as' if like.about.open else 'Choose from'}: {'; '.join(like.choices)}")
    above = _comment(". ".join(advice) + ".") if advice else ""
    if field.key in example:
        return above + to_yaml({field.key: example[field.key]})
    return above + f"# {field.key}: {_BLANKS.get(field.kind, '')}".rstrip() + "\n"


def _rules_starter(game: Game) -> str:
    rules = {key: value for key, value in game.base_rules().items() if key not in ("id", "title", "credit", "rulings")}
    others = [each.id for each in all_games() if each is not game]
    return (
        _comment(f"House rules for {game.title}. Use them with `--rules` and the name of this file.")
        + _comment(f"For another game, run `sheetgen new rules --game` with {listed(others, 'or')}.")
        + f"format: {FORMAT}\ngame: {game.id}\nname: Our table\nabout: What these rules change, in a line.\n"
        + _comment("For rules in words, which both handouts print as “At our table”, add a list called notes,")
        + _comment("such as notes: [Dice that fall on the floor are rolled again.]")
        + _comment("Below are the rules as they stand. To change one, delete the # before it and before each key")
        + _comment("that it is indented under. A new list replaces the whole list, and null removes a row.")
        + "rules:\n"
        + "".join(f"# {line}\n" for line in textwrap.indent(to_yaml(_as_examples(rules)), " ").splitlines())
    )


def _as_examples(data: Any) -> Any:
    """Without `origin`, which sheetgen sets on a changed row."""
    if isinstance(data, dict):
        return {key: _as_examples(value) for key, value in data.items() if key != "origin" or isinstance(value, dict)}
    return data


def _comment(text: str) -> str:
    return "".join(f"# {line}\n" for line in textwrap.wrap(text, _WIDTH))
