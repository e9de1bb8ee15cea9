"""Turning the pieces of a pack into pages."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from sheetgen.documents.sheets import Progress
from sheetgen.documents.views import blank_view, design_for, view_of
from sheetgen.events.plan import Piece
from sheetgen.render.character_view import View
from sheetgen.render.layout.html_document import HtmlDocument, Manuscript
from sheetgen.render.layout.workers import prove_all
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.decks import deck_document
from sheetgen.render.pages.flowing import handout_document, large_sheets_document
from sheetgen.render.pages.page_sides import page_sides, stamp_sides
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.render.templates.design import Design


def lay_out_pieces(pieces: Iterable[Piece], progress: Progress | None) -> dict[Piece, bytes]:
    """The PDF of each piece that is not stamped. The blanks under all the others are made ready too."""
    distinct = list(dict.fromkeys(pieces))
    whole = [piece for piece in distinct if not piece.is_stamped]
    under = (
        blank_of(design_for(piece.ruleset, piece.style), piece.kind, not piece.characters)
        for piece in distinct
        if piece.is_stamped
    )
    blanks = [blank for blank in dict.fromkeys(under) if blank.proof is None]
    writers: list[Callable[[], Manuscript]] = [partial(_manuscript, piece) for piece in whole]
    writers += [blank.manuscript for blank in blanks]
    proofs = prove_all(writers, progress)
    for blank, proof in zip(blanks, proofs[len(whole) :], strict=True):
        blank.proof = proof
    return {piece: proof.pdf for piece, proof in zip(whole, proofs, strict=False)}


def _manuscript(piece: Piece) -> Manuscript:
    return _document(piece).manuscript()


def _document(piece: Piece) -> HtmlDocument:
    design = design_for(piece.ruleset, piece.style)
    if piece.kind == "cards":
        return deck_document(design, piece.deck, piece.backs)
    if piece.kind == "sheet":
        view = _view(piece, design)
        return large_sheets_document(view.name or piece.ruleset.title, [(design, view)])
    return handout_document(design, piece.kind, [view_of(character, design) for character in piece.characters])


def add_piece(builder: PdfBuilder, piece: Piece, laid_out: Mapping[Piece, bytes]) -> list[Page]:
    if not piece.is_stamped:
        return builder.add_pdf(laid_out[piece])
    design = design_for(piece.ruleset, piece.style)
    pages = stamp_sides(builder, page_sides([(design, _view(piece, design))], piece.kind))
    for page in pages:
        page.bookmarks.clear()
    return pages


def _view(piece: Piece, design: Design) -> View:
    return view_of(piece.characters[0], design) if piece.characters else blank_view(piece.ruleset)
