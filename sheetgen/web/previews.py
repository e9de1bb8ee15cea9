"""Pictures of the real pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sheetgen.api.previews import page_count, page_pngs
from sheetgen.api.printing import Printout, render_pdf
from sheetgen.core.problems import Problem

_DPI = 120


@dataclass(frozen=True)
class Preview:
    pdf: bytes
    pages: int
    advice: str
    notes: Sequence[Problem]


def make_preview(pages: Callable[[], Printout]) -> Preview:
    printout = pages()
    pdf, notes = render_pdf(printout)
    return Preview(pdf, page_count(pdf), printout.advice, notes)


def picture_of_page(pdf: bytes, number: int = 1) -> bytes:
    [picture] = page_pngs(pdf, _DPI, only=[number - 1])
    return picture
