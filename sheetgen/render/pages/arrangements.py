"""Where pieces lie on the paper, and the lines to cut and fold along. All in millimetres from the top left."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import escape

from sheetgen.render.pages.card_grid import POKER_CARD, CardGrid
from sheetgen.render.style import CONTENT_WIDTH, MARGIN, Size, Style
from sheetgen.render.templates.art import backdrop

GUIDE_PEN = 0.15
SCREEN_TOKEN_PIXELS = 512
SCREEN_TOKEN_PIXELS_PER_MM = 12
"""That of photographs, so that theirs are the token's own."""

_TOKEN_WITH_CAPTION = (36.0, 40.0)


class Position(NamedTuple):
    """The top left corner of a piece's area. A turned piece is upside down in it."""

    x: float
    y: float
    turned: bool = False


@dataclass(frozen=True)
class Arrangement:
    """Each cell takes one character, who is shown on all of its positions. `guides` is an SVG fragment."""

    kind: str
    page: Size
    piece: Size
    cells: Sequence[Sequence[Position]]
    guides: str = ""
    true_size: bool = False
    """It is never made smaller to keep a margin."""


def arrangement_of(kind: str, style: Style) -> Arrangement:
    page = width, height = style.page
    left = style.side_margin
    if kind == "half":
        cells = [[Position(left, MARGIN + top)] for top in (0, height / 2)]
        return Arrangement(kind, page, (CONTENT_WIDTH, height / 2 - 2 * MARGIN), cells, dashed(width, [height / 2]))
    if kind == "card":
        grid = CardGrid.filling(page, POKER_CARD, style.clear_edge)
        cells = [[Position(x, y)] for y in grid.tops for x in grid.lefts]
        return Arrangement(kind, page, POKER_CARD, cells, grid.crop_marks(), true_size=True)
    if kind == "token":
        grid = CardGrid.filling(page, _TOKEN_WITH_CAPTION, style.clear_edge)
        cells = [[Position(x, y)] for y in grid.tops for x in grid.lefts]
        return Arrangement(kind, page, _TOKEN_WITH_CAPTION, cells, true_size=True)
    if kind == "screen-token":
        side = round(SCREEN_TOKEN_PIXELS / SCREEN_TOKEN_PIXELS_PER_MM, 3)
        return Arrangement(kind, (side + 2, side + 2), (side, side), [[Position(1, 1)]], true_size=True)
    if kind == "tent":
        # Folded in four: the middle panels are the sides, and the outer ones overlap as the base.
        panel, inset = height / 4, 5.0
        positions = [Position(left, 2 * panel + inset), Position(left, panel + inset, turned=True)]
        folds = dashed(width, [panel, 2 * panel, 3 * panel])
        return Arrangement(kind, page, (CONTENT_WIDTH, panel - 2 * inset), [positions], folds)
    if kind == "small-tent":
        return _small_tents(style)
    return Arrangement(kind, page, (CONTENT_WIDTH, height - 2 * MARGIN), [[Position(left, MARGIN)]])


def _small_tents(style: Style) -> Arrangement:
    """Three strips, to be cut apart and each folded once."""
    (width, height), left, inset = style.page, style.side_margin, 3.0
    folds, face = [height * sixths / 6 for sixths in (1, 3, 5)], height / 6 - MARGIN - inset
    cells = [[Position(left, fold + inset), Position(left, fold - inset - face, turned=True)] for fold in folds]
    cuts = "".join(f"M{MARGIN:g} {height * thirds / 3:g}H{width - MARGIN:g}" for thirds in (1, 2))
    return Arrangement(
        "small-tent", style.page, (CONTENT_WIDTH, face), cells, f'{dashed(width, folds)}<path d="{cuts}"/>'
    )


def dashed(page_width: float, heights: Iterable[float], clear: float = 0) -> str:
    margin = max(MARGIN, clear + GUIDE_PEN)
    path = "".join(f"M{margin:g} {y:g}H{page_width - margin:g}" for y in heights)
    return f'<path d="{path}" stroke-dasharray="2 2"/>'


def page_rule(page: Size) -> str:
    return f"@page{{size:{page[0]:g}mm {page[1]:g}mm;margin:0}}"


def piece_html(inside: str, classes: str, name: str, position: Position, size: Size) -> str:
    turn = "transform:rotate(180deg);" if position.turned else ""
    place = f"left:{position.x:g}mm;top:{position.y:g}mm;width:{size[0]:g}mm;height:{size[1]:g}mm"
    return f'<div class="piece {classes}" data-fit="{escape(name)}" style="{turn}{place}">{inside}</div>'


def side_html(page: Size, pieces: Iterable[str], guides: str = "", bookmark: str = "") -> str:
    # A hair short, since a box of exactly the page's height can be rounded onto a second page.
    size = f"width:{page[0]:g}mm;height:{page[1] - 0.2:g}mm"
    whole = f"left:0;top:0;width:{page[0]:g}mm;height:{page[1] - 0.2:g}mm"
    drawn = backdrop(guides, (page[0], page[1] - 0.2), GUIDE_PEN)
    lines = f'<div class="guides" style="{whole};{drawn}"></div>' if guides else ""
    mark = f';bookmark-level:1;bookmark-label:attr(title)" title="{escape(bookmark)}' if bookmark else ""
    return f'<section class="page-side" style="{size}{mark}">{"".join(pieces)}{lines}</section>'
