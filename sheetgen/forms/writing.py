"""Sheets as a fillable PDF that carries what is needed to read it back."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from typing import Any

from sheetgen.core import limits
from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.character import Character
from sheetgen.core.nested import get_path
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.formats.checksums import CHECKSUM_ROOM
from sheetgen.formats.documents import read_record
from sheetgen.formats.pdf_reading import CHARACTERS_FILE
from sheetgen.forms.description import (
    DATA_COPY,
    FORM_FILE,
    FORM_FORMAT,
    FieldDescription,
    FormDescription,
    SheetDescription,
    field_name,
)
from sheetgen.forms.fields import PlannedField, continuation_fields, sheet_fields, single_keys
from sheetgen.forms.widgets import FormBuilder, MarkField, TextField
from sheetgen.games.stored_rules import StoredRules
from sheetgen.render.character_view import View
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.pages.filling import Filled
from sheetgen.render.pages.page_sides import page_sides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.rendered import Rendered
from sheetgen.render.templates.design import Design
from sheetgen.render.text.as_text import as_text


def form_pdf(
    title: str,
    views: Iterable[tuple[Design, View]],
    whose: Sequence[Character | Ruleset[Any, Any]],
    attached: Mapping[str, bytes],
    after: Iterable[LaidOut] = (),
    language: str = ENGLISH,
) -> Rendered:
    """`whose` has each view's character, or for blanks their ruleset. `attached` is what a flat PDF would carry."""
    stored = StoredRules.of(owner.ruleset if isinstance(owner, Character) else owner for owner in whose)
    records = _records(whose, attached, stored)
    builder = PdfBuilder(title, language)
    writer = _Writer(FormBuilder(builder), stored)
    sides = (side for side in page_sides(views, "sheet") if side.arrangement.kind == "sheet")
    # The sides come first: they skip a character that cannot be printed, and raise only at their end.
    for side, owner, record in zip(sides, whose, records, strict=True):
        page = writer.add(side.pieces[0], owner, record)
        page.bookmarks += [(0, side.bookmark)] if side.bookmark else []
    for pages in after:
        builder.add_pages(pages)
    described = writer.close().to_json()
    _check_size(len(described), limits.DATA_BYTES)
    rendered = builder.finish({**attached, FORM_FILE: described})
    _check_size(len(rendered.pdf), limits.PDF_BYTES)
    return rendered


def _records(
    whose: Sequence[Character | Ruleset[Any, Any]], attached: Mapping[str, bytes], stored: StoredRules
) -> list[dict[str, Any]]:
    """Each sheet's character as the attachment holds it. A blank has only its game and rules."""
    if isinstance(ruleset := whose[0], Ruleset):
        return [{"game": ruleset.id, "rules": []} | stored.keys_of(ruleset)] * len(whose)
    characters: list[dict[str, Any]] = read_record(CHARACTERS_FILE, attached[CHARACTERS_FILE]).data["characters"]
    return characters


def _check_size(size: int, limit: int) -> None:
    if size + CHECKSUM_ROOM > limit:
        message = "these forms come to more than the limit of {mb} MB, and could not be read back"
        raise SheetgenError(error("forms-too-large", message, mb=limit // 10**6, hint="Print fewer at a time."))


class _Writer:
    def __init__(self, form: FormBuilder, stored: StoredRules) -> None:
        self._form = form
        self._stored = stored
        self._layouts: list[list[FieldDescription]] = []
        self._sheets: list[SheetDescription] = []

    def add(self, filled: Filled, owner: Character | Ruleset[Any, Any], record: dict[str, Any]) -> Page:
        """Adds a sheet and its continuation pages, and returns the first."""
        ruleset = owner.ruleset if isinstance(owner, Character) else owner
        values = filled.view.values
        own = sheet_fields(ruleset, filled.blank, single_keys(ruleset, filled.blank, values))
        pages = [(filled, own)]
        pages += [(more, (*continuation_fields(more.blank, n),)) for n, more in enumerate(filled.continuations, 1)]
        printed = {plan.entry.name: text for page, plans in pages for plan in plans if (text := _printed(page, plan))}
        layout = [plan.entry for _, plans in pages for plan in plans]
        if layout not in self._layouts:
            self._layouts.append(layout)
        needed = self._stored.to_dict(record)
        # The digest keeps fields apart when someone joins two PDFs.
        digest = hashlib.sha256(
            repr((record, [*chain(*needed.values())], printed, [entry.name for entry in layout])).encode()
        )
        sheet = SheetDescription(
            id=f"{len(self._sheets) + 1}-{digest.hexdigest()[:6]}",
            layout=self._layouts.index(layout),
            character=record,
            printed=printed,
            values=_behind(own, values),
            language=filled.blank.design.style.language,
        )
        self._sheets.append(sheet)
        first, *_ = [self._form.add_page(page, [_field(plan, sheet) for plan in plans]) for page, plans in pages]
        alone = sheet.model_copy(update={"layout": 0})
        data_copy = FormDescription(format=FORM_FORMAT, layouts=[layout], sheets=[alone], **needed).to_data_copy()
        self._form.hide(first, field_name(DATA_COPY, sheet.id), "Lets sheetgen read this sheet back", data_copy)
        return first

    def close(self) -> FormDescription:
        self._form.close()
        return FormDescription(format=FORM_FORMAT, layouts=self._layouts, sheets=self._sheets, **self._stored.to_dict())


def _printed(page: Filled, plan: PlannedField) -> str:
    if plan.text is None:
        return next((state for state, mark in plan.marks.items() if mark in page.marks), "")
    if plan.entry.kind == "copy":
        lines = (line for slot, fitted in page.texts if slot is plan.text for line in fitted.lines)
        return "\n".join("".join(piece for _, piece in line.runs) for line in lines)
    return as_text(get_path(page.view.values, plan.text.key), plan.text.join)


def _behind(plans: Sequence[PlannedField], values: Mapping[str, Any]) -> dict[str, Any]:
    behind = {}
    for plan in plans:
        key = plan.entry.rows or plan.entry.key
        if (value := get_path(values, key)) and (plan.marks or isinstance(value, list | tuple)):
            behind[key] = value
    return behind


def _field(plan: PlannedField, sheet: SheetDescription) -> TextField | MarkField:
    entry = plan.entry
    name, printed = field_name(entry.name, sheet.id), sheet.printed.get(entry.name, "")
    if plan.text:
        return TextField(name, entry.label, plan.text, printed, read_only=entry.kind == "copy")
    return MarkField(name, entry.label, plan.marks, printed, plan.radio)
