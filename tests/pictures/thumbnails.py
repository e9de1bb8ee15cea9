"""Pages as small grey pictures, and where two such pictures differ.

Each pixel stands for a 2 mm square of paper. That evens out anti-aliasing, while one lost acorn still shows.
"""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from sheetgen.core.version import VERSION
from tests.pages import pages_of

SQUARE_MM = 2
PIXELS_PER_MM = 8
GREY_STEP = 4
TOLERANCE = 16
"""Out of 255, for any one square."""

FOOTER_MM = 115


def reference_path(game, kind):
    return Path(__file__).parent / game / f"{kind}.png"


def thumbnail(pdf, version=VERSION):
    """All the pages, side by side."""
    return side_by_side([shrunk(without_version(page, version)) for page in pages_of(pdf)])


def without_version(page, version):
    """Leaves out the footer's line, where a longer version number would move all that follows it."""
    picture = page.grey_picture(PIXELS_PER_MM * 25.4)
    if f"sheetgen {version}" in page.text:
        for found in page.find(f"sheetgen {version}"):
            box = (found.left - 1, found.top - 0.4, found.left + FOOTER_MM, found.bottom + 0.4)
            ImageDraw.Draw(picture).rectangle([edge * PIXELS_PER_MM for edge in box], fill=255)
    return picture


def shrunk(picture):
    """Blended, so that a line on the edge of a square counts in both. Few greys keep the file small."""
    size = [int(side / PIXELS_PER_MM / SQUARE_MM + 0.25) for side in picture.size]
    small = picture.resize(size, Image.Resampling.BILINEAR)
    return small.point(lambda grey: 255 - round((255 - grey) / GREY_STEP) * GREY_STEP)


def side_by_side(pictures):
    strip = Image.new("L", (sum(each.width for each in pictures), max(each.height for each in pictures)), 255)
    left = 0
    for picture in pictures:
        strip.paste(picture, (left, 0))
        left += picture.width
    return strip


def difference(expected, found):
    """Says in words how the pictures differ, or is None if they are alike."""
    if expected.size != found.size:
        return "the number or size of the pages differs"
    changed = ImageChops.difference(expected.convert("L"), found).point(lambda gap: 255 * (gap > TOLERANCE))
    if not (box := changed.getbbox()):
        return None
    left, top, right, bottom = (edge * SQUARE_MM for edge in box)
    return f"with the pages side by side, they differ from {left} to {right} mm across and {top} to {bottom} mm down"
