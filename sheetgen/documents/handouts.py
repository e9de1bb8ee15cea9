"""Printing the players' quick reference and the referee's handout."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from sheetgen.core import limits
from sheetgen.core.arguments import GameName, RuleSources
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error, raise_errors
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.options import READERS, Options, one_of, refuse, style_of
from sheetgen.documents.printable import Printable
from sheetgen.documents.views import design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.games import ruleset_for
from sheetgen.games.house_rules import find_ruleset
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.flowing import handout_document
from sheetgen.render.rendered import Rendered

_BOOKLET_ADVICE = "Print on both sides, flipping on the short edge, at actual size. Fold the stack in half."


def handout(
    game: GameName,
    options: Options,
    *,
    rules: RuleSources = (),
    reader: str = "players",
    party: Sequence[Character] = (),
    booklet: bool = False,
) -> Printable:
    kind = one_of("reader", reader, READERS)
    refuse(booklet and options.tagged, "tagged", "booklet", "a booklet's pages are out of reading order")
    refuse(booklet and options.large_print, "large_print", "booklet", "the pages would be too small")
    if len(party) > limits.PARTY:
        message = "a party of {count:,} is over the limit of {limit} for a handout"
        raise SheetgenError(error("party-too-large", message, count=len(party), limit=limits.PARTY))
    ruleset = rules_of_party(game, rules, party)
    style = style_of(options)
    design = design_for(ruleset, style)

    def document() -> HtmlDocument:
        return handout_document(design, kind, [view_of(member, design) for member in party], booklet)

    def pdf() -> Rendered:
        job = document().job(tagged=options.tagged or options.large_print)
        if booklet:
            from sheetgen.render.pages.booklets import booklet_pdf

            return booklet_pdf(job.title, lay_out(job), style.page, style.language)
        return lay_out(job).rendered

    inputs = {*files_behind(party), *ruleset.files}
    if booklet:
        return Printable(pdf, None, advice=_BOOKLET_ADVICE, inputs=inputs)
    return Printable(pdf, document, pdf_only="tagged" if options.tagged else "", inputs=inputs)


def rules_of_party(game: GameName, rules: RuleSources, party: Sequence[Character]) -> Ruleset[Any, Any]:
    """The game under `rules`, or else under the house rules that all of the party play by."""
    ruleset = find_ruleset(game, rules)
    raise_errors(
        error("of-other-game", "plays {theirs}, not {ours}", theirs=member.ruleset.title, ours=ruleset.title).at(
            member.source.place, member.name
        )
        for member in party
        if member.game != ruleset.id
    )
    played_by = [member.ruleset.house_rules for member in party]
    if party and not ruleset.house_rules and all(each == played_by[0] for each in played_by):
        return ruleset_for(type(ruleset), played_by[0])
    return ruleset
