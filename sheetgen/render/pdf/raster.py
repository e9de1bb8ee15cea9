"""Pages as pictures."""

import io
from collections.abc import Iterable, Iterator

import pypdfium2

from sheetgen.render.layout.engine import RENDER_LOCK


def page_pngs(pdf: bytes, dpi: float = 150, only: Iterable[int] | None = None) -> Iterator[bytes]:
    """Every page, or `only` those with these indexes."""
    with RENDER_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        document.init_forms()
    try:
        for index in range(len(document)) if only is None else only:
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
