"""A stat card: the figures, as many lists as it has room for, and the names of whatever is left out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from sheetgen.core.outline import Figure, Outline, Track
from sheetgen.render.plans.ruler import Ruler

_MOST_BADGES = 12
_SMALL, _MEDIUM, _LARGE = (19, 9), (22, 10), (28, 13)
"""The sides of the portrait and of a badge. All lengths are in millimetres."""
_FEW_ROWS = 5
_CAPTION = 3.2
_NUMBER_ROW = 4.6
_TRACK_ROW = 4.2
_BOXES_IN_A_ROW = 10
_LINE = 3.35
_LEAST_PENCIL_LINE, _PENCIL_LINE = 5.5, 7.0
_MOST_BLANK_LINES = 3
_REMARK_LINE = 2.9
_WIDEST_LABEL = 17.0
_ANY_VALUE = "Something"


class CardList(NamedTuple):
    key: str
    name: str
    indent: float
    lines: int


@dataclass
class CardPlan:
    portrait: float
    badge: float
    badges: list[tuple[float, Sequence[Figure]]] = field(default_factory=list)
    numbers: list[tuple[float, Sequence[Figure]]] = field(default_factory=list)
    tracks: list[tuple[float, Track]] = field(default_factory=list)
    """Rows, each with its top."""
    lists: list[CardList] = field(default_factory=list)
    lists_top: float = 0
    pitch: float = 0
    bottom: float = 0
    """Of the room for all these. The remark about `left_out` is below it."""
    left_out: list[str] = field(default_factory=list)

    @property
    def is_ruled(self) -> bool:
        return self.pitch >= _LEAST_PENCIL_LINE


@dataclass(frozen=True)
class CardPlanner:
    """`names` has the words for "items", "also" and, for a character who has some, "notes"."""

    ruler: Ruler
    outline: Outline
    width: float
    height: float
    names: dict[str, str]
    is_blank: bool

    def plan(self) -> CardPlan:
        whole = self._within(self.height)
        return self._within(self.height - _REMARK_LINE - 0.5) if whole.left_out else whole

    def _within(self, bottom: float) -> CardPlan:
        outline = self.outline
        main = (outline.scores or outline.numbers[:3])[:_MOST_BADGES]
        others = [*outline.scores, *outline.numbers][len(main) :]
        # A "now" box needs room beside its badge.
        rows = _even_rows(main, 3 if any(figure.has_two_boxes for figure in main) else 4)
        wanted = list(self._lists())
        rows_below = ceil(len(others) / 2) + len(outline.tracks) + sum(each.lines for each in wanted)
        is_crowded = len(rows) > 1 or bottom < self.height
        portrait, badge = _SMALL if is_crowded else _LARGE if rows_below <= _FEW_ROWS else _MEDIUM
        plan = CardPlan(portrait, badge, bottom=bottom)
        y = plan.portrait + 0.8
        for row in rows:
            plan.badges.append((y, row))
            y += plan.badge + _CAPTION
        for row in _even_rows(others, 2):
            if y + _NUMBER_ROW <= bottom:
                plan.numbers.append((y, row))
                y += _NUMBER_ROW
            else:
                plan.left_out += [figure.name for figure in row]
        for track in outline.tracks:
            h = ceil(track.boxes / _BOXES_IN_A_ROW) * _TRACK_ROW
            if y + h + (2 * _LINE if outline.items else 0) <= bottom:
                plan.tracks.append((y, track))
                y += h
            else:
                plan.left_out.append(track.name)
        plan.lists_top = y
        self._place_lists(plan, wanted)
        return plan

    def _place_lists(self, plan: CardPlan, wanted: Sequence[CardList]) -> None:
        """Each takes the lines that its longest value needs. Notes take those that are left."""
        room = plan.bottom - plan.lists_top
        free = int(room // (_LEAST_PENCIL_LINE if self.is_blank else _LINE))
        items_key = self.outline.items.list_key if self.outline.items else ""
        for each in wanted:
            # Hardly anyone has the longest of every item.
            lines = free if each.key == items_key and each.lines > free >= each.lines / 2 else each.lines
            if lines <= free:
                plan.lists.append(each._replace(lines=lines))
                free -= lines
            else:
                plan.left_out.append(each.name)
        plan.lists = [each._replace(lines=each.lines + free) if each.key == "notes" else each for each in plan.lists]
        plan.lists.sort(key=lambda each: (each.key == "notes", each.key == items_key))
        plan.pitch = min(room / max(sum(each.lines for each in plan.lists), 1), _PENCIL_LINE)

    def _lists(self) -> Iterator[CardList]:
        """In the order that they get room: the first entry, notes, items, and the other entries."""
        entries = [
            self._list(each.key, each.name or self.names["also"], _longest(each.choices, each.count))
            for each in self.outline.entries
            if each.count
        ]
        yield from entries[:1]
        if "notes" in self.names:
            yield self._list("notes", self.names["notes"], "")._replace(lines=2)
        if items := self.outline.items:
            yield self._list(items.list_key, self.names["items"], items.longest or _longest((), items.rows // 2))
        yield from entries[1:]

    def _list(self, key: str, name: str, longest: str) -> CardList:
        indent = min(self.ruler.width(name, 7, "bold"), _WIDEST_LABEL) + 0.8
        lines = max(self.ruler.lines(longest, self.width - indent - 1.2, 8, "hand"), 1)
        return CardList(key, name, indent, min(lines, _MOST_BLANK_LINES) if self.is_blank else lines)


def _even_rows(figures: Sequence[Figure], most: int) -> list[Sequence[Figure]]:
    across = ceil(len(figures) / ceil(len(figures) / most)) if figures else 1
    return [figures[start : start + across] for start in range(0, len(figures), across)]


def _longest(choices: Sequence[str], count: int) -> str:
    return ", ".join(sorted(choices or [_ANY_VALUE] * count, key=len)[-count:])
