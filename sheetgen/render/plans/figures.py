"""Scores in panels, and numbers and tracks in a band."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil

from sheetgen.core.outline import Figure, Track
from sheetgen.render.plans.ruler import Ruler

ABOUT_SIZE = 8.0
_GAP = 3.0
_PADDING = 2.5
_CAPTION = 3.2
_CHANCE = 5.0
_WIDEST_PANEL = 78.0
_TICKS_IN_A_ROW = 10


@dataclass(frozen=True)
class Cell:
    """A figure or a track. Its words and its boxes are placed from its own top left."""

    thing: Figure | Track
    x: float
    y: float
    w: float
    h: float
    name_size: float
    words: tuple[float, float, float]
    """Left, top and width of its name and what it is about."""
    box: tuple[float, float, float]
    """Left, top and side of its first box."""
    now: tuple[float, float, float] = (0, 0, 0)
    chance: tuple[float, float, float] = (0, 0, 0)
    """Left, top and width."""
    is_centred: bool = False


@dataclass(frozen=True)
class Cells:
    cells: Sequence[Cell] = ()
    h: float = 0


def plan_scores(ruler: Ruler, scores: Sequence[Figure], width: float, side: float, test_name: str) -> Cells:
    """Equal panels in the lowest arrangement. `side` is that of a score's own box."""
    if not scores:
        return Cells()
    plans = []
    for rows in range(1, 5):
        across = ceil(len(scores) / rows)
        w = min((width + _GAP) / across - _GAP, _WIDEST_PANEL)
        for arrange in (_words_beside, _words_above):
            if cells := arrange(ruler, scores, w, side, test_name):
                plans.append(_in_rows(cells, across, width))
    return min(plans, key=lambda plan: plan.h)


def _in_rows(cells: Sequence[Cell], across: int, width: float) -> Cells:
    placed = []
    for index, cell in enumerate(cells):
        row, column = divmod(index, across)
        left = (width + _GAP - min(across, len(cells) - row * across) * (cell.w + _GAP)) / 2
        placed.append(replace(cell, x=left + column * (cell.w + _GAP), y=row * (cell.h + _GAP)))
    return Cells(placed, placed[-1].y + placed[-1].h)


def _words_height(ruler: Ruler, thing: Figure | Track, room: float, size: float) -> float:
    about = ruler.height(" ".join(thing.about.split()), room, ABOUT_SIZE)
    return ruler.height(" ".join(thing.name.split()), room, size, "display") + (about and about + 0.4)


def _chance_height(ruler: Ruler, things: Sequence[Figure], room: float, test_name: str) -> float:
    if not any(thing.chance_key for thing in things):
        return 0
    return max(_CHANCE, ruler.height(test_name, room - 10, 7, "bold") + 1)


def _words_beside(ruler: Ruler, scores: Sequence[Figure], w: float, side: float, test_name: str) -> list[Cell]:
    now = max(side * 0.62, 10) if any(score.has_two_boxes for score in scores) else 0
    left = _PADDING + side + (now + 3 if now else 2)
    room = w - left - _PADDING
    words = [word for score in scores for word in score.name.split()]
    if room < max(17, min(ruler.widest(words, 11, "display"), 40)):
        return []
    size = ruler.size_for([score.name for score in scores], room, side * 0.8, 10, high=side * 0.45)
    chance = _chance_height(ruler, scores, room, test_name)
    high = max(_words_height(ruler, score, room, size) for score in scores) + chance
    boxes = side + (_CAPTION - 0.3 if now else 0)
    h = max(boxes, high) + 2 * _PADDING - 0.5
    top, words_top = (h - boxes) / 2, (h - high) / 2
    return [
        Cell(
            score,
            *(0, 0, w, h),
            name_size=size,
            words=(left, words_top, room),
            box=(_PADDING + (0 if score.has_two_boxes else now / 2), top, side),
            now=(_PADDING + side + 1, top + (side - now) / 2, now),
            chance=(left, words_top + high - chance, room),
        )
        for score in scores
    ]


def _words_above(ruler: Ruler, scores: Sequence[Figure], w: float, side: float, test_name: str) -> list[Cell]:
    room, is_tracked = w - 3.5, any(score.has_two_boxes for score in scores)
    largest, side = side * 0.7, min(side * 0.9, (room - 1) / (1.72 if is_tracked else 1))
    words = [word for score in scores for word in score.name.split()]
    if side < 11 or room < min(ruler.widest(words, 9, "display"), 40):
        return []
    now = side * 0.72
    size = ruler.size_for([score.name for score in scores], room, max(largest, 10), 9)
    top = _PADDING + max(_words_height(ruler, score, room, size) for score in scores) + 0.8
    below = top + side + (_CAPTION if is_tracked else 0)
    h = below + _chance_height(ruler, scores, room, test_name) + _PADDING - 0.5
    lefts = [(w - side - (now + 1 if score.has_two_boxes else 0)) / 2 for score in scores]
    return [
        Cell(
            score,
            *(0, 0, w, h),
            name_size=size,
            words=(1.75, _PADDING, room),
            box=(left, top, side),
            now=(left + side + 1, top + (side - now) / 2, now),
            chance=(1.75, below, room),
            is_centred=True,
        )
        for score, left in zip(scores, lefts, strict=True)
    ]


def plan_band(ruler: Ruler, things: Sequence[Figure | Track], width: float, side: float, test_name: str) -> Cells:
    """In as few rows as they need, which are about equally full. `side` is that of a number's box."""
    if not things:
        return Cells()
    cells = [_in_band(ruler, thing, side, test_name) for thing in things]
    room = width - 4 * _PADDING
    rows = _wrapped(cells, room)
    while len(narrower := _wrapped(cells, room - 2)) == len(rows) > 1 and room > 60:
        rows, room = narrower, room - 2
    placed, y = [], _PADDING
    for row in rows:
        h, space = max(cell.h for cell in row), (width - 2 * _PADDING - sum(cell.w for cell in row)) / (len(row) + 1)
        # The ends get less of the spare room than the gaps, unless there is plenty.
        end = space if space > 8 or len(row) == 1 else max(space / 2, _PADDING)
        gap = (width - 2 * _PADDING - 2 * end - sum(cell.w for cell in row)) / max(len(row) - 1, 1)
        x = _PADDING + end
        for cell in row:
            placed.append(replace(cell, x=x, y=y))
            x += cell.w + gap
        y += h + 1.5
    return Cells(placed, y - 1.5 + _PADDING)


def _wrapped(cells: Sequence[Cell], room: float) -> list[list[Cell]]:
    rows: list[list[Cell]] = []
    for cell in cells:
        if not rows or sum(other.w + _GAP for other in rows[-1]) + cell.w > room:
            rows.append([])
        rows[-1].append(cell)
    return rows


def _in_band(ruler: Ruler, thing: Figure | Track, side: float, test_name: str) -> Cell:
    size = min(max(side * 0.85, 10), 15)
    name = ruler.width(thing.name, size, "display")
    longest_word = ruler.widest(thing.name.split(), size, "display")
    about = ruler.width(thing.about, ABOUT_SIZE)
    room = min(max(name if name < 24 else name * 0.62, longest_word, min(about, 12 + about / 3.6)), 52) + 0.5
    if isinstance(thing, Track):
        tick = min(max(side * 0.42, 5), 7.5)
        rows = ceil(thing.boxes / _TICKS_IN_A_ROW)
        w = max(ceil(thing.boxes / rows) * (tick + 1) - 1, room)
        words = _words_height(ruler, thing, w, size) + 1
        high = words + rows * (tick + 1) - 1
        top = max(side - high, 0) / 2
        return Cell(thing, 0, 0, w, max(high, side), size, (0, top, w), (0, top + words, tick))
    left = side + (side + 1 if thing.has_two_boxes else 0) + 2
    room = max(room, 22) if thing.chance_key else room
    chance = _chance_height(ruler, [thing], room, test_name)
    high = _words_height(ruler, thing, room, size) + chance
    top = max(side - high, 0) / 2
    h = max(high, side + (_CAPTION - 0.2 if thing.has_two_boxes else 0))
    places = (left, top, room), (0, 0, side), (side + 1, 0, side), (left, top + high - chance, room)
    return Cell(thing, 0, 0, left + room, h, size, *places)
