"""Choices that apply to every kind of page."""

from dataclasses import dataclass
from pathlib import Path

from sheetgen.core.catalogues import ENGLISH

MM = 72 / 25.4
"""Points in a millimetre. Templates and layouts speak millimetres; type and PDF, points."""

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
MARGIN = 10.0
CONTENT_WIDTH = 190.0
"""The same on both papers, so that slots can have fixed widths."""

_UNPRINTABLE = 6.5
"""Many printers put nothing within 6.4 mm of the edge."""
_OVERHANG = 1.0
"""How far a design's art may reach into the margin."""

Size = tuple[float, float]


@dataclass(frozen=True)
class Style:
    paper: str = "a4"
    mono: bool = False
    large_print: bool = False
    templates: Path | None = None
    margin: float = 0
    """The printer can put no ink nearer to the edge than this."""
    language: str = ENGLISH

    @property
    def page(self) -> Size:
        return PAPERS[self.paper]

    @property
    def side_margin(self) -> float:
        return (self.page[0] - CONTENT_WIDTH) / 2

    @property
    def clear_edge(self) -> float:
        """What pages of a true size, such as cards, leave empty."""
        return max(_UNPRINTABLE, self.margin)

    @property
    def scale(self) -> float:
        """How much smaller all other pages are printed, about their middle, to keep the margin."""
        width = self.page[0]
        return min(1, (width - 2 * self.margin) / (width - 2 * (MARGIN - _OVERHANG)))

    @property
    def smallest_type(self) -> float:
        """The size in points below which a value is never shrunk."""
        return 16 if self.large_print else 8
