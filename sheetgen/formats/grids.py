"""The cells of a spreadsheet, and its rows as records."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.core.records import Record, RepeatedHeading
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
        """Each row below the headings, without its empty cells. What cannot be read is added to `problems`."""
        first = self.rows[heading_row]
        headings = self._headings(heading_row, is_heading)
        unheaded: set[int] = set()
        for number, row in self.rows.items():
            if number <= heading_row or _is_decoration(row):
                continue
            if row == first:
                headings = self._headings(heading_row, is_heading)
            elif _is_headings(row, is_heading):
                headings = self._headings(number, is_heading)
            elif len(row) == 1 and self._is_title(number, is_heading):
                continue
            elif (record := self._record(number, headings, unheaded, problems, is_heading)).data:
                yield record

    def _headings(self, number: int, is_heading: Callable[[str], bool]) -> Row:
        """Where headings take two rows, as "Name" beside "Attributes" over its three, the upper fills the gaps."""
        above = {column: text for column, text in self.rows.get(number - 1, {}).items() if is_heading(text)}
        return _distinct(dict(sorted((above | self.rows[number]).items())))

    def _is_title(self, number: int, is_heading: Callable[[str], bool]) -> bool:
        """Whether another table starts just below this row."""
        return _is_headings(self.rows.get(number + 1) or self.rows.get(number + 2, {}), is_heading)

    def _record(
        self, number: int, headings: Row, unheaded: set[int], problems: list[Problem], is_heading: Callable[[str], bool]
    ) -> Record:
        data: dict[str, str] = {}
        places: dict[tuple[str | int, ...], Place] = {}
        for column, text in self.rows[number].items():
            heading = headings.get(column)
            # "#Name" in the first column is a row of headings that was written as a comment.
            if heading and heading[0] == "#" and not (column == 0 and is_heading(heading)):
                continue
            if fault := self.faults.get((number, column)):
                problems.append(fault.at(self.place(number, column)))
            if heading is None:
                if column not in unheaded:
                    unheaded.add(column)
                    hint = "Give the column a heading (# leaves it out), or put text that has the separator in quotes."
                    problem = error("no-heading", "{text:quoted} stands under no heading", text=text, hint=hint)
                    problems.append(problem.at(self.place(number, column)))
            elif CONTINUED in heading and (whole := heading.removesuffix(CONTINUED)) in data:
                data[whole] += text
            else:
                data[heading], places[heading,] = text, self.place(number, column)
        return Record(data, self.place(number), places)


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
