"""The characters in a fillable PDF, with whatever players typed and ticked."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Place, Problem, UsageError
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import counted, fold, quoted
from sheetgen.formats.content import refusal
from sheetgen.formats.pdf_reading import Pdf
from sheetgen.forms.description import FORM_FILE, SPARE, FormData, Sheet, damaged, from_json, unpack_spare
from sheetgen.forms.filled_sheet import SheetCopy, read_sheet
from sheetgen.forms.saved_fields import FormPage
from sheetgen.games import find_game, rule_option, ruleset_for
from sheetgen.games.house_rule_files import read_overlay
from sheetgen.games.stored_rules import StoredRules


def read_forms(pdf: Pdf, pages: Sequence[FormPage]) -> tuple[list[Record], StoredRules, list[Problem]]:
    if not pages:
        hint = "Use the copy that was saved from the viewer, not one that was printed to PDF or flattened."
        raise refusal(pdf.file, "has lost its form fields, so what was typed in them cannot be read", hint)
    found_problems: list[Problem] = []
    if unread := sorted(set(range(1, len(pdf.reader.pages) + 1)) - {page.number for page in pages}):
        message = f"has {counted(len(unread), 'page')} without form fields, from page {unread[0]}, which gave nothing"
        found_problems.append(Problem(message, "note", file=pdf.file))
    found: list[tuple[Ruleset[Any, Any], dict[str, Any]]] = []
    rulesets: dict[str, Ruleset[Any, Any]] = {}
    for copy in _copies(pdf, pages):
        own = copy.sheet.character
        try:
            if (key := repr((id(copy.form), own.get("game"), own.get("rules")))) not in rulesets:
                rulesets[key] = _ruleset(pdf.file, copy)
            data, problems = read_sheet(rulesets[key], copy)
        except (TypeError, ValueError, LookupError, AttributeError) as error:
            # The description holds values of any shape, and each game trusts them to be those that it printed.
            raise damaged(pdf.file) from error
        if data is not None:
            problems += _drop_lost_picture(pdf, data)
            found.append((rulesets[key], data))
        found_problems += [problem.at(Place(pdf.file)) for problem in problems]
    stored = StoredRules.of(ruleset for ruleset, _ in found)
    return [Record(data | stored.keys_of(each), Place(pdf.file)) for each, data in found], stored, found_problems


def _copies(pdf: Pdf, pages: Sequence[FormPage]) -> list[SheetCopy]:
    described: dict[str, tuple[FormData, Sheet]] = {}
    room = limits.PDF_BYTES

    def learn(content: bytes | None) -> None:
        if content:
            form = from_json(pdf.file, content)
            described.update((sheet.id, (form, sheet)) for sheet in form.sheets)

    learn(pdf.attachment(FORM_FILE))
    copies: list[SheetCopy] = []
    latest: dict[str, SheetCopy] = {}
    for page in pages:
        if page.sheet_id not in described and SPARE in page.values:
            learn(spare := unpack_spare(pdf.file, page.values[SPARE], room))
            room -= len(spare)
        if page.sheet_id not in described:
            raise damaged(pdf.file)
        copy = SheetCopy(*described[page.sheet_id], page)
        if any(entry.kind != "copy" and entry.name in page.values for entry in copy.layout):
            copies.append(copy)
            latest[page.sheet_id] = copy
        elif first := latest.get(page.sheet_id):
            first.page.values.update(page.values)
    return copies


def _ruleset(file: str, copy: SheetCopy) -> Ruleset[Any, Any]:
    own = copy.sheet.character
    try:
        game = find_game(str(own.get("game")))
    except UsageError as error:
        raise refusal(file, error.problems[0].message, "Upgrade sheetgen to open it.") from None
    stored = {kept.get("name"): kept for kept in copy.form.house_rules if kept.get("game") == game.id}
    names = own.get("rules", [])
    overlays = [_overlay(file, stored[name]) if name in stored else rule_option(game, name) for name in names]
    if None in overlays:
        raise refusal(file, f"needs the rule option {quoted(names[overlays.index(None)])}", "Upgrade sheetgen.")
    return ruleset_for(game, list(filter(None, overlays)))


def _overlay(file: str, stored: dict[str, Any]) -> HouseRules:
    return read_overlay(Record(stored, Place(file)), None, "house rules", stored=True)


def _drop_lost_picture(pdf: Pdf, data: dict[str, Any]) -> list[Problem]:
    name = data.get("portrait")
    if not isinstance(name, str) or fold(name) == "none" or pdf.attachment(name) is not None:
        return []
    del data["portrait"]
    message = f"{quoted(name)} was dropped by the program that saved the form, so a drawing takes its place"
    return [Problem(message, "note", "portrait", character=str(data.get("name")))]
