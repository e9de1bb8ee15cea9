"""What XLSX and ODS files have in common: XML in a ZIP file, and sheets that hide rows and merge cells."""

import io
import zipfile
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.formats.content import too_large_unpacked, too_many_values
from sheetgen.formats.grids import MOST_COLUMNS, MOST_ROWS, Grid, Row, column_letters, too_many_columns, too_many_rows

_MOST_PARTS = 2_000
_ROWS_NAMED = 10
_TYPE_IT = "Type the value itself."


class Archive:
    """The parts of a workbook. What is unpacked from them is held to the limits of one file."""

    def __init__(self, file: str, content: bytes) -> None:
        self.file = file
        self._zip = zipfile.ZipFile(io.BytesIO(content))
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._values_left, self._letters_left = limits.VALUES, limits.DATA_BYTES
        if sum(part.file_size for part in self._parts.values()) > limits.DATA_BYTES or len(self._parts) > _MOST_PARTS:
            raise too_large_unpacked(file)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile(name)
        with self._zip.open(part) as packed:
            xml = packed.read(part.file_size)
        if b"<!DOCTYPE" in xml:
            raise zipfile.BadZipFile(name)
        self.count(values=xml.count(b"<"))
        return xml

    def root(self, name: str) -> Element:
        return ElementTree.fromstring(self.read(name))

    def count(self, values: int, letters: int = 0) -> None:
        """A few bytes can stand for many cells, so each cell is counted as it is filled."""
        self._values_left -= values
        self._letters_left -= letters
        if self._values_left < 0:
            raise too_many_values(self.file)
        if self._letters_left < 0:
            raise too_large_unpacked(self.file)


def elements(xml: bytes) -> Iterator[tuple[str, Element]]:
    """Each element once it is whole, with its name. Strict Open XML differs only in its namespaces, so they go."""
    for _, element in ElementTree.iterparse(io.BytesIO(xml)):
        element.tag = element.tag.rpartition("}")[2]
        yield element.tag, element


@dataclass
class Worksheet:
    """A sheet as it is stored. Rows count from 1, and columns from 0."""

    archive: Archive
    name: str = ""
    is_hidden: bool = False
    rows: dict[int, Row] = field(default_factory=dict)
    faults: dict[tuple[int, int], Problem] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    merges: list[tuple[int, int, int]] = field(default_factory=list)
    """The first row, the last row and the first column of each."""

    def put(self, row: int, column: int, text: str, fault: Problem | None = None) -> None:
        if column >= MOST_COLUMNS:
            raise too_many_columns(self.archive.file)
        self.archive.count(0, len(text))
        self.rows.setdefault(row, {})[column] = text
        if fault:
            self.faults[row, column] = fault
        if len(self.rows) > MOST_ROWS:
            raise too_many_rows(self.archive.file)

    def hides(self, column: int) -> bool:
        """The runs of hidden columns are stored from the left."""
        at = bisect(self.hidden_columns, column, key=lambda run: run.start)
        return at > 0 and column in self.hidden_columns[at - 1]

    def fill_merged_cells(self) -> None:
        """A merged cell speaks for each row that it spans. A row with nothing of its own stays empty."""
        numbers = sorted(self.rows)
        for first, last, column in self.merges:
            if text := self.rows.get(first, {}).get(column):
                spanned = numbers[bisect(numbers, first) : bisect(numbers, last)]
                self.archive.count(len(spanned))
                for number in spanned:
                    self.put(number, column, text, self.faults.get((first, column)))


def shown_grids(file: str, sheets: list[Worksheet], notes: list[Problem]) -> list[Grid]:
    """The sheets that hold anything, as their program shows them. `notes` is told of what is hidden."""
    grids = []
    for sheet in sheets:
        if sheet.is_hidden:
            notes.append(
                note("hidden-sheet", "the hidden sheet {sheet:quoted} was not read", sheet=sheet.name, file=file)
            )
            continue
        sheet.fill_merged_cells()
        rows = {number: dict(sorted(row.items())) for number, row in sorted(sheet.rows.items())}
        shown = {number: row for number, row in rows.items() if number not in sheet.hidden_rows}
        grid = Grid(file, shown, sheet.name if len(sheets) > 1 else None, faults=sheet.faults)
        hidden = [number for number in rows if number not in shown]
        notes += [_hidden_row(rows[number], number).at(grid.place(number)) for number in hidden[:_ROWS_NAMED]]
        if more := hidden[_ROWS_NAMED:]:
            message = "the hidden rows from here on, {count:,} in all, were not read either"
            notes.append(note("hidden-row", message, count=len(more)).at(grid.place(more[0])))
        notes += _hidden_columns(sheet, grid)
        if shown:
            grids.append(grid)
    return grids


def _hidden_row(row: Row, number: int) -> Problem:
    message, hint = (
        "row {number} is hidden, and was not read: {cells:quoted}",
        "To use it, show it or clear the filter.",
    )
    return note("hidden-row", message, number=number, cells=", ".join(row.values()), hint=hint)


def _hidden_columns(sheet: Worksheet, grid: Grid) -> list[Problem]:
    """People hide a column to make room, and not to leave it out, so it is read. One headed with # is not."""
    tops: dict[int, tuple[int, str]] = {}
    for number, row in grid.rows.items() if sheet.hidden_columns else ():
        tops |= {column: (number, text) for column, text in row.items() if column not in tops}
    hidden = [column for column in tops if sheet.hides(column)]
    read = [(column, *tops[column]) for column in sorted(hidden) if not tops[column][1].startswith("#")]
    message, hint = (
        "column {letters} is hidden, but was read: {top:quoted}",
        "To leave it out, start its heading with #.",
    )
    return [
        note("hidden-column", message, letters=column_letters(column), top=top, hint=hint).at(grid.place(row, column))
        for column, row, top in read[:_ROWS_NAMED]
    ]


def cell_error(text: str) -> Problem:
    return error("cell-error", "shows the error {text}", text=text, hint=_TYPE_IT)


def unsaved_formula() -> Problem:
    return error("unsaved-formula", "is a formula with no saved value", hint=_TYPE_IT)


def damaged_workbook(file: str) -> SheetgenError:
    hint = "Save it again as XLSX, ODS or CSV, with no password."
    return SheetgenError(error("damaged-workbook", "is damaged, or is not a workbook", hint=hint, file=file))
