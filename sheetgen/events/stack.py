"""Putting a pack's pages in order, each with its label and bookmarks."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from sheetgen.documents.sheets import Progress
from sheetgen.documents.views import design_for
from sheetgen.events.labels import add_label
from sheetgen.events.model import Event
from sheetgen.events.pieces import add_piece, lay_out_pieces
from sheetgen.events.plan import Bundle, Piece
from sheetgen.render.pdf.builder import Page, PdfBuilder
from sheetgen.storage.saving import attachments

_OWN_LEAVES = ("cards", "tent")
"""These are cut or folded, so each starts a leaf."""


@dataclass(frozen=True)
class Side:
    """One page. An empty back belongs to the piece on its front."""

    bundle: Bundle
    piece: Piece
    page: Page
    is_empty: bool = False


def stack_pdf(
    event: Event,
    bundles: Sequence[Bundle],
    add_cover: Callable[[PdfBuilder, Sequence[Side]], list[Page]] | None,
    numbered: bool,
    progress: Progress | None = None,
) -> tuple[bytes, list[Page]]:
    builder = PdfBuilder(event.title)
    laid_out = lay_out_pieces((piece for bundle in bundles for piece in bundle.pieces), progress)
    sides = [side for bundle in bundles for side in _sides_of(builder, bundle, laid_out, bool(event.duplex))]
    cover = add_cover(builder, sides) if add_cover else []
    builder.pages[:] = [*cover, *(side.page for side in sides)]
    for number, side in enumerate(sides, len(cover) + 1):
        piece, names = side.piece, [side.bundle.table.name, side.bundle.owner]
        font = design_for(piece.ruleset, piece.style).fonts["body"]
        add_label(builder, side.page, piece.kind, piece.style, font, names, f"page {number}" if numbered else "")
    _add_bookmarks(sides)
    characters = [bundle.character for bundle in bundles if bundle.character]
    return builder.finish(attachments(characters) if characters else None), builder.pages


def _sides_of(builder: PdfBuilder, bundle: Bundle, laid_out: Mapping[Piece, bytes], duplex: bool) -> list[Side]:
    sides: list[Side] = []

    def finish_leaf() -> None:
        if duplex and len(sides) % 2:
            sides.append(Side(bundle, sides[-1].piece, Page(sides[-1].page.size), is_empty=True))

    for piece in bundle.pieces:
        own = [Side(bundle, piece, page) for page in add_piece(builder, piece, laid_out)]
        if piece.kind in _OWN_LEAVES:
            finish_leaf()
            sides += own
        elif piece.kind == "players" and duplex and not piece.style.large_print:
            # The rules go on the back of the sheet itself, ahead of whatever did not fit on it.
            sides[1:1] = own
        else:
            sides += own
    finish_leaf()
    return sides


def _add_bookmarks(sides: Sequence[Side]) -> None:
    marked: set[object] = set()
    for side in sides:
        bundle = side.bundle
        person = f"{bundle.owner}: {bundle.character.name}" if bundle.character else bundle.owner
        table = f"{bundle.table.name}: {bundle.table.ruleset.title}"
        for depth, (key, title) in enumerate(
            [(bundle.table, table), (bundle, person), ((bundle, side.piece), side.piece.title)]
        ):
            if key not in marked:
                marked.add(key)
                side.page.bookmarks.append((depth, " ".join(title.split())))
