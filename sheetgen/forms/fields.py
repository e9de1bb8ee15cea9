"""Which fields a page of slots becomes, and what kind of value each stands for."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from sheetgen.core.character import slot_values
from sheetgen.core.creation import prepare
from sheetgen.core.nested import get_path
from sheetgen.core.problems import SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.forms.description import FieldDescription, Kind
from sheetgen.render.pages.blanks import Blank
from sheetgen.render.templates.slots import MarkSlot, TextSlot

_FLAT = "footer"


@dataclass(frozen=True)
class PlannedField:
    """A field, with its text slot or else its marks by state."""

    entry: FieldDescription
    text: TextSlot | None
    marks: dict[str, MarkSlot]
    radio: bool = False


@lru_cache(maxsize=64)
def sheet_fields(ruleset: Ruleset[Any, Any], blank: Blank, single: frozenset[str]) -> tuple[PlannedField, ...]:
    """`single` has the keys whose marks stand for one item, and not for a list."""
    sample = _sample(ruleset)
    names = Counter[str]()
    planned = []
    for slot in blank.slots:
        if not isinstance(slot, TextSlot | MarkSlot) or slot.key == _FLAT:
            continue
        name, label = _slug(slot.key), slot.label
        marks: dict[str, MarkSlot] = {}
        kind: Kind = "text"
        if isinstance(slot, MarkSlot) and slot.key in single:
            if slot is not blank.marks[slot.key][0]:
                continue
            kind, marks = "one", dict(_states(blank.marks[slot.key]))
        elif isinstance(slot, MarkSlot):
            counts = isinstance(slot.item, int) and not isinstance(get_path(sample, slot.key), list)
            kind, marks = "flag" if slot.item is None else "count" if counts else "list", {"Yes": slot}
            if slot.item is not None:
                name += f"-{_slug(str(slot.item))}"
                label = label if str(slot.item).casefold() in label.casefold() else f"{label}: {slot.item}"
        if (rows := _list_around(slot.key, sample)) and not re.search(r"\d", slot.label):
            row = int(slot.key.removeprefix(f"{rows}.").partition(".")[0]) + 1
            label = blank.design._("{label}, row {number}", label=label, number=row)
        names[name] += 1
        text = slot if isinstance(slot, TextSlot) else None
        entry = FieldDescription(
            name=name if names[name] == 1 else f"{name}--{names[name]}",
            key=slot.key,
            label=label,
            kind=kind,
            join=text.join if text else None,
            states={state: mark.item for state, mark in marks.items()},
            rows=rows,
        )
        planned.append(PlannedField(entry, text, marks, kind == "one" and bool(get_path(sample, slot.key))))
    return tuple(planned)


def continuation_fields(blank: Blank, number: int) -> Iterator[PlannedField]:
    for index, slot in enumerate(blank.texts):
        if slot.key != _FLAT:
            label = blank.design._("{label} (change it on the sheet itself)", label=slot.label)
            yield PlannedField(
                FieldDescription(name=f"more-{number}-{index}", key=slot.key, label=label, kind="copy"), slot, {}
            )


def single_keys(ruleset: Ruleset[Any, Any], blank: Blank, values: Mapping[str, Any]) -> frozenset[str]:
    """Where a character has no value to go by, a rolled one's decides, and then the game's own keys."""

    def is_single(key: str) -> bool:
        for value in (get_path(values, key) or None, get_path(_sample(ruleset), key)):
            if value is not None:
                return isinstance(value, str)
        found = ruleset.fields.find(key)
        return found is not None and found.path == key and found.kind == "text"

    return frozenset(key for key, marks in blank.marks.items() if isinstance(marks[0].item, str) and is_single(key))


@lru_cache(maxsize=32)
def _sample(ruleset: Ruleset[Any, Any]) -> Mapping[str, Any]:
    try:
        return slot_values(prepare(ruleset, 1).make(1))
    except SheetgenError:
        # House rules can leave nothing to roll, and their characters must still print.
        return {}


def _list_around(key: str, sample: Mapping[str, Any]) -> str | None:
    found = re.match(r"(.+?)\.\d+(\.|$)", key)
    return found[1] if found and not isinstance(get_path(sample, found[1]), dict) else None


def _states(marks: list[MarkSlot]) -> Iterator[tuple[str, MarkSlot]]:
    slugs = [_slug(str(mark.item)) for mark in marks]
    for number, (slug, mark) in enumerate(zip(slugs, marks, strict=True), 1):
        yield slug if slug and slug != "off" and slugs.count(slug) == 1 else f"Item{number}", mark


def _slug(text: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", text.lower()))
