"""Pages as pictures."""

import io
from collections.abc import Iterator

import pypdfium2

from sheetgen.render.engine import RENDER_LOCK


def page_pngs(pdf: bytes, dpi: float = 150) -> Iterator[bytes]:
    with RENDER_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        document.init_forms()
    try:
        for index in range(len(document)):
            with RENDER_LOCK:
                page = document[index]
                bitmap = page.render(scale=dpi / 72)
                image = bitmap.to_pil().copy()
                bitmap.close()
                page.close()
            file = io.BytesIO()
            image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield file.getvalue()
    finally:
        with RENDER_LOCK:
            document.close()
