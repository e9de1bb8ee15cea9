"""The sheets of an Excel workbook as tables."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.formats.content import too_large, too_large_unpacked, too_many_values
from sheetgen.formats.grids import MOST_COLUMNS, MOST_ROWS, Grid, Row, too_many_columns, too_many_rows

_MOST_PARTS = 2_000
_VALUE = re.compile(rb"<v>|<is>")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")


def read_xlsx(file: str, content: bytes, notes: list[Problem] | None = None) -> list[Grid]:
    """The visible sheets that hold anything. A formula gives the value that was saved with it."""
    if len(content) > limits.DATA_BYTES:
        raise too_large(file)
    try:
        with warnings.catch_warnings(action="ignore"):
            return _tables(file, _within_limits(file, content), [] if notes is None else notes)
    except SheetgenError:
        raise
    except Exception:
        # openpyxl raises errors of every kind at a damaged file.
        raise SheetgenError(
            error(
                "damaged-workbook",
                "is damaged, or is not an Excel workbook",
                hint="Save it again as XLSX or CSV.",
                file=file,
            )
        ) from None


def _within_limits(file: str, content: bytes) -> io.BytesIO:
    """The workbook's XML alone, unpacked here so that no part can be larger than it claims."""
    unpacked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(unpacked, "w") as target:
        parts = [part for part in source.infolist() if part.filename.lower().endswith((".xml", ".rels"))]
        if sum(part.file_size for part in source.infolist()) > limits.DATA_BYTES or len(parts) > _MOST_PARTS:
            raise too_large_unpacked(file)
        tags = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with source.open(part) as packed:
                xml = packed.read(part.file_size)
            if (tags := tags + xml.count(b"<")) > limits.VALUES:
                raise too_many_values(file)
            if b"<sheetData" in xml:
                _check_rows(file, xml)
            target.writestr(part.filename, xml)
    return unpacked


def _check_rows(file: str, xml: bytes) -> None:
    """A rough count, which refuses an oversized sheet in a fraction of the time that parsing it takes."""
    rows = xml.split(b"</row>")
    if sum(1 for row in rows if _VALUE.search(row)) > MOST_ROWS:
        raise too_many_rows(file)
    if any(row.count(b"<c") > MOST_COLUMNS for row in rows):
        raise too_many_columns(file)


def _tables(file: str, unpacked: io.BytesIO, notes: list[Problem]) -> list[Grid]:
    # `load_workbook` fills in every empty cell up to the furthest one, so its steps are taken one by one.
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.styles.stylesheet import apply_stylesheet

    reader: Any = ExcelReader(unpacked, read_only=True, data_only=True, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    sheets = {link.target: sheet for sheet, link in reader.parser.find_sheets() if "chartsheet" not in link.Type}
    tables = []
    for part, sheet in sheets.items():
        if sheet.state not in (None, "visible"):
            notes.append(
                note("hidden-sheet", "the hidden sheet {sheet:quoted} was not read", sheet=sheet.name, file=file)
            )
            continue
        table = Grid(file, {}, sheet.name if len(sheets) > 1 else None)
        _fill(table, reader, part)
        tables.append(table)
    return [table for table in tables if table.rows]


def _fill(table: Grid, reader: Any, part: str) -> None:
    from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

    class Parser(WorkSheetParser):
        def parse_cell(self, element: Any) -> Any:
            cell: Any = super().parse_cell(element)
            if cell["value"] is None and element.get("t") != "str" and element.find(FORMULA_TAG) is not None:
                cell["value"], cell["data_type"] = f"={element.findtext(FORMULA_TAG)}", "f"
            return cell

    book = reader.wb
    parser = Parser(reader.archive.open(part), reader.shared_strings, True, book.epoch, book._date_formats)
    letters = 0
    for number, cells in parser.parse():
        row: Row = {}
        for cell in cells:
            if cell["value"] is not None and (text := _text(cell["value"])).strip():
                row[cell["column"] - 1] = text
                letters += len(text)
                if cell["data_type"] in ("e", "f"):
                    fault = (
                        error("cell-error", "shows the error {text}", text=text, hint="Type the value itself.")
                        if cell["data_type"] == "e"
                        else error("unsaved-formula", "is a formula with no saved value", hint="Type the value itself.")
                    )
                    table.faults[number, cell["column"] - 1] = fault
        if row:
            table.rows[number] = row
        if len(table.rows) > MOST_ROWS:
            raise too_many_rows(table.file)
        if letters > limits.DATA_BYTES:
            raise too_large_unpacked(table.file)


def _text(value: object) -> str:
    if isinstance(value, str):
        return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), value) if "_x" in value else value
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value).lower()
