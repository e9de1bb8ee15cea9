"""The line on each page of a pack that says whose it is, so that a dropped stack can be sorted."""

from collections.abc import Sequence

from sheetgen.render.pages.arrangements import POKER_CARD
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.style import CONTENT_WIDTH, MARGIN, MM, Style
from sheetgen.render.text.fitting import Box, Paragraph, fit
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.measuring import clusters, width

_SEPARATOR = " · "
_FOOTER = Box(72 * MM, 3 * MM, 7, 7, align="right", valign="middle")
_LARGE = Box(CONTENT_WIDTH * MM, 6.5 * MM, 16, 16, align="right", valign="middle")
_BESIDE_CARDS = Box((POKER_CARD[1] - 6) * MM, 3 * MM, 7, 7, align="center", valign="middle")
"""Fits between the crop marks of the middle row."""
_CARD_MARGIN = 5.5
_PADDING = 4.0
_LONGEST_NAME = 200


def add_label(
    builder: PdfBuilder, page: Page, kind: str, style: Style, font: Font, names: Sequence[str], number: str
) -> None:
    """A tent's label falls on the flap that is folded under."""
    page_width, page_height = page.size
    if kind == "cards" and not style.large_print:
        box = _BESIDE_CARDS
        matrix = f"0 1 -1 0 {_CARD_MARGIN * MM:.3f} {(page_height * MM - box.width) / 2:.3f}"
    else:
        box = _LARGE if style.large_print else _FOOTER
        right = (page_width + CONTENT_WIDTH) / 2 * MM
        matrix = f"1 0 0 1 {right - box.width:.3f} {MARGIN * MM + box.height:.3f}"
    text = _shortened(names, number, font, (box.width - _PADDING) / box.size)
    page.operators.append(f"q {matrix} cm {builder.text(fit(box, (Paragraph(text, font),)))} Q")


def _shortened(names: Sequence[str], number: str, font: Font, ems: float) -> str:
    """Takes letters off whichever name is longest until all fit."""
    letters = [clusters(name[:_LONGEST_NAME]) for name in names]
    shown = list(names)
    while width(text := _SEPARATOR.join(filter(None, [*shown, number])), font) > ems:
        longest = max(range(len(shown)), key=lambda index: width(shown[index], font))
        letters[longest].pop()
        shown[longest] = "".join(letters[longest]).rstrip() + "…"
    return text
