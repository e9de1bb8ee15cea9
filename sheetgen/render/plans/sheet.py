"""A whole sheet or a half: as roomy as the game allows, and always full."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from sheetgen.core.outline import Entry, Figure, Outline, Paragraph, Track
from sheetgen.render.plans.columns import Block, balanced, height_of
from sheetgen.render.plans.figures import Cells, plan_band, plan_scores
from sheetgen.render.plans.lists import HEADING, Lists, plan_lists
from sheetgen.render.plans.ruler import Ruler

_REMARK = 4.0
_RULES_PADDING = 4.0
_RULES_GAP = 5.0
_GIVING_WAY = (
    *(("entries", 4), ("tracks", 2), ("numbers", 4)),
    *(("entries", 0), ("tracks", 0), ("numbers", 0), ("scores", 0)),
)
"""The order in which parts go on to a further page, and how many of each are kept for now."""


class Spacing(NamedTuple):
    head: float
    score: float
    number: float
    """The sides of their boxes."""
    pitch: float
    type_size: float
    gap: float
    notes: int
    """The fewest lines."""


_WHOLE = (
    Spacing(86, 28, 19, 10, 11.5, 6.5, 5),
    Spacing(76, 25, 17, 9, 10.5, 5.5, 4),
    Spacing(67, 22, 15, 8, 10, 4.5, 3),
    Spacing(60, 20, 13.5, 7.5, 9.5, 4, 3),
    Spacing(54, 18, 12, 7, 9, 3.5, 2),
    Spacing(48, 15.5, 11, 7, 9, 2.6, 2),
)
_HALF = (
    Spacing(46, 20, 14, 8, 9.5, 3.5, 2),
    Spacing(38, 17, 12, 7, 9, 3, 1),
    Spacing(32, 15, 11, 7, 9, 2.5, 0),
    Spacing(26, 13, 9.5, 7, 9, 2, 0),
)
_PRINTED_PITCH = 5.2
"""For the lines of a full half that nobody has to write on."""


@dataclass(frozen=True)
class RulesPanel:
    columns: Sequence[Sequence[Block]] = ()
    """Each block has its `paragraph`."""
    w: float = 0
    """Of a column."""
    h: float = 0


@dataclass(frozen=True)
class SheetPlan:
    spacing: Spacing
    scores: Cells
    test: float
    """The height of the line that says how to roll."""
    band: Cells
    lists: Lists
    rules: RulesPanel = RulesPanel()
    further: Sequence[Figure | Track | Entry] = ()
    """What has no room, and goes on a further page."""
    remark: float = 0
    """The height of the line that says so."""
    has_more_rules: bool = False
    notes: int = 0
    gap: float = 0

    @property
    def heights(self) -> dict[str, float]:
        """Of the parts that it has, from the top."""
        parts = {
            "head": self.spacing.head,
            "scores": self.scores.h + self.test,
            "band": self.band.h,
            "lists": self.lists.h + self.remark,
            "rules": self.rules.h,
            "notes": self.notes and HEADING - 2.5 + self.notes * self.spacing.pitch,
        }
        return {part: h for part, h in parts.items() if h}

    @property
    def tops(self) -> dict[str, float]:
        tops, y = {}, 0.0
        for part, h in self.heights.items():
            tops[part], y = y, y + h + self.gap
        return tops

    @property
    def h(self) -> float:
        return sum(self.heights.values()) + self.gap * (len(self.heights) - 1)


@dataclass(frozen=True)
class SheetPlanner:
    """`test` says how to roll. `paragraphs` are given room in their order, as far as it goes."""

    ruler: Ruler
    outline: Outline
    width: float
    height: float
    test: str
    paragraphs: Sequence[Paragraph]
    is_half: bool
    is_blank: bool

    def plan(self) -> SheetPlan:
        spacings: Sequence[Spacing] = _HALF if self.is_half else _WHOLE
        if self.is_half and not self.is_blank:
            spacings = [*spacings, spacings[-1]._replace(pitch=_PRINTED_PITCH)]
        bare = [self._bare(self.outline, spacing) for spacing in spacings]
        for plan in bare:
            if (whole := self._with_rules(plan, len(self.paragraphs))).h <= self.height:
                return self._filled(whole)
        if fitting := [self._with_most_rules(plan) for plan in bare if plan.h <= self.height]:
            # Of plans that hold as many rules, this is the roomiest.
            return self._filled(max(fitting, key=lambda plan: sum(map(len, plan.rules.columns))))
        shorter = list(self._shortened())

        def tightest(index: int) -> SheetPlan:
            outline, further = shorter[index]
            return replace(self._bare(outline, spacings[-1]), further=further, remark=_REMARK if further else 0)

        first = bisect_left(range(len(shorter) - 1), True, key=lambda index: tightest(index).h <= self.height)
        return self._filled(self._with_most_rules(tightest(first)))

    def _bare(self, outline: Outline, spacing: Spacing) -> SheetPlan:
        scores, numbers = outline.scores, outline.numbers
        if not scores and len(numbers) <= 4:
            scores, numbers = numbers, ()
        ruler, test_name = self.ruler, outline.test.name if outline.test else ""
        entries = [replace(each, text_key="") if self.is_blank else each for each in outline.entries if each.count]
        return SheetPlan(
            spacing,
            plan_scores(ruler, scores, self.width, spacing.score, test_name),
            ruler.height(self.test, self.width, spacing.type_size) + 1.8 if self.test else 0,
            plan_band(ruler, [*numbers, *outline.tracks], self.width, spacing.number, test_name),
            plan_lists(ruler, entries, outline.items, self.width, spacing.pitch, self.is_half),
            notes=spacing.notes,
            gap=spacing.gap,
        )

    def _with_rules(self, plan: SheetPlan, count: int) -> SheetPlan:
        if not count:
            return plan
        size, options, has_more = plan.spacing.type_size, [], count < len(self.paragraphs)
        for across in range(min(count, 3), 0, -1):
            w = (self.width - 2 * _RULES_PADDING - 2 + _RULES_GAP) / across - _RULES_GAP
            blocks = [
                {
                    "paragraph": each,
                    "h": self.ruler.height(each.title, w, size + 2.5, "display")
                    + self.ruler.height(each.text, w, size)
                    + 2.4,
                }
                for each in self.paragraphs[:count]
            ]
            columns = balanced(blocks, across)
            if len(columns) == across:
                heights = [*map(height_of, columns), height_of(columns[-1]) + (_REMARK if has_more else 0)]
                options.append(RulesPanel(columns, w, max(heights) + 2 * _RULES_PADDING - 3))
        # Lines as wide as the page are hard to read, so they must save a good deal.
        rules = min(options, key=lambda each: each.h * (1.35 if len(each.columns) == 1 else 1))
        return replace(plan, rules=rules, has_more_rules=has_more)

    def _with_most_rules(self, plan: SheetPlan) -> SheetPlan:
        best = plan
        for count in range(1, min(len(self.paragraphs), 12) + 1):
            if (more := self._with_rules(plan, count)).h <= self.height:
                best = more
        return best

    def _filled(self, plan: SheetPlan) -> SheetPlan:
        """Notes take the whole lines that are left, and the gaps share the rest."""
        while (longer := replace(plan, notes=plan.notes + 1)).h <= self.height:
            plan = longer
        return replace(plan, gap=plan.gap + (self.height - plan.h) / max(len(plan.heights) - 1, 1))

    def _shortened(self) -> Iterator[tuple[Outline, list[Figure | Track | Entry]]]:
        """Ever less of the game, with what was left out. A list goes on by itself after its last line."""
        outline = self.outline
        further: list[Figure | Track | Entry] = []
        yield outline, []
        for entry in sorted(outline.entries, key=lambda each: -each.count * max(map(len, each.texts), default=0)):
            if entry.text_key and not self.is_blank:
                bare = replace(entry, text_key="")
                outline = replace(outline, entries=[bare if each is entry else each for each in outline.entries])
                further.append(replace(entry, key=entry.text_key))
                yield outline, further[::-1]
        for most in () if self.is_half else (8, 6, 4, 3):
            entries = [replace(each, count=min(each.count, most)) for each in outline.entries]
            items = outline.items and replace(outline.items, rows=min(outline.items.rows, 3 * most))
            outline = replace(outline, entries=entries, items=items)
            yield outline, further[::-1]
        if self.is_half:
            outline = replace(outline, scores=[replace(score, about="") for score in outline.scores])
            yield outline, further[::-1]
        for part, kept in _GIVING_WAY:
            while len(things := getattr(outline, part)) > kept:
                further.append(things[-1])
                outline = replace(outline, **{part: things[:-1]})
                yield outline, further[::-1]
