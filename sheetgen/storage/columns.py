"""Characters as the rows of a spreadsheet."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sheetgen.core.fields import Field
from sheetgen.core.problems import SheetgenError
from sheetgen.core.record_reader import convert
from sheetgen.core.values import to_items
from sheetgen.formats.grids import Cell
from sheetgen.formats.json_writing import compact

_RESERVED = ("game", "rules", "format")


def to_rows(characters: Sequence[tuple[Field, Mapping[str, Any]]]) -> list[list[Cell]]:
    """The headings, then a row for each character, which comes with the fields of its game."""
    headings: dict[tuple[int, str], str] = {}
    rows = [dict(_cells(fields, fields, data, headings)) for fields, data in characters]
    order = ["game", "name"]
    for shape in dict.fromkeys(map(tuple, rows)):
        # A new column goes before the next one that is already placed, so that each game's stay together.
        at = len(order)
        for heading in reversed(shape):
            if heading not in order:
                order.insert(max(at, 2), heading)
            at = order.index(heading)
    return [[*order], *([row.get(heading) for heading in order] for row in rows)]


def _cells(
    top: Field, group: Field, data: Mapping[str, Any], headings: dict[tuple[int, str], str]
) -> Iterator[tuple[str, Cell]]:
    for key, value in data.items():
        field = group.by_key.get(key)
        if field is None:
            yield key, _list_cell(value) if key == "rules" else _plain_cell(value)
        elif field.kind == "group":
            yield from _cells(top, field, value, headings)
        else:
            if (id(top), field.path) not in headings:
                headings[id(top), field.path] = _heading(top, field)
            yield headings[id(top), field.path], _cell(field, value)


def _heading(top: Field, field: Field) -> str:
    outer, _, inner = field.path.partition(".")
    is_bare = inner and top.by_key[outer].about.beside_name and inner not in _RESERVED and top.find(inner) is field
    return inner if is_bare else field.path


def _cell(field: Field, value: Any) -> Cell:
    """As people write it, unless that would read back as something else."""
    if field.kind not in ("list", "numbers", "ranks"):
        return _plain_cell(value)
    text = _joined([f"{name} {rank}" for name, rank in value.items()] if field.kind == "ranks" else value)
    try:
        return text if value and convert(field, text) == value else compact(value)
    except SheetgenError:
        return compact(value)


def _list_cell(items: list[str]) -> str:
    text = _joined(items)
    return text if to_items(text) == items else compact(items)


def _joined(items: Sequence[object]) -> str:
    return "; ".join(str(item).replace("\\", "\\\\").replace(";", "\\;") for item in items)


def _plain_cell(value: Any) -> Cell:
    return value if type(value) in (str, int) else compact(value)
