"""Pictures of the real pages."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pypdf import PdfReader

from sheetgen.api.previews import page_pngs
from sheetgen.api.printing import Printout
from sheetgen.core.problems import Problem
from sheetgen.web.turns import Turn

_DPI = 120


@dataclass(frozen=True)
class Preview:
    pdf: bytes
    pages: int
    advice: str
    notes: Sequence[Problem]


def make_preview(pages: Callable[[], Printout], turn: Turn) -> Preview:
    earlier = len(turn.notes)
    printout = pages()
    pdf = printout.pdf()
    return Preview(pdf, len(PdfReader(io.BytesIO(pdf)).pages), printout.advice, turn.notes[earlier:])


def picture_of_page(pdf: bytes, number: int = 1) -> bytes:
    [picture] = page_pngs(pdf, _DPI, only=[number - 1])
    return picture
