"""CSV and TSV, with whichever separator a spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from sheetgen.core import limits
from sheetgen.core.problems import Problem, error
from sheetgen.formats.content import allow_long_cells, decode, raised_at, too_many_values
from sheetgen.formats.grids import MOST_COLUMNS, MOST_ROWS, TITLE_ROWS, Cell, Grid, too_many_columns, too_many_rows

_SEPARATORS = ",;\t|"
_LINE = re.compile(r".*\n|.+")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_OWN_HEADINGS = re.compile(r"game([,;\t])name\1")
"""Below these, a stored game or a long list can hold more of another separator than the rows have cells."""
# Spreadsheets take a cell that starts with one of these signs for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_SAMPLE = 100_000


def write_delimited(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def read_delimited(file: str, content: bytes, notes: list[Problem] | None = None) -> Grid:
    text = decode(file, content, notes)
    allow_long_cells()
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
    """The number of each row, the line that it starts on, and its cells. Blank rows are only counted."""
    blank_rows = re.compile(rf"[ \t\n{re.escape(separator)}]*\n")
    text = text.rstrip("\n" + separator)
    taken: list[str] = []
    position, number, start = 0, 1, 1

    def lines() -> Iterator[str]:
        nonlocal position
        while line := _LINE.match(text, position):
            position = line.end()
            taken.append(line[0])
            yield line[0]

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        if blank := blank_rows.match(text, position):
            skipped = text.count("\n", *blank.span())
            position, number, start = blank.end(), number + skipped, start + skipped
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # Left to itself, the reader would drop the marks of “"Red" Tom”, or take the rows below for one cell.
            if len(taken) > 1 or taken[0].count('"') % 2:
                hint = "Close it, or put the whole cell in quotation marks and double those inside."
                problem = error("unclosed-quote", "a quotation mark opens a cell here and is never closed", hint=hint)
                raise raised_at(file, start, problem) from None
            cells = _loosely_split(taken[0].rstrip("\n"), separator)
        yield number, start, cells
        number, start = number + 1, start + len(taken)
        taken.clear()


def _loosely_split(line: str, separator: str) -> list[str]:
    """Quotation marks count only around a whole cell."""
    mark = re.escape(separator)
    cells = re.finditer(rf'(?: *"((?:[^"]|"")*+)" *|([^{mark}]*)){mark}', line + separator)
    return [cell[2] if cell[1] is None else cell[1].replace('""', '"') for cell in islice(cells, MOST_COLUMNS + 1)]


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
