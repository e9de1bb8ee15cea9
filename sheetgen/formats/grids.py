"""The cells of a spreadsheet, and its rows as records."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError, error, note
from sheetgen.core.records import Record, RepeatedHeading, Trail
from sheetgen.formats.content import raised_at

TITLE_ROWS = 50
"""How far down the headings are looked for."""
MOST_ROWS = limits.CHARACTERS + TITLE_ROWS
MOST_COLUMNS = 16_384
CONTINUED = " (continued)"
"""Ends the heading of a column that holds what did not fit in the cell before it."""

Cell = str | int | None
Row = dict[int, str]
"""The cells that hold anything, by column from 0."""

_RULE = re.compile(r"\s*:?[-=]{3,}:?\s*")
_TOTAL = re.compile(r"\s*(?:(?:grand |sub-?)?totals?|sum|average)[:\s]*(\d*)\s*", re.IGNORECASE)
_AMOUNT = re.compile(r"=.*|[^\w]*\d[\d\s.,%]*(?:players|characters)?[^\w]*", re.IGNORECASE)
_ROW_NUMBER = re.compile(r"\s*(\d{1,9})[.)]?\s*")
_COMMENT = re.compile(r"\s*#(\s|$)")


@dataclass(frozen=True)
class Grid:
    """`rows` has the rows that hold anything, by number from 1. `sheet` is named if the file has several."""

    file: str
    rows: dict[int, Row]
    sheet: str | None = None
    lines: dict[int, int] = field(default_factory=dict)
    """The line on which each row starts, in a text file."""
    faults: dict[tuple[int, int], Problem] = field(default_factory=dict)
    """Why a cell, by row and column, has no value that can be used."""

    def place(self, row: int, column: int | None = None) -> Place:
        if column is None and self.sheet is None:
            return Place(self.file, self.lines.get(row, row))
        cell = f"{column_letters(column or 0)}{row}"
        return Place(self.file, self.lines.get(row, row), f"{self.sheet}!{cell}" if self.sheet else cell)

    def heading_row(self, is_heading: Callable[[str], bool]) -> int | None:
        """The row near the top with the most known headings. What stands above it is a title."""
        top = list(self.rows)[:TITLE_ROWS]
        known = {number: sum(map(is_heading, set(self.rows[number].values()))) for number in top}
        best = max(known, key=known.__getitem__, default=None)
        return best if best is not None and known[best] else None

    def records(self, heading_row: int, is_heading: Callable[[str], bool], problems: list[Problem]) -> Iterator[Record]:
        """Each row below the headings, without its empty cells. What cannot be read is added to `problems`.

        A record also knows the place of each empty cell, by its heading.
        """
        first = self.rows[heading_row]
        columns = self._columns(heading_row, is_heading)
        unheaded: set[int] = set()
        below = {number: row for number, row in self.rows.items() if number > heading_row and not _is_decoration(row)}
        totals = {number for number, row in below.items() if _is_total(row)}
        counter = _counting_column([row for number, row in below.items() if number not in totals and row != first])
        for number, row in below.items():
            if row == first:
                columns = self._columns(heading_row, is_heading)
            elif _is_headings(row, is_heading):
                columns = self._columns(number, is_heading)
            elif number in totals:
                message = "the row {cells:quoted} was taken for a total, and left out"
                problems.append(note("total-row", message, cells=", ".join(row.values())).at(self.place(number)))
            elif len(row) == 1 and (counter in row or self._is_title(number, is_heading)):
                continue
            else:
                problems += self._faults(number, columns, counter, unheaded)
                if data := _cells_by_heading(row, columns):
                    yield Record(data, self.place(number), _RowPlaces(self, number, columns))

    def _columns(self, number: int, is_heading: Callable[[str], bool]) -> _Columns:
        """Where headings take two rows, as "Name" beside "Attributes" over its three, the upper fills the gaps."""
        above = {column: text for column, text in self.rows.get(number - 1, {}).items() if is_heading(text)}
        headings = _distinct(dict(sorted((above | self.rows[number]).items())))
        # "#Name" in the first column is a row of headings that was written as a comment.
        used = {at: text for at, text in headings.items() if text[0] != "#" or (at == 0 and is_heading(text))}
        return _Columns(used, {text: column for column, text in used.items()}, headings.keys() - used.keys())

    def _is_title(self, number: int, is_heading: Callable[[str], bool]) -> bool:
        """Whether another table starts just below this row."""
        return _is_headings(self.rows.get(number + 1) or self.rows.get(number + 2, {}), is_heading)

    def _faults(self, number: int, columns: _Columns, counter: int | None, unheaded: set[int]) -> Iterator[Problem]:
        """A column with no heading is told of once, and then added to `unheaded`."""
        for column, text in self.rows[number].items():
            if column in columns.left_out or column == counter:
                continue
            if fault := self.faults.get((number, column)):
                yield fault.at(self.place(number, column))
            if column not in columns.headings and column not in unheaded:
                unheaded.add(column)
                hint = "Give the column a heading (# leaves it out), or put text that has the separator in quotes."
                problem = error("no-heading", "{text:quoted} stands under no heading", text=text, hint=hint)
                yield problem.at(self.place(number, column))


@dataclass(frozen=True)
class _Columns:
    headings: Row
    by_heading: dict[str, int]
    left_out: set[int]


@dataclass(frozen=True)
class _RowPlaces(Mapping[Trail, Place]):
    """The cell under each heading, worked out only when a message needs it."""

    grid: Grid
    row: int
    columns: _Columns

    def __getitem__(self, trail: Trail) -> Place:
        if len(trail) != 1 or not isinstance(trail[0], str):
            raise KeyError(trail)
        return self.grid.place(self.row, self.columns.by_heading[trail[0]])

    def __iter__(self) -> Iterator[Trail]:
        return ((heading,) for heading in self.columns.by_heading)

    def __len__(self) -> int:
        return len(self.columns.by_heading)


def _cells_by_heading(row: Row, columns: _Columns) -> dict[str, str]:
    cells: dict[str, str] = {}
    for column, text in row.items():
        if (heading := columns.headings.get(column)) is None:
            continue
        if heading.endswith(CONTINUED) and (whole := heading.removesuffix(CONTINUED)) in cells:
            cells[whole] += text
        else:
            cells[heading] = text
    return cells


def _counting_column(rows: list[Row]) -> int | None:
    """The first column, if all that it does is number the rows, as in a form that is ruled in advance."""
    column = min((min(row) for row in rows), default=0)
    found = [_ROW_NUMBER.fullmatch(row[column]) for row in rows if column in row]
    numbers = [int(number[1]) for number in found if number]
    is_rising = all(before < after for before, after in pairwise(numbers))
    return column if len(numbers) == len(found) > 1 and is_rising else None


def _is_total(row: Row) -> bool:
    """A word such as Total, and then only numbers."""
    first, *others = row.values()
    total = _TOTAL.fullmatch(first)
    return total is not None and bool(total[1] or others) and all(map(_AMOUNT.fullmatch, others))


def _is_headings(row: Row, is_heading: Callable[[str], bool]) -> bool:
    """Stricter than for the first row of headings, since a cat may well be called Hero and be Strong."""
    return len(row) > 2 and all(map(is_heading, row.values())) and len(set(row.values())) == len(row)


def _is_decoration(row: Row) -> bool:
    """A remark, or a rule of dashes."""
    return all(map(_RULE.fullmatch, row.values())) or (len(row) == 1 and any(map(_COMMENT.match, row.values())))


def _distinct(headings: Row) -> Row:
    seen: set[str] = set()
    distinct = {}
    for column, heading in headings.items():
        name = " ".join(heading.split())
        distinct[column] = RepeatedHeading(name) if name in seen else name
        seen.add(name)
    return distinct


@cache
def column_letters(column: int) -> str:
    first, last = divmod(column, 26)
    return (column_letters(first - 1) if first else "") + chr(ord("A") + last)


@cache
def column_number(letters: str) -> int:
    before = column_number(letters[:-1]) + 1 if letters[:-1] else 0
    return before * 26 + ord(letters[-1].upper()) - ord("A")


def too_many_columns(file: str, line: int | None = None) -> SheetgenError:
    return raised_at(
        file, line, error("too-many-columns", "has more columns than the limit of {most:,}", most=MOST_COLUMNS)
    )


def too_many_rows(file: str) -> SheetgenError:
    return SheetgenError(
        error(
            "too-many-rows",
            "has more rows than the limit of {most:,} characters",
            most=limits.CHARACTERS,
            hint="Split it up.",
            file=file,
        )
    )
