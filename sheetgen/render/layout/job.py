"""What goes into layout and what comes out. Both are plain data, for the cache and for other processes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from sheetgen.core.problems import Problem, note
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
    attachments: Mapping[str, bytes] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class LaidOut:
    """`slots` has the place of each slot by its number. `complaints` are WeasyPrint's, in its own words."""

    pdf: bytes
    pages: int
    slots: Mapping[int, Rect]
    complaints: tuple[str, ...] = ()

    @property
    def notes(self) -> tuple[Problem, ...]:
        return tuple(note("renderer-says", "the renderer says: {text}", text=text) for text in self.complaints)

    @property
    def rendered(self) -> Rendered:
        return Rendered(self.pdf, self.notes)
