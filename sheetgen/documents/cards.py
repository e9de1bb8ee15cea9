"""Printing decks of cards."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from sheetgen.core import limits
from sheetgen.core.arguments import GameName, RuleSources, StrPath
from sheetgen.core.problems import Problem, SheetgenError, UsageError, collecting, error, locating, raise_errors
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.options import BACKS, CARD_SIZES, Options, millimetres, one_of, refuse, style_of
from sheetgen.documents.printable import Printable
from sheetgen.documents.views import design_for
from sheetgen.formats.content import read_bytes
from sheetgen.games.decks import PLAIN_DECKS
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.foes import list_foes
from sheetgen.render.layout.html_document import HtmlDocument, fallbacks_for
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.card_grid import POKER_CARD
from sheetgen.render.pages.decks import Cutting, Deck, calibration_document, deck_document
from sheetgen.render.rendered import Rendered
from sheetgen.render.style import Size
from sheetgen.render.templates.design import Design
from sheetgen.storage.own_cards import OwnCard, OwnCards, read_own_cards

_WIDEST_BLEED = 10
_LARGEST_OFFSET = 7
"""Millimetres. More would push the backs off Letter paper."""


def cards(
    game: GameName,
    options: Options,
    *,
    rules: RuleSources = (),
    deck: str | None = None,
    backs: str | None = None,
    offset: tuple[float, float] = (0, 0),
    calibrate: bool = False,
    from_file: StrPath | OwnCards | None = None,
    card_size: str | None = None,
    bleed: float | None = None,
    single: bool = False,
) -> Printable:
    ruleset = find_ruleset(game, rules)
    if not (deck or ruleset.decks or from_file or calibrate):
        hint = "Give a table “deck: true” in the game’s file, or ask for the deck “blank”."
        raise UsageError(error("no-decks", "{game} has no deck of its own", game=ruleset.title, hint=hint))
    name = one_of("deck", deck or next(iter(ruleset.decks), "blank"), [*ruleset.decks, *PLAIN_DECKS])
    size = CARD_SIZES[one_of("card size", card_size or "poker", [*CARD_SIZES])]
    side = one_of("kind of back", backs or ("long-edge" if calibrate else "none"), [*BACKS])
    one_sided = side in ("none", "fold")
    refuse(options.tagged, "tagged", "a deck", "pages to cut up have no reading order")
    refuse(any(offset) and one_sided, "offset", f"backs={side}", "it moves backs printed on the other side")
    refuse(calibrate and one_sided, "calibrate", f"backs={side}", "it tests printing on both sides")
    refuse(calibrate and options.large_print, "calibrate", "large_print", "one test page serves every card size")
    refuse(options.large_print and side == "fold", "large_print", "backs=fold", "two A5 cards do not fit a page")
    refuse(from_file and deck, "from_file", "deck", "they are two different decks")
    refuse(from_file and calibrate, "from_file", "calibrate", "the test page has no cards")
    refuse(card_size and calibrate, "card_size", "calibrate", "one test page serves every card size")
    refuse(card_size and options.large_print, "card_size", "large_print", "large-print cards are A5")
    refuse(calibrate and (bleed or single), "calibrate", "single" if single else "bleed", "the test page has no cards")
    refuse(single and side == "fold", "single", "backs=fold", "a page holds one side of one card")
    refuse(single and any(offset), "single", "offset", "a back fills its whole page")
    refuse(single and options.margin, "single", "margin", "a card fills its whole page")
    design = design_for(ruleset, style_of(options))
    is_fixed = from_file is None and name in ruleset.decks and design.has_own(f"cards/{name}")
    refuse(is_fixed and size != POKER_CARD, f"card_size={card_size}", f"deck={name}", "it is drawn at poker size")
    if not all(abs(distance) <= _LARGEST_OFFSET for distance in offset):
        raise UsageError(
            error("offset-too-large", "the offset can be at most {most} mm each way", most=_LARGEST_OFFSET)
        )
    cutting = Cutting(side, offset, millimetres("bleed", bleed, _WIDEST_BLEED), single)

    if from_file is not None:
        own = from_file if isinstance(from_file, OwnCards) else read_own_cards(Path(from_file))
        return _own_cards(design, own, size, cutting)
    chosen = deck_named(ruleset.in_language(design.style.language), name, size)

    def document() -> HtmlDocument:
        return calibration_document(design, cutting) if calibrate else deck_document(design, chosen, cutting)

    return Printable(
        lambda: lay_out(document().job()).rendered, document, advice=_advice(cutting), inputs=ruleset.files
    )


def _advice(cutting: Cutting) -> str:
    if not cutting.single:
        return BACKS[cutting.backs]
    bleed = f"with {cutting.bleed:g} mm of bleed" if cutting.bleed else "with no bleed (most shops want 3 mm)"
    backs = " Each front is followed by its back." if cutting.duplex else ""
    return f"For a print shop: one card a page, at actual size, {bleed}.{backs}"


def deck_named(ruleset: Ruleset[Any, Any], name: str, size: Size = POKER_CARD) -> Deck:
    if name in ruleset.decks:
        return Deck(name, size=size)
    return Deck(name, {"foes": list_foes(ruleset)} if name == "foes" else {}, size)


def _own_cards(design: Design, own: OwnCards, size: Size, cutting: Cutting) -> Printable:
    wanted = [card for card in own.cards if card.count]
    problems: list[Problem] = []
    views = []
    for card in wanted:
        with collecting(problems, card.place, character=card.title):
            views.append(_view(card, design))
    raise_errors(problems)

    def document() -> HtmlDocument:
        too_full: list[OwnCard] = []

        def report(index: int) -> str:
            too_full.append(wanted[index])
            return ""

        deck = Deck("own", {"cards": views, "too_full": report}, size, cacheable=False)
        pages = deck_document(design, deck, cutting)
        hint = "Shorten it, split it over two cards, or choose larger cards."
        message = "the card {title:quoted} holds more than fits in readable type"
        raise_errors(error("card-too-full", message, hint=hint, title=card.title).at(card.place) for card in too_full)
        return pages

    def pdf() -> Rendered:
        content, notes = lay_out(document().job()).rendered
        return Rendered(content, (*own.notes, *notes))

    return Printable(pdf, document, advice=_advice(cutting), inputs=own.files)


def _view(card: OwnCard, design: Design) -> dict[str, Any]:
    from sheetgen.render.pages.card_pictures import whole_picture
    from sheetgen.render.photos import load_photo

    texts = {"title": card.title, "text": card.text, "kind": card.kind}
    for key, text in texts.items():
        with locating(field=key):
            fallbacks_for(sorted(set("".join(text.split()))), [design.fonts["body"]])
    try:
        photo = load_photo(read_bytes(card.picture, limits.PICTURE_BYTES)) if card.picture else None
    except SheetgenError as unusable:
        raise SheetgenError(problem.within(field="picture").at(card.place) for problem in unusable.problems) from None
    return {**texts, "count": card.count, "picture": photo and whole_picture(photo, design.style.mono)}
