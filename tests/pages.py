"""Reading finished PDFs as a viewer does: letters with their places and sizes, and pictures."""

import ctypes
import math
from functools import cached_property
from typing import NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import ImageChops, ImageStat

MM = 72 / 25.4


class Letter(NamedTuple):
    """The box is the ink's, in millimetres from the top left of the page. `size` is in points."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    upside_down: bool


class Page:
    def __init__(self, page):
        self._page = page
        self.size = tuple(side / MM for side in page.get_size())

    @cached_property
    def text(self):
        return " ".join(self._page.get_textpage().get_text_range().split())

    @cached_property
    def letters(self):
        text, matrix, found = self._page.get_textpage(), pdfium.FS_MATRIX(), []
        for index in range(text.count_chars()):
            letter = chr(pdfium.FPDFText_GetUnicode(text, index))
            if letter.isspace():
                continue
            left, bottom, right, top = (edge / MM for edge in text.get_charbox(index))
            pdfium.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
            size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
            found.append(Letter(letter, left, self.size[1] - top, right, self.size[1] - bottom, size, matrix.a < 0))
        return found

    def find(self, text):
        """Each place where this text stands, as one `Letter`. Spaces and line breaks do not count."""
        wanted, whole = "".join(text.split()), "".join(letter.text for letter in self.letters)
        starts = [start for start in range(len(whole)) if whole.startswith(wanted, start)]
        return [_together(text, self.letters[start : start + len(wanted)]) for start in starts]

    def text_in(self, left, top, right, bottom):
        """The letters whose middles lie in a box, without spaces."""
        return "".join(
            letter.text
            for letter in self.letters
            if left <= (letter.left + letter.right) / 2 <= right and top <= (letter.top + letter.bottom) / 2 <= bottom
        )

    def picture(self, dpi=100, smooth=True):
        rough = dict.fromkeys(("no_smoothtext", "no_smoothpath", "no_smoothimage"), not smooth)
        return self._page.render(scale=dpi / 72, **rough).to_pil().convert("RGB")

    def grey_picture(self, dpi):
        """Quicker than a picture in colour."""
        return self._page.render(scale=dpi / 72, grayscale=True).to_pil().copy()

    def darkness(self):
        return 1 - ImageStat.Stat(self.grey_picture(200)).mean[0] / 255

    def margin(self):
        """The narrowest clear edge, in millimetres."""
        picture = self.picture(127)
        left, top, right, bottom = ImageChops.invert(picture).getbbox()
        return min(left, top, picture.width - right, picture.height - bottom) / 5


def pages_of(pdf):
    document = pypdfium2.PdfDocument(pdf)
    document.init_forms()
    return [Page(page) for page in document]


def page_texts(printout):
    return [page.text for page in pages_of(printout.pdf())]


def squeezed(text):
    return "".join(text.split())


def all_text(pdf):
    """Every letter of a PDF, without spaces."""
    return "".join(letter.text for page in pages_of(pdf) for letter in page.letters)


def _together(text, letters):
    _, lefts, tops, rights, bottoms, sizes, turned = zip(*letters, strict=True)
    return Letter(text, min(lefts), min(tops), max(rights), max(bottoms), min(sizes), turned[0])
