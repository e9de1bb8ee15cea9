"""Sharing a bundle's pages out over the sides of paper."""

from dataclasses import dataclass

from sheetgen.documents.pages_for_packs import PackPages, Page, Piece
from sheetgen.events.bundles import Bundle

_ON_OWN_PAPER = ("cards", "tent", "small-tent", "adventure", "adventure-map")
"""These are cut, folded or kept apart, so each starts a new sheet of paper."""
_ONE_SIDED = ("tent", "small-tent", "adventure-map")


@dataclass(frozen=True)
class Side:
    """One page. An empty back belongs to the piece on its front."""

    bundle: Bundle
    piece: Piece
    page: Page
    is_empty: bool = False


def sides_of(pack: PackPages, bundle: Bundle, duplex: bool) -> list[Side]:
    sides: list[Side] = []

    def leave_back_empty() -> None:
        if duplex and len(sides) % 2:
            sides.append(Side(bundle, sides[-1].piece, Page(sides[-1].page.size), is_empty=True))

    for piece in bundle.pieces:
        own = [Side(bundle, piece, page) for page in pack.pages_of(piece)]
        if piece.kind in _ON_OWN_PAPER:
            leave_back_empty()
        if piece.kind in _ONE_SIDED:
            for side in own:
                sides.append(side)
                leave_back_empty()
        elif piece.kind == "players" and duplex and not piece.style.large_print:
            # The rules go on the back of the sheet itself, ahead of whatever did not fit on it.
            sides[1:1] = own
        else:
            sides += own
    leave_back_empty()
    return sides
