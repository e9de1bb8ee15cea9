"""The quick reference and the referee's handout: sections cut into measured blocks, in even columns."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from sheetgen.render.plans.columns import Block, Page, height_of, on_pages
from sheetgen.render.plans.ruler import LEADING, Ruler
from sheetgen.render.style import MM

Section = Mapping[str, Any]
"""Has a `title`, and any of `aside`, `text`, `steps` (paragraphs), `odds` and `rows` (result, name and text)."""

_SIZES = (13.5, 12, 11, 10.5, 10, 9.5, 9)
_FLOWING = 12
_KEPT_WHOLE = 48.0
"""A section up to this high is never split."""
_MOST_CHANCES = 30
_LINES_IN_A_GROUP = 10
_SLACK = 2.0


@dataclass(frozen=True)
class HandoutPlan:
    pages: Sequence[Page]
    size: float
    w: float
    """Of a column."""
    left: float = 0
    """The room at the foot of the last page."""
    has_spare: bool = False


@dataclass(frozen=True)
class HandoutPlanner:
    ruler: Ruler
    w: float
    across: int
    first: float
    further: float
    """The heights of the room on the first page and on the others."""

    def plan(self, sections: Sequence[Section], spare: Sequence[Section]) -> HandoutPlan:
        """The largest type that needs no further page. `spare` is added if it needs none either."""
        fewest = len(self._at(sections, _SIZES[-1]).pages)
        for chosen in ([*sections, *spare], sections):
            for size in _SIZES:
                plan = self._at(chosen, size)
                if len(plan.pages) <= fewest and all(page.h <= page.room for page in plan.pages):
                    return replace(plan, has_spare=chosen is not sections)
        return plan

    def flowing(self, sections: Sequence[Section]) -> HandoutPlan:
        """For large print, which has one thing on a line and breaks its own pages."""
        blocks = [block for section in sections for block in self._blocks(section, _FLOWING, most_across=1)]
        return HandoutPlan([Page([blocks], 0, 0)], _FLOWING, self.w)

    def _at(self, sections: Sequence[Section], size: float) -> HandoutPlan:
        blocks: list[Block] = []
        for section in sections:
            own = list(self._blocks(section, size))
            is_short = height_of(own) <= _KEPT_WHOLE
            for index, block in enumerate(own):
                keep = index < len(own) - 1 and (is_short or block.get("keep") or index == len(own) - 2)
                blocks.append({**block, "keep": keep, "again": own[0] if index else None})
        pages = on_pages(blocks, self.across, self.first - _SLACK, self.further - _SLACK)
        return HandoutPlan(pages, size, self.w, pages[-1].room - pages[-1].h if pages else self.first - _SLACK)

    def _blocks(self, section: Section, size: float, most_across: int = 4) -> Iterator[Block]:
        title, aside = section["title"], section.get("aside", "")
        h = self.ruler.height(f"{title} {aside}", self.w, size + 4, "display") + 4.4
        yield {"kind": "heading", "title": title, "aside": aside, "h": h, "keep": True}
        yield from self._text(section.get("text", ""), size)
        for step in section.get("steps", ()):
            h = self.ruler.height(step.title, self.w, size + 1.5, "display") + 1.1
            yield {"kind": "subheading", "title": step.title, "h": h, "keep": True}
            yield from self._text(step.text, size)
        if "odds" in section:
            yield from self._chances(section["odds"], size)
        if "rows" in section:
            yield from self._rows(section["rows"], size, most_across)

    def _text(self, text: str, size: float) -> Iterator[Block]:
        for line in filter(str.strip, text.splitlines()):
            yield {"kind": "text", "text": line, "h": self.ruler.height(line, self.w, size) + 1.2}

    def _chances(self, odds: Mapping[str, Any], size: float) -> Iterator[Block]:
        rows = list(odds["rows"].items())
        rows = rows[:: ceil(len(rows) / _MOST_CHANCES)]
        most = max(int(self.w / max(self.ruler.widest(odds["rows"], 9, "bold") + 1, 10)), 1)
        across = ceil(len(rows) / ceil(len(rows) / most))
        for index, column in enumerate(odds["columns"]):
            yield from self._text(f"**{column}**" if len(odds["columns"]) > 1 else "", size)
            cells = [(label, chances[index]["percent"]) for label, chances in rows]
            for start in range(0, len(cells), across):
                yield {"kind": "chances", "cells": cells[start : start + across], "across": across, "h": 10.3}

    def _rows(self, rows: Sequence[tuple[str, str, str]], size: float, most_across: int) -> list[Block]:
        """Short rows stand side by side, if that is lower and few of them need a second line."""
        is_plain = sum(bool(more) for _, _, more in rows) < len(rows) / 2
        cells = [
            (result, f"**{name}**\u2002{more}" if more else name if is_plain else f"**{name}**")
            for result, name, more in rows
        ]
        indent = self.ruler.widest((result for result, _ in cells), size, "bold") + 2.7
        options = []
        for across in range(1, min(most_across, ceil(len(cells) / 2)) + 1):
            counts = [self.ruler.lines(text, self.w / across - indent - 1.05, size) for _, text in cells]
            if across == 1 or sum(counts) <= len(cells) * 1.12:
                options.append(list(self._side_by_side(cells, counts, across, indent, size)))
        return min(options, key=height_of)

    def _side_by_side(
        self, cells: Sequence[tuple[str, str]], counts: Sequence[int], across: int, indent: float, size: float
    ) -> Iterator[Block]:
        """Read downwards, in groups that are never split."""
        group = across * _LINES_IN_A_GROUP if across > 1 else len(cells)
        for start in range(0, len(cells), group):
            numbers = range(start, min(start + group, len(cells)))
            down = ceil(len(numbers) / across)
            for index in range(down):
                yield {
                    "kind": "row",
                    "cells": [cells[number] for number in numbers[index::down]],
                    "across": across,
                    "indent": indent,
                    "is_shaded": index % 2 == 0,
                    "keep": index < down - 1 and (across > 1 or index == 0),
                    "h": max(counts[number] for number in numbers[index::down]) * size * LEADING / MM + 1.1,
                }
