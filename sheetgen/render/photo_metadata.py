"""Whether a picture file holds anything but its picture, such as where it was taken."""

import re

_PNG_CHUNKS = {b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND", b"gAMA", b"cHRM", b"sRGB", b"pHYs", b"sBIT", b"bKGD"}
_WEBP_CHUNKS = {b"VP8 ", b"VP8L", b"VP8X", b"ALPH"}
_PLAIN_JPEG_START = re.compile(rb"\xff\xd8(?:\xff\xe0\x00\x10JFIF)?")
_JPEG_EXTRA = re.compile(rb"\xff[\xd9\xe0-\xef\xfe]")
"""The marker of a comment, of a program's own data, or of the picture's end. Pixel data never has these bytes."""


def is_bare(content: bytes) -> bool:
    """Only what is known to be harmless counts as bare."""
    if start := _PLAIN_JPEG_START.match(content):
        return content.endswith(b"\xff\xd9") and not _JPEG_EXTRA.search(content, start.end(), len(content) - 2)
    is_png = content.startswith(b"\x89PNG")
    at = 8 if is_png else 12
    while at < len(content):
        first, second = content[at : at + 4], content[at + 4 : at + 8]
        if is_png and second in _PNG_CHUNKS:
            at += 12 + int.from_bytes(first, "big")
        elif not is_png and first in _WEBP_CHUNKS:
            length = int.from_bytes(second, "little")
            at += 8 + length + length % 2
        else:
            return False
    return at == len(content)
