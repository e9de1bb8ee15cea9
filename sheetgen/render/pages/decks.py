"""Cards on pages, with each back behind its own front."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from sheetgen.core.problems import SheetgenError, error
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.pages.arrangements import (
    POKER_CARD,
    Position,
    crop_marks,
    dashed,
    grid,
    page_rule,
    piece_html,
    side_html,
)
from sheetgen.render.style import Size, Style
from sheetgen.render.templates.design import Design

A5_CARD = (148.0, 210.0)
_CARD = re.compile(r"<!--card (\d) (.*?)-->(.*?)<!--/card-->", re.DOTALL)


class _Card(NamedTuple):
    span: int
    name: str
    html: str


class _CardPage(NamedTuple):
    page: Size
    card: Size
    columns: int
    rows: int


def deck_document(design: Design, deck: str, backs: str = "none", offset: Size = (0, 0)) -> HtmlDocument:
    """`offset` moves the backs right and down, as they are seen with their own side of the paper upright."""
    sheet = _card_page(design.style, backs)
    frame = {"width": sheet.card[0], "height": sheet.card[1]}
    found = _CARD.findall(design.render(f"cards/{deck}", frame=frame, deck=deck, narrow=design.style.large_print))
    cards = [_Card(int(span), Markup(name).unescape(), html) for span, name, html in found]
    back = design.render("cards/back", frame=frame, deck=deck) if backs != "none" else ""
    xs, ys = grid(sheet.page, sheet.card, sheet.columns, 2 if backs == "fold" else sheet.rows)
    classes, (width, height) = design.scope("cards"), sheet.card
    sides = []
    for placed in _pages(cards, sheet):
        fronts, reverses = [], []
        guides = dashed(sheet.page[0], [ys[1]]) + crop_marks(xs, ys[::2]) if backs == "fold" else crop_marks(xs, ys)
        for card, column, row in placed:
            position = Position(xs[column], ys[row])
            fronts.append(
                piece_html(card.html, classes, f"the card “{card.name}”", position, (width * card.span, height))
            )
            for panel in range(column, column + card.span):
                behind = _behind(Position(xs[panel], ys[row]), sheet, backs, offset)
                reverses.append(piece_html(back, classes, "the back of a card", behind, sheet.card))
        if backs == "fold":
            fronts += reverses
        sides.append(side_html(sheet.page, fronts, guides))
        if backs in ("long-edge", "short-edge"):
            sides.append(side_html(sheet.page, reverses))
    title = f"{design.data['game']['title']}: {deck} cards"
    return HtmlDocument(
        title, "".join(sides), page_rule(sheet.page), [(design, "cards")], pages=len(sides), cacheable=True
    )


def calibration_document(design: Design, backs: str, offset: Size) -> HtmlDocument:
    """A cross on the front, and scales on the back that read off the offset which would bring them together."""
    page = design.style.page
    frame = {"width": page[0] - 20, "height": page[1] - 30}
    size = frame["width"], frame["height"]
    sides = []
    for side, (x, y) in (("front", (0.0, 0.0)), ("back", offset)):
        inside = design.render("calibration", frame=frame, side=side, offset=offset, backs=backs)
        piece = piece_html(inside, design.scope("calibration"), "the test page", Position(10 + x, 15 + y), size)
        sides.append(side_html(page, [piece]))
    return HtmlDocument(
        "Test page for card backs", "".join(sides), page_rule(page), [(design, "calibration")], pages=2, cacheable=True
    )


def _card_page(style: Style, backs: str) -> _CardPage:
    if style.large_print:
        return _CardPage(style.page, A5_CARD, 1, 1)
    if backs == "fold":
        return _CardPage((style.page[1], style.page[0]), POKER_CARD, 4, 1)
    return _CardPage(style.page, POKER_CARD, 3, 3)


def _pages(cards: Sequence[_Card], sheet: _CardPage) -> Iterator[list[tuple[_Card, int, int]]]:
    """Each page's cards with their column and row. A single card fills any gap that a double one would leave."""
    waiting = list(cards)
    while waiting:
        placed = []
        for row in range(sheet.rows):
            column = 0
            while card := next((card for card in waiting if column + card.span <= sheet.columns), None):
                placed.append((card, column, row))
                waiting.remove(card)
                column += card.span
        if not placed:
            raise SheetgenError(
                error("card-too-wide", "the card {name:quoted} is wider than the page", name=waiting[0].name)
            )
        yield placed


def _behind(front: Position, sheet: _CardPage, backs: str, offset: Size) -> Position:
    (page_width, page_height), (width, height) = sheet.page, sheet.card
    if backs == "long-edge":
        return Position(page_width - front.x - width + offset[0], front.y + offset[1])
    return Position(front.x + offset[0], page_height - front.y - height + offset[1], turned=True)
