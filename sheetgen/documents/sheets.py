"""Printing characters, and blanks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from sheetgen.core.arguments import RuleSources, character_list
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.options import Options, one_of, refuse, style_of
from sheetgen.documents.printouts import Printout
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.forms.writing import form_pdf
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.rolling import check_count
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.processes import LONG_RUN
from sheetgen.render.pages.flowing import large_sheets_document
from sheetgen.render.pages.page_sides import page_sides, sides_document, stamp_sides, with_head_start
from sheetgen.render.pdf.builder import PdfBuilder
from sheetgen.render.templates.design import Design
from sheetgen.storage.saving import attachments

LAYOUTS = ["sheet", "half", "card", "tent"]
ENGINES = ["auto", "html"]

Progress = Callable[[int, int], None]

_PAGES_AT_ONCE = 20
"""WeasyPrint holds a whole document in memory."""
_ADVICE = {
    "half": "Print at actual size, and cut along the dashed line.",
    "card": "Print at actual size, and cut at the crop marks.",
    "tent": "Fold back along the three dashed lines, and overlap the two blank flaps as a base.",
}


def sheets(
    characters: Character | Iterable[Character],
    options: Options | None = None,
    *,
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
    progress: Progress | None = None,
) -> Printout:
    """The characters' sheets. `progress` is told how many are done, and of how many, while pages are made."""
    party = character_list(characters)
    if not party:
        raise SheetgenError("there are no characters to print")
    check_count(len(party))
    job = _Job(options or Options(), one_of("layout", layout, LAYOUTS), fillable, one_of("engine", engine, ENGINES))
    style = style_of(job.options)

    def views() -> Iterator[tuple[Design, View]]:
        for done, character in enumerate(party):
            if progress:
                progress(done, len(party))
            design = design_for(character.ruleset, style)
            yield design, view_of(character, design)

    games = ", ".join(dict.fromkeys(character.ruleset.title for character in party))
    title = f"{party[0].name} ({games})" if len(party) == 1 else f"{games}: {len(party):,} characters"
    return job.printout(title, views, party, lambda: attachments(party), files_behind(party))


def blanks(
    game: str,
    count: int = 1,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
) -> Printout:
    """Empty sheets."""
    check_count(count)
    job = _Job(options or Options(), one_of("layout", layout, LAYOUTS), fillable, one_of("engine", engine, ENGINES))
    ruleset = find_ruleset(game, rules)
    blank = design_for(ruleset, style_of(job.options)), blank_view(ruleset)
    return job.printout(f"{ruleset.title}: blank {job.layout}", lambda: [blank] * count, [ruleset] * count, dict)


@dataclass(frozen=True)
class _Job:
    options: Options
    layout: str
    fillable: bool
    engine: str

    def __post_init__(self) -> None:
        options, small = self.options, self.layout != "sheet"
        layout = f"--layout {self.layout}"
        refuse(self.fillable and small, "--fillable", layout, "only whole sheets have form fields")
        refuse(self.fillable and options.large_print, "--fillable", "--large-print", "large print has no form fields")
        refuse(self.fillable and options.tagged, "--fillable", "--tagged", "form fields are not tagged")
        refuse(self.fillable and self.engine == "html", "--fillable", "--engine html", "forms have their own engine")
        refuse(options.tagged and small, "--tagged", layout, "pages to cut or fold have no reading order")
        refuse(options.large_print and self.layout in ("half", "card"), "--large-print", layout, "it would not fit")

    @property
    def flows(self) -> bool:
        return self.options.large_print and self.layout == "sheet"

    def printout(
        self,
        title: str,
        views: Callable[[], Iterable[tuple[Design, View]]],
        whose: Sequence[Character | Ruleset[Any, Any]],
        attached: Callable[[], Mapping[str, bytes]],
        inputs: Iterable[Path] = (),
    ) -> Printout:
        def document() -> HtmlDocument:
            if self.flows:
                return large_sheets_document(title, list(views()))
            return sides_document(title, list(page_sides(views(), self.layout)))

        def pdf() -> bytes:
            if self.fillable:
                return form_pdf(title, views(), whose)
            if self.options.tagged or self.flows:
                return document().lay_out(tagged=True).pdf(attached())
            builder, sides = PdfBuilder(title), page_sides(views(), self.layout)
            if self.engine == "auto":
                stamp_sides(builder, with_head_start(builder, sides) if len(whose) >= LONG_RUN else sides)
            while batch := list(islice(sides, _PAGES_AT_ONCE)):
                for page, side in zip(
                    builder.add_pdf(sides_document(title, batch).lay_out().pdf()), batch, strict=True
                ):
                    page.bookmarks += [(0, side.bookmark)] if side.bookmark else []
            return builder.finish(attached())

        pdf_only = "--fillable" if self.fillable else "--tagged" if self.options.tagged else ""
        return Printout(pdf, document, pdf_only=pdf_only, advice=_ADVICE.get(self.layout, ""), inputs=inputs)
