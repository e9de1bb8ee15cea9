"""What goes into layout and what comes out. Both are plain data, for the cache and for other processes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.core.problems import Problem, note
from sheetgen.render.layout.causes import Causes
from sheetgen.render.pdf.objects import PlainPdf
from sheetgen.render.rendered import Rendered

_TOLERANCE = 0.25


class Rect(NamedTuple):
    """Millimetres from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: Rect) -> bool:
        gaps = other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom
        return min(gaps) >= -_TOLERANCE

    def meets(self, other: Rect) -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > _TOLERANCE


class FontFile(NamedTuple):
    path: str
    family: str
    bold: bool
    italic: bool


@dataclass(frozen=True)
class LayoutJob:
    title: str
    html: str
    fonts: tuple[FontFile, ...]
    """The only fonts that it can be set in."""
    pages: int | None = None
    """How many pages it must come to."""
    tagged: bool = False
    cacheable: bool = False
    """It holds nothing of any character."""
    duplex: str | None = None
    """The edge that the paper is flipped on, if it is for both sides."""
    scale: float = 1
    """The size at which each page is printed, about its middle."""
    bleed: float | None = None
    """For a print shop: the millimetres to be trimmed off each edge of a page."""
    causes: Causes = field(default_factory=Causes)
    """For saying why, if something does not fit."""


@dataclass(frozen=True, eq=False)
class LaidOut:
    """`slots` has the place of each slot by its number. `complaints` are WeasyPrint's, in its own words."""

    content: PlainPdf
    slots: Mapping[int, Rect]
    complaints: tuple[str, ...] = ()
    duplex: str | None = None
    scale: float = 1

    @property
    def pages(self) -> int:
        return len(self.content.pages)

    @property
    def notes(self) -> tuple[Problem, ...]:
        return tuple(note("renderer-says", "the renderer says: {text}", text=text) for text in self.complaints)

    @property
    def rendered(self) -> Rendered:
        """As a PDF of its own."""
        from sheetgen.render.pdf.joining import joined_pdf

        return joined_pdf([self])
