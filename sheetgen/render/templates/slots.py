"""Slots: the named places of fixed size in a template that a character fills."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from markupsafe import Markup, escape

from sheetgen.render.style import MM
from sheetgen.render.templates.art import MARK_PEN, backdrop
from sheetgen.render.text.fitting import Box
from sheetgen.render.text.fonts import Font

_PLACEHOLDER = re.compile(r'data-slot="([\w=-]+)">')
_FURTHER = re.compile(r'<i data-further="([^"]*)" data-label="([^"]*)">')

MARKS = {
    "tick": '<path d="M2.4 5.2 4.4 7.6 9 1.2" stroke-width="1.4"/>',
    "cross": '<path d="M2.4 2.4 7.6 7.6M7.6 2.4 2.4 7.6" stroke-width="1.3"/>',
    "dot": '<circle cx="5" cy="5" r="3" fill="#000" stroke="none"/>',
    "circle": '<circle cx="5" cy="5" r="4.4"/>',
    "square": '<rect x=".6" y=".6" width="8.8" height="8.8" rx="1.2"/>',
}


@dataclass(frozen=True, eq=False)
class TextSlot:
    """A list puts each item on a line of its own, or `join` between them."""

    key: str
    label: str
    box: Box
    font: Font
    join: str | None = None

    @property
    def size(self) -> tuple[float, float]:
        return self.box.width / MM, self.box.height / MM


@dataclass(frozen=True, eq=False)
class MarkSlot:
    """Draws `art` when the value is true, counts up to `item`, holds `item` or equals it."""

    key: str
    label: str
    size: tuple[float, float]
    item: int | str | None
    art: str
    view: tuple[float, float]

    def is_on(self, value: Any) -> bool:
        if isinstance(value, (list, tuple)):
            return self.item in value
        if isinstance(self.item, int) and isinstance(value, int):
            return value >= self.item
        return bool(value) if self.item is None else value == self.item


@dataclass(frozen=True, eq=False)
class PictureSlot:
    """A drawing stands on the bottom edge, `zoom` times the shorter side; a photograph fills the slot."""

    size: tuple[float, float]
    corners: tuple[float, ...]
    zoom: float
    key: str = "portrait"
    label: str = "Portrait"

    @property
    def drawing_square(self) -> tuple[float, float, float]:
        """Left, top and side, in millimetres."""
        side = min(self.size) * self.zoom
        return (self.size[0] - side) / 2, self.size[1] - side, side


Slot = TextSlot | MarkSlot | PictureSlot


@dataclass(frozen=True)
class SlotTags:
    """The functions that templates call. Each writes an element that carries its own description."""

    rule_colour: str

    def text(
        self,
        key: str,
        label: str,
        w: float,
        h: float = 7,
        *,
        lines: int = 1,
        size: float = 12,
        align: Literal["left", "center", "right"] = "left",
        valign: Literal["ruled", "top", "middle"] = "ruled",
        rule: bool | None = None,
        font: str = "hand",
        join: str | None = None,
        shrink: bool = True,
        css: str = "",
    ) -> Markup:
        """`lines` rows, each `h` high."""
        if valign == "ruled" if rule is None else rule:
            path = "".join(f"M0 {(line + 1) * h - 0.12:g}H{w:g}" for line in range(lines))
            rules = f'<path d="{path}" stroke="{self.rule_colour}" stroke-linecap="butt"/>'
            css = f"{backdrop(rules, (w, h * lines), 0.2)};{css}"
        if valign != "ruled":
            h, lines = h * lines, 1
        box = {"size": size, "rows": lines, "align": align, "valign": valign}
        spec = {"key": key, "label": label, "box": box, "font": font, "join": join, "shrink": shrink}
        return _tag("text", (w, h * lines), spec, css)

    def mark(
        self,
        key: str,
        label: str,
        item: int | str | None = None,
        *,
        w: float = 4,
        h: float | None = None,
        on: str = "tick",
        off: str = "circle",
        view: tuple[float, float] = (10, 10),
        css: str = "",
    ) -> Markup:
        """`on` and `off` are names in MARKS or SVG fragments. `off` is always drawn, and `on` over it."""
        if off:
            css = f"{backdrop(MARKS.get(off, off), view, MARK_PEN)};{css}"
        spec = {"key": key, "label": label, "item": item, "art": str(MARKS.get(on, on)), "view": view}
        return _tag("mark", (w, h or w * view[1] / view[0]), spec, css)

    def picture(
        self, w: float, h: float, *, corners: tuple[float, ...] = (0, 0, 0, 0), zoom: float = 1, css: str = ""
    ) -> Markup:
        """`corners` are the radii that clip it, clockwise from the top left."""
        return _tag("picture", (w, h), {"corners": corners, "zoom": zoom}, css)


def _tag(kind: str, size: tuple[float, float], spec: dict[str, Any], css: str) -> Markup:
    described = base64.urlsafe_b64encode(json.dumps([kind, size, spec]).encode()).decode()
    style = f"width:{size[0]:g}mm;height:{size[1]:g}mm;{escape(css)}"
    key = escape(spec.get("key", "portrait"))
    return Markup(f'<span class="slot {kind}" style="{style}" data-key="{key}" data-slot="{described}"></span>')


def further(key: str, label: str) -> Markup:
    """For templates: this value has no slot, and goes on a further page."""
    return Markup('<i data-further="{}" data-label="{}"></i>').format(key, label)


def further_keys(html: str) -> list[tuple[str, str]]:
    return [(key, Markup(label).unescape()) for key, label in _FURTHER.findall(html)]


def split_at_slots(html: str, fonts: Mapping[str, Font], smallest: float) -> tuple[list[str], list[Slot]]:
    """The HTML before, between and after the insides of its slots, and the slots, which are numbered in it."""
    pieces = _PLACEHOLDER.split(html)
    slots = [_slot(text, fonts, smallest) for text in pieces[1::2]]
    return [*(f'{piece}data-slot="{index}">' for index, piece in enumerate(pieces[:-1:2])), pieces[-1]], slots


def _slot(described: str, fonts: Mapping[str, Font], smallest: float) -> Slot:
    kind, (width, height), spec = json.loads(base64.urlsafe_b64decode(described))
    if kind == "mark":
        return MarkSlot(spec["key"], spec["label"], (width, height), spec["item"], spec["art"], tuple(spec["view"]))
    if kind == "picture":
        return PictureSlot((width, height), tuple(spec["corners"]), spec["zoom"])
    floor = min(smallest, spec["box"]["size"]) if spec["shrink"] else spec["box"]["size"]
    box = Box(width * MM, height * MM, smallest=floor, **spec["box"])
    return TextSlot(spec["key"], spec["label"], box, fonts[spec["font"]], spec["join"])
