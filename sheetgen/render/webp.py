"""Unpacking a large WebP straight to a small picture.

Pillow holds four copies of the whole, which for 50 megapixels is 800 MB. The libwebp under it can scale as it reads.
"""

import ctypes
from ctypes import c_int, c_size_t, c_uint32, c_void_p

from PIL import Image

_ABI = 0x0209
"""The version of libwebp's interface that `_Config` follows. A library that has another layout refuses it."""
_RGBA = 1


class _Config(ctypes.Structure):
    """libwebp's WebPDecoderConfig. Only the fields that are set here have their own names."""

    _fields_ = (
        ("input", c_uint32 * 10),
        ("colorspace", c_int),
        ("size", c_int * 2),
        ("is_external_memory", c_int),
        ("rgba", c_void_p),
        ("stride", c_int),
        ("rgba_size", c_size_t),
        ("rest_of_output", ctypes.c_byte * 80),
        ("filtering_and_cropping", c_int * 7),
        ("use_scaling", c_int),
        ("scaled_width", c_int),
        ("scaled_height", c_int),
        ("other_options", c_uint32 * 9),
    )


def scaled_webp(content: bytes, size: tuple[int, int]) -> Image.Image | None:
    """Not for an animation. None where Pillow does not give access to its libwebp, as on Windows."""
    from PIL import _webp

    try:
        library = ctypes.CDLL(_webp.__file__)
        prepare, decode = library.WebPInitDecoderConfigInternal, library.WebPDecode
    except (OSError, AttributeError):
        return None
    config, pixels = _Config(), ctypes.create_string_buffer(4 * size[0] * size[1])
    if ctypes.sizeof(c_void_p) != 8 or not prepare(ctypes.byref(config), _ABI):
        return None
    config.colorspace, config.is_external_memory = _RGBA, 1
    config.rgba, config.stride, config.rgba_size = ctypes.addressof(pixels), 4 * size[0], len(pixels)
    config.use_scaling, config.scaled_width, config.scaled_height = 1, *size
    if status := decode(content, c_size_t(len(content)), ctypes.byref(config)):
        raise ValueError(status)
    return Image.frombytes("RGBA", size, pixels.raw)
