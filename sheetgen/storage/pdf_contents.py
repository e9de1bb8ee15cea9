"""The characters inside a PDF that sheetgen printed."""

from dataclasses import replace

from sheetgen.core.problems import Place, SheetgenError, error
from sheetgen.core.records import Record
from sheetgen.formats.pdf_reading import CHARACTERS_FILE, Pdf
from sheetgen.forms.description import FORM_FILE
from sheetgen.forms.reading import read_forms
from sheetgen.forms.saved_fields import FormPage, form_pages, has_fields
from sheetgen.storage.contents import Contents, NotCharacters, read_contents


def read_pdf_contents(file: str, content: bytes) -> Contents:
    pdf = Pdf(file, content)
    attached = pdf.attachment(CHARACTERS_FILE)
    is_form = pdf.attachment(FORM_FILE) is not None
    pages = form_pages(pdf) if is_form or attached is None or has_fields(pdf) else []
    if is_form or (pages and attached is None):
        return _from_forms(pdf, pages)
    if pages:
        hint = "Give the PDFs that it was made from."
        raise SheetgenError(error("flat-and-form", "joins flat sheets and forms", hint=hint, file=file))
    if attached is None:
        hint = "Only sheets that sheetgen printed carry them, and “Print to PDF” drops them."
        raise NotCharacters(error("nothing-attached", "has no characters attached", hint=hint, file=file))
    contents = read_contents(f"{file} ({CHARACTERS_FILE})", attached)
    # Lines of the attachment would mean nothing to someone looking at the PDF.
    records = [Record(record.data, Place(file)) for record in contents.records]
    problems = [problem.at(Place(file)) for problem in contents.problems]
    return replace(contents, records=records, problems=problems, attachment=pdf.attachment)


def _from_forms(pdf: Pdf, pages: list[FormPage]) -> Contents:
    records, stored, problems = read_forms(pdf, pages)
    if not records and all(problem.severity == "note" for problem in problems):
        hint = "Type in its fields, and save it with the viewer’s Save or Download (“with your changes”)."
        raise NotCharacters(error("form-not-filled", "is a form that nobody has filled in", hint=hint, file=pdf.file))
    return Contents(records, stored, problems, attachment=pdf.attachment)
