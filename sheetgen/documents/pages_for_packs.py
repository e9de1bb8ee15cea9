"""All that an event needs of pages: it says which pieces go where, and they are made here."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from sheetgen.core.character import Character
from sheetgen.core.problems import Place
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.pieces import Piece
from sheetgen.documents.views import design_for, view_of
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import PRODUCER, HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import lay_out, lay_out_all
from sheetgen.render.pages.filling import check_letters
from sheetgen.render.pages.labels import add_label
from sheetgen.render.pages.page_sides import page_sides
from sheetgen.render.pages.portraits import picture_html
from sheetgen.render.pages.stamping import stamp_sides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.rendered import Progress, Rendered
from sheetgen.render.style import MARGIN, PAPERS, Size, Style
from sheetgen.render.templates.design import Design
from sheetgen.render.templates.slots import PictureSlot
from sheetgen.storage.saving import attachments

__all__ = [
    "PAPERS",
    "PRODUCER",
    "PackPages",
    "Page",
    "Piece",
    "Progress",
    "Rendered",
    "Size",
    "Style",
    "check_printable",
    "ink_of",
    "lay_out_cover",
    "portrait_of",
]


class PackPages:
    """Lays out the pieces at once. Take the pages of each, label them, and finish with them in any order."""

    def __init__(self, title: str, pieces: Iterable[Piece], progress: Progress | None = None) -> None:
        self._builder = PdfBuilder(title)
        # Characters who are stamped on the same blank need it only once.
        distinct = {
            (piece.kind, piece.design, not piece.characters) if piece.is_stamped else piece: piece for piece in pieces
        }.values()
        laid_out = lay_out_all((piece.document().job() for piece in distinct), progress)
        self._laid_out = dict(zip(distinct, laid_out, strict=True))

    def pages_of(self, piece: Piece) -> list[Page]:
        """New pages each time, with no bookmarks."""
        if not piece.is_stamped:
            return self.add(self._laid_out[piece])
        pages = stamp_sides(self._builder, page_sides([(piece.design, piece.view())], piece.kind))
        for page in pages:
            page.bookmarks.clear()
        return pages

    def add(self, laid_out: LaidOut) -> list[Page]:
        return self._builder.add_pages(laid_out)

    def label(self, page: Page, piece: Piece, names: Sequence[str], number: str) -> None:
        add_label(self._builder, page, piece.kind, piece.style, piece.design.fonts["body"], names, number)

    def finish(self, pages: Sequence[Page], characters: Sequence[Character]) -> Rendered:
        """The characters are saved inside."""
        self._builder.pages[:] = pages
        return self._builder.finish(attachments(characters) if characters else None)


def lay_out_cover(title: str, style: Style, shown: Mapping[str, Any]) -> LaidOut:
    """`shown` goes to the kit's cover template."""
    design, (width, height) = _kit_design(style), style.page
    body = f'<section class="{design.scope("cover")}">{design.render("cover", **shown)}</section>'
    page_css = f"@page{{size:{width:g}mm {height:g}mm;margin:{MARGIN:g}mm {style.side_margin:g}mm}}"
    return lay_out(HtmlDocument(f"{title}: cover", body, page_css, [(design, "cover")]).job())


def portrait_of(character: Character, style: Style) -> Callable[[float, Sequence[float]], Markup]:
    """For a template: draws the character in a square of that side, with those radii at its corners."""
    view = view_of(character, design_for(character.ruleset, style))
    return lambda side, corners: picture_html(view, PictureSlot((side, side), tuple(corners), 1), style.mono)


def ink_of(ruleset: Ruleset[Any, Any], style: Style) -> Mapping[str, Any]:
    return design_for(ruleset, style).ink


def check_printable(key: str, text: str, place: Place) -> None:
    """Raises SheetgenError if no font has one of its letters."""
    check_letters(View("", {}, locate=lambda _: place), {key: text})


@lru_cache(maxsize=8)
def _kit_design(style: Style) -> Design:
    return Design("kit", {}, style)
