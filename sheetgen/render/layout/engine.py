"""WeasyPrint, kept off the network and made to speak up."""

from __future__ import annotations

import contextlib
import io
import logging
import sys
import threading
import warnings
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from sheetgen.core.problems import Problem, SheetgenError, SheetgenWarning
from sheetgen.core.words import quoted
from sheetgen.render.layout.drawings import Drawings

RENDER_LOCK = threading.RLock()
"""Pango, ReportLab's fonts and PDFium each hold state that threads must not share."""

_FIXED_DATE = datetime(2000, 1, 1, tzinfo=UTC)
_PANGO_FIXES = {
    "darwin": "Install it with Homebrew: brew install pango.",
    "win32": "Install MSYS2 from msys2.org, and in its shell run: pacman -S mingw-w64-x86_64-pango.",
}
_PANGO_ON_LINUX = (
    "On Debian or Ubuntu run: sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0. "
    "Elsewhere install the package pango."
)


@cache
def weasyprint() -> Any:
    """The module, imported on first use since it is slow and needs Pango."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint as module
    except OSError:
        fix = _PANGO_FIXES.get(sys.platform, _PANGO_ON_LINUX)
        hint = f"{fix} Or use conda with environment.yml. Or write HTML (-o NAME.html) and print that from a browser."
        raise SheetgenError("PDF and PNG files need the Pango library, which was not found", hint) from None
    from PIL import ImageFile

    # WeasyPrint switches this on for everyone, and half a photograph would then print without a word.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    return module


@cache
def _font_configuration() -> Any:
    return weasyprint().text.fonts.FontConfiguration()


def _fetcher(files: Mapping[str, Path]) -> Any:
    urls = weasyprint().urls

    class OwnFilesOnly(urls.URLFetcher):  # type: ignore[misc,name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if url.startswith("data:"):
                return super().fetch(url, headers)
            if url not in files:
                raise PermissionError("pages may load nothing but their fonts and data: URLs")
            return urls.URLFetcherResponse(url, files[url].read_bytes(), {"Content-Type": "font/ttf"})

    return OwnFilesOnly(allowed_protocols={"data"}, allow_redirects=False)


class _Listener(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.records: list[logging.LogRecord] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)


@contextlib.contextmanager
def _listening() -> Iterator[None]:
    """Whatever would be missing from the page is an error, and any other complaint is a warning."""
    listener, logger = _Listener(), logging.getLogger("weasyprint")
    with RENDER_LOCK:
        logger.addHandler(listener)
        try:
            yield
        finally:
            logger.removeHandler(listener)
    faults = []
    for message, level in {record.getMessage()[:300]: record.levelno for record in listener.records}.items():
        if level >= logging.ERROR or ".notdef" in message or "cannot be loaded" in message:
            faults.append(Problem(f"the page cannot be printed faithfully: {message}"))
        else:
            warnings.warn(f"the renderer says: {message}", SheetgenWarning, stacklevel=2)
    if faults:
        raise SheetgenError(faults)


class LaidOut:
    """HTML laid out on pages. `files` are the font files that it may load, by URL."""

    def __init__(self, html: str, files: Mapping[str, Path], tagged: bool = False) -> None:
        self._options: dict[str, Any] = {"pdf_variant": "pdf/ua-1", "pdf_tags": True} if tagged else {}
        source = weasyprint().HTML(string=html, url_fetcher=_fetcher(files), base_url="sheetgen:/")
        with _listening():
            self._document = source.render(font_config=_font_configuration(), cache=Drawings(), **self._options)
        self.source = source.etree_element

    @property
    def page_boxes(self) -> list[Any]:
        """WeasyPrint's own tree of boxes. It is not a public interface, hence the pinned version."""
        return [page._page_box for page in self._document.pages]

    def pdf(self, attachments: Mapping[str, bytes] | None = None) -> bytes:
        attached = [
            weasyprint().Attachment(
                string=content, name=name, description=quoted(name), created=_FIXED_DATE, modified=_FIXED_DATE
            )
            for name, content in (attachments or {}).items()
        ]
        with _listening():
            pdf: bytes = self._document.write_pdf(attachments=attached, **self._options)
        return pdf
