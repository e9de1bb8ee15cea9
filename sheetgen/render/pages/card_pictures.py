"""A referee's own picture on a card."""

import io
from collections.abc import Callable

from markupsafe import Markup
from PIL import Image

from sheetgen.render.character_view import Photo
from sheetgen.render.pages.portraits import photo_url


def whole_picture(photo: Photo, mono: bool) -> Callable[[float, float], Markup]:
    """For a template: the picture, uncropped and as large as fits in so many millimetres."""
    across, down = Image.open(io.BytesIO(photo.content)).size

    def picture(w: float, h: float) -> Markup:
        scale = min(w / across, h / down)
        size = round(max(across * scale, 1), 1), round(max(down * scale, 1), 1)
        return Markup('<img alt="" src="{}" style="width:{:g}mm;height:{:g}mm">').format(
            photo_url(photo, size, mono), *size
        )

    return picture
