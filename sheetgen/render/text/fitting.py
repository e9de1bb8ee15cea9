"""The one fitting step: wrap, shrink to a floor, and hand back what is left over."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from sheetgen.render.text.direction import continuing, is_right_to_left
from sheetgen.render.text.fonts import Font
from sheetgen.render.text.measuring import Run, clusters, needs_shaping, runs, width

CONTINUES = " →"
_CONTINUES_LEFTWARDS = " ←"
_LEADING = 1.16
_CAPITAL = 0.7
_DESCENT = 0.27
_PADDING = 1.5
_COMFORTABLE = 10.0
"""The size for a passage that needs a further page however small it is set."""


class Paragraph(NamedTuple):
    text: str
    font: Font


@dataclass(frozen=True, eq=False)
class Box:
    """Room for text, in points. It has `rows` equal rows, each of which takes several lines of small type."""

    width: float
    height: float
    size: float
    smallest: float
    rows: int = 1
    align: Literal["left", "center", "right"] = "left"
    valign: Literal["ruled", "top", "middle"] = "ruled"


class Line(NamedTuple):
    runs: tuple[Run, ...]
    x: float
    baseline: float
    """Down from the top of the box."""
    shaped: bool
    right_to_left: bool = False
    """Then `x` is the room at its right, and not at its left."""


@dataclass(frozen=True, eq=False)
class FittedText:
    """Text placed in a box. Slots keep one object for equal text, which is then drawn once."""

    box: Box
    size: float
    lines: tuple[Line, ...]
    rest: tuple[Paragraph, ...] = ()


class _Piece(NamedTuple):
    text: str
    paragraph: int
    end: int


def fit(box: Box, paragraphs: tuple[Paragraph, ...]) -> FittedText:
    """Raises MissingLetter for a letter that no font has."""
    size = box.size
    while True:
        room = _room(box, size)
        pieces = list(islice(_wrapped(paragraphs, box, size), room + 1))
        whole_words = size <= box.smallest or not any(_splits_word(piece, paragraphs) for piece in pieces)
        if len(pieces) <= room and whole_words:
            return FittedText(box, size, _placed(box, size, pieces, paragraphs))
        if size <= box.smallest:
            return _cut_short(box, paragraphs)
        size = max(box.smallest, size - (1 if size > 14 else 0.5))


def _lines_in_row(box: Box, size: float) -> int:
    clear = box.height / box.rows - (_PADDING if box.valign == "ruled" else 0)
    return max(1, int(clear / (size * _LEADING)))


def _room(box: Box, size: float) -> int:
    return box.rows * _lines_in_row(box, size)


def _splits_word(piece: _Piece, paragraphs: Sequence[Paragraph]) -> bool:
    following = paragraphs[piece.paragraph].text[piece.end : piece.end + 1]
    return following not in ("", " ") and not piece.text.endswith("-") and not needs_shaping(following)


def _wrapped(paragraphs: Sequence[Paragraph], box: Box, size: float) -> Iterator[_Piece]:
    ems = (box.width - 2 * _PADDING) / size
    for index, (text, font) in enumerate(paragraphs):
        start = 0
        while True:
            end = _line_end(text, start, font, ems)
            yield _Piece(text[start:end], index, end)
            start = end + text.startswith(" ", end)
            if start >= len(text):
                break


def _line_end(text: str, start: int, font: Font, ems: float) -> int:
    """Where the longest line from `start` stops: after a word, else after a hyphen, else after a letter."""
    if len(text) - start < 200 and width(text[start:], font) <= ems:
        return len(text)
    end = start
    words = text[start : start + 400].split(" ")
    for pieces in ([words[0], *(" " + word for word in words[1:])], _after_hyphens(words[0]), None):
        used = 0.0
        for piece in pieces or clusters(words[0]):
            used += width(piece, font)
            if used > ems:
                break
            end += len(piece)
        if end > start:
            return end
    return start + len(clusters(text[start : start + 40])[0])


def _after_hyphens(word: str) -> list[str]:
    return word.replace("-", "-\0").split("\0")


def _cut_short(box: Box, paragraphs: Sequence[Paragraph]) -> FittedText:
    size = max(box.smallest, min(box.size, _COMFORTABLE)) if box.rows > 1 else box.smallest
    if box.size == box.smallest:
        size = box.size
    *kept, last = islice(_wrapped(paragraphs, box, size), _room(box, size))
    text, font = paragraphs[last.paragraph]
    start = last.end - len(last.text)
    ems = (box.width - 2 * _PADDING) / size - width(CONTINUES, font)
    end = _line_end(text, start, font, ems) if last.text else start
    if _splits_word(_Piece(text[start:end], last.paragraph, end), paragraphs) and (kept or end - start < 8):
        end = start
    arrow = _CONTINUES_LEFTWARDS if is_right_to_left(text) else CONTINUES
    kept.append(_Piece((text[start:end] + arrow).strip(), last.paragraph, end))
    left = [Paragraph(continuing(text, text[end:].lstrip()), font)] if text[end:].strip() else []
    return FittedText(box, size, _placed(box, size, kept, paragraphs), (*left, *paragraphs[last.paragraph + 1 :]))


def _placed(box: Box, size: float, pieces: Sequence[_Piece], paragraphs: Sequence[Paragraph]) -> tuple[Line, ...]:
    lines = []
    for piece, baseline in zip(pieces, _baselines(box, size, len(pieces)), strict=True):
        if piece.text:
            text, font = paragraphs[piece.paragraph]
            x, from_the_right = _PADDING, is_right_to_left(text)
            if box.align == "center" or (box.align == "right" and not from_the_right):
                spare = box.width - 2 * _PADDING - width(piece.text, font) * size
                x += spare / 2 if box.align == "center" else spare
            shaped = from_the_right or needs_shaping(piece.text)
            # To a tenth of a point, which nobody can see and which keeps a long PDF small.
            lines.append(Line(runs(piece.text, font), round(x, 1), round(baseline, 1), shaped, from_the_right))
    return tuple(lines)


def _baselines(box: Box, size: float, count: int) -> list[float]:
    step = size * _LEADING
    if box.valign == "ruled":
        # As few lines share a row as can be, and the last of them sits just above its rule.
        stacked = max(1, -(-count // box.rows))
        lift = _DESCENT * size + (1.0 if stacked == 1 else 0.4)
        pitch = box.height / box.rows
        return [(line // stacked + 1) * pitch - lift - (stacked - 1 - line % stacked) * step for line in range(count)]
    block = (count - 1) * step + _CAPITAL * size
    top = (box.height - block) / 2 if box.valign == "middle" else 0.2 * size
    return [top + _CAPITAL * size + line * step for line in range(count)]
