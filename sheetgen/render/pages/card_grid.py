"""Cards of one size on a page, with a mark for every cut. All in millimetres from the top left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.core.problems import UsageError, error
from sheetgen.render.style import Size

POKER_CARD = (63.0, 88.0)

_MARK_GAP, _MARK_LENGTH = 1.0, 3.5
_SHORTEST_MARK = 3.0
_ALLOWANCE = 0.1
"""For the width of a mark."""


@dataclass(frozen=True)
class CardGrid:
    """Centred, so that the two sides of the paper agree. Without `bleed`, cards touch and share their cuts."""

    page: Size
    card: Size
    columns: int
    rows: int
    clear: float
    """How far all ink stays from the paper's edge."""
    bleed: float = 0

    @classmethod
    def filling(cls, page: Size, card: Size, clear: float, bleed: float = 0) -> CardGrid:
        """With as many cards as fit. Raises UsageError if none does."""
        columns, rows = how_many(page, card, clear, bleed)
        if not columns or not rows:
            raise no_room_for(card)
        return cls(page, card, columns, rows, clear, bleed)

    @property
    def lefts(self) -> list[float]:
        return self._starts(0, self.columns)

    @property
    def tops(self) -> list[float]:
        return self._starts(1, self.rows)

    def crop_marks(self, fold: bool = False) -> str:
        """An SVG fragment. Where the page is folded across its middle, that is no cut."""
        (width, height), path = self.page, []
        start, end = self._mark(self.tops[0] - self.bleed)
        for x in _cuts(self.lefts, self.card[0]):
            path.append(f"M{x:g} {start:g}V{end:g}M{x:g} {height - start:g}V{height - end:g}")
        start, end = self._mark(self.lefts[0] - self.bleed)
        for y in _cuts(self.tops, self.card[1]):
            if not (fold and abs(y - height / 2) < 0.01):
                path.append(f"M{start:g} {y:g}H{end:g}M{width - start:g} {y:g}H{width - end:g}")
        return f'<path d="{"".join(path)}" stroke-linecap="butt"/>'

    def _starts(self, axis: int, count: int) -> list[float]:
        pitch = self.card[axis] + 2 * self.bleed
        return [(self.page[axis] - count * pitch) / 2 + self.bleed + n * pitch for n in range(count)]

    def _mark(self, cards: float) -> tuple[float, float]:
        """From the paper's edge, as `cards` is. Where there is no room beside them, it runs on along the cut."""
        start = max(self.clear, cards - _MARK_GAP - _MARK_LENGTH)
        return start, max(cards - _MARK_GAP, start + _SHORTEST_MARK)


def how_many(page: Size, card: Size, clear: float, bleed: float) -> tuple[int, int]:
    """Across and down."""
    columns, rows = (int((page[axis] - 2 * (clear + _ALLOWANCE)) / (card[axis] + 2 * bleed) + 1e-6) for axis in (0, 1))
    return columns, rows


def no_room_for(card: Size) -> UsageError:
    return UsageError(
        error(
            "no-room-for-card",
            "the paper has no room for {width:g} × {height:g} mm inside that margin and bleed",
            width=card[0],
            height=card[1],
        )
    )


def _cuts(starts: Sequence[float], length: float) -> list[float]:
    return sorted({round(start + edge, 3) for start in starts for edge in (0, length)})
