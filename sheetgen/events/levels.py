"""The three levels of an event file: the event, a table and a player. Each takes over settings from the one above."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.problems import Place, Problem, SheetgenError, collecting, error
from sheetgen.core.record_reader import read
from sheetgen.core.records import Record, Trail
from sheetgen.core.values import is_empty, to_items
from sheetgen.core.words import fold
from sheetgen.events.keys import keys_of
from sheetgen.formats.documents import FILE_KEYS
from sheetgen.games.house_rules import names_a_file

PARTS = ("handout", "party", "sheets", "reference", "tents")

_LISTS = {"tables": "table", "players": "player"}
_NOT_PASSED_DOWN = ("name", "rules", "set")


@dataclass
class Level:
    values: dict[str, Any]
    places: dict[str, Place]
    place: Place
    tables: list[Level] = field(default_factory=list)
    players: list[Level] = field(default_factory=list)
    is_unseated: bool = False
    """It only stands for a table, to hold players who were given none."""

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)

    def below(self, above: Level) -> Level:
        """This level, with each setting that it lacks taken from the one above."""
        passed_down = {key: value for key, value in above.values.items() if key not in _NOT_PASSED_DOWN}
        return replace(self, values=passed_down | self.values, places=above.places | {"name": self.place} | self.places)

    @property
    def parts(self) -> frozenset[str]:
        return frozenset(part for part in PARTS if self.values.get(part, True))

    @property
    def choices(self) -> dict[str, Any]:
        named = {"name": self.values["character_name"]} if "character_name" in self.values else {}
        return {**self.values.get("set", {}), **named}

    @property
    def rule_names(self) -> list[str]:
        """Commas separate names, but may be part of a path."""
        typed = self.values.get("rules", ())
        names = (name for names in typed for name in ([names] if names_a_file(names) else names.split(",")))
        return [name.strip() for name in names if name.strip()]


def read_levels(record: Record, problems: list[Problem]) -> Level:
    """The event's level, which holds the others. What is wrong with their keys is added to `problems`."""

    def level_at(kind: str, trail: Trail, raw: Any) -> Level:
        keys, place = keys_of(kind), record.locate(trail)
        raw = raw if isinstance(raw, dict) else {"name": raw}
        lists = {key: found.key for key in raw if (found := keys.find(key)) and found.key in _LISTS}
        own = {key: value for key, value in raw.items() if key not in lists}
        reading = read(keys, Record(own, place, {(key,): record.locate((*trail, key)) for key in own}))
        problems.extend(reading.problems)
        level = Level(reading.data, reading.places, place)
        if not isinstance(choices := level.values.get("set", {}), dict):
            problem = error("expected-keys", "expected keys with values, but found {found:quoted}", found=choices)
            problems.append(problem.within(level.at("set"), "set"))
            del level.values["set"]
        for typed, key in lists.items():
            inner = level.tables if key == "tables" else level.players
            with collecting(problems, record.locate((*trail, typed)), key):
                inner += [level_at(_LISTS[key], (*trail, typed, index), item) for index, item in _listed(raw[typed])]
        return level

    return level_at("event", (), {key: value for key, value in record.data.items() if fold(key) not in FILE_KEYS})


def _listed(raw: Any) -> list[tuple[int, Any]]:
    if isinstance(raw, list):
        return [(index, item) for index, item in enumerate(raw) if not is_empty(item)]
    if isinstance(raw, dict):
        raise SheetgenError(error("not-a-list", "expected a list", hint="Start each with a dash."))
    if is_empty(raw):
        return []
    if raw.strip().isdecimal():
        hint = f"For characters that nobody has yet, write “spares: {raw}”."
        raise SheetgenError(error("number-for-names", "expected a list of names", hint=hint))
    if "," in raw and ";" not in raw:
        hint = "Put a list in square brackets."
        raise SheetgenError(error("one-or-several", "{text:quoted} could be one name or several", text=raw, hint=hint))
    return list(enumerate(to_items(raw)))
