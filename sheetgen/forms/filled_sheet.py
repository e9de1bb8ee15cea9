"""One sheet of a form as a character, with what the player should be told about it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.catalogues import ENGLISH, languages
from sheetgen.core.character import character_of, slot_values
from sheetgen.core.nested import get_path
from sheetgen.core.problems import Problem, SheetgenError, note
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import is_same_value
from sheetgen.core.words import fold, quoted
from sheetgen.forms.changes import changed
from sheetgen.forms.description import FieldDescription, FormDescription, SheetDescription
from sheetgen.forms.edits import Edits, items_typed
from sheetgen.forms.in_english import InEnglish
from sheetgen.forms.saved_fields import FormPage

_LABELS_SHOWN = 5


@dataclass
class SheetCopy:
    """A sheet as it lies in this PDF. Joining PDFs can put several copies of one sheet there."""

    form: FormDescription
    sheet: SheetDescription
    page: FormPage

    @property
    def layout(self) -> list[FieldDescription]:
        return self.form.layouts[self.sheet.layout]


def read_sheet(ruleset: Ruleset[Any, Any], copy: SheetCopy) -> tuple[dict[str, Any] | None, list[Problem]]:
    """None for a blank that nobody filled in, and for a sheet with an edit that cannot be understood."""
    sheet = copy.sheet
    edits = Edits(sheet, copy.layout, copy.page)
    problems = list(edits.problems)
    data = None if sheet.is_blank else dict(sheet.character)
    if edits.values:
        try:
            data = _edited(ruleset, sheet, edits)
        except SheetgenError as raised:
            problems += raised.problems
        else:
            if lost := _not_kept(ruleset, copy, edits, data):
                problems = [problem for problem in problems if problem.field not in lost or problem.severity != "note"]
                problems += _keep_in_notes(data, lost, edits)
    if copy.page.written_over:
        problems.append(note("written-over", "has comments or drawings on top of its fields, and those were not read"))
    name = edits.values.get("name") or sheet.character.get("name")
    name = quoted(name)[1:-1] if name else None
    problems = [replace(_pointed_out(problem, copy, edits), character=name) for problem in problems]
    return None if any(problem.severity == "error" for problem in problems) else data, problems


def _edited(ruleset: Ruleset[Any, Any], sheet: SheetDescription, edits: Edits) -> dict[str, Any]:
    printed = None if sheet.is_blank else character_of(ruleset, sheet.character)
    on_form = ruleset.in_language(_language_of(sheet))
    in_english = InEnglish(on_form._, ruleset.looks, printed)
    changes = on_form.unview(in_english(edits.values), printed.profile if printed else None)
    for entry in edits.changed:
        found = ruleset.fields.find(entry.key)
        is_list = entry.key == "items" or (found is not None and found.kind == "list")
        if is_list and isinstance(text := changes.get(entry.key), str):
            before = sheet.values.get(entry.key, [])
            changes[entry.key] = items_typed(text, entry.join, [*before, *in_english({"items": before})["items"]])
    return changed(ruleset, sheet.character, in_english(changes))


def _language_of(sheet: SheetDescription) -> str:
    """A form in a language that is not installed is still read, with its words taken as typed."""
    return sheet.language if sheet.language in languages() else ENGLISH


def _not_kept(
    ruleset: Ruleset[Any, Any], copy: SheetCopy, edits: Edits, data: dict[str, Any]
) -> dict[str, FieldDescription]:
    """By key, each edit that changed nothing and that a reprint would not show."""
    character = character_of(ruleset, data)
    shown = slot_values(character, _language_of(copy.sheet))
    worked_out = ruleset.view(character.profile, character.derived)
    lost = {}
    for key, entry in {entry.key: entry for entry in edits.changed if entry.kind != "copy"}.items():
        typed, again = edits.value(key), get_path(shown, key)
        if typed == "" or fold(str(typed)) == fold(str(again)) or is_same_value(typed, again):
            continue
        if key.partition(".")[0] not in worked_out and (again or not edits.is_own_words(entry)):
            continue
        own = {other.name for other in copy.layout if other.key == key}
        page = replace(copy.page, values={name: text for name, text in copy.page.values.items() if name not in own})
        try:
            if character_of(ruleset, _edited(ruleset, copy.sheet, Edits(copy.sheet, copy.layout, page))) == character:
                lost[key] = entry
        except SheetgenError:
            # Without this edit there is no character at all, so it was kept.
            continue
    return lost


def _keep_in_notes(data: dict[str, Any], lost: dict[str, FieldDescription], edits: Edits) -> list[Problem]:
    """Words typed in a box that was left empty are never thrown away, even where no key of the character takes them."""
    kept = {key: entry for key, entry in lost.items() if edits.is_own_words(entry)}
    problems = []
    for key, entry in kept.items():
        data["notes"] = "\n".join(filter(None, [data.get("notes"), f"{entry.title}: {edits.value(key)}"]))
        problems.append(note("kept-in-notes", "what was typed here is kept in the notes", field=key))
    if labels := [entry.title for key, entry in lost.items() if key not in kept]:
        problems.append(_not_kept_note([*dict.fromkeys(labels)]))
    return problems


def _not_kept_note(labels: list[str]) -> Problem:
    named = [f"“{label}”" for label in labels[:_LABELS_SHOWN]]
    named += [f"{len(labels) - _LABELS_SHOWN} more"] if len(labels) > _LABELS_SHOWN else []
    message = "the change to {labels:and} was not kept, since that is worked out from other fields"
    return note("edit-not-kept", message, labels=named)


def _pointed_out(problem: Problem, copy: SheetCopy, edits: Edits) -> Problem:
    """Adds the page, and the field's label: the player never sees the keys of a character."""
    key = problem.field or ""
    suspects = (
        [entry for entry in copy.layout if entry.key == key],
        [entry for entry in copy.layout if entry.key.partition(".")[2] == key.partition(".")[2] != ""][:1],
        edits.changed if problem.severity == "error" and not copy.sheet.is_blank else [],
    )
    labels = next(filter(None, ({entry.title for entry in entries} for entries in suspects)), set())
    where = f"See {f'“{labels.pop()}” on ' if len(labels) == 1 else ''}page {copy.page.number}."
    return replace(problem, hint=f"{problem.hint or ''} {where}".strip())
