"""Measuring text before it is laid out. Sizes of type are in points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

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
        return self._ems(" ".join(text.split()), font) * size / MM / _SAFE + 0.01

    def widest(self, texts: Iterable[str], size: float, font: str = "body") -> float:
        return max((self.width(text, size, font) for text in texts), default=0)

    def lines(self, text: str, room: float, size: float, font: str = "body") -> int:
        """In the body's font, what is between `**` is bold."""
        count = 0
        for line in filter(str.strip, text.splitlines()):
            words = [0.0]
            for run, is_bold in bold_runs(line) if font == "body" else [(line, False)]:
                for index, word in enumerate(run.split(" ")):
                    words += [0.0] if index and words[-1] else []
                    words[-1] += self._ems(word.replace("\t", " "), "bold" if is_bold else font)
            count += wrapped_lines(words, self._ems(" ", font), max(room * _SAFE * MM / size, 1))
        return count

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

    def _ems(self, text: str, font: str) -> float:
        try:
            return width(text, self.fonts[font])
        except MissingLetter as missing:
            raise SheetgenError(missing.problem()) from None
