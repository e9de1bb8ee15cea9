"""The slow engine: each character's values are written into the blank's HTML, and the whole page is laid out."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import TypeVar

from markupsafe import escape

from sheetgen.core.problems import Problem, collecting, raise_errors
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.arrangements import page_rule, side_html
from sheetgen.render.pages.filling import Filled
from sheetgen.render.pages.page_sides import PageSide, page_sides
from sheetgen.render.pages.portraits import picture_html
from sheetgen.render.pdf.builder import PdfBuilder
from sheetgen.render.rendered import Rendered
from sheetgen.render.templates.art import MARK_PEN, sized, svg_url
from sheetgen.render.templates.design import Design
from sheetgen.render.templates.slots import Slot
from sheetgen.render.text.as_html import fitted_html, fonts_of

_Item = TypeVar("_Item")
_PAGES_AT_ONCE = 4
"""WeasyPrint holds a whole document in memory, and cannot be stopped part of the way through."""


def lay_out_sides(builder: PdfBuilder, sides: Iterable[PageSide]) -> None:
    for batch in _batches(sides):
        pages = builder.add_pages(lay_out(_sides_document(builder.title, batch).job()))
        for page, side in zip(pages, batch, strict=True):
            if side.bookmark:
                page.bookmarks.append((0, side.bookmark))


def tagged_sheets(
    title: str,
    characters: Iterable[tuple[Design, View]],
    attachments: Mapping[str, bytes],
    after: Iterable[LaidOut] = (),
) -> Rendered:
    """One character at a time, so that each numbers its own pages. Every problem is raised together at the end."""
    from sheetgen.render.pdf.joining import joined_pdf

    def parts() -> Iterator[LaidOut]:
        problems: list[Problem] = []
        for character in characters:
            with collecting(problems):
                laid_out = lay_out(sheets_document(title, [character], "sheet").job(tagged=True))
            if not problems:
                yield laid_out
        raise_errors(dict.fromkeys(problems))
        yield from after

    return joined_pdf(parts(), attachments)


def sheets_in_parts(
    title: str, characters: Iterable[tuple[Design, View]], layout: str, large_print: bool
) -> Iterator[HtmlDocument]:
    """A few pages at a time, for a file of any length."""
    if large_print and layout == "sheet":
        return (sheets_document(title, batch, layout) for batch in _batches(characters))
    return (_sides_document(title, batch) for batch in _batches(page_sides(characters, layout)))


def _batches(items: Iterable[_Item]) -> Iterator[list[_Item]]:
    waiting = iter(items)
    while batch := list(islice(waiting, _PAGES_AT_ONCE)):
        yield batch


def sheets_document(title: str, characters: Sequence[tuple[Design, View]], layout: str) -> HtmlDocument:
    if characters[0][0].style.large_print and layout == "sheet":
        from sheetgen.render.pages.flowing import large_sheets_document

        return large_sheets_document(title, characters)
    return _sides_document(title, list(page_sides(characters, layout)))


def _sides_document(title: str, sides: Sequence[PageSide]) -> HtmlDocument:
    body = []
    for side in sides:
        pieces = (piece.blank.html(position, _slot_insides(piece)) for piece, position in side.positions())
        body.append(side_html(side.arrangement.page, pieces, side.arrangement.guides, side.bookmark))
    filled = [piece for side in sides for piece in side.pieces]
    styles = dict.fromkeys((piece.blank.design, piece.blank.kind) for piece in filled)
    fonts = dict.fromkeys(font for piece in filled for _, fitted in piece.texts for font in fonts_of(fitted))
    page_css = page_rule(sides[0].arrangement.page)
    only_blanks = not any(piece.view.name for piece in filled)
    return HtmlDocument(
        title,
        "".join(body),
        page_css,
        [*styles],
        [*fonts],
        pages=len(sides),
        cacheable=only_blanks,
        true_size=sides[0].arrangement.true_size,
    )


def _slot_insides(filled: Filled) -> dict[Slot, str]:
    insides: dict[Slot, str] = {slot: fitted_html(fitted) for slot, fitted in filled.texts}
    _ = filled.blank.design._
    for mark in filled.marks:
        label = mark.label if mark.item is None else _("{label}: {text}", label=mark.label, text=mark.item)
        said = escape(_("{label}, marked", label=label))
        source = svg_url(mark.art, mark.view, MARK_PEN)
        insides[mark] = f'<img alt="{said}" src="{source}" style="{sized(*mark.size)}">'
    for slot in filled.blank.pictures:
        insides[slot] = str(picture_html(filled.view, slot, filled.blank.design.style))
    return insides
