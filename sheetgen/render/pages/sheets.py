"""Characters on pages: the same leaves, through either engine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.render.layout.document import Document
from sheetgen.render.layout.workers import prove_during
from sheetgen.render.pages.blanks import Blank, blank_of
from sheetgen.render.pages.filling import Filled, fill
from sheetgen.render.pages.layouts import Face, Layout, leaf_html, page_rule
from sheetgen.render.pages.markup import fonts_of, slot_insides
from sheetgen.render.pages.stamping import Stamper, draw_ahead, stamp_guides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.templates.design import Design
from sheetgen.render.views import View

_HEAD_START = 1000
"""Characters. They take about as long as a blank does."""


@dataclass(frozen=True)
class Leaf:
    """One side of paper, with a piece in each of its first cells."""

    pieces: Sequence[Filled]

    @property
    def layout(self) -> Layout:
        return self.pieces[0].blank.layout

    @property
    def bookmark(self) -> str:
        names = (" ".join(piece.view.name.split()) for piece in self.pieces if piece.view.name)
        return "" if self.layout.kind == "continued" else ", ".join(names)

    def faces(self) -> Iterator[tuple[Filled, Face]]:
        return ((piece, face) for piece, cell in zip(self.pieces, self.layout.cells, strict=False) for face in cell)


def leaves_of(characters: Iterable[tuple[Design, View]], kind: str) -> Iterator[Leaf]:
    """Each leaf, followed by its characters' continuation pages. Every problem is raised together at the end."""
    waiting: list[Filled] = []
    problems: list[Problem] = []
    for design, view in characters:
        blank = blank_of(design, kind, not view.name)
        try:
            waiting.append(fill(blank, view))
        except SheetgenError as error:
            problems += error.problems
        if len(waiting) == len(blank.layout.cells):
            yield from _with_continuations(waiting)
            waiting = []
    if problems:
        raise SheetgenError(dict.fromkeys(problems))
    if waiting:
        yield from _with_continuations(waiting)


def _with_continuations(pieces: Sequence[Filled]) -> list[Leaf]:
    return [Leaf(pieces), *(Leaf([further]) for piece in pieces for further in piece.continuations)]


def with_head_start(press: PdfBuilder, leaves: Iterator[Leaf]) -> Iterator[Leaf]:
    """The same leaves. The text and portraits of the first are made ready while their blank is laid out."""
    ahead = list(islice(leaves, 1))

    def make_ready() -> None:
        ahead.extend(islice(leaves, _HEAD_START // len(blank.layout.cells)))
        for leaf in ahead:
            for piece in leaf.pieces:
                draw_ahead(press, piece)

    blank = ahead[0].pieces[0].blank
    if blank.proof:
        make_ready()
    else:
        blank.proof = prove_during(make_ready, blank.manuscript)
    return chain(ahead, leaves)


def stamp_leaves(press: PdfBuilder, leaves: Iterable[Leaf]) -> list[Page]:
    """The fast engine."""
    stampers: dict[Blank, Stamper] = {}
    pages = []
    for leaf in leaves:
        page = press.new_page(leaf.layout.page)
        stamp_guides(press, page, leaf.layout)
        for piece, face in leaf.faces():
            if piece.blank not in stampers:
                stampers[piece.blank] = Stamper(press, piece.blank)
            stampers[piece.blank].stamp(page, piece, face)
        if bookmark := leaf.bookmark:
            page.bookmarks.append((0, bookmark))
        pages.append(page)
    return pages


def leaves_document(title: str, leaves: Sequence[Leaf]) -> Document:
    """The HTML engine."""
    body = []
    for leaf in leaves:
        pieces = (piece.blank.html(face, slot_insides(piece)) for piece, face in leaf.faces())
        body.append(leaf_html(leaf.layout.page, pieces, leaf.layout.guides, leaf.bookmark))
    filled = [piece for leaf in leaves for piece in leaf.pieces]
    styles = dict.fromkeys((piece.blank.design, piece.blank.kind) for piece in filled)
    fonts = dict.fromkeys(font for piece in filled for _, setting in piece.texts for font in fonts_of(setting))
    return Document(title, "".join(body), page_rule(leaves[0].layout.page), [*styles], [*fonts], pages=len(leaves))
