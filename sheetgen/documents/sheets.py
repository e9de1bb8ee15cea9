"""Printing characters, and blanks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from sheetgen.core import limits
from sheetgen.core.arguments import GameName, RuleSources
from sheetgen.core.catalogues import known_language
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translator import translator
from sheetgen.documents.options import ENGINES, LAYOUTS, Options, one_of, refuse, style_of
from sheetgen.documents.printable import PageFiles, Printable
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.rolling import check_count
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.pages import html_engine
from sheetgen.render.pages.long_runs import LONG_RUN, filled_ahead
from sheetgen.render.pages.page_sides import page_sides
from sheetgen.render.pages.stamping import stamp_sides
from sheetgen.render.pages.tokens import token_pngs, token_view
from sheetgen.render.pdf.builder import PdfBuilder
from sheetgen.render.rendered import Progress, Rendered
from sheetgen.render.style import Style
from sheetgen.render.templates.design import Design
from sheetgen.storage.saving import attachments
from sheetgen.storage.spool import SpooledFiles
from sheetgen.storage.writing import safe_names

_ADVICE = {
    "half": "Print at actual size, and cut along the dashed line.",
    "card": "Print at actual size, and cut at the crop marks.",
    "tent": "Fold back along the three dashed lines, and overlap the two blank flaps as a base.",
    "token": "On paper, print at actual size and cut round each ring: it is 25 mm across.",
}
_NO_LOG = "Nothing has been recorded yet, so there is no page of the log."
_SAMPLE_OF_FORMS = 12


def sheets(
    party: Sequence[Character],
    options: Options,
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
    progress: Progress | None = None,
    log: bool = False,
) -> Printable:
    if not party:
        raise SheetgenError(error("no-characters", "there are no characters to print"))
    check_count(len(party))
    _ = translator(known_language(options.language))
    games = ", ".join(dict.fromkeys(character.ruleset.in_language(_.language).page_title for character in party))
    several = _("{games}: {count} characters", games=games, count=f"{len(party):,}" if _.is_english else len(party))
    title = f"{party[0].name} ({games})" if len(party) == 1 else several
    return _printable(title, party, options, one_of("layout", layout, LAYOUTS), fillable, engine, progress, log)


def blanks(
    game: GameName,
    count: int,
    options: Options,
    rules: RuleSources = (),
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
    progress: Progress | None = None,
) -> Printable:
    check_count(count)
    layout, ruleset = one_of("layout", layout, LAYOUTS), find_ruleset(game, rules)
    pages = ruleset.in_language(known_language(options.language))
    title = pages._("{game}: blank {layout}", game=pages.page_title, layout=pages._.pgettext("layout", layout))
    return _printable(title, [ruleset] * count, options, layout, fillable, engine, progress)


def _printable(
    title: str,
    owners: Sequence[Character | Ruleset[Any, Any]],
    options: Options,
    layout: str,
    fillable: bool,
    engine: str,
    progress: Progress | None = None,
    log: bool = False,
) -> Printable:
    engine = one_of("engine", engine, ENGINES)
    _refuse_clashes(options, layout, fillable, engine)
    batch = _Batch(title, owners, style_of(options), layout, progress, log)
    if fillable:
        pdf = batch.as_forms
    elif options.tagged or (options.large_print and layout == "sheet"):
        pdf = batch.tagged
    else:
        pdf = batch.laid_out if engine == "html" else batch.stamped
    pdf_only = "fillable" if fillable else "tagged" if options.tagged else ""
    has_logs = log and any(character.profile.log for character in batch.characters)
    advice = " ".join(filter(None, [_ADVICE.get(layout), _NO_LOG if log and not has_logs else None]))
    for_pages = _options_for_pages(options, layout, fillable, engine)
    return Printable(
        pdf,
        None if log else batch.document,
        pdf_only,
        advice,
        {*files_behind(batch.characters), *(owners[0].files if isinstance(owners[0], Ruleset) else ())},
        text=partial(batch.as_text, for_pages) if batch.characters else None,
        pictures=batch.as_token_pictures if layout == "token" else None,
    )


def _options_for_pages(options: Options, layout: str, fillable: bool, engine: str) -> list[str]:
    """Those that were given, and that mean nothing without a page."""
    given = [name for name in ("paper", "mono", "large_print", "tagged", "margin") if getattr(options, name)]
    others = {f"layout={layout}": layout != "sheet", "fillable": fillable, f"engine={engine}": engine != "auto"}
    return given + [name for name, is_given in others.items() if is_given]


def _refuse_clashes(options: Options, layout: str, fillable: bool, engine: str) -> None:
    chosen, small = f"layout={layout}", layout != "sheet"
    refuse(fillable and small, "fillable", chosen, "only whole sheets have form fields")
    refuse(fillable and options.large_print, "fillable", "large_print", "large print has no form fields")
    refuse(fillable and options.tagged, "fillable", "tagged", "form fields are not tagged")
    refuse(fillable and engine == "html", "fillable", "engine=html", "forms have their own engine")
    refuse(options.tagged and small, "tagged", chosen, "pages to cut or fold have no reading order")
    refuse(options.large_print and layout in ("half", "card", "token"), "large_print", chosen, "it would not fit")


@dataclass(frozen=True)
class _Batch:
    """The ways to make one file of sheets. `owners` has each sheet's character, or for a blank its ruleset."""

    title: str
    owners: Sequence[Character | Ruleset[Any, Any]]
    style: Style
    layout: str
    progress: Progress | None
    log: bool

    @property
    def characters(self) -> list[Character]:
        return [owner for owner in self.owners if isinstance(owner, Character)]

    def stamped(self) -> Rendered:
        builder = PdfBuilder(self.title, self.style.language)
        sides = page_sides(self._views(), self.layout)
        stamp_sides(builder, filled_ahead(sides) if len(self.owners) >= LONG_RUN else sides)
        return self._finished(builder)

    def laid_out(self) -> Rendered:
        builder = PdfBuilder(self.title, self.style.language)
        html_engine.lay_out_sides(builder, page_sides(self._views(), self.layout))
        return self._finished(builder)

    def tagged(self) -> Rendered:
        self._refuse_more_than(limits.TAGGED_SHEETS, "a tagged or large-print PDF")
        return html_engine.tagged_sheets(self.title, self._views(), self._attached(), self._logs(tagged=True))

    def as_forms(self) -> Rendered:
        from sheetgen.forms.writing import form_pdf

        if len(self.owners) > 10 * _SAMPLE_OF_FORMS:
            self._refuse_more_than(self._forms_that_fit(), f"a fillable PDF of {limits.PDF_BYTES // 10**6} MB")
        return form_pdf(self.title, self._views(), self.owners, self._attached(), self._logs(), self.style.language)

    def document(self) -> Iterator[HtmlDocument]:
        return html_engine.sheets_in_parts(self.title, self._views(), self.layout, self.style.large_print)

    def as_text(self, options_for_pages: Sequence[str], suffix: str) -> str:
        from sheetgen.documents.stat_blocks import stat_blocks

        for option in options_for_pages:
            refuse(True, option, "a stat block", "text has no pages")
        return stat_blocks(self.characters, self.style, suffix, self.log)

    def as_token_pictures(self, path: Path) -> PageFiles:
        """A file each, named after its character where there are several."""
        refuse(self.log, "log", "a token’s PNG", "it holds only the portrait")
        refuse(self.style.margin, "margin", "a token’s PNG", "it has no paper")
        builder, batch = PdfBuilder(self.title), replace(self, layout="screen-token")
        stamp_sides(builder, page_sides(batch._views(), batch.layout))
        pdf, notes = builder.finish()
        stems = safe_names(owner.name if isinstance(owner, Character) else "blank" for owner in self.owners)
        files = SpooledFiles()
        for stem, picture in zip(stems, token_pngs(pdf), strict=True):
            files[path.with_stem(f"{path.stem}-{stem}") if len(stems) > 1 else path] = picture
        return PageFiles(files, notes)

    def _views(self) -> Iterator[tuple[Design, View]]:
        for done, owner in enumerate(self.owners):
            if self.progress:
                self.progress(done, len(self.owners))
            if isinstance(owner, Character):
                design = design_for(owner.ruleset, self.style)
                view = view_of(owner, design)
                yield design, token_view(design, view, self.layout) if self.layout.endswith("token") else view
            else:
                yield design_for(owner, self.style), blank_view(owner.in_language(self.style.language))

    def _finished(self, builder: PdfBuilder) -> Rendered:
        for pages in self._logs():
            builder.add_pages(pages)
        return builder.finish(self._attached())

    def _logs(self, tagged: bool = False) -> Iterator[LaidOut]:
        if self.log:
            from sheetgen.documents.log import log_pages

            yield from log_pages(self.characters, self.style, tagged)

    def _attached(self) -> dict[str, bytes]:
        return attachments(self.characters) if self.characters else {}

    def _forms_that_fit(self) -> int:
        """Judged by what a few of them add to a file that has their fonts and drawings already."""
        sample = [*self.owners[:: len(self.owners) // _SAMPLE_OF_FORMS]]
        once, twice = (
            len(replace(self, owners=sample * times, progress=None, log=False).as_forms().pdf) for times in (1, 2)
        )
        # In a long file, the numbers that objects go by are longer.
        each = 1.04 * (twice - once) / len(sample)
        return int((limits.PDF_BYTES - once) / each)

    def _refuse_more_than(self, limit: int, holder: str) -> None:
        if len(self.owners) > limit:
            raise SheetgenError(
                error(
                    "too-many-sheets",
                    "{count:,} sheets are over the limit of {limit:,} for {holder}",
                    count=len(self.owners),
                    limit=limit,
                    holder=holder,
                    hint="Print fewer at a time.",
                )
            )
