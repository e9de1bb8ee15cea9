"""Measuring text before it is laid out. Sizes of type are in points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from sheetgen.core.problems import SheetgenError
from sheetgen.render.style import MM
from sheetgen.render.text.bold import bold_runs
from sheetgen.render.text.fonts import Font, MissingLetter
from sheetgen.render.text.line_count import wrapped_lines
from sheetgen.render.text.measuring import width

LEADING = 1.22
"""Of all running text on the kit's pages. Their CSS has the same."""
DISPLAY_LEADING = 1.1
_SAFE = 0.975
"""Kerning, and figures of another style, can make a line a little longer than its letters."""


@dataclass(frozen=True)
class Ruler:
    """`fonts` are by role."""

    fonts: Mapping[str, Font]

    def width(self, text: str, size: float, font: str = "body") -> float:
        """Of the text on one line."""
        return _ems(" ".join(text.split()), self.fonts[font]) * size / MM / _SAFE + 0.01

    def widest(self, texts: Iterable[str], size: float, font: str = "body") -> float:
        return max((self.width(text, size, font) for text in texts), default=0)

    def lines(self, text: str, room: float, size: float, font: str = "body") -> int:
        """In the body's font, what is between `**` is bold."""
        own = self.fonts[font]
        return _lines(text, max(room * _SAFE * MM / size, 1), own, self.fonts["bold"] if font == "body" else None)

    def height(self, text: str, room: float, size: float, font: str = "body") -> float:
        return self.lines(text, room, size, font) * size * (DISPLAY_LEADING if font == "display" else LEADING) / MM

    def size_for(self, texts: Iterable[str], room: float, largest: float, smallest: float, high: float = 0) -> float:
        """The largest size of the display font at which each text takes one line, or whole words and `high` mm."""
        size, texts = largest, list(texts)
        while size > smallest and not all(self._fits(text, room, size, high) for text in texts):
            size -= 0.5
        return max(size, smallest)

    def _fits(self, text: str, room: float, size: float, high: float) -> bool:
        if not high:
            return self.width(text, size, "display") <= room
        return self.widest(text.split(), size, "display") <= room and self.height(text, room, size, "display") <= high


@lru_cache(maxsize=8192)
def _lines(text: str, room: float, font: Font, bold: Font | None) -> int:
    count = 0
    for line in filter(str.strip, text.splitlines()):
        words = [0.0]
        for run, is_bold in bold_runs(line) if bold else [(line, False)]:
            for index, word in enumerate(run.replace("\t", " ").split(" ")):
                words += [0.0] if index and words[-1] else []
                words[-1] += _ems(word, bold if bold and is_bold else font)
        count += wrapped_lines(words, _ems(" ", font), room)
    return count


@lru_cache(maxsize=8192)
def _ems(text: str, font: Font) -> float:
    try:
        return width(text, font)
    except MissingLetter as missing:
        raise SheetgenError(missing.problem()) from None
