"""Telling what kind of file this is, by its content first, since files get renamed."""

import re
import zlib
from pathlib import PurePath
from typing import Literal
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile

from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.formats.content import KINDS_READ, decode, too_large
from sheetgen.formats.delimited import read_delimited
from sheetgen.formats.documents import DOCUMENT_SUFFIXES
from sheetgen.formats.grids import Grid
from sheetgen.formats.ods_reading import CONTENT, read_ods
from sheetgen.formats.workbooks import Archive, damaged_workbook, shown_grids
from sheetgen.formats.xlsx_reading import read_xlsx

Kind = Literal["document", "table", "pdf"]

READ_SUFFIXES = (*DOCUMENT_SUFFIXES, ".csv", ".tsv", ".txt", ".xlsx", ".ods", ".pdf")

_WORKBOOKS = (".xlsx", ".ods")
_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_UNREAD_SUFFIXES = (".numbers", ".docx", ".odt", ".rtf", ".zip", ".html", ".png", ".jpg", ".jpeg")
_DAMAGE = (BadZipFile, zlib.error, ParseError, EOFError, LookupError, ValueError, OverflowError, RuntimeError)
"""What reading a broken workbook can raise."""
_DOCUMENT_START = re.compile(r"(?:\s*+#.*+)*+\s*+(?:[{\[]|-[ -]|[\w ]{1,40}:\s)")


def kind_of(file: str, content: bytes) -> Kind:
    suffix = PurePath(file).suffix.lower()
    if content.startswith(b"%PDF-") or suffix == ".pdf":
        return "pdf"
    if content.startswith(_OLD_OFFICE):
        hint = "Save it as XLSX or CSV, with no password."
        raise SheetgenError(error("old-excel", "is an old Excel file, or has a password", hint=hint, file=file))
    if content.startswith(b"{\\rtf"):
        hint = "Save it as plain text; in TextEdit, use Make Plain Text."
        raise SheetgenError(error("rich-text", "was saved as rich text", hint=hint, file=file))
    if suffix in _UNREAD_SUFFIXES:
        raise SheetgenError(
            error("unknown-kind", "is not a kind of file that sheetgen reads", hint=KINDS_READ, file=file)
        )
    if content.startswith(_ZIP) or suffix in (".csv", ".tsv", *_WORKBOOKS):
        return "table"
    return "document" if suffix in DOCUMENT_SUFFIXES or _DOCUMENT_START.match(decode(file, content)) else "table"


def read_grids(file: str, content: bytes, notes: list[Problem] | None = None) -> list[Grid]:
    """The sheets of a workbook, or the one grid of a text file."""
    if not (content.startswith(_ZIP) or (file.lower().endswith(_WORKBOOKS) and b"\0" in content)):
        return [read_delimited(file, content, notes)]
    if len(content) > limits.DATA_BYTES:
        raise too_large(file)
    try:
        archive = Archive(file, content)
        sheets = read_ods(archive) if CONTENT in archive else read_xlsx(archive)
    except _DAMAGE:
        raise damaged_workbook(file) from None
    return shown_grids(file, sheets, [] if notes is None else notes)
