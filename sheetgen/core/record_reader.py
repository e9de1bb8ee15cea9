"""Understanding a record: matching its keys to fields, and its values to their kinds."""

import re
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core import values
from sheetgen.core.fields import Field
from sheetgen.core.nested import get_path, leaves, merged, set_path
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.core.records import Record, RepeatedHeading, Trail
from sheetgen.core.words import listed

_MOST_SUGGESTIONS = 30
_NUMBERED = re.compile(r"(.{1,80}?)[\s._#]*\d{1,2}\s*")


@dataclass
class Reading:
    """Typed values under their proper keys, where each stood, and everything that was wrong."""

    record: Record
    data: dict[str, Any] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    _reported: set[str] = field(default_factory=set)

    def read_group(self, group: Field, raw: dict[str, Any], trail: Trail) -> None:
        for key, value in raw.items():
            found = group.find(str(key))
            is_part = found is not None and found.kind in ("list", "ranks") and isinstance(key, RepeatedHeading)
            if found is None and (part := _part_of(group, str(key), value)):
                (found, value), is_part = part, True
            if found is None and (part := _translated(group, str(key), value)):
                (found, value), is_part = part, part[0].kind in ("list", "ranks")
            if found is None:
                self._unknown(group, str(key), (*trail, key))
            elif not values.is_empty(value):
                try:
                    self._read(found, value, (*trail, key), is_part)
                except SheetgenError as raised:
                    self._reported.add(found.path)
                    place = self.record.locate((*trail, key))
                    self.problems += [problem.within(place, found.path) for problem in raised.problems]

    def require(self, group: Field) -> None:
        """Names each key that must be there and is not, unless a misspelling of it was already reported."""
        for child in group.children:
            present = get_path(self.data, child.path) is not None
            if child.path in self._reported:
                continue
            if child.kind == "group" and (present or child.required):
                self.require(child)
            elif child.required and not present:
                place = self.places.get(group.path, self.record.place)
                self.problems.append(
                    error("missing", "is missing", field=child.path, hint=f"Add {child.label}.").at(place)
                )

    def _unknown(self, group: Field, key: str, trail: Trail) -> None:
        near = group.nearest(key) if len(self.problems) < _MOST_SUGGESTIONS else None
        if near:
            self._reported.add(near)
            hint = f"Did you mean {near.removeprefix(f'{group.path}.')}?"
        else:
            hint = f"The keys here are {listed(child.key for child in group.children if not child.about.recorded)}."
        problem = error(
            "unknown-key", "unknown key {key:quoted}", key=key, near=near, field=group.path or None, hint=hint
        )
        self.problems.append(problem.at(self.record.locate(trail)))

    def _read(self, found: Field, raw: Any, trail: Trail, is_part: bool) -> None:
        if found.kind == "group":
            inner = values.from_cell(raw)
            if not isinstance(inner, dict):
                message = "expected a value for each of {keys:and}, but found {value:quoted}"
                raise SheetgenError(error("not-a-map", message, keys=list(found.by_key), value=raw))
            self.places.setdefault(found.path, self.record.locate(trail))
            self.read_group(found, inner, trail)
            return
        value: Any = self._records(found, raw, trail) if found.kind == "records" else convert(found, raw)
        earlier = get_path(self.data, found.path)
        if is_part and isinstance(earlier, list):
            value = earlier + value
        elif is_part and isinstance(earlier, dict) and not leaves(earlier).keys() & leaves(value).keys():
            value = merged(earlier, value)
        elif earlier is not None and earlier != value:
            message = "is given twice, as {first:quoted} and as {second:quoted}"
            raise SheetgenError(error("given-twice", message, first=earlier, second=value, hint="Keep one of them."))
        self.places[found.path] = self.record.locate(trail)
        set_path(self.data, found.path, value)

    def _records(self, found: Field, raw: Any, trail: Trail) -> list[dict[str, Any]]:
        items = []
        for index, item in enumerate(values.to_items(raw)):
            inner = Reading(Record({}, self.record.locate((*trail, index)), self.record.places))
            # Bare text stands for a record's first key.
            inner.read_group(found, item if isinstance(item, dict) else {found.children[0].key: item}, (*trail, index))
            inner.require(found)
            self.problems += inner.problems
            items.append(get_path(inner.data, found.path) or {})
        return items


def read(fields: Field, record: Record, *, whole: bool = True) -> Reading:
    """Reads a record. With `whole`, required keys must be there."""
    reading = Reading(record)
    reading.read_group(fields, dict(record.data), ())
    if whole:
        reading.require(fields)
    return reading


def field_for(group: Field, key: str) -> Field | None:
    """The field that a key is, or adds to."""
    if found := group.find(key):
        return found
    part = _part_of(group, key, None) or _translated(group, key, None)
    return part[0] if part else None


def _translated(group: Field, key: str, raw: Any) -> tuple[Field, Any] | None:
    """As `_part_of`, for a heading in another language, which may also be a whole field's."""
    if found := group.find_translated(key):
        return found, raw
    numbered = _NUMBERED.fullmatch(key)
    found = (group.find_translated(numbered[1]) or group.list_of(numbered[1])) if numbered else None
    return (found, raw) if found and found.kind in ("list", "ranks") else None


def _part_of(group: Field, key: str, raw: Any) -> tuple[Field, Any] | None:
    """The field that a column such as "Skill 2" or "overrides.armor" adds to, and what it adds."""
    numbered = _NUMBERED.fullmatch(key)
    if numbered and (found := group.find(numbered[1])) and found.kind in ("list", "ranks"):
        return found, raw
    outer, _, inner = key.partition(".")
    if inner.strip() and (found := group.find(outer)) and found.kind in ("any", "ranks"):
        return found, None if values.is_empty(raw) else {inner: raw}
    return None


def convert(found: Field, raw: Any) -> Any:
    """A value as its field holds it. Not for groups and records."""
    match found.kind:
        case "text" if found.about.long and isinstance(raw, list):
            return values.to_text("\n".join(map(values.to_text, values.to_items(raw))))
        case "text":
            return values.to_choice(found, raw)
        case "number":
            return values.to_number(raw, found.about.least)
        case "flag":
            return values.to_flag(raw)
        case "list":
            return values.to_choices(found, raw)
        case "numbers":
            raw = values.from_cell(raw)
            items = values.to_items(raw.replace(",", ";") if isinstance(raw, str) else raw)
            return [values.to_number(item, found.about.least) for item in items]
        case "ranks":
            return values.to_ranks(found, raw)
        case _:
            return values.to_plain(values.from_cell(raw))
