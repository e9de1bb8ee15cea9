"""Filled slots as HTML."""

from markupsafe import Markup, escape

from sheetgen.render import photos
from sheetgen.render.character_view import Drawing, Photo, View
from sheetgen.render.pages.filling import Filled
from sheetgen.render.templates.art import MARK_PEN, PORTRAIT_PEN, PORTRAIT_SIDE, data_url, svg_url
from sheetgen.render.templates.design import font_stack
from sheetgen.render.templates.slots import PictureSlot, Slot
from sheetgen.render.text.fitting import FittedText, Line
from sheetgen.render.text.fonts import Font


def slot_insides(filled: Filled) -> dict[Slot, str]:
    insides: dict[Slot, str] = {slot: fitted_html(fitted) for slot, fitted in filled.texts}
    for mark in filled.marks:
        said = escape(mark.label if mark.item is None else f"{mark.label}: {mark.item}")
        source = svg_url(mark.art, mark.view, MARK_PEN)
        insides[mark] = f'<img alt="{said}, marked" src="{source}" style="{_sized(*mark.size)}">'
    for slot in filled.blank.pictures:
        insides[slot] = str(picture_html(filled.view, slot, filled.blank.design.style.mono))
    return insides


def fitted_html(fitted: FittedText) -> str:
    return "".join(_line_html(line, fitted) for line in fitted.lines)


def fonts_of(fitted: FittedText) -> list[Font]:
    return [font for line in fitted.lines for font, _ in line.runs]


def picture_html(view: View, slot: PictureSlot, mono: bool) -> Markup:
    corners = " ".join(f"{radius:g}mm" for radius in slot.corners)
    if isinstance(view.picture, Drawing):
        left, top, side = slot.drawing_square
        source = svg_url("".join(view.picture.layers), (PORTRAIT_SIDE, PORTRAIT_SIDE), PORTRAIT_PEN)
        place = f"left:{left:g}mm;top:{top:g}mm;{_sized(side, side)}"
    elif isinstance(view.picture, Photo):
        content = photos.encoded(photos.framed(view.picture, slot.size, mono))
        source, place = data_url("image/png" if mono else "image/jpeg", content), _sized(*slot.size)
    else:
        return Markup()
    image = f'<img alt="Portrait of {escape(view.name)}" src="{source}" style="position:absolute;{place}">'
    return Markup(
        f'<span style="display:block;{_sized(*slot.size)};overflow:hidden;border-radius:{corners}">{image}</span>'
    )


def _sized(width: float, height: float) -> str:
    return f"width:{width:g}mm;height:{height:g}mm"


def _font_css(fonts: list[Font]) -> str:
    return f"font-family:{font_stack(fonts)}!important;font-weight:{700 if fonts[0].bold else 400}!important"


def _line_html(line: Line, fitted: FittedText) -> str:
    """The strut stands on the baseline, which puts that exactly where the fitting step said."""
    size = f"font-size:{fitted.size:g}pt!important"
    if line.shaped:
        # One element, since WeasyPrint orders right-to-left text only inside one.
        pieces = [([font for font, _ in line.runs], "".join(text for _, text in line.runs))]
    else:
        pieces = [([font], text) for font, text in line.runs]
    text = "".join(f'<span style="{_font_css(fonts)};{size}">{escape(text)}</span>' for fonts, text in pieces)
    strut = f'<span class="strut" style="height:{line.baseline:.3f}pt"></span>'
    return f'<span class="set" style="left:{line.x:.3f}pt;{size};line-height:0!important">{strut}{text}</span>'
