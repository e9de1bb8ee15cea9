"""What stands in the fields of a saved form. Pages are the witness, since programs join, split and reorder them."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core import limits
from sheetgen.formats.pdf_reading import Pdf
from sheetgen.forms.description import split_name

_WRITING_ON_TOP = ("/FreeText", "/Text", "/Ink", "/Stamp")


@dataclass
class FormPage:
    """One sheet's fields on one page, by the names that its description gives them."""

    number: int
    sheet_id: str
    values: dict[str, str] = field(default_factory=dict)
    """A text, or the state of a mark, which is empty for off."""
    shown: dict[str, str] = field(default_factory=dict)
    """The state that a mark is drawn in. Some programs change only this, and some only the value."""
    written_over: bool = False


def form_pages(pdf: Pdf) -> list[FormPage]:
    with pdf.guarded():
        return [found for number, page in enumerate(pdf.reader.pages, 1) for found in _sheets_on(page, number)]


def has_fields(pdf: Pdf) -> bool:
    with pdf.guarded():
        return "/AcroForm" in pdf.reader.root_object


def _sheets_on(page: Any, number: int) -> Iterator[FormPage]:
    annotations = [item.get_object() for item in _entry(page, "/Annots") or ()]
    annotations = [item for item in annotations if isinstance(item, dict)]
    written_over = any(_entry(item, "/Subtype") in _WRITING_ON_TOP for item in annotations)
    sheets: dict[str, FormPage] = {}
    for widget in annotations:
        if _entry(widget, "/Subtype") != "/Widget" or not (named := split_name(_text(_inherited(widget, "/T")))):
            continue
        name, sheet_id = named
        found = sheets.setdefault(sheet_id, FormPage(number, sheet_id, written_over=written_over))
        value = _text(_inherited(widget, "/V"))
        if _inherited(widget, "/FT") != "/Btn":
            found.values[name] = value
            continue
        found.values[name] = found.values.get(name) or _state(value)
        if (drawn := _entry(widget, "/AS")) is not None:
            found.shown[name] = found.shown.get(name) or _state(_text(drawn))
    return iter(sheets.values())


def _entry(holder: Any, key: str) -> Any:
    value = holder[key] if key in holder else None  # noqa: SIM401 (`get` leaves references unresolved)
    return value if isinstance(value, str | bytes | dict | list | int | float) else None


def _inherited(node: Any, key: str) -> Any:
    for _ in range(limits.DEPTH):
        if (value := _entry(node, key)) is not None or (node := _entry(node, "/Parent")) is None:
            return value
    return None


def _text(value: Any) -> str:
    from pypdf.generic import StreamObject, create_string_object

    if isinstance(value, StreamObject):
        value = create_string_object(value.get_data())
    raw = getattr(value, "original_bytes", b"") if isinstance(value, str | bytes) else b""
    if raw.startswith(codecs.BOM_UTF8):
        return raw.decode("utf-8-sig", "replace")
    if isinstance(value, bytes):
        return value.decode("utf-16" if value.startswith(codecs.BOM_UTF16_BE) else "latin-1", "replace")
    return "" if value is None else str(value)


def _state(value: str) -> str:
    state = value.removeprefix("/")
    return "" if state.lower() == "off" else state
