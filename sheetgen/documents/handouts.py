"""Printing the players' quick reference and the referee's handout."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from sheetgen.core.arguments import GameName, RuleSources
from sheetgen.core.character import Character
from sheetgen.core.problems import error, raise_errors
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.options import READERS, Options, one_of, refuse, style_of
from sheetgen.documents.printable import Printable
from sheetgen.documents.views import design_for, view_of
from sheetgen.formats.pictures import files_behind
from sheetgen.games import ruleset_for
from sheetgen.games.house_rules import find_ruleset
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.flowing import handout_document
from sheetgen.render.rendered import Rendered

_PARTY_AT_ONCE = 100
"""WeasyPrint needs about a megabyte for each, so a larger party has several tables."""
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
    ruleset = rules_of_party(game, rules, party)
    style = style_of(options)
    design = design_for(ruleset, style)

    is_tagged = options.tagged or options.large_print

    def document(kind: str = kind, members: Sequence[Character] = party, first_page: int = 1) -> HtmlDocument:
        return handout_document(design, kind, [view_of(member, design) for member in members], booklet, first_page)

    def parts() -> Iterator[LaidOut]:
        pages = 0
        for start in range(0, len(party) or 1, _PARTY_AT_ONCE):
            members = party[start : start + _PARTY_AT_ONCE]
            yield (part := lay_out(document("party" if start else kind, members, pages + 1).job(is_tagged)))
            pages += part.pages

    def pdf() -> Rendered:
        from sheetgen.render.pdf.joining import joined_pdf

        if booklet:
            from sheetgen.render.pages.booklets import booklet_pdf

            job = document().job()
            return booklet_pdf(job.title, lay_out(job), style.page, style.language)
        return joined_pdf(parts())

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
