"""A character's picture as HTML."""

from markupsafe import Markup, escape

from sheetgen.core.translator import translator
from sheetgen.render.character_view import Drawing, Photo, View
from sheetgen.render.style import Style
from sheetgen.render.templates.art import PORTRAIT_PEN, PORTRAIT_SIDE, data_url, sized, svg_url
from sheetgen.render.templates.slots import PictureSlot


def drawing_url(drawing: Drawing) -> str:
    return svg_url("".join(drawing.layers), (PORTRAIT_SIDE, PORTRAIT_SIDE), PORTRAIT_PEN)


def photo_url(photo: Photo, size: tuple[float, float], mono: bool) -> str:
    from sheetgen.render import photos

    return data_url("image/png" if mono else "image/jpeg", photos.encoded(photos.framed(photo, size, mono)))


def picture_html(view: View, slot: PictureSlot, style: Style) -> Markup:
    corners = " ".join(f"{radius:g}mm" for radius in slot.corners)
    if isinstance(view.picture, Drawing):
        left, top, side = slot.drawing_square
        source, place = drawing_url(view.picture), f"left:{left:g}mm;top:{top:g}mm;{sized(side, side)}"
    elif isinstance(view.picture, Photo):
        source, place = photo_url(view.picture, slot.size, style.mono), sized(*slot.size)
    else:
        return Markup()
    _ = translator(style.language)
    said = escape(_("Portrait of {name}", name=view.name))
    image = f'<img alt="{said}" src="{source}" style="position:absolute;{place}">'
    return Markup(
        f'<span style="display:block;{sized(*slot.size)};overflow:hidden;border-radius:{corners}">{image}</span>'
    )
