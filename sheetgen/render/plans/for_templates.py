"""What the kit's own pages call, as `plan.…`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.nested import get_path
from sheetgen.core.outline import Items, Outline, Paragraph
from sheetgen.render.plans.card import CardPlan, CardPlanner
from sheetgen.render.plans.handout import HandoutPlan, HandoutPlanner, Section
from sheetgen.render.plans.ruler import Ruler
from sheetgen.render.plans.sheet import SheetPlan, SheetPlanner
from sheetgen.render.text.as_text import as_text


@dataclass(frozen=True)
class Plans(Ruler):
    paragraph = Paragraph

    def sheet(
        self,
        outline: Outline,
        frame: Mapping[str, float],
        test: str,
        paragraphs: Sequence[Paragraph],
        is_half: bool,
        is_blank: bool,
    ) -> SheetPlan:
        return SheetPlanner(
            self, outline, frame["width"], frame["height"] - 1.5, test, paragraphs, is_half, is_blank
        ).plan()

    def card(self, outline: Outline, width: float, height: float, names: dict[str, str], is_blank: bool) -> CardPlan:
        return CardPlanner(self, outline, width, height, names, is_blank).plan()

    def handout(
        self,
        sections: Sequence[Section],
        spare: Sequence[Section],
        frame: Mapping[str, float],
        head: float,
        across: int,
        gap: float,
        is_large: bool,
    ) -> HandoutPlan:
        w = (frame["width"] + gap) / across - gap
        planner = HandoutPlanner(self, w, across, frame["height"] - head, frame["height"])
        return planner.flowing(sections) if is_large else planner.plan(sections, spare)

    def shortened(self, text: str, room: float, size: float, font: str = "body") -> str:
        """For a label on a card, whose whole is on the sheet."""
        ends = (f"{text[:end].rstrip()}…" for end in range(len(text) - 1, 0, -1))
        return next((each for each in (text, *ends) if self.width(each, size, font) <= room), "…")

    @staticmethod
    def with_items(outline: Outline) -> Outline:
        return replace(outline, items=outline.items or Items(rows=6))

    @staticmethod
    def dice_parts(dice: str) -> tuple[str, str, int]:
        """Without what it keeps; then "h" or "l" or nothing, and how many."""
        found = re.search(r"k([hl])(\d+)", dice)
        return (dice.replace(found[0], ""), found[1], int(found[2])) if found else (dice, "", 0)

    @staticmethod
    def value(character: Mapping[str, Any], key: str) -> Any:
        return get_path(character, key) if key else None

    @staticmethod
    def words(character: Mapping[str, Any], key: str, join: str = ", ") -> str:
        """The value as a slot would show it."""
        return as_text(get_path(character, key), join) if key else ""
