"""All that an event needs of pages: it says which pieces go where, and they are made here."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup

from sheetgen.core.character import Character
from sheetgen.core.problems import Place
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.finished import load_piece, store_piece
from sheetgen.documents.pieces import Piece
from sheetgen.documents.views import design_for, view_of
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import PRODUCER, HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import LayoutQueue
from sheetgen.render.pages.filling import check_letters
from sheetgen.render.pages.labels import add_label
from sheetgen.render.pages.logos import logo_html, stamp_tents_with_logo
from sheetgen.render.pages.page_sides import page_sides
from sheetgen.render.pages.portraits import picture_html
from sheetgen.render.pages.stamping import stamp_sides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.photos import load_photo
from sheetgen.render.rendered import Progress, Rendered
from sheetgen.render.style import MARGIN, PAPERS, Size, Style
from sheetgen.render.templates.design import Design
from sheetgen.render.templates.slots import PictureSlot
from sheetgen.storage.saving import attachments

__all__ = [
    "PAPERS",
    "PRODUCER",
    "LaidOut",
    "LayoutQueue",
    "PackPages",
    "Page",
    "Piece",
    "Progress",
    "Rendered",
    "Size",
    "Style",
    "check_printable",
    "checked_logo",
    "ink_of",
    "logo_of",
    "portrait_of",
]

_ROOM_FOR_A_LABEL = 8.0


class PackPages:
    """Lays out the pieces at once. Take the pages of each, label them, and finish with them in any order."""

    def __init__(
        self, title: str, language: str, pieces: Iterable[Piece], queue: LayoutQueue, progress: Progress
    ) -> None:
        self._builder = PdfBuilder(title, language)
        self._queue = queue
        self._laid_out: dict[Piece, LaidOut] = {}
        seen: set[Hashable] = set()
        to_do: dict[Piece, dict[str, object] | None] = {}
        # What holds characters is never in the cache, so it goes first, for a worker to start on.
        for piece in sorted(pieces, key=lambda piece: piece.is_stamped or not piece.characters):
            progress(0, 1)
            if (key := piece.layout_key()) in seen:
                continue
            seen.add(key)
            if (request := piece.request()) and (found := load_piece(request)):
                self._laid_out[piece] = found
            else:
                queue.add(piece.document().job())
                to_do[piece] = request
        for (piece, request), laid_out in zip(to_do.items(), queue.results(progress), strict=True):
            self._laid_out[piece] = laid_out
            if request:
                store_piece(request, laid_out)

    def pages_of(self, piece: Piece) -> list[Page]:
        """New pages each time, with no bookmarks."""
        if not piece.is_stamped:
            return self.add(self._laid_out[piece])
        sides = page_sides([(piece.design, view) for view in piece.views()], piece.kind)
        if piece.logo:
            pages = stamp_tents_with_logo(self._builder, sides, load_photo(piece.logo))
        else:
            pages = stamp_sides(self._builder, sides)
        for page in pages:
            page.bookmarks.clear()
        return pages

    def lay_out_front_pages(
        self, pages: Iterable[tuple[str, Mapping[str, Any]]], style: Style, progress: Progress
    ) -> list[LaidOut]:
        """Each is "cover" or "register", and what goes to the kit's template of that name."""
        for kind, shown in pages:
            self._queue.add(_front_page(kind, self._builder.title, style, shown).job())
        return self._queue.results(progress)

    def add(self, laid_out: LaidOut) -> list[Page]:
        return self._builder.add_pages(laid_out)

    def label(self, page: Page, piece: Piece, names: Sequence[str], number: str) -> None:
        add_label(self._builder, page, piece.kind, piece.style, piece.design.fonts["body"], names, number)

    def label_front_page(self, page: Page, style: Style, names: Sequence[str], number: str) -> None:
        add_label(self._builder, page, "front", style, _kit_design(style).fonts["body"], names, number)

    def finish(self, pages: Sequence[Page], characters: Sequence[Character], duplex: str | None) -> Rendered:
        """The characters are saved inside."""
        self._builder.pages[:] = pages
        return self._builder.finish(attachments(characters) if characters else None, duplex)


def _front_page(kind: str, title: str, style: Style, shown: Mapping[str, Any]) -> HtmlDocument:
    design, (width, height) = _kit_design(style), style.page
    body = f'<section class="{design.scope("front")} {design.scope(kind)}">{design.render(kind, **shown)}</section>'
    foot = MARGIN if kind == "cover" else MARGIN + _ROOM_FOR_A_LABEL
    page_css = f"@page{{size:{width:g}mm {height:g}mm;margin:{MARGIN:g}mm {style.side_margin:g}mm {foot:g}mm}}"
    return HtmlDocument(f"{title}: {kind}", body, page_css, [(design, "front"), (design, kind)])


def portrait_of(character: Character, style: Style) -> Callable[[float], Markup]:
    """For a template: draws the character in a circle of that width."""

    def portrait(side: float) -> Markup:
        view = view_of(character, design_for(character.ruleset, style))
        return picture_html(view, PictureSlot((side, side), (side / 2,) * 4, 1), style)

    return portrait


def logo_of(logo: bytes, style: Style) -> Callable[[float, float], Markup]:
    """For a template: draws the logo as large as fits in that width and height."""
    return lambda w, h: logo_html(load_photo(logo), (w, h), style.mono)


def checked_logo(content: bytes) -> bytes:
    """Raises SheetgenError unless it is a picture that can be printed."""
    load_photo(content)
    return content


def ink_of(ruleset: Ruleset[Any, Any], style: Style) -> Mapping[str, Any]:
    return design_for(ruleset, style).ink


def check_printable(key: str, text: str, place: Place) -> None:
    """Raises SheetgenError if no font has one of its letters."""
    check_letters(View("", {}, locate=lambda _: place), {key: text})


@lru_cache(maxsize=8)
def _kit_design(style: Style) -> Design:
    return Design("kit", {}, style)
