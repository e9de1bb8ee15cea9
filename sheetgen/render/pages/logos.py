"""A club's logo, which is never cropped: as HTML, and on name tents."""

import io
from collections.abc import Iterable

from markupsafe import Markup
from PIL import Image

from sheetgen.render.character_view import Photo
from sheetgen.render.pages.arrangements import GUIDE_PEN, Arrangement, Position, dashed
from sheetgen.render.pages.page_sides import PageSide
from sheetgen.render.pages.portraits import photo_url
from sheetgen.render.pages.stamping import Stamper, stamp_sides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.style import MM, Size

_BAND = 22.0
"""How much taller a tent's side grows, to carry the logo below the game's design."""
_IN_THE_BAND = (70.0, 18.0)
_ON_A_SMALL_TENT = (32.0, 24.0)
"""The room that kit/small-tent leaves at its right."""


def logo_html(logo: Photo, frame: Size, mono: bool) -> Markup:
    size = _fitted(logo, frame)
    image = Markup('<img alt="Logo" src="{}" style="width:{:g}mm;height:{:g}mm">')
    return image.format(photo_url(logo, size, mono), *size)


def stamp_tents_with_logo(builder: PdfBuilder, sides: Iterable[PageSide], logo: Photo) -> list[Page]:
    pages = []
    for side in sides:
        arrangement, mono = side.arrangement, side.pieces[0].blank.design.style.mono
        width, height = arrangement.piece
        if arrangement.kind == "tent":
            page = _taller_tent(builder, side)
            frame, centre = _IN_THE_BAND, (width / 2, height + 2 + _IN_THE_BAND[1] / 2)
        else:
            [page] = stamp_sides(builder, [side])
            frame, centre = _ON_A_SMALL_TENT, (width - _ON_A_SMALL_TENT[0] / 2, height / 2 - 3)
        if arrangement.kind != "continued":
            size = _fitted(logo, frame)
            drawn = builder.photo(logo, size, mono)
            page.operators += [f"q {_matrix(arrangement, at, centre, size)} cm {drawn} Q" for _, at in side.positions()]
        pages.append(page)
    return pages


def _fitted(logo: Photo, frame: Size) -> Size:
    width, height = Image.open(io.BytesIO(logo.content)).size
    scale = min(frame[0] / width, frame[1] / height)
    return max(round(width * scale, 1), 0.5), max(round(height * scale, 1), 0.5)


def _taller_tent(builder: PdfBuilder, side: PageSide) -> Page:
    width, height = paper = side.arrangement.page
    page = builder.new_page(paper)
    folds = builder.vector(dashed(width, [height / 4 - _BAND, height / 2, height * 3 / 4 + _BAND]), paper, GUIDE_PEN)
    page.operators.append(f"q {MM:.5f} 0 0 {-MM:.5f} 0 {height * MM:.3f} cm {folds} Q")
    for piece, position in side.positions():
        Stamper(builder, piece.blank).stamp(page, piece, position)
    return page


def _matrix(arrangement: Arrangement, position: Position, centre: Size, size: Size) -> str:
    """Takes the unit square to a box of that size, whose centre is measured from the piece's own top left."""
    (width, height), way = arrangement.piece, -1 if position.turned else 1
    x = position.x + width / 2 + way * (centre[0] - width / 2 - size[0] / 2)
    y = position.y + height / 2 + way * (centre[1] - height / 2 + size[1] / 2)
    return f"{way * size[0] * MM:.3f} 0 0 {way * size[1] * MM:.3f} {x * MM:.3f} {(arrangement.page[1] - y) * MM:.3f}"
