"""The sheets of an Excel workbook, in either dialect of Open XML.

openpyxl, which writes them, is not used: it cannot open the Strict dialect, and fills in every empty cell.
"""

import posixpath
import re
from dataclasses import dataclass
from datetime import datetime
from xml.etree.ElementTree import Element

from sheetgen.core.problems import Problem
from sheetgen.formats.grids import MOST_ROWS, column_number, too_many_rows
from sheetgen.formats.number_formats import BUILT_IN, DAY_ZERO, shown_date, shown_number
from sheetgen.formats.workbooks import Archive, Worksheet, cell_error, elements, unsaved_formula

_VALUE = re.compile(rb"<v>|<is>")
_ESCAPED = re.compile(r"_x([0-9A-Fa-f]{4})_")
_CELL = re.compile(r"\$?([A-Za-z]{1,3})\$?(\d+)")
_YES = ("1", "true")
_MAC_DAY_ZERO = datetime(1904, 1, 1)


def read_xlsx(archive: Archive) -> list[Worksheet]:
    """A formula gives the value that was saved with it."""
    [book] = [part for kind, part in _links(archive, "").values() if kind == "officeDocument"]
    links, root = _links(archive, book), archive.root(book)
    parts = dict(links.values())
    is_from_1904 = any(each.get("date1904") in _YES for each in root.iterfind("{*}workbookPr"))
    reader = _Reader(
        _shared_strings(archive, parts.get("sharedStrings")),
        _number_formats(archive, parts.get("styles")),
        _MAC_DAY_ZERO if is_from_1904 else DAY_ZERO,
    )
    sheets = []
    for entry in root.iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in entry.attrib.items() if key.endswith("}id")), "")
        kind, part = links.get(link, ("", ""))
        if kind == "worksheet":
            sheets.append(Worksheet(archive, entry.get("name", ""), entry.get("state", "visible") != "visible"))
            if not sheets[-1].is_hidden:
                reader.fill(sheets[-1], archive.read(part))
    return sheets


def _links(archive: Archive, part: str) -> dict[str, tuple[str, str]]:
    """The kind and name of each part that this one refers to, by id."""
    folder, name = posixpath.split(part)
    links = {}
    for link in archive.root(posixpath.join(folder, "_rels", f"{name}.rels")):
        target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
        links[link.attrib["Id"]] = posixpath.basename(link.attrib["Type"]), target
    return links


def _shared_strings(archive: Archive, part: str | None) -> list[str]:
    if part is None or part not in archive:
        return []
    return [_text(element) for name, element in elements(archive.read(part)) if name == "si"]


def _number_formats(archive: Archive, part: str | None) -> list[str]:
    """The format of each cell style."""
    if part is None or part not in archive:
        return []
    root = archive.root(part)
    own = {int(each.attrib["numFmtId"]): each.get("formatCode", "") for each in root.iterfind("{*}numFmts/*")}
    codes = BUILT_IN | own
    return [codes.get(int(style.get("numFmtId", 0)), "General") for style in root.iterfind("{*}cellXfs/*")]


def _text(string: Element) -> str:
    """Plain text, or runs of it in several fonts. Guides to pronunciation are left out."""
    runs = string.findall("t") or string.findall("r/t")
    return _unescaped("".join(run.text or "" for run in runs))


def _unescaped(text: str) -> str:
    return _ESCAPED.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _position(reference: str) -> tuple[int, int]:
    if not (found := _CELL.fullmatch(reference)):
        raise ValueError(reference)
    return int(found[2]), column_number(found[1])


@dataclass(frozen=True)
class _Reader:
    strings: list[str]
    formats: list[str]
    day_zero: datetime

    def fill(self, sheet: Worksheet, xml: bytes) -> None:
        # A rough count refuses an oversized sheet in a fraction of the time that parsing it takes.
        if sum(1 for row in xml.split(b"</row>") if _VALUE.search(row)) > MOST_ROWS:
            raise too_many_rows(sheet.archive.file)
        number = 0
        for name, element in elements(xml):
            if name == "row":
                number = int(element.get("r", number + 1))
                self._fill_row(sheet, number, element)
                element.clear()
            elif name == "col" and element.get("hidden") in _YES:
                sheet.hidden_columns.append(range(int(element.get("min", 1)) - 1, int(element.get("max", 0))))
            elif name == "mergeCell":
                first, _, last = element.attrib["ref"].partition(":")
                (top, column), (bottom, _) = _position(first), _position(last or first)
                sheet.merges.append((top, bottom, column))

    def _fill_row(self, sheet: Worksheet, number: int, row: Element) -> None:
        if row.get("hidden") in _YES or row.get("ht") == "0":
            sheet.hidden_rows.add(number)
        column = -1
        for cell in row.iterfind("c"):
            column = _position(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
            text, fault = self._shown(cell)
            if text.strip():
                sheet.put(number, column, text, fault)

    def _shown(self, cell: Element) -> tuple[str, Problem | None]:
        kind, value = cell.get("t", "n"), cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return _text(inline), None
        if not value:
            formula = cell.findtext("f")
            return ("", None) if formula is None or kind == "str" else (f"={formula}", unsaved_formula())
        style = int(cell.get("s", 0))
        code = self.formats[style] if style < len(self.formats) else "General"
        match kind:
            case "s":
                return self.strings[int(value)], None
            case "b":
                return str(value in _YES).lower(), None
            case "e":
                return value, cell_error(value)
            case "d":
                return shown_date(value, code), None
            case "n":
                return shown_number(float(value), code, self.day_zero), None
        return _unescaped(value), None
