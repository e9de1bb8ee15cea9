"""The characters inside a PDF that sheetgen printed."""

from dataclasses import replace

from sheetgen.core.problems import Place
from sheetgen.core.records import Record
from sheetgen.formats.content import refusal
from sheetgen.formats.pdf_reading import CHARACTERS_FILE, Pdf
from sheetgen.forms.description import FORM_FILE
from sheetgen.forms.reading import read_forms
from sheetgen.forms.saved_fields import form_pages, has_fields
from sheetgen.storage.entries import Entries, find_entries, not_characters


def find_pdf_entries(file: str, content: bytes) -> Entries:
    pdf = Pdf(file, content)
    attached = pdf.attachment(CHARACTERS_FILE)
    is_form = pdf.attachment(FORM_FILE) is not None
    pages = form_pages(pdf) if is_form or attached is None or has_fields(pdf) else []
    if is_form or (pages and attached is None):
        return read_forms(pdf, pages)
    if pages:
        raise refusal(file, "joins flat sheets and forms", "Give the PDFs that it was made from.")
    if attached is None:
        hint = "Only sheets that sheetgen printed carry them, and “Print to PDF” drops them."
        raise not_characters(file, "has no characters attached", hint)
    entries = find_entries(f"{file} ({CHARACTERS_FILE})", attached)
    # Lines of the attachment would mean nothing to someone looking at the PDF.
    records = [Record(record.data, Place(file)) for record in entries.records]
    problems = [problem.at(Place(file)) for problem in entries.problems]
    return replace(entries, records=records, problems=problems, attachment=pdf.attachment)
