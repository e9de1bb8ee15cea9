"""Fitted text as PDF: plain text by ReportLab, and text that needs shaping by WeasyPrint."""

import io
import threading
from collections.abc import Sequence
from functools import cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from sheetgen.render.assets import asset_folder
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.text.as_html import fitted_html, fonts_of
from sheetgen.render.text.fitting import FittedText
from sheetgen.render.text.fonts import HAND, Font, bundled

SHAPED_MARGIN = 20.0
"""Points around a box of shaped text, for marks that reach outside it."""

_REPORTLAB_LOCK = threading.Lock()
"""Its fonts are shared by every document, and each has one position in its file."""


@cache
def _registered(font: Font) -> Any:
    # Without asciiReadable a subset holds only the letters that were used.
    loaded = TTFont(f"sheetgen-{font.path.stem}", str(font.path), asciiReadable=False, shapable=False)
    pdfmetrics.registerFont(loaded)
    return loaded


@cache
def _is_bundled(font: Font) -> bool:
    return font.path.is_relative_to(asset_folder("fonts"))


def is_plain(fitted: FittedText) -> bool:
    """ReportLab can neither shape nor read every installed font."""
    return not any(line.shaped or not all(_is_bundled(font) for font, _ in line.runs) for line in fitted.lines)


class PlainLettering:
    """Operators for text, and at the end the font subsets that they refer to."""

    def __init__(self) -> None:
        with _REPORTLAB_LOCK:
            self._canvas: Any = Canvas(io.BytesIO(), invariant=1, initialFontName=_registered(bundled(HAND)).fontName)

    def operators(self, fitted: FittedText) -> str:
        """With the origin at the top left of the box."""
        # ReportLab's text objects do the same, but slowly.
        document, drawn = self._canvas._doc, ["BT"]
        with _REPORTLAB_LOCK:
            for line in fitted.lines:
                drawn.append(f"1 0 0 1 {line.x:.3f} {-line.baseline:.3f} Tm")
                for font, piece in line.runs:
                    loaded = _registered(font)
                    for subset, codes in loaded.splitString(piece, document):
                        name = loaded.getSubsetInternalName(subset, document)
                        drawn.append(f"{name} {fitted.size:g} Tf <{codes.hex()}> Tj")
        return " ".join([*drawn, "ET"])

    def fonts_pdf(self) -> bytes:
        """A PDF whose one page has the fonts among its resources."""
        with _REPORTLAB_LOCK:
            self._canvas.showPage()
            return bytes(self._canvas.getpdfdata())


def lay_out_shaped(texts: Sequence[FittedText]) -> LaidOut:
    """A page for each text, with the top left of its box SHAPED_MARGIN in from the page's."""
    width = max(fitted.box.width for fitted in texts) + 2 * SHAPED_MARGIN
    height = max(fitted.box.height for fitted in texts) + 2 * SHAPED_MARGIN
    pages = (
        f'<div class="page-side"><span class="slot" data-slot="0" style="height:1pt">{fitted_html(fitted)}</span></div>'
        for fitted in texts
    )
    fonts = [font for fitted in texts for font in fonts_of(fitted)]
    page_css = f"@page{{size:{width:.0f}pt {height:.0f}pt;margin:{SHAPED_MARGIN}pt 0 0 {SHAPED_MARGIN}pt}}"
    return lay_out(
        HtmlDocument("Text", "".join(pages), page_css, fonts=[*dict.fromkeys(fonts)], pages=len(texts)).job()
    )
