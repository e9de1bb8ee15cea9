"""The line on each page of a pack that says whose it is, so that a dropped stack can be sorted."""

from collections.abc import Sequence

from sheetgen.render.pages.card_grid import POKER_CARD, CardGrid
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.style import CONTENT_WIDTH, MARGIN, MM, Style
from sheetgen.render.text.direction import isolated
from sheetgen.render.text.fitting import Box, Paragraph, fit
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.measuring import clusters, width

_SEPARATOR = " · "
_BETWEEN_MARKS = 3.0
"""Millimetres kept clear of the crop mark at each end."""
_PADDING = 4.0
_LONGEST_NAME = 200


def add_label(
    builder: PdfBuilder, page: Page, kind: str, style: Style, font: Font, names: Sequence[str], number: str
) -> None:
    """A tent's label falls on the flap that is folded under."""
    if kind == "cards" and not style.large_print:
        box, matrix = _beside_cards(CardGrid.filling(page.size, POKER_CARD, style.clear_edge))
    else:
        page.scale = 1 if kind == "cards" else style.scale
        box, matrix = _at_the_foot(page, style, max(MARGIN, style.margin + 0.5) if kind == "cards" else MARGIN)
    text = _shortened(names, number, font, (box.width - _PADDING) / box.size)
    page.operators.append(f"q {matrix} cm {builder.text(fit(box, (Paragraph(text, font),)))} Q")


def _at_the_foot(page: Page, style: Style, margin: float) -> tuple[Box, str]:
    """The label's box, and the matrix that puts it on the page."""
    right = min((page.size[0] + CONTENT_WIDTH) / 2, page.size[0] - margin)
    length, height, size = (2 * right - page.size[0], 6.5, 16 / page.scale) if style.large_print else (72, 3, 7)
    box = Box(length * MM, height * MM, size, size, align="right", valign="middle")
    return box, f"1 0 0 1 {(right - length) * MM:.3f} {(margin + height) * MM:.3f}"


def _beside_cards(grid: CardGrid) -> tuple[Box, str]:
    """Up the left of a row, or if the margin leaves no room there, under the first column."""
    height, left = 3.0, grid.lefts[0]
    if left - grid.clear >= height:
        length, bottom = grid.card[1], grid.tops[grid.rows // 2] + grid.card[1]
        across, up = max(grid.clear, left - height - 2), grid.page[1] - bottom + _BETWEEN_MARKS
        matrix = f"0 1 -1 0 {across * MM:.3f} {up * MM:.3f}"
    else:
        length, matrix = grid.card[0], f"1 0 0 1 {(left + _BETWEEN_MARKS) * MM:.3f} {(grid.clear + height) * MM:.3f}"
    return Box((length - 2 * _BETWEEN_MARKS) * MM, height * MM, 7, 7, align="center", valign="middle"), matrix


def _shortened(names: Sequence[str], number: str, font: Font, ems: float) -> str:
    """Takes letters off whichever name is longest until all fit."""
    letters = [clusters(name[:_LONGEST_NAME]) for name in names]
    shown = list(names)
    while width(text := _SEPARATOR.join(filter(None, [*map(isolated, shown), number])), font) > ems:
        longest = max(range(len(shown)), key=lambda index: width(shown[index], font))
        letters[longest].pop()
        shown[longest] = "".join(letters[longest]).rstrip() + "…"
    return text
