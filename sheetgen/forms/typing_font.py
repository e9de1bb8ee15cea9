"""The font that viewers type in: embedded whole, and described so that typing lands on a slot's lines."""

from __future__ import annotations

import zlib
from functools import cache

from sheetgen.render.pdf.builder import PdfBuilder
from sheetgen.render.pdf.objects import RawObject
from sheetgen.render.text.fitting import Box, FittedText, Paragraph, fit
from sheetgen.render.text.fonts import HAND, Font, bundled

_ASCENT, _DESCENT = 950, 280
_AUTOMATIC_SIZES = (6, 8, 9, 10, 12, 14)
"""What PDFium chooses from. It stops at 12 in a field of several lines."""
_SLACK = 0.99
_UNICODE_MAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class TypingFonts:
    """One font file under several names. PDFium spaces lines by ascent and descent, so each pitch has its own."""

    def __init__(self, builder: PdfBuilder) -> None:
        self._builder = builder
        self._font = bundled(HAND)
        file, unicode_map, widths = _parts(self._font)
        self._file = builder.file.add(
            RawObject.stream(file, f"/Filter/FlateDecode/Length1 {self._font.path.stat().st_size}")
        )
        self._unicode_map = builder.file.add(RawObject.stream(unicode_map, "/Filter/FlateDecode"))
        self._widths = builder.file.add(RawObject(widths))
        self._names: dict[tuple[int, int], str] = {}
        self.by_name: dict[str, str] = {}
        self.default = f"/{self._name(_ASCENT, _DESCENT)} 0 Tf 0 g"

    def appearance(self, box: Box, fitted: FittedText | None, multiline: bool) -> str:
        """A field's /DA. Size 0 lets viewers shrink long text, but pdf.js shows it at 9 pt, too small for a heading."""
        size = fitted.size if fitted else box.size
        fixed = size > _AUTOMATIC_SIZES[-1] or bool(fitted and fitted.rest)
        if not fixed:
            size = 12 if multiline else max(step for step in _AUTOMATIC_SIZES if step <= max(size + 1, 6))
        ascent, descent = _ASCENT, _DESCENT
        crowded = fitted is not None and len(fitted.lines) > box.rows
        if not multiline or (box.valign == "ruled" and not crowded):
            pitch = box.height / box.rows
            row = Box(1000, pitch, size, size, valign=box.valign)
            baseline = fit(row, (Paragraph("x", self._font),)).lines[0].baseline
            ascent, descent = round(1000 * baseline / size), int(1000 * (pitch * _SLACK - baseline) / size)
        return f"/{self._name(ascent, max(descent, 1))} {size if fixed else 0:g} Tf 0 g"

    def _name(self, ascent: int, descent: int) -> str:
        if (ascent, descent) not in self._names:
            name = self._names[ascent, descent] = f"Hand{len(self._names)}"
            face = self._font.path.stem
            descriptor = self._add(
                f"/Type/FontDescriptor/FontName/{face}/Flags 4/FontBBox[-200 -{_DESCENT} 1400 {_ASCENT}]/ItalicAngle 0"
                f"/Ascent {ascent}/Descent -{descent}/CapHeight 700/StemV 80/FontFile2 {self._file}"
            )
            glyphs = self._add(
                f"/Type/Font/Subtype/CIDFontType2/BaseFont/{face}/CIDToGIDMap/Identity/W {self._widths}"
                f"/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
                f"/FontDescriptor {descriptor}"
            )
            self.by_name[name] = self._add(
                f"/Type/Font/Subtype/Type0/BaseFont/{face}/Encoding/Identity-H"
                f"/DescendantFonts[{glyphs}]/ToUnicode {self._unicode_map}"
            )
        return self._names[ascent, descent]

    def _add(self, entries: str) -> str:
        return self._builder.file.add(RawObject(f"<<{entries}>>"))


@cache
def _parts(font: Font) -> tuple[bytes, bytes, str]:
    """The packed file, the packed map from glyphs to letters, and the widths."""
    codes = sorted((code for code in font.face.unicodes if 0x20 <= code <= 0xFFFF), reverse=True)
    # Of the letters that share a glyph, the lowest wins.
    letters = sorted({font.shaper.get_nominal_glyph(code): code for code in codes}.items())
    pairs = [f"<{glyph:04X}> <{code:04X}>" for glyph, code in letters]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    mapped = "\n".join("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    widths = " ".join(f"{glyph}[{font.advance(chr(code)) * 1000:.0f}]" for glyph, code in letters)
    return zlib.compress(font.path.read_bytes()), zlib.compress(_UNICODE_MAP.format(mapped).encode()), f"[{widths}]"
