"""The characters in a fillable PDF, with whatever players typed and ticked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError, error, locating, note
from sheetgen.core.records import FormRecord, Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import fold
from sheetgen.formats.pdf_reading import Attachments, Pdf
from sheetgen.forms.description import (
    DATA_COPY,
    FORM_FILE,
    FormDescription,
    SheetDescription,
    damaged,
    from_json,
    unpack_data_copy,
)
from sheetgen.forms.filled_sheet import SheetCopy, read_sheet
from sheetgen.forms.saved_fields import FormPage
from sheetgen.games.stored_rules import StoredRules


def read_forms(pdf: Pdf, pages: Sequence[FormPage]) -> tuple[list[Record], StoredRules, list[Problem]]:
    """A blank that nobody filled in gives no record."""
    if not pages:
        message = "has lost its form fields, so what was typed in them cannot be read"
        hint = "Use the copy that was saved from the viewer, not one that was printed to PDF or flattened."
        raise SheetgenError(error("form-flattened", message, file=pdf.file, hint=hint))
    problems: list[Problem] = []
    found: list[tuple[Ruleset[Any, Any], dict[str, Any], SheetDescription]] = []
    rulesets: dict[str, Ruleset[Any, Any]] = {}
    for copy in _copies(pdf, pages):
        own = copy.sheet.character
        try:
            if (key := repr((id(copy.form), own.get("game"), own.get("rules")))) not in rulesets:
                with locating(Place(pdf.file)):
                    rulesets[key] = StoredRules.from_dict(copy.form.stored, Place(pdf.file)).ruleset(own)
            data, faults = read_sheet(rulesets[key], copy)
        except (TypeError, ValueError, LookupError, AttributeError) as failure:
            # The description holds values of any shape, and each game trusts them to be those that it printed.
            raise damaged(pdf.file) from failure
        if data is not None:
            faults += drop_lost_picture(pdf.attachment, data)
            found.append((rulesets[key], data, copy.sheet))
        problems += [problem.at(Place(pdf.file)) for problem in faults]
    stored = StoredRules.of(ruleset for ruleset, _, _ in found)
    records: list[Record] = [
        FormRecord(data | stored.keys_of(ruleset), Place(pdf.file), printed=None if sheet.is_blank else sheet.character)
        for ruleset, data, sheet in found
    ]
    return records, stored, problems


def _copies(pdf: Pdf, pages: Sequence[FormPage]) -> list[SheetCopy]:
    described: dict[str, tuple[FormDescription, SheetDescription]] = {}
    room = limits.PDF_BYTES

    def learn(content: bytes | None) -> None:
        if content:
            form = from_json(pdf.file, content)
            described.update((sheet.id, (form, sheet)) for sheet in form.sheets)

    learn(pdf.attachment(FORM_FILE))
    copies: list[SheetCopy] = []
    latest: dict[str, SheetCopy] = {}
    for page in pages:
        if page.sheet_id not in described and DATA_COPY in page.values:
            learn(data_copy := unpack_data_copy(pdf.file, page.values[DATA_COPY], room))
            room -= len(data_copy)
        if page.sheet_id not in described:
            raise damaged(pdf.file)
        copy = SheetCopy(*described[page.sheet_id], page)
        if any(entry.kind != "copy" and entry.name in page.values for entry in copy.layout):
            copies.append(copy)
            latest[page.sheet_id] = copy
        elif first := latest.get(page.sheet_id):
            first.page.values.update(page.values)
    return copies


def drop_lost_picture(attachments: Attachments, data: dict[str, Any]) -> list[Problem]:
    name = data.get("portrait")
    if not isinstance(name, str) or fold(name) == "none" or attachments(name) is not None:
        return []
    del data["portrait"]
    message = "{picture:quoted} was dropped by the program that saved the PDF, so a drawing takes its place"
    return [note("picture-lost", message, picture=name, field="portrait").within(character=str(data.get("name")))]
