"""Players' own pictures."""

import hashlib
import io
from functools import lru_cache
from math import ceil

from PIL import Image, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin, WebPImagePlugin

from sheetgen.core import limits
from sheetgen.core.memory import Memory
from sheetgen.core.problems import SheetgenError, error
from sheetgen.render.character_view import Photo
from sheetgen.render.layout.libraries import IMPORT_LOCK
from sheetgen.render.photo_metadata import is_bare
from sheetgen.render.webp import scaled_webp

_LONGEST_SIDE = 900
"""Over 300 dots an inch in the largest frame."""
_DOTS_PER_MM = 12
_ANIMATION_PIXELS = 20_000_000
"""An animated WebP can only be unpacked whole."""
_SMALL_BYTES = 300_000


_LOADED = Memory[Photo](32)
"""By a digest of the file, which may itself be far too large to keep."""


def load_photo(content: bytes) -> Photo:
    """Checks a picture's size before unpacking it, turns it upright, scales it down and drops all else in its file."""
    digest = hashlib.sha256(content).hexdigest()
    if photo := _LOADED.recall(digest):
        return photo
    try:
        with IMPORT_LOCK:
            return _LOADED.keep(digest, _scaled_down(_opened(content), content))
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
    limit = _ANIMATION_PIXELS if _is_animated_webp(opened) else limits.PIXELS
    if opened.width * opened.height > limit:
        raise SheetgenError(
            error(
                "picture-too-large",
                "the picture is over the limit of {limit} megapixels",
                limit=limit // 10**6,
                hint="Scale it down.",
            )
        )
    return opened


def _is_animated_webp(opened: ImageFile.ImageFile) -> bool:
    return isinstance(opened, WebPImagePlugin.WebPImageFile) and opened.is_animated


def _scaled_down(opened: ImageFile.ImageFile, content: bytes) -> Photo:
    if opened.format == "JPEG" and max(opened.size) <= _LONGEST_SIDE and is_bare(content):
        opened.load()
        return Photo(content)
    opened.draft("RGB", (_LONGEST_SIDE, _LONGEST_SIDE))
    image: Image.Image = opened
    if max(opened.size) > 4 * _LONGEST_SIDE:
        factor = max(opened.size) // (2 * _LONGEST_SIDE)
        size = ceil(opened.width / factor), ceil(opened.height / factor)
        is_still_webp = opened.format == "WEBP" and not _is_animated_webp(opened)
        image = (is_still_webp and scaled_webp(content, size)) or _reduced(opened, factor, size)
        image.info["exif"] = opened.getexif().tobytes()
    image = _in_eight_bits(image)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright).convert("RGB")
    return Photo(encoded(on_white))


def _reduced(image: Image.Image, factor: int, size: tuple[int, int]) -> Image.Image:
    """A strip at a time, since Pillow would first copy the whole of a picture that can be transparent."""
    small = Image.new("RGBA", size)
    for top in range(0, image.height, 64 * factor):
        strip = image.crop((0, top, image.width, min(top + 64 * factor, image.height)))
        small.paste(_in_eight_bits(strip).convert("RGBA").reduce(factor), (0, top // factor))
    return small


def _in_eight_bits(image: Image.Image) -> Image.Image:
    return image.point(lambda level: level / 256).convert("L") if image.mode.startswith("I") else image


def for_passing_on(content: bytes) -> bytes:
    """A small picture as it is, if its file holds nothing else. Any other is scaled down and written anew."""
    photo = load_photo(content)
    return content if len(content) <= _SMALL_BYTES and is_bare(content) else photo.content


@lru_cache(maxsize=32)
def framed(photo: Photo, size: tuple[float, float], mono: bool) -> Image.Image:
    """The photo cropped to a frame of so many millimetres; in mono, as black dots.

    One that is too tall loses its foot, since the head is at the top.
    """
    dots = round(size[0] * _DOTS_PER_MM), round(size[1] * _DOTS_PER_MM)
    cropped = ImageOps.fit(Image.open(io.BytesIO(photo.content)).convert("RGB"), dots, centering=(0.5, 0))
    return ImageOps.autocontrast(cropped.convert("L")).convert("1") if mono else cropped


def encoded(image: Image.Image) -> bytes:
    """PNG for black dots, JPEG for the rest."""
    file = io.BytesIO()
    bare = image.copy()
    bare.info.clear()
    bare.save(file, "PNG" if image.mode == "1" else "JPEG", quality=88)
    return file.getvalue()
