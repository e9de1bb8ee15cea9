"""The cells of a spreadsheet, and its rows as records."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError
from sheetgen.core.records import Record
from sheetgen.core.words import quoted
from sheetgen.files.content import refusal

TITLE_ROWS = 50
"""How far down the headings are looked for."""
MOST_ROWS = limits.CHARACTERS + TITLE_ROWS
MOST_COLUMNS = 16_384
CONTINUED = " (continued)"
"""Ends the heading of a column that holds what did not fit in the cell before it."""

Cell = str | int | None
Row = dict[int, str]
"""The cells that hold anything, by column from 0."""

_COMMENT = re.compile(r"\s*#(\s|$)")


@dataclass(frozen=True)
class Table:
    """`rows` has the rows that hold anything, by number from 1. `sheet` is named if the file has several."""

    file: str
    rows: dict[int, Row]
    sheet: str | None = None
    lines: dict[int, int] = field(default_factory=dict)
    """The line on which each row starts, in a text file."""
    faults: dict[tuple[int, int], str] = field(default_factory=dict)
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

    def records(self, heading_row: int, problems: list[Problem]) -> Iterator[Record]:
        """Each row below the headings, without its empty cells. What cannot be read is added to `problems`."""
        headings = _distinct(self.rows[heading_row])
        unheaded = set()
        for number, row in self.rows.items():
            is_remark = len(row) == 1 and _COMMENT.match(next(iter(row.values())))
            if number <= heading_row or row == self.rows[heading_row] or is_remark:
                continue
            data: dict[str, str] = {}
            places: dict[tuple[str | int, ...], Place] = {}
            for column, text in row.items():
                heading = headings.get(column)
                if fault := self.faults.get((number, column)):
                    problems.append(Problem(fault, hint="Type the value itself.").at(self.place(number, column)))
                if heading is None:
                    if column not in unheaded:
                        unheaded.add(column)
                        hint = "Give the column a heading, or put text that holds the separator in quotes."
                        problem = Problem(f"{quoted(text)} stands under no heading", hint=hint)
                        problems.append(problem.at(self.place(number, column)))
                elif (whole := heading.rstrip().removesuffix(CONTINUED)) != heading and CONTINUED in heading:
                    data[whole] = data.get(whole, "") + text
                else:
                    data[heading], places[heading,] = text, self.place(number, column)
            if data:
                yield Record(data, self.place(number), places)


def _distinct(headings: Row) -> Row:
    """Repeated headings gain spaces, so that each stays a key and both values are seen."""
    counts: dict[str, int] = {}
    distinct = {}
    for column, heading in headings.items():
        name = " ".join(heading.split())
        counts[name] = counts.get(name, -1) + 1
        distinct[column] = name + " " * counts[name]
    return distinct


@cache
def column_letters(column: int) -> str:
    first, last = divmod(column, 26)
    return (column_letters(first - 1) if first else "") + chr(ord("A") + last)


def too_many_rows(file: str) -> SheetgenError:
    return refusal(file, f"has more rows than the limit of {limits.CHARACTERS:,} characters", "Split it up.")
