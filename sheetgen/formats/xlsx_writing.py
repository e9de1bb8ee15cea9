"""A table as an Excel workbook: the same bytes each time, and never a formula."""

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError, error
from sheetgen.formats.grids import CONTINUED, Cell, column_letters

_CELL_LETTERS = 16_000
"""Excel holds 32,767 units of UTF-16 in a cell, and a letter can take two."""
_EXACT_NUMBERS = 10**15
_WIDEST = 40
_LOOKS_ESCAPED = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
_TIMESTAMP = re.compile(rb"<dcterms:(created|modified)\b.*?</dcterms:\1>")


def write_xlsx(rows: Sequence[Sequence[Cell]], title: str) -> bytes:
    """The first row holds the headings."""
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book = Workbook(write_only=True)
    book.properties.creator = "sheetgen"
    sheet = book.create_sheet(title)
    sheet.freeze_panes = "A2"
    columns = [part for column in zip(*rows, strict=True) for part in _within_cells(column)]
    for index, column in enumerate(columns):
        longest = max(len(str(cell or "")) for cell in column[:100])
        sheet.column_dimensions[column_letters(index)].width = min(longest, _WIDEST) + 3

    def written(value: Cell, is_heading: bool) -> Any:
        if value is None or (isinstance(value, int) and abs(value) < _EXACT_NUMBERS):
            return value
        text = _LOOKS_ESCAPED.sub("_x005F_", str(value))
        if not is_heading and text[:1].isalpha():
            return text
        cell: Any = WriteOnlyCell(sheet, text)
        cell.data_type = "s"
        if is_heading:
            cell.font = Font(name="Calibri", size=11, bold=True)
        elif text[:1] not in "{[":
            # It then stays text when someone edits the cell.
            cell.quotePrefix = True
        return cell

    for number, row in enumerate(zip(*columns, strict=True)):
        sheet.append([written(value, number == 0) for value in row])
    saved = io.BytesIO()
    book.save(saved)
    return _without_dates(saved)


def _within_cells(column: Sequence[Cell]) -> Iterator[Sequence[Cell]]:
    longest = max(len(cell) for cell in column if isinstance(cell, str))
    yield [cell[:_CELL_LETTERS] if isinstance(cell, str) else cell for cell in column]
    for start in range(_CELL_LETTERS, longest, _CELL_LETTERS):
        rest = (cell[start : start + _CELL_LETTERS] if isinstance(cell, str) else "" for cell in column[1:])
        yield [f"{column[0]}{CONTINUED}", *(text or None for text in rest)]


def _without_dates(saved: io.BytesIO) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(saved) as source, zipfile.ZipFile(packed, "w") as target:
        if sum(member.file_size for member in source.infolist()) > limits.DATA_BYTES:
            raise SheetgenError(
                error(
                    "workbook-too-large",
                    "the workbook is over the limit of {mb} MB once unpacked, so it could not be read again",
                    mb=limits.DATA_BYTES // 10**6,
                    hint="Save it as CSV.",
                )
            )
        for name in source.namelist():
            content = source.read(name)
            member = zipfile.ZipInfo(name)
            member.create_system = 0
            dateless = _TIMESTAMP.sub(b"", content) if name == "docProps/core.xml" else content
            target.writestr(member, dateless, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
