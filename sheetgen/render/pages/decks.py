"""Cards on pages, with each back behind its own front."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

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
CARD_SIZES = {"poker": POKER_CARD, "tarot": (70.0, 120.0), "index": (76.0, 127.0)}
_CLEAR_EDGE = 5.0
_CARD = re.compile(r"<!--card (\d) (.*?)-->(.*?)<!--/card-->", re.DOTALL)


@dataclass(frozen=True)
class Deck:
    """One of a game's own decks, or with `content` one of the kit's plain ones, whose template sees that."""

    name: str
    content: Mapping[str, Any] | None = None
    size: Size = POKER_CARD
    cacheable: bool = True

    @property
    def folder(self) -> str:
        """Of its template and its back's. Its CSS has the same name."""
        return "cards" if self.content is None else "plain-cards"


class _Card(NamedTuple):
    span: int
    name: str
    html: str


class _CardPage(NamedTuple):
    page: Size
    card: Size
    columns: int
    rows: int


def deck_document(design: Design, deck: Deck, backs: str = "none", offset: Size = (0, 0)) -> HtmlDocument:
    """`offset` moves the backs right and down, as they are seen with their own side of the paper upright."""
    sheet = _card_page(design.style, backs, deck.size)
    frame = {"width": sheet.card[0], "height": sheet.card[1]}
    context = {"frame": frame, "deck": deck.name, "narrow": design.style.large_print, **(deck.content or {})}
    fronts_html = design.render(f"{deck.folder}/{deck.name}", cards_on_a_page=sheet.columns * sheet.rows, **context)
    cards = [_Card(int(span), Markup(name).unescape(), html) for span, name, html in _CARD.findall(fronts_html)]
    back = design.render(f"{deck.folder}/back", frame=frame, deck=deck.name) if backs != "none" else ""
    xs, ys = grid(sheet.page, sheet.card, sheet.columns, 2 if backs == "fold" else sheet.rows)
    classes, (width, height) = design.scope(deck.folder), sheet.card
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
    title = f"{design.data['game']['title']}: {deck.name} cards"
    return HtmlDocument(
        title,
        "".join(sides),
        page_rule(sheet.page),
        [(design, deck.folder)],
        pages=len(sides),
        cacheable=deck.cacheable,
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


def _card_page(style: Style, backs: str, card: Size) -> _CardPage:
    if style.large_print:
        return _CardPage(style.page, A5_CARD, 1, 1)
    page = style.page
    if backs == "fold" and _how_many(card[1], page[0]) >= 2:
        page = page[1], page[0]
    return _CardPage(page, card, _how_many(card[0], page[0]), 1 if backs == "fold" else _how_many(card[1], page[1]))


def _how_many(card: float, paper: float) -> int:
    return int((paper - 2 * _CLEAR_EDGE) // card)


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
