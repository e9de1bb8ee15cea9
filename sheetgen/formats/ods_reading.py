"""The sheets of an OpenDocument workbook, as LibreOffice saves it. Each cell holds the text that it shows."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from sheetgen.core import limits
from sheetgen.core.problems import Problem
from sheetgen.formats.number_formats import formatted_number
from sheetgen.formats.workbooks import Archive, Worksheet, cell_error, elements, unsaved_formula

CONTENT = "content.xml"

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_STYLE = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}


def read_ods(archive: Archive) -> list[Worksheet]:
    sheets, hiding_styles = [], set()
    sheet, number, column = Worksheet(archive), 1, 0
    for name, element in elements(archive.read(CONTENT)):
        if name == "style" and any(inner.get(f"{_TABLE}display") == "false" for inner in element):
            hiding_styles.add(element.attrib[f"{_STYLE}name"])
        elif name == "table-column":
            columns = range(column, column := column + _count(element, "columns-repeated"))
            if element.get(f"{_TABLE}visibility", "visible") != "visible":
                sheet.hidden_columns.append(columns)
        elif name == "table-row":
            _fill_rows(sheet, number, element)
            number += _count(element, "rows-repeated")
            element.clear()
        elif name == "table":
            sheet.name = element.get(f"{_TABLE}name", "")
            sheet.is_hidden = element.get(f"{_TABLE}style-name") in hiding_styles
            sheets.append(sheet)
            sheet, number, column = Worksheet(archive), 1, 0
    return sheets


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _fill_rows(sheet: Worksheet, first: int, row: Element) -> None:
    """One element stands for a run of equal rows, or of equal cells."""
    numbers = range(first, first + _count(row, "rows-repeated"))
    is_hidden = row.get(f"{_TABLE}visibility", "visible") != "visible"
    start = 0
    for cell in row:
        columns = range(start, start := start + _count(cell, "columns-repeated"))
        text, fault = _shown(cell) if cell.tag == "table-cell" else ("", None)
        if not text.strip():
            continue
        sheet.archive.count(len(numbers) * len(columns))
        for number in numbers:
            for column in columns:
                sheet.put(number, column, text, fault)
            if is_hidden:
                sheet.hidden_rows.add(number)
        if (height := _count(cell, "rows-spanned")) > 1:
            sheet.merges.append((first, first + height - 1, columns[0]))


def _shown(cell: Element) -> tuple[str, Problem | None]:
    text = "\n".join("".join(_words(paragraph)) for paragraph in cell.iterfind("p"))
    kind, formula = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_TABLE}formula")
    if cell.get(f"{_CALC}value-type") == "error":
        return text, cell_error(text)
    if kind == "boolean":
        # Its text is in the language of the program.
        return cell.get(f"{_OFFICE}boolean-value", text), None
    if kind in ("float", "currency", "percentage"):
        return formatted_number(text or None, float(cell.attrib[f"{_OFFICE}value"])), None
    if formula and kind is None and cell.find("p") is None:
        return formula, unsaved_formula()
    return text or cell.get(f"{_OFFICE}string-value", ""), None


def _words(element: Element) -> Iterator[str]:
    yield element.text or ""
    for inner in element:
        if inner.tag in _SPACES:
            yield _SPACES[inner.tag] * min(int(inner.get(f"{_TEXT}c", 1)), limits.LETTERS // 100)
        else:
            yield from _words(inner)
        yield inner.tail or ""
