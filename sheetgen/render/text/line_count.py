"""How many lines a text will take when it flows, for templates that size their type or pictures to fit."""

import math
import re

from sheetgen.core.problems import SheetgenError
from sheetgen.render.text.fonts import Font, MissingLetter
from sheetgen.render.text.measuring import width

_WORD = re.compile(r"[\S\xa0]+")


def line_count(text: str, font: Font, room: float) -> int:
    """`room` is the length of a line, in ems. A word that is longer is broken."""
    try:
        return sum(
            wrapped_lines([width(word, font) for word in _WORD.findall(line)], width(" ", font), room)
            for line in text.splitlines()
        )
    except MissingLetter as missing:
        raise SheetgenError(missing.problem()) from None


def wrapped_lines(words: list[float], space: float, room: float) -> int:
    """From the widths of the words."""
    lines, used = 1, -space
    for word in words:
        if used + space + word <= room:
            used += space + word
        else:
            lines += math.ceil(word / room) - (used < 0)
            used = word % room
    return lines
