"""The fast engine: a shared blank, with each character's values stamped on it."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from sheetgen.render.character_view import Drawing, Photo, View
from sheetgen.render.pages.arrangements import GUIDE_PEN, Arrangement, Position
from sheetgen.render.pages.blanks import Blank
from sheetgen.render.pages.filling import Filled
from sheetgen.render.pages.page_sides import PageSide
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.pdf.vectors import path_operators, rounded_box
from sheetgen.render.style import MM
from sheetgen.render.templates.art import MARK_PEN, PORTRAIT_PEN, PORTRAIT_SIDE
from sheetgen.render.templates.slots import MarkSlot, PictureSlot, Slot


def stamp_sides(builder: PdfBuilder, sides: Iterable[PageSide]) -> list[Page]:
    stamper_for = stampers(builder)
    pages = []
    for side in sides:
        page = builder.new_page(side.arrangement.page)
        _stamp_guides(builder, page, side.arrangement)
        for piece, position in side.positions():
            stamper_for(piece.blank).stamp(page, piece, position)
        if bookmark := side.bookmark:
            page.bookmarks.append((0, bookmark))
        pages.append(page)
    return pages


def stampers(builder: PdfBuilder) -> Callable[[Blank], "Stamper"]:
    """Keeps only a few, since each holds a whole design and every character may have house rules of its own."""
    return lru_cache(maxsize=16)(partial(Stamper, builder))


class Stamper:
    """Draws the characters of one blank on one builder."""

    def __init__(self, builder: PdfBuilder, blank: Blank) -> None:
        self._builder = builder
        self._blank = blank
        self._background = builder.page_of(blank.laid_out)
        top = blank.arrangement.page[1]
        self._origins: dict[Slot, str] = {
            slot: f"q 1 0 0 1 {rect.left * MM:.2f} {(top - rect.top) * MM:.2f} cm"
            for slot, rect in blank.slot_rects.items()
        }
        self._marks: dict[MarkSlot, str] = {}

    def stamp(self, page: Page, filled: Filled, position: Position) -> None:
        page.scale = self._blank.laid_out.scale
        is_moved = position != self._blank.arrangement.cells[0][0]
        drawn = [f"q {self._moved_to(position)} cm" if is_moved else "q", self._background]
        drawn += [self._picture(slot, filled.view) for slot in self._blank.pictures]
        drawn += [self._marks.get(mark) or self._mark(mark) for mark in filled.marks]
        drawn += [f"{self._origins[slot]} {self._builder.text(fitted)} Q" for slot, fitted in filled.texts]
        page.operators.append("\n".join([*drawn, "Q"]))

    def _moved_to(self, position: Position) -> str:
        """The matrix that takes the blank from the first position, where it was laid out, to this one."""
        arrangement = self._blank.arrangement
        first, (width, height) = arrangement.cells[0][0], arrangement.piece
        if position.turned:
            x, y = position.x + first.x + width, 2 * arrangement.page[1] - position.y - first.y - height
            return f"-1 0 0 -1 {x * MM:.3f} {y * MM:.3f}"
        return f"1 0 0 1 {(position.x - first.x) * MM:.3f} {(first.y - position.y) * MM:.3f}"

    def _mark(self, mark: MarkSlot) -> str:
        scale = f"{mark.size[0] * MM / mark.view[0]:.4f} 0 0 {-mark.size[1] * MM / mark.view[1]:.4f} 0 0 cm"
        self._marks[mark] = f"{self._origins[mark]} {scale} {self._builder.vector(mark.art, mark.view, MARK_PEN)} Q"
        return self._marks[mark]

    def _picture(self, slot: PictureSlot, view: View) -> str:
        width, height = slot.size
        if isinstance(view.picture, Drawing):
            left, top, side = slot.drawing_square
            scale, layers = side / PORTRAIT_SIDE, _layers(self._builder, view.picture)
            # Rounded first, since a PDF cannot hold a number such as 4e-15.
            drawn = f"{scale:.4g} 0 0 {scale:.4g} {round(left, 4):.4g} {round(top, 4):.4g} cm {layers}"
        elif isinstance(view.picture, Photo):
            photo = self._builder.photo(view.picture, slot.size, self._blank.design.style.mono)
            drawn = f"{width:g} 0 0 {-height:g} 0 {height:g} cm {photo}"
        else:
            return ""
        frame = path_operators(rounded_box(0, 0, width, height, [(radius, radius) for radius in slot.corners]))
        return f"{self._origins[slot]} {MM:.5f} 0 0 {-MM:.5f} 0 0 cm {frame} W n {drawn} Q"


def _layers(builder: PdfBuilder, drawing: Drawing) -> str:
    return " ".join([builder.vector(layer, (PORTRAIT_SIDE, PORTRAIT_SIDE), PORTRAIT_PEN) for layer in drawing.layers])


def _stamp_guides(builder: PdfBuilder, page: Page, arrangement: Arrangement) -> None:
    if arrangement.guides:
        guides = builder.vector(arrangement.guides, arrangement.page, GUIDE_PEN)
        page.operators.append(f"q {MM:.5f} 0 0 {-MM:.5f} 0 {arrangement.page[1] * MM:.3f} cm {guides} Q")
