"""Printing characters, and blanks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from sheetgen.core.arguments import RuleSources
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.options import ENGINES, LAYOUTS, Options, one_of, refuse, style_of
from sheetgen.documents.printable import Printable
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.rolling import check_count
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.flowing import large_sheets_document
from sheetgen.render.pages.html_engine import lay_out_sides, sides_document
from sheetgen.render.pages.page_sides import page_sides
from sheetgen.render.pages.stamping import stamp_sides
from sheetgen.render.pdf.builder import PdfBuilder
from sheetgen.render.rendered import Progress, Rendered
from sheetgen.render.templates.design import Design
from sheetgen.storage.saving import attachments

_ADVICE = {
    "half": "Print at actual size, and cut along the dashed line.",
    "card": "Print at actual size, and cut at the crop marks.",
    "tent": "Fold back along the three dashed lines, and overlap the two blank flaps as a base.",
}


def sheets(
    party: Sequence[Character],
    options: Options,
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
    progress: Progress | None = None,
) -> Printable:
    if not party:
        raise SheetgenError(error("no-characters", "there are no characters to print"))
    check_count(len(party))
    games = ", ".join(dict.fromkeys(character.ruleset.title for character in party))
    title = f"{party[0].name} ({games})" if len(party) == 1 else f"{games}: {len(party):,} characters"
    return _printable(title, party, options, one_of("layout", layout, LAYOUTS), fillable, engine, progress)


def blanks(
    game: str,
    count: int,
    options: Options,
    rules: RuleSources = (),
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
) -> Printable:
    check_count(count)
    layout, ruleset = one_of("layout", layout, LAYOUTS), find_ruleset(game, rules)
    return _printable(f"{ruleset.title}: blank {layout}", [ruleset] * count, options, layout, fillable, engine)


def _printable(
    title: str,
    owners: Sequence[Character | Ruleset[Any, Any]],
    options: Options,
    layout: str,
    fillable: bool,
    engine: str,
    progress: Progress | None = None,
) -> Printable:
    """`owners` has each sheet's character, or for a blank its ruleset."""
    engine = one_of("engine", engine, ENGINES)
    _refuse_clashes(options, layout, fillable, engine)
    style, flows = style_of(options), options.large_print and layout == "sheet"
    characters = [owner for owner in owners if isinstance(owner, Character)]

    def views() -> Iterator[tuple[Design, View]]:
        for done, owner in enumerate(owners):
            if progress:
                progress(done, len(owners))
            if isinstance(owner, Character):
                design = design_for(owner.ruleset, style)
                yield design, view_of(owner, design)
            else:
                yield design_for(owner, style), blank_view(owner)

    def document() -> HtmlDocument:
        if flows:
            return large_sheets_document(title, list(views()))
        return sides_document(title, list(page_sides(views(), layout)))

    def pdf() -> Rendered:
        attached = attachments(characters) if characters else {}
        if fillable:
            from sheetgen.forms.writing import form_pdf

            return form_pdf(title, views(), owners, attached)
        if options.tagged or flows:
            return lay_out(document().job(tagged=True, attachments=attached)).rendered
        builder = PdfBuilder(title)
        if engine == "html":
            lay_out_sides(builder, page_sides(views(), layout))
        else:
            stamp_sides(builder, page_sides(views(), layout))
        return builder.finish(attached)

    pdf_only = "fillable" if fillable else "tagged" if options.tagged else ""
    return Printable(pdf, document, pdf_only, _ADVICE.get(layout, ""), files_behind(characters))


def _refuse_clashes(options: Options, layout: str, fillable: bool, engine: str) -> None:
    chosen, small = f"layout={layout}", layout != "sheet"
    refuse(fillable and small, "fillable", chosen, "only whole sheets have form fields")
    refuse(fillable and options.large_print, "fillable", "large_print", "large print has no form fields")
    refuse(fillable and options.tagged, "fillable", "tagged", "form fields are not tagged")
    refuse(fillable and engine == "html", "fillable", "engine=html", "forms have their own engine")
    refuse(options.tagged and small, "tagged", chosen, "pages to cut or fold have no reading order")
    refuse(options.large_print and layout in ("half", "card"), "large_print", chosen, "it would not fit")
