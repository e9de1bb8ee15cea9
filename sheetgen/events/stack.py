"""Putting a pack's pages in order, each with its label and bookmarks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sheetgen.documents.pages_for_packs import PackPages, Page, Piece, Progress, Rendered
from sheetgen.events.model import Event
from sheetgen.events.plan import Bundle

_ON_OWN_PAPER = ("cards", "tent")
"""These are cut or folded, so each starts a new sheet of paper."""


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
    add_cover: Callable[[PackPages, Sequence[Side]], list[Page]] | None,
    numbered: bool,
    progress: Progress | None = None,
) -> tuple[Rendered, list[Page]]:
    pack = PackPages(event.title, (piece for bundle in bundles for piece in bundle.pieces), progress)
    sides = [side for bundle in bundles for side in _sides_of(pack, bundle, bool(event.duplex))]
    cover = add_cover(pack, sides) if add_cover else []
    for number, side in enumerate(sides, len(cover) + 1):
        pack.label(
            side.page, side.piece, [side.bundle.table.name, side.bundle.owner], f"page {number}" if numbered else ""
        )
    _add_bookmarks(sides)
    pages = [*cover, *(side.page for side in sides)]
    return pack.finish(pages, [bundle.character for bundle in bundles if bundle.character]), pages


def _sides_of(pack: PackPages, bundle: Bundle, duplex: bool) -> list[Side]:
    sides: list[Side] = []

    def leave_back_empty() -> None:
        if duplex and len(sides) % 2:
            sides.append(Side(bundle, sides[-1].piece, Page(sides[-1].page.size), is_empty=True))

    for piece in bundle.pieces:
        own = [Side(bundle, piece, page) for page in pack.pages_of(piece)]
        if piece.kind in _ON_OWN_PAPER:
            leave_back_empty()
            sides += own
        elif piece.kind == "players" and duplex and not piece.style.large_print:
            # The rules go on the back of the sheet itself, ahead of whatever did not fit on it.
            sides[1:1] = own
        else:
            sides += own
    leave_back_empty()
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
