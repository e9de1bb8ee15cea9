"""Cards on pages, with each back behind its own front."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from markupsafe import Markup

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.translator import Translator
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.pages.arrangements import Position, dashed, page_rule, piece_html, side_html
from sheetgen.render.pages.card_grid import POKER_CARD, CardGrid, how_many, no_room_for
from sheetgen.render.style import Size, Style
from sheetgen.render.templates.design import Design

A5_CARD = (148.0, 210.0)
_CARD = re.compile(r"<!--card (\d) (.*?)-->(.*?)<!--/card-->", re.DOTALL)


@dataclass(frozen=True)
class Deck:
    """One of a game's own decks, or with `content` one of the kit's plain ones, whose template sees that."""

    name: str
    content: Mapping[str, Any] | None = None
    size: Size = POKER_CARD
    cacheable: bool = True
    template: str = ""
    """Where that is not called after the deck."""

    @property
    def folder(self) -> str:
        """Of its template and its back's. Its CSS has the same name."""
        return "cards" if self.content is None else "plain-cards"


class Cutting(NamedTuple):
    """How a deck is printed and cut. Lengths are in millimetres."""

    backs: str = "none"
    offset: Size = (0, 0)
    """Moves the backs right and down, as they are seen with their own side of the paper upright."""
    bleed: float = 0
    single: bool = False
    """Each card has a page of its own size."""

    @property
    def duplex(self) -> str | None:
        return self.backs if self.backs in ("long-edge", "short-edge") else None


class _Card(NamedTuple):
    span: int
    name: str
    html: str


class _Placed(NamedTuple):
    card: _Card
    position: Position


def deck_document(design: Design, deck: Deck, cutting: Cutting) -> HtmlDocument:
    if deck.content is None and not design.has_own(f"cards/{deck.name}"):
        deck = replace(deck, content={}, template="table")
    size = A5_CARD if design.style.large_print else deck.size
    frame = {"width": size[0], "height": size[1]}
    usual = _grid(design.style, size, cutting)
    context = {"frame": frame, "deck": deck.name, "narrow": design.style.large_print, **(deck.content or {})}
    fronts = design.render(
        f"{deck.folder}/{deck.template or deck.name}", cards_on_a_page=usual.columns * _rows(usual, cutting), **context
    )
    cards = [_Card(int(span), Markup(name).unescape(), html) for span, name, html in _CARD.findall(fronts)]
    back = (
        design.render(f"{deck.folder}/back", frame=frame, deck=deck.name, is_of_table=bool(deck.template))
        if cutting.backs != "none"
        else ""
    )
    printer = _SidePrinter(design, design.scope(deck.folder), size, back, cutting)
    sides: list[tuple[str, str]] = []
    pages: dict[str, Size] = {}
    for grid, group in _groups(design.style, cards, size, cutting):
        name = f"cards{len(pages)}"
        pages[name] = grid.page
        on_pages = _pages(group, grid, _rows(grid, cutting), size)
        sides += [(name, side) for placed in on_pages for side in printer.sides(grid, placed)]
    return HtmlDocument(
        design._("{game}: {deck} cards", game=design.game_title, deck=deck_title(deck.name, design._)),
        "".join(f'<div style="page:{name}">{side}</div>' for name, side in sides),
        "".join(_page_css(name, page) for name, page in pages.items()) + "body>div+div{break-before:page}",
        [(design, deck.folder)],
        pages=len(sides),
        cacheable=deck.cacheable,
        also_from="your own card" if deck.name == "own" else "",
        true_size=True,
        duplex=cutting.duplex,
        bleed=cutting.bleed if cutting.single else None,
    )


def deck_title(name: str, _: Translator) -> str:
    plain = {"foes": _.pgettext("deck", "foes"), "blank": _.pgettext("deck", "blank"), "own": _.pgettext("deck", "own")}
    return plain.get(name) or _.pgettext("deck", name)


def calibration_document(design: Design, cutting: Cutting) -> HtmlDocument:
    """A cross on the front, and scales on the back that read off the offset which would bring them together."""
    page, clear = design.style.page, _clear(design.style, cutting)
    left, top = max(10.0, clear), max(15.0, clear)
    size = page[0] - 2 * left, page[1] - 2 * top
    shown = {"frame": {"width": size[0], "height": size[1]}, "offset": cutting.offset, "backs": cutting.backs}
    sides = []
    for side, (x, y) in (("front", (0.0, 0.0)), ("back", cutting.offset)):
        inside = design.render("calibration", side=side, **shown)
        piece = piece_html(inside, design.scope("calibration"), "the test page", Position(left + x, top + y), size)
        sides.append(side_html(page, [piece]))
    return HtmlDocument(
        design._("Test page for card backs"),
        "".join(sides),
        page_rule(page),
        [(design, "calibration")],
        pages=2,
        cacheable=True,
        true_size=True,
        duplex=cutting.duplex,
    )


def _page_css(name: str, page: Size) -> str:
    # A card that reaches the very foot of its page would else be broken over two.
    return f"@page {name}{{size:{page[0]:g}mm {page[1]:g}mm;margin:0 0 -1mm}}"


def _clear(style: Style, cutting: Cutting) -> float:
    return max(style.clear_edge, style.margin + max(map(abs, cutting.offset)) if style.margin else 0)


def _grid(style: Style, card: Size, cutting: Cutting) -> CardGrid:
    bleed, clear = cutting.bleed, _clear(style, cutting)
    if cutting.single:
        return CardGrid((card[0] + 2 * bleed, card[1] + 2 * bleed), card, 1, 1, 0, bleed)
    if cutting.backs != "fold":
        return CardGrid.filling(style.page, card, clear, bleed)
    # One row of fronts, with their backs in a second. The paper lies on its side if that has room for both.
    for page in style.page[::-1], style.page:
        columns, rows = how_many(page, card, clear, bleed)
        if columns and rows >= 2:
            return CardGrid(page, card, columns, 2, clear, bleed)
    raise no_room_for((card[0], 2 * card[1]))


def _rows(grid: CardGrid, cutting: Cutting) -> int:
    """Of fronts."""
    return 1 if cutting.backs == "fold" else grid.rows


def _groups(style: Style, cards: Sequence[_Card], size: Size, cutting: Cutting) -> list[tuple[CardGrid, list[_Card]]]:
    """Cards that touch share pages, whatever their width. With gaps between them, their cuts would not line up."""
    if not (cutting.bleed or cutting.single):
        return [(_grid(style, size, cutting), list(cards))]
    return [
        (_grid(style, (span * size[0], size[1]), cutting), [card for card in cards if card.span == span])
        for span in sorted({card.span for card in cards})
    ]


def _pages(cards: Sequence[_Card], grid: CardGrid, rows: int, size: Size) -> Iterator[list[_Placed]]:
    """A single card fills any gap that a double one would leave."""

    def columns(card: _Card) -> int:
        return round(card.span * size[0] / grid.card[0])

    waiting = list(cards)
    while waiting:
        placed = []
        for top in grid.tops[:rows]:
            column = 0
            while card := next((card for card in waiting if column + columns(card) <= grid.columns), None):
                placed.append(_Placed(card, Position(grid.lefts[column], top)))
                waiting.remove(card)
                column += columns(card)
        if not placed:
            raise SheetgenError(
                error("card-too-wide", "the card {name:quoted} is wider than the page", name=waiting[0].name)
            )
        yield placed


@dataclass(frozen=True)
class _SidePrinter:
    design: Design
    classes: str
    size: Size
    back: str
    cutting: Cutting

    def sides(self, grid: CardGrid, placed: Sequence[_Placed]) -> list[str]:
        """One page of cards as HTML, and the page with their backs if that is another."""
        fronts, backs = [], []
        for card, position in placed:
            whole = card.span * self.size[0], self.size[1]
            fronts += self._rim(position, whole)
            fronts.append(piece_html(card.html, self.classes, f"the card “{card.name}”", position, whole))
            behind = self._behind(position, whole, grid.page)
            backs += self._rim(behind, whole)
            for panel in range(card.span):
                at = behind._replace(x=behind.x + panel * self.size[0])
                backs.append(piece_html(self.back, self.classes, "the back of a card", at, self.size))
        if self.cutting.backs == "fold":
            fold = dashed(grid.page[0], [grid.page[1] / 2], grid.clear)
            return [side_html(grid.page, fronts + backs, fold + grid.crop_marks(fold=True))]
        front = side_html(grid.page, fronts, "" if self.cutting.single else grid.crop_marks())
        return [front, side_html(grid.page, backs)] if self.cutting.duplex else [front]

    def _behind(self, front: Position, size: Size, page: Size) -> Position:
        right, down = self.cutting.offset
        if self.cutting.backs == "long-edge":
            return Position(page[0] - front.x - size[0] + right, front.y + down)
        return Position(front.x + right, page[1] - front.y - size[1] + down, turned=True)

    def _rim(self, position: Position, size: Size) -> list[str]:
        """The art that runs past the cut, if there is bleed."""
        if not (bleed := self.cutting.bleed):
            return []
        rim = self.design.render("cards/bleed", frame={"width": size[0], "height": size[1]}, bleed=bleed)
        return [f'<div class="piece" style="left:{position.x - bleed:g}mm;top:{position.y - bleed:g}mm">{rim}</div>']
