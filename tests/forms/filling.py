"""Filling in forms as other programs do. Edits go by label: text for a text field, a bool for a box."""

import ctypes
import io
from functools import cache
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from pypdf import PdfReader, PdfWriter
from pypdf.generic import NameObject, TextStringObject

from sheetgen.storage.loading import read_upload


class Widget(NamedTuple):
    label: str
    name: str
    value: str
    state: str | None
    """For a box, the name of its ticked state."""
    rect: tuple
    raw: dict


def widgets(page):
    """The visible fields of a pypdf page, in tab order."""
    found = []
    for raw in (item.get_object() for item in page["/Annots"]):
        if raw["/F"] == 4:
            field = raw["/Parent"] if "/Parent" in raw else raw  # noqa: SIM401
            state = next(name for name in raw["/AP"]["/N"] if name != "/Off") if field["/FT"] == "/Btn" else None
            found.append(Widget(raw["/TU"], field["/T"], field["/V"], state, tuple(map(float, raw["/Rect"])), raw))
    return found


@cache
def fields_of(pdf, page=0):
    return {widget.label: widget for widget in widgets(PdfReader(io.BytesIO(pdf)).pages[page])}


def written(writer):
    file = io.BytesIO()
    writer.write(file)
    return file.getvalue()


def with_pypdf(pdf, edits, page=0, incremental=False):
    writer = PdfWriter(io.BytesIO(pdf), incremental=True) if incremental else PdfWriter(clone_from=io.BytesIO(pdf))
    fields = fields_of(pdf, page)
    values = {
        fields[label].name: value if isinstance(value, str) else fields[label].state if value else "/Off"
        for label, value in edits.items()
    }
    writer.update_page_form_field_values(writer.pages[page], values)
    return written(writer)


def set_values(pdf, edits, page=0):
    """Changes the values and redraws nothing, as simple scripts do."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    fields = {widget.label: widget for widget in widgets(writer.pages[page])}
    for label, value in edits.items():
        raw, state = fields[label].raw, fields[label].state
        field = raw["/Parent"] if "/Parent" in raw else raw  # noqa: SIM401
        field[NameObject("/V")] = NameObject(state if value else "/Off") if state else TextStringObject(value)
    return written(writer)


def with_pdfium(pdf, edits, page=0, incremental=False):
    """Clicks and types, as in Chrome."""
    fields = fields_of(pdf, page)
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    form, opened = document.formenv, document[page]
    for label, value in edits.items():
        left, bottom, right, top = fields[label].rect
        if isinstance(value, bool) and value == (fields[label].value == fields[label].state):
            continue
        for event in (pdfium.FORM_OnMouseMove, pdfium.FORM_OnLButtonDown, pdfium.FORM_OnLButtonUp):
            event(form, opened, 0, (left + right) / 2, (bottom + top) / 2)
        if isinstance(value, str):
            pdfium.FORM_SelectAllText(form, opened)
            text = ctypes.create_string_buffer(f"{value}\0".encode("utf-16-le"))
            pdfium.FORM_ReplaceSelection(form, opened, ctypes.cast(text, pdfium.FPDF_WIDESTRING))
        pdfium.FORM_ForceToKillFocus(form)
    file = io.BytesIO()
    document.save(file, flags=pdfium.FPDF_INCREMENTAL if incremental else pdfium.FPDF_NO_INCREMENTAL)
    return file.getvalue()


def joined(*pdfs):
    """pypdf keeps the fields, and drops the attachments."""
    writer = PdfWriter()
    for pdf in pdfs:
        writer.append(io.BytesIO(pdf))
    return written(writer)


def read(pdf):
    return read_upload("form.pdf", pdf)


def messages(pdf, severity="error"):
    return [str(problem) for problem in read(pdf).problems if problem.severity == severity]


def characters_in(pdf):
    loaded = read(pdf)
    assert not [str(problem) for problem in loaded.problems if problem.severity == "error"]
    return loaded.characters


def only(pdf):
    (character,) = characters_in(pdf)
    return character.to_dict()
