"""Characters on pages: the same sides, through either engine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.workers import prove_during
from sheetgen.render.pages.arrangements import Arrangement, Position, page_rule, side_html
from sheetgen.render.pages.blanks import Blank, blank_of
from sheetgen.render.pages.filling import Filled, fill
from sheetgen.render.pages.markup import fonts_of, slot_insides
from sheetgen.render.pages.stamping import Stamper, draw_ahead, stamp_guides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.templates.design import Design

_HEAD_START = 1000
"""Characters. They take about as long as a blank does."""


@dataclass(frozen=True)
class PageSide:
    """One side of paper, with a piece in each of its first cells."""

    pieces: Sequence[Filled]

    @property
    def arrangement(self) -> Arrangement:
        return self.pieces[0].blank.arrangement

    @property
    def bookmark(self) -> str:
        names = (" ".join(piece.view.name.split()) for piece in self.pieces if piece.view.name)
        return "" if self.arrangement.kind == "continued" else ", ".join(names)

    def positions(self) -> Iterator[tuple[Filled, Position]]:
        return (
            (piece, position)
            for piece, cell in zip(self.pieces, self.arrangement.cells, strict=False)
            for position in cell
        )


def page_sides(characters: Iterable[tuple[Design, View]], kind: str) -> Iterator[PageSide]:
    """Each side, followed by its characters' continuation pages. Every problem is raised together at the end."""
    waiting: list[Filled] = []
    problems: list[Problem] = []
    for design, view in characters:
        blank = blank_of(design, kind, not view.name)
        try:
            waiting.append(fill(blank, view))
        except SheetgenError as error:
            problems += error.problems
        if len(waiting) == len(blank.arrangement.cells):
            yield from _with_continuations(waiting)
            waiting = []
    if problems:
        raise SheetgenError(dict.fromkeys(problems))
    if waiting:
        yield from _with_continuations(waiting)


def _with_continuations(pieces: Sequence[Filled]) -> list[PageSide]:
    return [PageSide(pieces), *(PageSide([further]) for piece in pieces for further in piece.continuations)]


def with_head_start(builder: PdfBuilder, sides: Iterator[PageSide]) -> Iterator[PageSide]:
    """The same sides. The text and portraits of the first are made ready while their blank is laid out."""
    ahead = list(islice(sides, 1))

    def make_ready() -> None:
        ahead.extend(islice(sides, _HEAD_START // len(blank.arrangement.cells)))
        for side in ahead:
            for piece in side.pieces:
                draw_ahead(builder, piece)

    blank = ahead[0].pieces[0].blank
    if blank.proof:
        make_ready()
    else:
        blank.proof = prove_during(make_ready, blank.manuscript)
    return chain(ahead, sides)


def stamp_sides(builder: PdfBuilder, sides: Iterable[PageSide]) -> list[Page]:
    """The fast engine."""
    stampers: dict[Blank, Stamper] = {}
    pages = []
    for side in sides:
        page = builder.new_page(side.arrangement.page)
        stamp_guides(builder, page, side.arrangement)
        for piece, position in side.positions():
            if piece.blank not in stampers:
                stampers[piece.blank] = Stamper(builder, piece.blank)
            stampers[piece.blank].stamp(page, piece, position)
        if bookmark := side.bookmark:
            page.bookmarks.append((0, bookmark))
        pages.append(page)
    return pages


def sides_document(title: str, sides: Sequence[PageSide]) -> HtmlDocument:
    """The HTML engine."""
    body = []
    for side in sides:
        pieces = (piece.blank.html(position, slot_insides(piece)) for piece, position in side.positions())
        body.append(side_html(side.arrangement.page, pieces, side.arrangement.guides, side.bookmark))
    filled = [piece for side in sides for piece in side.pieces]
    styles = dict.fromkeys((piece.blank.design, piece.blank.kind) for piece in filled)
    fonts = dict.fromkeys(font for piece in filled for _, fitted in piece.texts for font in fonts_of(fitted))
    return HtmlDocument(
        title, "".join(body), page_rule(sides[0].arrangement.page), [*styles], [*fonts], pages=len(sides)
    )
