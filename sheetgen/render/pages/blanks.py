"""A template with empty slots: rendered once, laid out once, and shared by every character."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from sheetgen.core.problems import SheetgenError, error
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut, Rect
from sheetgen.render.layout.laying_out import lay_out
from sheetgen.render.pages.arrangements import Position, arrangement_of, page_rule, piece_html, side_html
from sheetgen.render.remembering import remembered
from sheetgen.render.templates.design import Design
from sheetgen.render.templates.slots import MarkSlot, PictureSlot, Slot, TextSlot, further_keys, split_at_slots

FOOTER_HEIGHT = 8.0
_WITH_FOOTER = ("sheet", "half", "continued")


class Blank:
    """`kind` names both the layout and the template. `empty` tells the template that no character will fill it.

    `variant` tells it which sort of character will, where a game lays one kind of page out in several ways.
    """

    def __init__(self, design: Design, kind: str, empty: bool, variant: str = "") -> None:
        self.design = design
        self.arrangement = arrangement_of(kind, design.style)
        self.kind = f"large-{kind}" if design.style.large_print and kind == "tent" else kind
        width, height = self.arrangement.piece
        height -= FOOTER_HEIGHT if kind in _WITH_FOOTER and not design.style.large_print else 0
        content = design.render(self.kind, frame={"width": width, "height": height}, blank=empty, variant=variant)
        if kind in _WITH_FOOTER and not design.style.large_print:
            footer = design.render("footer", frame={"width": width, "height": FOOTER_HEIGHT})
            content = f'<div class="content" data-fit="the {kind}" style="height:{height:g}mm">{content}</div>{footer}'
        self._around_slots, self.slots = split_at_slots(content, design.fonts, design.style.smallest_type)
        self.further = further_keys(content)
        self.texts = [slot for slot in self.slots if isinstance(slot, TextSlot)]
        self.pictures = [slot for slot in self.slots if isinstance(slot, PictureSlot)]
        self.marks: dict[str, list[MarkSlot]] = {}
        for slot in self.slots:
            if isinstance(slot, MarkSlot):
                self.marks.setdefault(slot.key, []).append(slot)

    @cached_property
    def marks_alone(self) -> dict[str, list[MarkSlot]]:
        """The marks whose value is not also written out."""
        written = {slot.key for slot in self.texts}
        return {key: marks for key, marks in self.marks.items() if key not in written}

    @cached_property
    def rows(self) -> dict[str, tuple[int, Slot]]:
        """For each list that is shown as numbered rows ("skills.0.name"): how many there are, and one of them."""
        found: dict[str, tuple[int, Slot]] = {}
        for slot in self.slots:
            parts = slot.key.split(".")
            if numbers := [index for index, part in enumerate(parts) if part.isdigit()]:
                key = ".".join(parts[: numbers[0]])
                count, first = found.get(key, (0, slot))
                found[key] = max(count, int(parts[numbers[0]]) + 1), first
        return found

    def html(self, position: Position, insides: Mapping[Slot, str]) -> str:
        pieces = (before + insides.get(slot, "") for before, slot in zip(self._around_slots, self.slots, strict=False))
        inside = "".join(pieces) + self._around_slots[-1]
        return piece_html(
            inside, self.design.scope(self.kind), f"the {self.arrangement.kind}", position, self.arrangement.piece
        )

    @cached_property
    def document(self) -> HtmlDocument:
        """One page, with the blank in the arrangement's first position."""
        page, title = self.arrangement.page, self.design.data["game"]["title"]
        body = side_html(page, [self.html(self.arrangement.cells[0][0], {})])
        return HtmlDocument(
            title,
            body,
            page_rule(page),
            [(self.design, self.kind)],
            pages=1,
            cacheable=True,
            true_size=self.arrangement.true_size,
        )

    @cached_property
    def laid_out(self) -> LaidOut:
        return lay_out(self.document.job())

    @cached_property
    def slot_rects(self) -> dict[Slot, Rect]:
        """Where each slot lies on the laid-out page."""
        rects = {slot: self.laid_out.slots.get(number, Rect(0, 0, 0, 0)) for number, slot in enumerate(self.slots)}
        for slot, rect in rects.items():
            if abs(rect.right - rect.left - slot.size[0]) + abs(rect.bottom - rect.top - slot.size[1]) > 0.1:
                raise SheetgenError(
                    error(
                        "slot-distorted",
                        "{title}: the {kind} template hides, stretches or squeezes slot {key}",
                        title=self.document.title,
                        kind=self.kind,
                        key=slot.key,
                    )
                )
        return rects


@remembered(64)
def blank_of(design: Design, kind: str, empty: bool = False, variant: str = "") -> Blank:
    return Blank(design, kind, empty, variant)
