"""WeasyPrint, kept off the network and made to speak up."""

from __future__ import annotations

import logging
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from sheetgen.core.problems import SheetgenError, error, raise_errors
from sheetgen.render.layout import inspection
from sheetgen.render.layout.drawings import Drawings
from sheetgen.render.layout.embedded_fonts import EmbeddedFonts
from sheetgen.render.layout.font_map import font_map
from sheetgen.render.layout.job import LaidOut, LayoutJob
from sheetgen.render.layout.libraries import weasyprint
from sheetgen.render.layout.unused_rules import without_unused_rules
from sheetgen.render.pdf.objects import PlainPdf
from sheetgen.render.style import MM

_TAGGED = {"pdf_variant": "pdf/ua-1", "pdf_version": "1.7", "pdf_tags": True}
_PANGO_LOCK = threading.Lock()
"""Threads must not share a font map, and WeasyPrint has one logger for all of them."""


def run_weasyprint(job: LayoutJob) -> LaidOut:
    """Raises SheetgenError unless everything fits and is printed."""
    module = weasyprint()
    options = module.DEFAULT_OPTIONS | (_TAGGED if job.tagged else {})
    drawings = Drawings()
    head, between, body = job.html.partition("</style>")
    html = drawings.taken_out(without_unused_rules(head, body) + between + body)
    source = module.HTML(string=html, url_fetcher=_data_urls_only(), base_url="sheetgen:/")
    complaints: list[str] = []
    with _PANGO_LOCK:
        with _listening(complaints):
            document = source.render(font_config=font_map(job.fonts), **options | {"cache": drawings})
        # WeasyPrint's tree of boxes is not a public interface, hence the pinned version.
        pages = [page._page_box for page in document.pages]
        raise_errors(inspection.faults(job, pages, source.etree_element))
        slots = inspection.slot_rects(pages)
        document.fonts = EmbeddedFonts()
        with _listening(complaints):
            content = PlainPdf.of(module.pdf.generate_pdf(document, None, 1, **options))
    _check_fonts(job, document.fonts.values())
    if job.bleed is not None:
        _set_trim_boxes(content, job.bleed * MM)
    return LaidOut(content, slots, tuple(dict.fromkeys(complaints)), job.duplex, job.scale)


def _check_fonts(job: LayoutJob, embedded: Iterable[Any]) -> None:
    """Pango takes another font, without a word, for one that it cannot find."""
    if strangers := {font.family for font in embedded} - {font.family for font in job.fonts}:
        raise SheetgenError(
            error(
                "wrong-font",
                "{title}: sheetgen’s own fonts were not loaded, and it would be printed in {fonts:quoted and}",
                title=job.title,
                fonts=sorted(strangers),
            )
        )


def _set_trim_boxes(content: PlainPdf, bleed: float) -> None:
    for index, number in enumerate(content.pages):
        width, height = content.page_size(index)
        content.objects[number]["TrimBox"] = [f"{edge:.3f}" for edge in (bleed, bleed, width - bleed, height - bleed)]


def _data_urls_only() -> Any:
    class DataUrlsOnly(weasyprint().urls.URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: object = None) -> Any:
            if not url.startswith("data:"):
                raise PermissionError("pages may load nothing but data: URLs")
            return super().fetch(url, headers)

    return DataUrlsOnly(allowed_protocols={"data"}, allow_redirects=False)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextmanager
def _listening(complaints: list[str]) -> Iterator[None]:
    """Raises for whatever would be missing from the page, and adds all else that WeasyPrint says to `complaints`."""
    listener, logger = _Listener(), logging.getLogger("weasyprint")
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)
    faults = []
    for text, level in {record.getMessage()[:300]: record.levelno for record in listener.records}.items():
        # A letter that prints as a box is only a warning to WeasyPrint, which has no other way to tell of it.
        if level >= logging.ERROR or ".notdef" in text:
            faults.append(error("not-faithful", "the page cannot be printed faithfully: {text}", text=text))
        else:
            complaints.append(text)
    if faults:
        raise SheetgenError(faults)
