"""Reading a finished layout: where its slots are, and whether anything spilled, collided or was dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from sheetgen.core.words import quoted
from sheetgen.render.layout.engine import LaidOut

_MM_PER_PX = 25.4 / 96
_TOLERANCE = 0.25
_ASCENT, _DESCENT = 0.64, 0.1
"""Of the type size: the part of a line that nothing else may touch."""


class Rect(NamedTuple):
    """Millimetres from the top left of the page."""

    left: float
    top: float
    right: float
    bottom: float

    def holds(self, other: Rect) -> bool:
        gaps = other.left - self.left, other.top - self.top, self.right - other.right, self.bottom - other.bottom
        return min(gaps) >= -_TOLERANCE

    def meets(self, other: Rect) -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        return min(across, min(self.bottom, other.bottom) - max(self.top, other.top)) > _TOLERANCE


class _Item(NamedTuple):
    rect: Rect
    what: str
    bounds: Rect
    holder: str
    solid: bool
    """Marks and pictures may lie over labels by design; text and room for text may not."""


def slot_rects(layout: LaidOut) -> dict[int, Rect]:
    found: dict[int, Rect] = {}
    for page in layout.page_boxes:
        for box in _boxes(page):
            if box.element is not None and (number := box.element.get("data-slot")):
                found.setdefault(int(number), _border(box))
    return found


def faults(layout: LaidOut) -> list[str]:
    """Text must stay inside the nearest element with `data-fit`, whose value names it, and off other text."""
    found = []
    for number, page in enumerate(layout.page_boxes, 1):
        whole = _mm(0, 0, page.margin_width(), page.margin_height())
        inside = _mm(page.content_box_x(), page.content_box_y(), page.width, page.height)
        items = [
            item
            for child in page.children
            for item in _items(child, whole if hasattr(child, "at_keyword") else inside, f"page {number}", None)
        ]
        spills = {item.holder: item for item in reversed(items) if not item.bounds.holds(item.rect)}
        found += [f"{item.what} does not fit on {holder}" for holder, item in spills.items()]
        found += _collisions([item for item in items if item.solid and item.holder not in spills])
    return found or _dropped(layout)


def _mm(x: float, y: float, width: float, height: float) -> Rect:
    return Rect(x * _MM_PER_PX, y * _MM_PER_PX, (x + width) * _MM_PER_PX, (y + height) * _MM_PER_PX)


def _border(box: Any) -> Rect:
    return _mm(box.border_box_x(), box.border_box_y(), box.border_width(), box.border_height())


def _boxes(box: Any) -> Iterator[Any]:
    yield box
    for child in getattr(box, "children", ()):
        yield from _boxes(child)


def _items(box: Any, bounds: Rect, holder: str, parent: Any) -> Iterator[_Item]:
    element = box.element
    # WeasyPrint puts a zero-width space after a lone space, which prints nothing.
    if text := getattr(box, "text", "").replace("\u200b", "").strip():
        size = box.style["font_size"]
        rect = _mm(
            box.position_x, box.position_y + box.baseline - _ASCENT * size, box.width, (_ASCENT + _DESCENT) * size
        )
        yield _Item(rect, quoted(text), bounds, holder, True)
    if element is not None and element is not parent:
        if element.get("data-slot"):
            what = f"the slot {element.get('data-key')}"
            yield _Item(_border(box), what, bounds, holder, element.get("class") == "slot text")
            return
        if name := element.get("data-fit"):
            yield _Item(_border(box), name, bounds, holder, False)
            bounds, holder = _border(box), name
        elif box.style["transform"]:
            return
    for child in getattr(box, "children", ()):
        yield from _items(child, bounds, holder, element)


def _collisions(items: list[_Item]) -> list[str]:
    items.sort(key=lambda item: item.rect.top)
    found = {}
    for index, item in enumerate(items):
        for other in items[index + 1 :]:
            if other.rect.top >= item.rect.bottom:
                break
            if item.rect.meets(other.rect):
                found[item.holder] = f"{item.what} runs into {other.what} on {item.holder}"
    return list(found.values())


def _dropped(layout: LaidOut) -> list[str]:
    """WeasyPrint leaves out, without a word, what overflows a box at the foot of a page."""
    printed = Counter(
        "".join(getattr(box, "text", "") for page in layout.page_boxes for box in _boxes(page)).upper().casefold()
    )
    for text in layout.source.find("body").itertext():
        letters = Counter(filter(str.isalnum, text.upper().casefold()))
        if any(printed[letter] < count for letter, count in letters.items()):
            return [f"some text does not fit and would be left out, at or before {quoted(text.strip())}"]
        printed.subtract(letters)
    return []
