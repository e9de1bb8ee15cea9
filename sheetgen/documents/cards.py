"""Printing decks of cards."""

from __future__ import annotations

from sheetgen.core.arguments import RuleSources
from sheetgen.core.problems import UsageError, error
from sheetgen.documents.options import Options, one_of, refuse, style_of
from sheetgen.documents.printable import Printable
from sheetgen.documents.views import design_for
from sheetgen.games.house_rules import find_ruleset
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.decks import calibration_document, deck_document

BACKS = {
    "none": "Print on one side, at actual size (not “fit to page”), and cut at the crop marks.",
    "long-edge": "Print on both sides, flipping on the long edge, at actual size (not “fit to page”).",
    "short-edge": "Print on both sides, flipping on the short edge, at actual size (not “fit to page”).",
    "fold": "Print on one side at actual size, fold along the dashed line, glue, and cut at the crop marks.",
}

_LARGEST_OFFSET = 7
"""Millimetres. More would push the backs off Letter paper."""


def cards(
    game: str,
    options: Options,
    *,
    rules: RuleSources = (),
    deck: str | None = None,
    backs: str | None = None,
    offset: tuple[float, float] = (0, 0),
    calibrate: bool = False,
) -> Printable:
    ruleset = find_ruleset(game, rules)
    name = one_of("deck", deck or next(iter(ruleset.decks)), [*ruleset.decks])
    side = one_of("kind of back", backs or ("long-edge" if calibrate else "none"), [*BACKS])
    one_sided = side in ("none", "fold")
    refuse(options.tagged, "tagged", "a deck", "pages to cut up have no reading order")
    refuse(any(offset) and one_sided, "offset", f"backs={side}", "it moves backs printed on the other side")
    refuse(calibrate and one_sided, "calibrate", f"backs={side}", "it tests printing on both sides")
    refuse(calibrate and options.large_print, "calibrate", "large_print", "one test page serves every card size")
    refuse(options.large_print and side == "fold", "large_print", "backs=fold", "two A5 cards do not fit a page")
    if not all(abs(distance) <= _LARGEST_OFFSET for distance in offset):
        raise UsageError(
            error("offset-too-large", "the offset can be at most {most} mm each way", most=_LARGEST_OFFSET)
        )
    design = design_for(ruleset, style_of(options))

    def document() -> HtmlDocument:
        return calibration_document(design, side, offset) if calibrate else deck_document(design, name, side, offset)

    return Printable(lambda: lay_out(document().job()).rendered, document, advice=BACKS[side])
