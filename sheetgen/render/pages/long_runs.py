"""A long run of sheets does not wait for its blank: they are filled while a spare core lays it out."""

from collections import deque
from collections.abc import Iterator

from sheetgen.render.character_view import Drawing
from sheetgen.render.layout.laying_out import LayoutQueue
from sheetgen.render.pages.page_sides import PageSide
from sheetgen.render.pdf.vectors import to_operators
from sheetgen.render.templates.art import PORTRAIT_PEN

LONG_RUN = 300
"""Characters. A shorter run would be filled before a worker had even started."""


def filled_ahead(sides: Iterator[PageSide]) -> Iterator[PageSide]:
    """The same sides. Only those of the first one's design are held back, since each design takes much memory."""
    waiting = deque([next(sides)])
    blank = waiting[0].pieces[0].blank
    with LayoutQueue() as queue:
        queue.add(blank.document.job())
        if queue.has_jobs:
            queue.get_ready()
        while queue.is_at_work and (side := next(sides, None)):
            waiting.append(side)
            if side.pieces[0].blank.design is not blank.design:
                break
            _convert_portraits(side)
        # This puts the page where `Blank.laid_out` will find it.
        queue.results()
    while waiting:
        yield waiting.popleft()
    yield from sides


def _convert_portraits(side: PageSide) -> None:
    """`to_operators` remembers them."""
    for piece in side.pieces:
        if isinstance(piece.view.picture, Drawing):
            for layer in piece.view.picture.layers:
                to_operators(layer, PORTRAIT_PEN)
