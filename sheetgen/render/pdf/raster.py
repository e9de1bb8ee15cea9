"""Pages as pictures."""

import io
import threading
from collections.abc import Iterable, Iterator

import pypdfium2

PDFIUM_LOCK = threading.RLock()
"""PDFium may be called by one thread at a time, whichever documents they work on."""


def page_count(pdf: bytes) -> int:
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def page_pngs(pdf: bytes, dpi: float = 150, only: Iterable[int] | None = None) -> Iterator[bytes]:
    """Every page, or `only` those with these indexes."""
    with PDFIUM_LOCK:
        document = pypdfium2.PdfDocument(pdf)
        document.init_forms()
        count = len(document)
    try:
        for index in range(count) if only is None else only:
            with PDFIUM_LOCK:
                page = document[index]
                bitmap = page.render(scale=dpi / 72)
                image = bitmap.to_pil().copy()
                bitmap.close()
                page.close()
            file = io.BytesIO()
            image.save(file, "PNG", dpi=(dpi, dpi), compress_level=3)
            yield file.getvalue()
    finally:
        with PDFIUM_LOCK:
            document.close()
