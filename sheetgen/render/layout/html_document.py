"""A whole HTML document: printed by WeasyPrint, or saved with its fonts inside."""

from __future__ import annotations

import html
import re
import string
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from tempfile import SpooledTemporaryFile

from markupsafe import escape

from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.problems import SheetgenError
from sheetgen.core.version import VERSION
from sheetgen.core.words import listed, quoted
from sheetgen.render.character_view import View
from sheetgen.render.layout.causes import Causes, TypedText, texts_in
from sheetgen.render.layout.job import FontFile, LayoutJob
from sheetgen.render.templates.art import data_url
from sheetgen.render.templates.design import Design
from sheetgen.render.text.direction import isolates_as_elements
from sheetgen.render.text.fonts import Font, MissingLetter, fallback_for, followed_by, is_invisible, siblings

PRODUCER = f"sheetgen {VERSION}"

_UNUSUAL_LETTER = re.compile(r"[^ -~\s]")
_PIECE = 5_000_000
_CLOSING = "</body></html>"
_BASE_CSS = """
*{margin:0;padding:0;box-sizing:border-box}
.page-side{position:relative;break-after:page}.page-side:last-child{break-after:auto}
.piece,.guides{position:absolute}
.slot,.art{display:block;flex:none}.slot{position:relative}.slot.mark{display:inline-block;vertical-align:middle}
.slot>*{position:absolute;top:0;left:0}
.set{line-height:0;white-space:pre;font-kerning:none;font-variant-ligatures:none;font-variant-caps:normal;
font-variant-numeric:normal;font-style:normal;letter-spacing:0;text-transform:none;text-indent:0;color:#000}
.set>.strut{display:inline-block}
.flow h1{bookmark-level:1!important}.flow h2{bookmark-level:2!important}
.rtl{display:inline-block;max-width:100%;vertical-align:top;text-align:right!important}
"""
_FOR_BROWSERS = """
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; font-src data:; style-src 'unsafe-inline'">
<style>html{print-color-adjust:exact;-webkit-print-color-adjust:exact;font-synthesis:none}
@media screen{html{background:#ddd}body{padding:8mm 0}.page-side,.flow{background:#fff;margin:0 auto 8mm}
.flow{width:210mm;padding:10mm}}</style>
"""


@dataclass(frozen=True)
class HtmlDocument:
    """`styles` lists each design and kind of page in the body. `page_css` holds the `@page` rules."""

    title: str
    body: str
    page_css: str
    styles: Sequence[tuple[Design, str]] = ()
    fonts: Sequence[Font] = ()
    """Fonts that the body or `page_css` names itself."""
    margin_text: str = ""
    pages: int | None = None
    """How many pages it must come to."""
    cacheable: bool = False
    """It holds nothing of any character."""
    views: Sequence[View] = ()
    """The characters whose own words flow in it."""
    also_from: str = ""
    """Whatever else of the user's is on it, to be named if something does not fit."""
    true_size: bool = False
    """It keeps the printer's margin by itself, and is never made smaller."""
    duplex: str | None = None
    """The edge that the paper is flipped on, if it is for both sides."""
    bleed: float | None = None
    """For a print shop: the millimetres to be trimmed off each edge of a page."""

    @property
    def scale(self) -> float:
        return 1 if self.true_size or not self.styles else self.styles[0][0].style.scale

    @property
    def language(self) -> str:
        return self.styles[0][0].style.language if self.styles else ENGLISH

    def job(self, tagged: bool = False) -> LayoutJob:
        fallbacks = self._fallbacks()
        fonts = (FontFile(str(font.path), font.family, font.bold, font.italic) for font in self._all_fonts(fallbacks))
        return LayoutJob(
            self.title,
            self._opening(fallbacks) + isolates_as_elements(self.body) + _CLOSING,
            tuple(fonts),
            self.pages,
            tagged,
            self.cacheable,
            self.duplex,
            self.scale,
            self.bleed,
            self._causes(),
        )

    def standalone(self, more: Iterable[HtmlDocument] = ()) -> Iterator[bytes]:
        """HTML that needs no other file, in pieces. It goes on with the pages of `more`. Making it needs no Pango."""
        whole = replace(self, body="")
        # The pages wait on disk for the opening, whose fonts depend on all of them.
        with SpooledTemporaryFile(_PIECE) as bodies:
            for part in chain([self], more):
                bodies.write(isolates_as_elements(part.body).encode())
                whole = replace(
                    whole,
                    styles=[*dict.fromkeys([*whole.styles, *part.styles])],
                    fonts=[*dict.fromkeys([*whole.fonts, *part.fonts])],
                    margin_text="".join({*whole.margin_text, *part._letters()}),
                )
            yield whole._opening_with_fonts().encode()
            bodies.seek(0)
            yield from iter(lambda: bodies.read(_PIECE), b"")
        yield _CLOSING.encode()

    def _opening_with_fonts(self) -> str:
        text = "".join(self._letters()) + string.printable
        letters = set(text + text.upper() + "\xa0•‐")
        fallbacks = self._fallbacks()
        faces = "".join(_font_face(font, font.subset(letters)) for font in self._all_fonts(fallbacks))
        return self._opening(fallbacks, f"<style>{faces}</style>{_FOR_BROWSERS}")

    def _causes(self) -> Causes:
        typed = [
            TypedText(text, view.name, field, view.locate(field))
            for view in self.views
            for field, text in texts_in(dict(view.values))
            if view.name
        ]
        designs = [design for design, _ in self.styles]
        names = dict.fromkeys(name for design in designs for name in design.data.get("game", {}).get("house_rules", ()))
        others = [self.also_from, f"the house rules {listed(map(quoted, names))}" if names else ""]
        if designs and designs[0].style.templates:
            others.append("what your own templates put there")
        if designs and designs[0].style.large_print and self.scale < 1:
            others.append("the margin")
        return Causes(tuple(typed), tuple(filter(None, others)))

    def _letters(self) -> list[str]:
        return sorted(set(_UNUSUAL_LETTER.findall(html.unescape(self.body) + self.margin_text)))

    def _own_fonts(self) -> list[Font]:
        return list(dict.fromkeys(font for design, _ in self.styles for font in design.fonts.values()))

    def _fallbacks(self) -> list[Font]:
        return fallbacks_for(self._letters(), self._own_fonts())

    def _all_fonts(self, fallbacks: Sequence[Font]) -> list[Font]:
        own = self._own_fonts()
        named = *own, *(other for font in own for other in followed_by(font, fallbacks)), *self.fonts
        return list(dict.fromkeys(sibling for font in named for sibling in siblings(font)))

    def _opening(self, fallbacks: Sequence[Font], head: str = "") -> str:
        scoped = {
            design.scope(kind): design.css(kind, fallbacks, self.scale) for design, kind in dict.fromkeys(self.styles)
        }
        css = "\n".join([self.page_css, *scoped.values()])
        return (
            f'<!doctype html><html lang="{self.language}"><head><meta charset="utf-8">'
            f"<title>{escape(self.title)}</title>"
            f'<meta name="generator" content="{PRODUCER}"><style>{_BASE_CSS}{css}</style>{head}</head><body>'
        )


def fallbacks_for(letters: Iterable[str], own: Sequence[Font]) -> list[Font]:
    """The fonts to add so that each of `own` can be followed by one that has each letter."""
    lacking = (letter for letter in letters if not is_invisible(letter) and not all(font.has(letter) for font in own))
    try:
        return list(dict.fromkeys(map(fallback_for, lacking)))
    except MissingLetter as missing:
        raise SheetgenError(missing.problem()) from None


def css_string(text: str) -> str:
    return '"' + "".join(letter if letter.isalnum() else f"\\{ord(letter):06x}" for letter in text) + '"'


def _font_face(font: Font, content: bytes) -> str:
    url = data_url("font/ttf", content)
    weight, style = 700 if font.bold else 400, "italic" if font.italic else "normal"
    return f'@font-face{{font-family:"{font.family}";font-weight:{weight};font-style:{style};src:url("{url}")}}'
