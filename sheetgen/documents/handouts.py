"""Printing what a table shares: decks of cards and handouts."""

from __future__ import annotations

from collections.abc import Iterable

from sheetgen.core.arguments import RuleSources, character_list
from sheetgen.core.character import Character
from sheetgen.core.problems import Problem, SheetgenError, UsageError
from sheetgen.documents.options import Options, one_of, refuse, style_of
from sheetgen.documents.printouts import Printout
from sheetgen.documents.views import design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.games.house_rules import find_ruleset
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.pages.decks import calibration_document, deck_document
from sheetgen.render.pages.flowing import booklet_pdf, handout_document

BACKS = {
    "none": "Print on one side, at actual size (not “fit to page”), and cut at the crop marks.",
    "long-edge": "Print on both sides, flipping on the long edge, at actual size (not “fit to page”).",
    "short-edge": "Print on both sides, flipping on the short edge, at actual size (not “fit to page”).",
    "fold": "Print on one side at actual size, fold along the dashed line, glue, and cut at the crop marks.",
}
READERS = ["players", "referee"]

_LARGEST_OFFSET = 7
"""Millimetres. More would push the backs off Letter paper."""
_BOOKLET_ADVICE = "Print on both sides, flipping on the short edge, at actual size. Fold the stack in half."


def cards(
    game: str,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    deck: str | None = None,
    backs: str | None = None,
    offset: tuple[float, float] = (0, 0),
    calibrate: bool = False,
) -> Printout:
    """A deck. `offset` moves the backs right and down, in millimetres; `calibrate` gives the page that measures it."""
    options = options or Options()
    ruleset = find_ruleset(game, rules)
    name = one_of("deck", deck or next(iter(ruleset.decks)), [*ruleset.decks])
    side = one_of("kind of back", backs or ("long-edge" if calibrate else "none"), [*BACKS])
    one_sided = side in ("none", "fold")
    refuse(options.tagged, "--tagged", "cards", "pages to cut up have no reading order")
    refuse(any(offset) and one_sided, "--offset", f"--backs {side}", "it moves backs printed on the other side")
    refuse(calibrate and one_sided, "--calibrate", f"--backs {side}", "it tests printing on both sides")
    refuse(calibrate and options.large_print, "--calibrate", "--large-print", "one test page serves every card size")
    refuse(options.large_print and side == "fold", "--large-print", "--backs fold", "two A5 cards do not fit a page")
    if not all(abs(distance) <= _LARGEST_OFFSET for distance in offset):
        raise UsageError(f"the offset can be at most {_LARGEST_OFFSET} mm each way")
    design = design_for(ruleset, style_of(options))

    def document() -> HtmlDocument:
        return calibration_document(design, side, offset) if calibrate else deck_document(design, name, side, offset)

    return Printout(lambda: document().lay_out().pdf(), document, advice=BACKS[side])


def handout(
    game: str,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    reader: str = "players",
    party: Character | Iterable[Character] = (),
    booklet: bool = False,
) -> Printout:
    """The quick reference for "players", or the handout for the "referee". A `party` adds a table of them."""
    options, members = options or Options(), character_list(party)
    kind = one_of("reader", reader, READERS)
    refuse(booklet and options.tagged, "--tagged", "--booklet", "a booklet's pages are out of reading order")
    refuse(booklet and options.large_print, "--large-print", "--booklet", "the pages would be too small")
    ruleset = find_ruleset(game, rules)
    if strangers := [member for member in members if member.game != ruleset.id]:
        raise SheetgenError(
            Problem(f"plays {member.ruleset.title}, not {ruleset.title}").at(member.source.place, member.name)
            for member in strangers
        )
    # A handout for a party states the house rules that all of them play by.
    played_by = [member.ruleset.house_rules for member in members]
    if members and not ruleset.house_rules and all(each == played_by[0] for each in played_by):
        ruleset = members[0].ruleset
    style = style_of(options)
    design = design_for(ruleset, style)

    def document() -> HtmlDocument:
        return handout_document(design, kind, [view_of(member, design) for member in members], booklet)

    def pdf() -> bytes:
        pages = document()
        layout = pages.lay_out(tagged=options.tagged or options.large_print)
        return booklet_pdf(pages.title, layout.pdf(), len(layout.page_boxes), style.page) if booklet else layout.pdf()

    inputs = files_behind(members)
    if booklet:
        return Printout(pdf, None, advice=_BOOKLET_ADVICE, inputs=inputs)
    return Printout(pdf, document, pdf_only="--tagged" if options.tagged else "", inputs=inputs)
