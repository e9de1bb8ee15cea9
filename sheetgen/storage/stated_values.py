"""Values such as Armor or Heart, which follow from the rules, but which people copy from the sheet into a file."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.creation import prepare
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import is_empty, is_same_value
from sheetgen.core.words import fold


@lru_cache(maxsize=1024)
def derived_key(ruleset: Ruleset[Any, Any], key: str) -> str | None:
    """The derived value that a key names, unless it is a key of the character."""
    if ruleset.fields.find(key):
        return None
    in_play = ruleset.fields.find(f"now {key}")
    spellings = [fold(key), fold(key).replace("our", "or").replace("ence", "ense"), in_play and fold(in_play.key)]
    return next((name for name in _derived_names(ruleset) if fold(name) in spellings), None)


def disagreements(character: Character, record: Record, stated: Mapping[str, str]) -> Iterator[Problem]:
    """`stated` maps keys of the record to derived values. One that differs could be a slip, a wound or a ruling."""
    derived = character.derived if stated else {}
    for key, name in stated.items():
        if not is_empty(raw := record.data[key]) and not is_same_value(raw, derived.get(name)):
            hint = f"Correct it, or leave it out. To overrule the rules, call it “overrides.{name}”."
            if character.ruleset.fields.find(f"now.{name}"):
                hint += f" For what is left in play, call it “now.{name}”."
            message = "is {value:quoted}, but the rules give {expected}"
            expected = "none" if derived.get(name) is None else derived[name]
            problem = error("not-by-the-rules", message, value=raw, expected=expected, field=name, hint=hint)
            yield problem.at(record.locate((key,)), character.name)


@lru_cache(maxsize=32)
def _derived_names(ruleset: Ruleset[Any, Any]) -> list[str]:
    try:
        derived = prepare(ruleset, 1).make(1).derived
    except SheetgenError:
        return []
    return [name for name, value in derived.items() if type(value) in (int, str)]
