"""Entries on pencil lines, and the items beside or below them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import NamedTuple

from sheetgen.core.outline import Entry, Items
from sheetgen.render.plans.ruler import Ruler

LABEL_SIZE = 8.5
HEADING = 7.5
_ANY_LABEL = "M" * 6
"""As wide as the word that a page gives to an entry without a name."""
_GAP = 5.0
_HAND_SIZE = 9.5
"""The longest choice must fit its line at this size."""
_TEXT_SIZE = 9.0
_TEXT_LINE = 3.75
_MOST_STRETCH = 1.45
_WIDEST_PITCH = 14.0
_ITEMS_PADDING = 3.5


@dataclass(frozen=True)
class Line:
    """One of an entry's lines. The label takes the first `indent`, and only its first line has one."""

    entry: Entry
    number: int
    x: float
    y: float
    w: float
    h: float
    indent: float
    text: tuple[float, float, float, float] | None = None
    """Left, top, width and height of its row's text, from the line's top left."""


@dataclass(frozen=True)
class ItemsPanel:
    items: Items
    x: float
    y: float
    w: float
    h: float
    columns: int
    rows: int
    """In each column. With `runs_on`, the items are not one to a row."""
    runs_on: bool = False


@dataclass(frozen=True)
class Lists:
    lines: Sequence[Line] = ()
    w: float = 0
    """Of the entries."""
    h: float = 0
    items: ItemsPanel | None = None


def plan_lists(
    ruler: Ruler, entries: Sequence[Entry], items: Items | None, width: float, pitch: float, is_brief: bool
) -> Lists:
    """The lowest arrangement that leaves no hole. A brief one has no heading, and its items may run on."""
    top = 0 if is_brief else HEADING - 1
    whole = _lowest_lines(ruler, entries, width, pitch, top)
    if items is None:
        return whole
    below = _items(ruler, items, width, pitch, is_brief)
    y = whole.h + (_GAP - 1 if entries else 0)
    plans = [replace(whole, h=y + below.h, items=replace(below, y=y))]
    for w in (58, 66, 76, 92, 108) if entries else ():
        panel = _items(ruler, items, w, pitch, is_brief)
        lines = _lowest_lines(ruler, entries, width - w - _GAP, pitch, top)
        if lines.h < panel.h:
            rows = len({line.y for line in lines.lines})
            stretched = pitch + (panel.h - lines.h) / rows
            if stretched > pitch * _MOST_STRETCH and not is_brief:
                continue
            lines = _lowest_lines(ruler, entries, lines.w, min(stretched, _WIDEST_PITCH), top)
        h = max(lines.h, panel.h)
        rows = max(panel.rows, int((h - HEADING - _ITEMS_PADDING) / (pitch * (1.2 if items.room else 1))))
        plans.append(replace(lines, h=h, items=replace(panel, x=width - w, h=h, rows=rows)))
    # Side by side breaks up a page that is otherwise all bands, which is worth a line.
    return min(plans, key=lambda plan: plan.h - (0 if is_brief or plan.w == width else pitch))


def _items(ruler: Ruler, items: Items, w: float, pitch: float, runs_on: bool) -> ItemsPanel:
    room = w - 2 * _ITEMS_PADDING
    if runs_on:
        columns, rows = 1, min(max(ruler.lines(items.longest, room - 1.2, 9, "hand"), 2), 6)
    else:
        needed = min(max(ruler.widest(items.choices, 9, "hand"), 36), 70) + (8 if items.slots_key else 4)
        columns = max(min(int((room + 4) / (needed + 4)), 3, items.rows), 1)
        rows = ceil(items.rows / columns)
    return ItemsPanel(items, 0, 0, w, HEADING + rows * pitch + _ITEMS_PADDING, columns, rows, runs_on)


def _lowest_lines(ruler: Ruler, entries: Sequence[Entry], width: float, pitch: float, top: float) -> Lists:
    if not entries:
        return Lists(w=width)
    return min((_lines(ruler, entries, width, columns, pitch, top) for columns in (1, 2, 3)), key=lambda plan: plan.h)


class _Cell(NamedTuple):
    entry: Entry
    number: int
    column: int
    span: int


def _lines(ruler: Ruler, entries: Sequence[Entry], width: float, columns: int, pitch: float, top: float) -> Lists:
    step = (width + _GAP) / columns
    rows = _rows(ruler, entries, step, columns)
    indents: dict[int, float] = {}
    for cell in (cell for row in rows for cell in row if not cell.number):
        indents[cell.column] = max(indents.get(cell.column, 0), _indent(ruler, cell.entry))
    lines, y = [], top
    for row in rows:
        labels = (ruler.height(cell.entry.name, _indent(ruler, cell.entry) - 2, LABEL_SIZE, "bold") for cell in row)
        h, bottom = max(pitch, *labels), y
        for entry, number, column, span in row:
            w = span * step - _GAP
            # Lines start below one another, where that leaves them long enough.
            indent = indents.get(column, 0)
            indent = indent if w - indent >= _written(ruler, entry) else _indent(ruler, entry)
            lines.append(line := _with_text(ruler, Line(entry, number, column * step, y, w, h, indent)))
            text_bottom = line.text[1] + line.text[3] if line.text else 0
            bottom = max(bottom, y + text_bottom, y + h * (1 if entry.is_list else entry.count))
        y = bottom
    return Lists(lines, width, y + 0.5)


def _rows(ruler: Ruler, entries: Sequence[Entry], step: float, columns: int) -> list[list[_Cell]]:
    """A line takes the columns that it needs, and the last in a row also those left over. A list starts a row."""
    rows: list[list[_Cell]] = []
    column = columns
    for entry in entries:
        span = min(ceil((_indent(ruler, entry) + _written(ruler, entry) + _GAP) / step), columns)
        span = columns if entry.text_key or (entry.count > 1 and not entry.is_list) else span
        for number in range(entry.count if entry.is_list else 1):
            if column + span > columns or (entry.count > 1 and not number):
                rows.append([])
                column = 0
            rows[-1].append(_Cell(entry, number, column, span))
            column += span
    return [[*row[:-1], row[-1]._replace(span=columns - row[-1].column)] for row in rows]


def _indent(ruler: Ruler, entry: Entry) -> float:
    whole = ruler.width(entry.name or _ANY_LABEL, LABEL_SIZE, "bold")
    longest_word = ruler.widest(entry.name.split(), LABEL_SIZE, "bold")
    return min(whole if whole < 24 else max(whole * 0.6, longest_word), 40) + 2.2


def _written(ruler: Ruler, entry: Entry) -> float:
    return max(ruler.widest(entry.choices, _HAND_SIZE, "hand") + 1.5, 22 if entry.choices else 50)


def _with_text(ruler: Ruler, line: Line) -> Line:
    """The row's text goes beside its name if two lines there hold it, and otherwise below."""
    if not line.entry.text_key:
        return line

    def count(room: float) -> int:
        return max(ruler.lines(text, room - 1.2, _TEXT_SIZE) for text in line.entry.texts)

    left = line.indent + _written(ruler, line.entry) * 1.2 + 2
    if (room := line.w - left) > 30 and count(room) * _TEXT_LINE <= line.h + 0.6:
        h = count(room) * _TEXT_LINE
        return replace(line, text=(left, max(line.h - h - 0.6, 0), room, h))
    room = line.w - line.indent
    return replace(line, text=(line.indent, line.h + 0.6, room, count(room) * _TEXT_LINE))
