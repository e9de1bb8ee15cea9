"""Our own pictures, handed to WeasyPrint ready to draw.

Its SVG reader is several times slower than ours, and it puts each picture in a transparency group as large as the page,
which is slow to print. SVG that ours cannot read is left to it.
"""

from typing import Any

from sheetgen.core.problems import SheetgenError
from sheetgen.render.pdf.vectors import to_operators
from sheetgen.render.templates.art import from_svg_url


class Drawings(dict[str, Any]):
    """WeasyPrint's cache of images, by URL. It fills itself when asked."""

    def __contains__(self, url: object) -> bool:
        if super().__contains__(url):
            return True
        if not isinstance(url, str) or (picture := from_svg_url(url)) is None:
            return False
        fragment, view, pen = picture
        try:
            self[url] = _Drawing(to_operators(fragment, pen), view)
        except SheetgenError:
            return False
        return True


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
