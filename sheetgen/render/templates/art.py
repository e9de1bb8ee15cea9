"""SVG fragments as pictures in a page."""

import base64
import re

from markupsafe import Markup, escape

PEN = 'fill="none" stroke="#000" stroke-linecap="round" stroke-linejoin="round"'
PORTRAIT_SIDE = 200
PORTRAIT_PEN = 2.0
MARK_PEN = 0.8

_SVG_URL = "data:image/svg+xml;base64,"
_PICTURE = re.compile(rf'<svg [^>]*viewBox="0 0 (\S+) (\S+)"><g {PEN} stroke-width="(\S+)">(.*)</g></svg>', re.DOTALL)


def sized(width: float, height: float) -> str:
    return f"width:{width:g}mm;height:{height:g}mm"


def data_url(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def svg_url(fragment: str, view: tuple[float, float], pen: float) -> str:
    """A fragment as a whole picture, drawn by default in round black strokes of width `pen`."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {view[0]:g} {view[1]:g}">'
        f'<g {PEN} stroke-width="{pen:g}">{fragment}</g></svg>'
    )
    return data_url("image/svg+xml", svg.encode())


def from_svg_url(url: str) -> tuple[str, tuple[float, float], float] | None:
    """The fragment, view and pen of a URL that `svg_url` made."""
    try:
        found = url.startswith(_SVG_URL) and _PICTURE.fullmatch(base64.b64decode(url[len(_SVG_URL) :]).decode())
        return (found[4], (float(found[1]), float(found[2])), float(found[3])) if found else None
    except ValueError:
        return None


def backdrop(fragment: str, view: tuple[float, float], pen: float) -> str:
    """CSS that draws a fragment behind an element. Backgrounds are decoration to a screen reader."""
    return f"background:url({svg_url(fragment, view, pen)}) no-repeat center/100% 100%"


def art(
    w: float, h: float, view: tuple[float, float] | None = None, pen: float = 0, css: str = "", *, caller: object
) -> Markup:
    """For templates: `{% call art(40, 20) %}<path …/>{% endcall %}`, in millimetres unless `view` says otherwise."""
    assert callable(caller)
    view = view or (w, h)
    drawn = backdrop(str(caller()), view, pen or 0.35 * view[0] / w)
    return Markup(f'<span class="art" style="width:{w:g}mm;height:{h:g}mm;{drawn};{escape(css)}"></span>')
