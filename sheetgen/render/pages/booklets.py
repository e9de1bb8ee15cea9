"""Half-size pages, two to a side, in the order that folds into a book."""

from sheetgen.render.layout.job import LaidOut
from sheetgen.render.pdf.builder import PdfBuilder
from sheetgen.render.rendered import Rendered
from sheetgen.render.style import MM, Size


def booklet_pdf(title: str, laid_out: LaidOut, paper: Size, language: str) -> Rendered:
    builder = PdfBuilder(title, language)
    padded = -(-laid_out.pages // 4) * 4
    for side in range(padded // 2):
        page = builder.new_page((paper[1], paper[0]))
        page.scale = laid_out.scale
        pair = (padded - 1 - side, side) if side % 2 == 0 else (side, padded - 1 - side)
        for half, index in enumerate(pair):
            if index < laid_out.pages:
                left = half * paper[1] / 2 * MM
                page.operators.append(f"q 1 0 0 1 {left:.3f} 0 cm {builder.page_of(laid_out, index)} Q")
    return builder.finish(duplex="short-edge")
