"""A character's log: each change adds a line that holds what is needed to take it back."""

import datetime
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character, character_of
from sheetgen.core.models import LogEntry

Data = dict[str, Any]
"""A character as a file holds it."""


def logged(character: Character, changed: Mapping[str, Any], line: LogEntry) -> Character:
    """The character with new values for these keys, None to clear one, and with `line` dated and added to its log."""
    data = character.to_dict()
    undo: Data = {"before": data.get("now", {})}
    if changed.keys() != {"now"}:
        undo = {"was": {key: data[key] for key in changed if key in data}}
        undo["was_empty"] = [key for key in changed if key not in data]
    entry = line.model_dump(exclude_defaults=True) | {"date": datetime.date.today().isoformat(), **undo}
    return as_read(character, data | dict(changed) | {"log": [*data.get("log", ()), entry]})


def undone(data: Data) -> Data:
    """The character before the last line of its log. A line that was typed by hand changed nothing."""
    *earlier, last = data["log"]
    restored = data | last.get("was", {}) | {"log": earlier}
    if "before" in last:
        restored["now"] = last["before"]
    return {key: value for key, value in restored.items() if key not in last.get("was_empty", ())}


def rolled_back(character: Character, lines: int) -> Character:
    """The character as it was when its log had so many lines, but for what was changed by hand."""
    if len(character.profile.log) <= lines:
        return character
    data = character.to_dict()
    while len(data["log"]) > lines:
        data = undone(data)
    return as_read(character, data)


def as_read(character: Character, data: Data) -> Character:
    """The changed character, as its file will give it back."""
    return replace(character_of(character.ruleset, data, character.source.place), source=character.source)


def next_batch(characters: Iterable[Character]) -> int:
    """The number for lines of log that are written for several of these characters at once."""
    return 1 + max((line.batch or 0 for character in characters for line in character.profile.log), default=0)
