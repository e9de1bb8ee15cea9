"""The characters inside a PDF that sheetgen printed, or that was joined from several."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sheetgen.core.problems import Place, Problem, error, note
from sheetgen.core.records import Record
from sheetgen.formats.checksums import is_untouched
from sheetgen.formats.pdf_reading import CHARACTERS_FILE, Attachments, Pdf
from sheetgen.forms.description import FORM_FILE
from sheetgen.forms.reading import drop_lost_picture, read_forms
from sheetgen.forms.saved_fields import form_pages, has_fields
from sheetgen.storage.contents import Contents, NotCharacters, read_contents

_MOST_PAGES_SEARCHED = 100
_MOST_PAGES_LISTED = 12


def read_pdf_contents(file: str, content: bytes) -> list[Contents]:
    """The contents of each PDF that went into it."""
    pdf = Pdf(file, content)
    is_ours = is_untouched(content)
    parts = [pdf.attachment] if is_ours else [*pdf.page_attachments(), pdf.attachment]
    flat: dict[bytes, Attachments] = {}
    for part in parts:
        if part(FORM_FILE) is None and (data := part(CHARACTERS_FILE)) is not None:
            flat.setdefault(data, part)
    found = [_from_attachment(file, data, part) for data, part in flat.items()]
    is_form = pdf.attachment(FORM_FILE) is not None
    pages = form_pages(pdf) if is_form or not found or has_fields(pdf) else []
    if found and not (is_ours or is_form or pages):
        found = _with_unlisted(pdf, dict(zip(flat, found, strict=True)))
    if pages or (is_form and not found):
        found.append(Contents(*read_forms(pdf, pages), attachment=pdf.attachment))
    if not found:
        hint = "Only sheets that sheetgen printed carry them, and “Print to PDF” drops them."
        raise NotCharacters(error("nothing-attached", "has no characters attached", hint=hint, file=file))
    if not any(each.records or any(problem.severity != "note" for problem in each.problems) for each in found):
        hint = "Type in its fields, and save it with the viewer’s Save or Download (“with your changes”)."
        raise NotCharacters(error("form-not-filled", "is a form that nobody has filled in", hint=hint, file=file))
    if not is_ours:
        names = [name for each in found for name in _names_in(each)]
        others = sorted(set(range(1, pdf.page_count() + 1)) - {page.number for page in pages})
        found[-1].problems += _pages_not_read(pdf, others, names)
    return found


def _from_attachment(file: str, data: bytes, attachments: Attachments) -> Contents:
    contents = read_contents(f"{file} ({CHARACTERS_FILE})", data)
    # Lines of the attachment would mean nothing to someone looking at the PDF.
    records = [Record(record.data, Place(file)) for record in contents.records]
    problems = [problem.at(Place(file)) for problem in contents.problems]
    return replace(contents, records=records, problems=problems, attachment=attachments)


def _with_unlisted(pdf: Pdf, listed: dict[bytes, Contents]) -> list[Contents]:
    """Adds the characters whose attachment lost its name in the joining, if their pages are here."""
    embedded = [*filter(_is_characters_file, dict.fromkeys(pdf.attachments_maybe_named(CHARACTERS_FILE)))]
    found = dict(listed)
    for data in embedded:
        if data in found:
            continue
        contents = _from_attachment(pdf.file, data, lambda _: None)
        is_new = all(contents.records != other.records for other in found.values())
        if is_new and _has_pages_for(pdf, contents):
            found[data] = _without_pictures(contents)
    in_order = embedded if len(found) > len(listed) else []
    return [found[data] for data in dict.fromkeys([*in_order, *listed]) if data in found]


def _without_pictures(contents: Contents) -> Contents:
    """There is no telling whose a picture without a name is."""
    records, problems = [], list(contents.problems)
    for record in contents.records:
        data = dict(record.data)
        problems += [problem.at(record.place) for problem in drop_lost_picture(lambda _: None, data)]
        records.append(Record(data, record.place))
    return replace(contents, records=records, problems=problems)


def _is_characters_file(data: bytes) -> bool:
    return re.match(rb"format: \d+\n", data) is not None and b"\ncharacters:\n" in data


def _has_pages_for(pdf: Pdf, contents: Contents) -> bool:
    count, any_name = pdf.page_count(), _any_of(_names_in(contents))
    return count > _MOST_PAGES_SEARCHED or any(any_name.search(pdf.page_text(at + 1)) for at in range(count))


def _names_in(contents: Contents) -> list[str]:
    return [str(record.data.get("name")) for record in contents.records]


def _any_of(names: Sequence[str]) -> re.Pattern[str]:
    spaced = (r"\s*".join(map(re.escape, "".join(name.split()))) for name in names)
    return re.compile(rf"(?<!\w)(?:{'|'.join(spaced)})(?!\w)", re.IGNORECASE)


def _pages_not_read(pdf: Pdf, numbers: Sequence[int], names: Sequence[str]) -> list[Problem]:
    """Some programs keep the attachments of only one of the PDFs that they join. The pages give that away."""
    hint = "If it was joined from several PDFs, give those instead."
    if names and len(numbers) > _MOST_PAGES_SEARCHED:
        message = "was saved by another program, and gave only the {count:#character} attached to it"
        return [note("pages-not-searched", message, count=len(names), hint=hint, file=pdf.file)]
    any_name = _any_of(names)
    unread = [number for number in numbers if not (names and any_name.search(pdf.page_text(number)))]
    if not unread:
        return []
    more = [f"{len(unread) - _MOST_PAGES_LISTED} more"] if len(unread) > _MOST_PAGES_LISTED else []
    message = "has {count:#page} from which no character was read: {listed:and}"
    listed = [*unread[:_MOST_PAGES_LISTED], *more]
    return [note("pages-not-read", message, count=len(unread), pages=unread, listed=listed, hint=hint, file=pdf.file)]
