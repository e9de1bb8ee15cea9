"""Turning the pieces of a pack into pages."""

from collections.abc import Mapping

from sheetgen.api.views import blank_view, design_for, view_of
from sheetgen.events.plan import Piece
from sheetgen.render.decks import deck_document
from sheetgen.render.design import Design
from sheetgen.render.document import Document
from sheetgen.render.flowing import handout_document, large_sheets_document
from sheetgen.render.press import Page, Press
from sheetgen.render.sheets import leaves_of, stamp_leaves
from sheetgen.render.views import View


def document_of(piece: Piece) -> Document:
    """For a piece that is not stamped."""
    design = design_for(piece.ruleset, piece.style)
    if piece.kind == "cards":
        return deck_document(design, piece.deck, piece.backs)
    if piece.kind == "sheet":
        view = _view(piece, design)
        return large_sheets_document(view.name or piece.ruleset.title, [(design, view)])
    return handout_document(design, piece.kind, [view_of(character, design) for character in piece.characters])


def add_piece(press: Press, piece: Piece, laid_out: Mapping[Piece, bytes]) -> list[Page]:
    if not piece.is_stamped:
        return press.add_pdf(laid_out[piece])
    design = design_for(piece.ruleset, piece.style)
    pages = stamp_leaves(press, leaves_of([(design, _view(piece, design))], piece.kind))
    for page in pages:
        page.bookmarks.clear()
    return pages


def _view(piece: Piece, design: Design) -> View:
    return view_of(piece.characters[0], design) if piece.characters else blank_view(piece.ruleset)
