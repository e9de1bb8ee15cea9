"""Players' own pictures."""

import io
from functools import lru_cache

from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError, error
from sheetgen.render.character_view import Photo
from sheetgen.render.layout.libraries import IMPORT_LOCK

_LONGEST_SIDE = 900
"""Over 300 dots an inch in the largest frame."""
_DOTS_PER_MM = 12
_SMALL_BYTES = 300_000


@lru_cache(maxsize=32)
def load_photo(content: bytes) -> Photo:
    """Checks a picture's size before unpacking it, turns it upright and scales it down."""
    try:
        with IMPORT_LOCK:
            return _scaled_down(_opened(content), content)
    except (OSError, ValueError, SyntaxError):
        raise SheetgenError(
            error("damaged-picture", "the picture is damaged, or is not a PNG, JPEG or WebP file")
        ) from None


def _opened(content: bytes) -> ImageFile.ImageFile:
    # Not by Image.open, which warns of a large picture before we can refuse it.
    opened: ImageFile.ImageFile
    if content.startswith(b"\x89PNG"):
        opened = PngImagePlugin.PngImageFile(io.BytesIO(content))
    elif content.startswith(b"RIFF"):
        opened = WebPImagePlugin.WebPImageFile(io.BytesIO(content))
    else:
        opened = JpegImagePlugin.JpegImageFile(io.BytesIO(content))
    if opened.width * opened.height > limits.PIXELS:
        raise SheetgenError(
            error(
                "picture-too-large",
                "the picture is over the limit of {limit} megapixels",
                limit=limits.PIXELS // 10**6,
                hint="Scale it down.",
            )
        )
    return opened


def _scaled_down(opened: ImageFile.ImageFile, content: bytes) -> Photo:
    if opened.format == "JPEG" and max(opened.size) <= _LONGEST_SIDE and not opened.getexif():
        opened.load()
        return Photo(content)
    opened.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
    image: Image.Image = opened
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 256).convert("L")
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    return Photo(encoded(on_white))


def for_passing_on(content: bytes) -> bytes:
    """A small picture as it is. A camera's is scaled down, which also drops the record of where it was taken."""
    photo = load_photo(content)
    is_plain = len(content) <= _SMALL_BYTES and not Image.open(io.BytesIO(content)).getexif()
    return content if is_plain else photo.content


@lru_cache(maxsize=32)
def framed(photo: Photo, size: tuple[float, float], mono: bool) -> Image.Image:
    """The photo cropped to a frame of so many millimetres; in mono, as black dots."""
    dots = round(size[0] * _DOTS_PER_MM), round(size[1] * _DOTS_PER_MM)
    cropped = ImageOps.fit(Image.open(io.BytesIO(photo.content)).convert("RGB"), dots, centering=(0.5, 0.4))
    return ImageOps.autocontrast(cropped.convert("L")).convert("1") if mono else cropped


def encoded(image: Image.Image) -> bytes:
    """PNG for black dots, JPEG for the rest."""
    file = io.BytesIO()
    image.save(file, "PNG" if image.mode == "1" else "JPEG", quality=88)
    return file.getvalue()
