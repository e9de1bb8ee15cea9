"""Characters shared out over the sides of paper, for either engine."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from sheetgen.core.problems import Problem, collecting, raise_errors
from sheetgen.render.character_view import View
from sheetgen.render.pages.arrangements import Arrangement, Position
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pages.filling import Filled, fill
from sheetgen.render.templates.design import Design


@dataclass(frozen=True)
class PageSide:
    """One side of paper, with a piece in each of its first cells."""

    pieces: Sequence[Filled]

    @property
    def arrangement(self) -> Arrangement:
        return self.pieces[0].blank.arrangement

    @property
    def bookmark(self) -> str:
        names = (" ".join(piece.view.name.split()) for piece in self.pieces if piece.view.name)
        return "" if self.arrangement.kind == "continued" else ", ".join(names)

    def positions(self) -> Iterator[tuple[Filled, Position]]:
        cells = zip(self.pieces, self.arrangement.cells, strict=False)
        return ((piece, position) for piece, cell in cells for position in cell)


def page_sides(characters: Iterable[tuple[Design, View]], kind: str) -> Iterator[PageSide]:
    """Each side, followed by its characters' continuation pages. Every problem is raised together at the end."""
    waiting: list[Filled] = []
    problems: list[Problem] = []
    for design, view in characters:
        blank = blank_of(design, kind, not view.name, view.variant(kind))
        with collecting(problems):
            waiting.append(fill(blank, view))
        if len(waiting) == len(blank.arrangement.cells):
            yield from _with_continuations(waiting)
            waiting = []
    raise_errors(dict.fromkeys(problems))
    if waiting:
        yield from _with_continuations(waiting)


def _with_continuations(pieces: Sequence[Filled]) -> list[PageSide]:
    return [PageSide(pieces), *(PageSide([further]) for piece in pieces for further in piece.continuations)]
