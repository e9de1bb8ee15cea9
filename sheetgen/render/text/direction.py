"""Text that is read from the right, such as Arabic and Hebrew, among text that is not."""

import re
import unicodedata
from functools import cache

_OPEN, _CLOSE = "\u2067", "\u2069"
"""What stands between these runs from the right, and does not disturb what stands around them."""
_ISOLATED = re.compile(f"{_OPEN}([^{_OPEN}{_CLOSE}<>]*){_CLOSE}")
_TEXT_IN_HTML = re.compile(r">[^<>]+<")
_RIGHT_TO_LEFT_MARK = "\u200f"
_LEFT_TO_RIGHT_MARK = "\u200e"


def is_right_to_left(text: str) -> bool:
    """A paragraph goes the way of its first letter."""
    if text.isascii():
        return False
    return next(filter(None, map(_way_of, _ISOLATED.sub("", text))), "L") != "L"


def continuing(paragraph: str, rest: str) -> str:
    """The rest of a paragraph, marked if its own first letter would turn it round."""
    if (from_the_right := is_right_to_left(paragraph)) == is_right_to_left(rest):
        return rest
    return (_RIGHT_TO_LEFT_MARK if from_the_right else _LEFT_TO_RIGHT_MARK) + rest


def isolated(text: str) -> str:
    """Ready to stand in an English sentence. Each of its lines keeps its own direction."""
    if text.isascii():
        return text
    lines = text.split("\n")
    return "\n".join(f"{_OPEN}{line}{_CLOSE}" if is_right_to_left(line) else labelled(line) for line in lines)


def labelled(line: str) -> str:
    """In a line such as "Motive: …", what follows the label keeps its own direction."""
    if line.isascii():
        return line
    label, colon, value = line.partition(": ")
    return f"{label}{colon}{_OPEN}{value}{_CLOSE}" if label.isascii() and is_right_to_left(value) else line


def isolates_as_elements(html: str) -> str:
    """WeasyPrint orders each line by itself, so an isolate that wraps would be forgotten on its second line."""
    if _OPEN not in html:
        return html
    return _TEXT_IN_HTML.sub(lambda text: _ISOLATED.sub(r'<span class="rtl" dir="rtl">\1</span>', text[0]), html)


@cache
def _way_of(letter: str) -> str:
    way = unicodedata.bidirectional(letter)
    return way if way in ("L", "R", "AL") else ""
