"""CSV and TSV, with whichever separator a spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from sheetgen.core import limits
from sheetgen.core.problems import Problem, error
from sheetgen.formats.content import decode, raised_at, too_many_values
from sheetgen.formats.grids import MOST_COLUMNS, MOST_ROWS, TITLE_ROWS, Cell, Grid, too_many_columns, too_many_rows

_SEPARATORS = ",;\t|"
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)"')
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_OWN_HEADINGS = re.compile(r"game([,;\t])name\1")
"""The start of a file that we wrote. Guessing could be misled by the separators in a stored game or a long list."""
# Spreadsheets take a cell that starts with one of these signs for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_SAMPLE = 100_000
"""Shorter than the longest cell that the csv module reads."""


def write_delimited(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def read_delimited(file: str, content: bytes, notes: list[Problem] | None = None) -> Grid:
    text = decode(file, content, notes)
    declared = _DECLARED.match(text) or _OWN_HEADINGS.match(text)
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(text[:_SAMPLE])
    grid = Grid(file, {})
    cells_read = 0
    for number, line, cells in _rows(file, text, separator):
        if len(cells) > MOST_COLUMNS:
            raise too_many_columns(file, line)
        if any(cells) and (row := {column: _unguarded(cell) for column, cell in enumerate(cells) if cell.strip()}):
            grid.rows[number], grid.lines[number] = row, line
            if len(grid.rows) > MOST_ROWS:
                raise too_many_rows(file)
            if (cells_read := cells_read + len(row)) > limits.VALUES:
                raise too_many_values(file)
    return grid


def _rows(file: str, text: str, separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """The number of each row, the line that it starts on, and its cells. Blank rows are only counted.

    The csv module refuses a cell as long as a stored picture, unless its limit is changed for the whole process.
    """
    blank_rows = re.compile(rf"[ \t\n{re.escape(separator)}]*\n")
    text = text.rstrip("\n" + separator) + "\n"
    position, number, line = 0, 1, 1
    while True:
        if blank := blank_rows.match(text, position):
            skipped = text.count("\n", *blank.span())
            position, number, line = blank.end(), number + skipped, line + skipped
        if position == len(text):
            return
        if (row := _row_at(text, position, separator)) is None:
            hint = "Close it, or put the whole cell in quotation marks and double those inside."
            problem = error("unclosed-quote", "a quotation mark opens a cell here and is never closed", hint=hint)
            raise raised_at(file, line, problem)
        cells, end = row
        yield number, line, cells
        position, number, line = end, number + 1, line + text.count("\n", position, end)


def _row_at(text: str, start: int, separator: str) -> tuple[list[str], int] | None:
    """Its cells and its end, or None if a quotation mark is left open. It stops at one cell too many."""
    end = text.index("\n", start)
    line = text[start:end]
    if '"' not in line:
        return [cell.lstrip(" ") for cell in line.split(separator, MOST_COLUMNS)], end + 1
    mark = re.escape(separator)
    cell_and_end = re.compile(rf'(?:{_QUOTED.pattern}| *+(?!")([^{mark}\n]*+))([{mark}\n])')
    cells, position = [], start
    while cell := cell_and_end.match(text, position):
        cells.append(_text_of(cell))
        position = cell.end()
        if cell[3] == "\n" or len(cells) > MOST_COLUMNS:
            return cells, position
    # Marks that are paired within the line are part of the text, as in “"Red" Tom”.
    is_paired = line.count('"') % 2 == 0 and (end + 1 == len(text) or _QUOTED.match(text, position, end))
    return (_loosely_split(line, separator), end + 1) if is_paired else None


def _loosely_split(line: str, separator: str) -> list[str]:
    """Quotation marks count only around a whole cell."""
    mark = re.escape(separator)
    cells = re.finditer(rf"(?:{_QUOTED.pattern} *|([^{mark}]*)){mark}", line + separator)
    return [_text_of(cell) for cell in islice(cells, MOST_COLUMNS + 1)]


def _text_of(cell: re.Match[str]) -> str:
    """From its first group if it is quoted, and otherwise its second."""
    return cell[2] if cell[1] is None else cell[1].replace('""', '"')


def _separator(sample: str) -> str:
    """The one that splits the top rows into the most short words, as headings are."""

    def headings(separator: str) -> int:
        reader = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        rows = islice(filter(None, reader), TITLE_ROWS)
        words = [sum(0 < len(cell) < 40 and not set(cell) & set(_SEPARATORS) for cell in row) for row in rows]
        # The second best counts too, since a title or a list in a cell can hold many commas.
        return min(sorted(filter(None, words))[-2:], default=0) * 1000 + max(words, default=0)

    return max(_SEPARATORS, key=headings)


def _guarded(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    if cell[0] == "'" and _FORMULA.match(cell):
        return cell[1:]
    return kept[1] if cell[0] == "=" and (kept := _KEPT_AS_TEXT.fullmatch(cell)) else cell
