"""Sharing blocks of known height among columns and pages, in their order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

Block = Mapping[str, Any]
"""Has its height as `h`. `keep` holds it to the next block, and `again` is a block to put first if it starts a
column."""


@dataclass(frozen=True)
class Page:
    columns: Sequence[Sequence[Block]]
    h: float
    """Of its longest column."""
    room: float


def height_of(column: Sequence[Block]) -> float:
    return float(sum(block["h"] for block in column))


def balanced(blocks: Sequence[Block], count: int) -> list[list[Block]]:
    """At most `count` columns, the longest of which is as short as it can be."""
    low, high = 0.0, height_of(blocks) + 20
    while high - low > 0.25:
        middle = (low + high) / 2
        columns, rest = _filled(blocks, count, middle)
        low, high = (middle, high) if rest or max(map(height_of, columns), default=0) > middle else (low, middle)
    return _filled(blocks, count, high)[0]


def on_pages(blocks: Sequence[Block], count: int, first: float, further: float) -> list[Page]:
    """`first` and `further` are the heights of the room. The last page is balanced."""
    pages: list[Page] = []
    while blocks:
        room = further if pages else first
        columns, rest = _filled(blocks, count, room)
        columns = columns if rest else balanced(blocks, count)
        pages.append(Page(columns, max(map(height_of, columns)), room))
        blocks = rest
    return pages


def _filled(blocks: Sequence[Block], count: int, room: float) -> tuple[list[list[Block]], Sequence[Block]]:
    """The columns, and what is left over. A column takes one group of blocks even if that is too high."""
    columns: list[list[Block]] = []
    start = 0
    while start < len(blocks) and len(columns) < count:
        column = [blocks[start]["again"]] if blocks[start].get("again") else []
        used, first = height_of(column), start
        while start < len(blocks):
            end = next((at for at in range(start, len(blocks)) if not blocks[at].get("keep")), len(blocks) - 1) + 1
            used += height_of(blocks[start:end])
            if used > room and start > first:
                break
            column += blocks[start:end]
            start = end
        columns.append(column)
    return columns, blocks[start:]
