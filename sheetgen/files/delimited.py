"""CSV and TSV, with whichever separator a spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from sheetgen.core import limits
from sheetgen.core.problems import Problem
from sheetgen.files.content import decode, refusal
from sheetgen.files.tables import MOST_COLUMNS, MOST_ROWS, TITLE_ROWS, Cell, Table, too_many_rows

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
# Spreadsheets take a cell that starts with one of these signs for a formula, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*[=+\-@\t\r]")
_KEPT_AS_TEXT = re.compile(r'="([^"]*)"')
_SAMPLE = 100_000


def write_delimited(rows: Iterable[Sequence[Cell]], separator: str) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(map(_guarded, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def read_delimited(file: str, content: bytes, notes: list[Problem] | None = None) -> Table:
    text = decode(file, content, notes)
    csv.field_size_limit(limits.DATA_BYTES)
    declared = _DECLARED.match(text)
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(text[:_SAMPLE])
    table = Table(file, {})
    lines = _Lines(text, separator, file)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    line = 1
    for number, cells in enumerate(reader, 1):
        if lines.ended:
            raise refusal(file, "a quotation mark opens a cell here and is never closed", line=line)
        if any(cells) and (row := {column: _unguarded(cell) for column, cell in enumerate(cells) if cell.strip()}):
            table.rows[number], table.lines[number] = row, line
            if len(table.rows) > MOST_ROWS:
                raise too_many_rows(file)
        line = reader.line_num + 1
    return table


class _Lines:
    """The lines of a text. A row that comes after they have `ended` was cut off inside quotation marks."""

    def __init__(self, text: str, separator: str, file: str) -> None:
        self._text, self._separator, self._file = text, separator, file
        self.ended = False

    def __iter__(self) -> Iterator[str]:
        for number, line in enumerate(io.StringIO(self._text.rstrip("\n" + self._separator)), 1):
            if len(line) > MOST_COLUMNS and '"' not in line and line.count(self._separator) > MOST_COLUMNS:
                raise refusal(self._file, f"has more columns than the limit of {MOST_COLUMNS:,}", line=number)
            yield line
        self.ended = True


def _separator(sample: str) -> str:
    """The one that splits the top rows into the most short words, as headings are."""

    def headings(separator: str) -> int:
        rows = islice(csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True), TITLE_ROWS)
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
