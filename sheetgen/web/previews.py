"""Pictures of the real pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, Response, abort

from sheetgen.api.previews import page_count, page_pngs
from sheetgen.api.printing import render_pdf
from sheetgen.api.workspace import digest
from sheetgen.core import limits
from sheetgen.core.memory import Memory
from sheetgen.core.problems import Problem
from sheetgen.web.orders import Order

previews = Blueprint("previews", __name__)

_DPI = 120


@dataclass(frozen=True)
class Preview:
    key: str
    pdf: bytes
    pages: int
    advice: str
    notes: Sequence[Problem]

    def page_number(self, typed: str) -> int:
        return min(max(int(typed), 1), self.pages) if typed.isdecimal() and len(typed) < 9 else 1


_PREVIEWS = Memory[Preview](64, limits.PDF_BYTES, lambda preview: len(preview.pdf))


def preview_of(order: Order) -> Preview | None:
    """Raises SheetgenError if it cannot be printed."""
    if order.preview is None:
        return None
    key = digest([order.things, order.facts])
    if known := _PREVIEWS.recall(key):
        return known
    printout = order.preview()
    pdf, notes = render_pdf(printout)
    return _PREVIEWS.keep(key, Preview(key, pdf, page_count(pdf), printout.advice, notes))


def picture_of_page(pdf: bytes, number: int = 1) -> Response:
    [picture] = page_pngs(pdf, _DPI, only=[number - 1])
    return Response(picture, mimetype="image/png")


@previews.get("/previews/<key>/<number>.png")
def picture(key: str, number: str) -> Response:
    preview = _PREVIEWS.recall(key) or abort(404)
    return picture_of_page(preview.pdf, preview.page_number(number))
