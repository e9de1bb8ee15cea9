"""Fitted text as PDF: plain text in fonts that ReportLab cuts down, and text that needs shaping by WeasyPrint."""

import threading
import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase.ttfonts import TTFontFace, makeToUnicodeCMap

from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pdf.file import PdfFile
from sheetgen.render.pdf.objects import RawObject
from sheetgen.render.text.as_html import fitted_html, fonts_of
from sheetgen.render.text.fitting import FittedText
from sheetgen.render.text.fonts import Font

SHAPED_MARGIN = 20.0
"""Points around a box of shaped text, for marks that reach outside it."""

_CODES = 256
"""In one font of a PDF. A font with more letters in use is embedded as several."""
_ESCAPES = str.maketrans({"(": r"\(", ")": r"\)", "\\": r"\\", "\r": r"\r", "\n": r"\n"})
_SYMBOLIC = 4
_REPORTLAB_LOCK = threading.Lock()
"""Its fonts are shared by every document, and each has one position in its file."""


def is_plain(fitted: FittedText) -> bool:
    """ReportLab can neither shape nor read every installed font."""
    return not any(line.shaped or not all(font.is_bundled for font, _ in line.runs) for line in fitted.lines)


class PlainLettering:
    """Operators for text, and at the end the fonts that they refer to."""

    def __init__(self) -> None:
        self._fonts: dict[Font, _UsedLetters] = {}

    def operators(self, fitted: FittedText) -> str:
        """With the origin at the top left of the box."""
        drawn, x, baseline = ["BT"], 0.0, 0.0
        for line in fitted.lines:
            drawn.append(f"{line.x - x:g} {baseline - line.baseline:g} Td")
            x, baseline = line.x, line.baseline
            for font, text in line.runs:
                if font not in self._fonts:
                    self._fonts[font] = _UsedLetters(f"/F{len(self._fonts)}")
                drawn += [f"{name} {fitted.size:g} Tf({codes})Tj" for name, codes in self._fonts[font].of(text)]
        return " ".join([*drawn, "ET"])

    def add_fonts(self, file: PdfFile) -> str:
        """Returns the entries of a dictionary of fonts."""
        return "".join(
            f"{used.name}.{part} {_add_subset(file, font, used.letters[start : start + _CODES], part)}"
            for font, used in self._fonts.items()
            for part, start in enumerate(range(0, len(used.letters), _CODES))
        )


class _UsedLetters(dict[int, int]):
    """Numbers the letters of one font as they turn up. It is a table for `str.translate`."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.letters: list[int] = []

    def __missing__(self, letter: int) -> int:
        if len(self.letters) % _CODES == 0:
            # The first code of a font stands for a missing letter.
            self.letters.append(0)
        self[letter] = len(self.letters)
        self.letters.append(ord(" ") if letter == ord("\xa0") else letter)
        return self[letter]

    def of(self, text: str) -> Iterator[tuple[str, str]]:
        """The text in pieces: the name of a PDF font, and codes in it, as a string of PDF source has them."""
        numbered = text.translate(self)
        if len(self.letters) <= _CODES:
            yield f"{self.name}.0", numbered.translate(_ESCAPES)
            return
        for part, numbers in groupby(map(ord, numbered), lambda number: number // _CODES):
            yield f"{self.name}.{part}", "".join(chr(number % _CODES) for number in numbers).translate(_ESCAPES)


@cache
def _face(font: Font) -> Any:
    return TTFontFace(str(font.path))


def _add_subset(file: PdfFile, font: Font, letters: list[int], part: int) -> str:
    with _REPORTLAB_LOCK:
        face = _face(font)
        subset = face.makeSubset(letters)
    name = f"AAAAA{chr(ord('A') + part)}+{font.path.stem}"
    program = file.add(RawObject.stream(zlib.compress(subset), f"/Filter/FlateDecode/Length1 {len(subset)}"))
    meanings = zlib.compress(makeToUnicodeCMap(name, letters).encode())
    descriptor = (
        f"<</Type/FontDescriptor/FontName/{name}/Flags {_SYMBOLIC}/FontBBox[{_numbers(face.bbox)}]"
        f"/Ascent {face.ascent:g}/Descent {face.descent:g}/CapHeight {face.capHeight:g}"
        f"/ItalicAngle {face.italicAngle:g}/StemV {face.stemV}/FontFile2 {program}>>"
    )
    return file.add(
        RawObject(
            f"<</Type/Font/Subtype/TrueType/BaseFont/{name}/FirstChar 0/LastChar {len(letters) - 1}"
            f"/Widths[{_numbers([face.getCharWidth(letter) for letter in letters])}]"
            f"/FontDescriptor {file.add(RawObject(descriptor))}"
            f"/ToUnicode {file.add(RawObject.stream(meanings, '/Filter/FlateDecode'))}>>"
        )
    )


def _numbers(numbers: Sequence[float]) -> str:
    return " ".join(f"{number:g}" for number in numbers)


def lay_out_shaped(texts: Sequence[FittedText]) -> LaidOut:
    """A page for each text, with the top left of its box SHAPED_MARGIN in from the page's."""
    width = max(fitted.box.width for fitted in texts) + 2 * SHAPED_MARGIN
    height = max(fitted.box.height for fitted in texts) + 2 * SHAPED_MARGIN
    pages = (
        f'<div class="page-side"><span class="slot" data-slot="0" style="width:{fitted.box.width:.3f}pt;height:1pt">'
        f"{fitted_html(fitted)}</span></div>"
        for fitted in texts
    )
    fonts = dict.fromkeys(font for fitted in texts for font in fonts_of(fitted))
    page_css = f"@page{{size:{width:.0f}pt {height:.0f}pt;margin:{SHAPED_MARGIN}pt 0 0 {SHAPED_MARGIN}pt}}"
    return lay_out(HtmlDocument("Text", "".join(pages), page_css, fonts=[*fonts], pages=len(texts)).job())
