"""Our own pictures, handed to WeasyPrint ready to draw.

Its SVG reader is several times slower than ours, and it puts each picture in a transparency group as large as the page,
which is slow to print. SVG that ours cannot read is left to it.
"""

import re
from typing import Any

from sheetgen.core.problems import SheetgenError
from sheetgen.render.pdf.vectors import to_operators
from sheetgen.render.templates.art import from_svg_url

_TAG = re.compile(r"<[a-z][^<>]*>")
_SVG_URL = re.compile(r"data:image/svg\+xml;base64,[\w+/=]+")


class Drawings(dict[str, Any]):
    """WeasyPrint's cache of images, by URL."""

    def taken_out(self, html: str) -> str:
        """The HTML with a short URL for each picture that is now in here. WeasyPrint reads a long one very slowly."""
        urls: dict[str, str] = {}

        def shortened(found: re.Match[str]) -> str:
            if found[0] not in urls:
                urls[found[0]] = self._add(found[0])
            return urls[found[0]]

        return _TAG.sub(lambda tag: _SVG_URL.sub(shortened, tag[0]), html)

    def _add(self, url: str) -> str:
        if (picture := from_svg_url(url)) is None:
            return url
        fragment, view, pen = picture
        short = f"drawing:{len(self)}"
        try:
            self[short] = _Drawing(to_operators(fragment, pen), view)
        except SheetgenError:
            return url
        return short


class _Drawing:
    """Stands in for WeasyPrint's SVGImage."""

    def __init__(self, operators: str, view: tuple[float, float]) -> None:
        self._operators = operators
        self._view = view

    def get_intrinsic_size(self, *_: object) -> tuple[None, None, float]:
        return None, None, self._view[0] / self._view[1]

    def draw(self, stream: Any, width: float, height: float, _: object) -> None:
        across, down = self._view
        scale = min(width / across, height / down)
        matrix = f"{scale:.6f} 0 0 {scale:.6f} {(width - scale * across) / 2:.3f} {(height - scale * down) / 2:.3f}"
        stream.extra.pop("Group", None)
        stream.stream.append(f"q 0 0 {width:.3f} {height:.3f} re W n {matrix} cm {self._operators} Q".encode())
