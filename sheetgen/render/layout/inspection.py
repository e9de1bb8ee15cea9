"""Reading a finished layout: where its slots are, and whether anything spilled, collided or was dropped."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from sheetgen.core.problems import Problem, error
from sheetgen.core.words import quoted
from sheetgen.render.layout.job import LayoutJob, Rect

_MM_PER_PX = 25.4 / 96
_ASCENT, _DESCENT = 0.64, 0.1
"""Of the type size: the part of a line that nothing else may touch."""


class _Item(NamedTuple):
    rect: Rect
    what: str
    bounds: Rect
    holder: str
    solid: bool
    """Marks and pictures may lie over labels by design; text and room for text may not."""
    text: str = ""


def slot_rects(pages: Sequence[Any]) -> dict[int, Rect]:
    found: dict[int, Rect] = {}
    for page in pages:
        for box in _boxes(page):
            if box.element is not None and (number := box.element.get("data-slot")):
                found.setdefault(int(number), _border(box))
    return found


def faults(job: LayoutJob, pages: Sequence[Any], source: Any) -> list[Problem]:
    """Text must stay inside the nearest element with `data-fit`, whose value names it, and off other text."""
    found = []
    for number, page in enumerate(pages, 1):
        whole = _mm(0, 0, page.margin_width(), page.margin_height())
        inside = _mm(page.content_box_x(), page.content_box_y(), page.width, page.height)
        items = [
            item
            for child in page.children
            for item in _items(child, whole if hasattr(child, "at_keyword") else inside, f"page {number}", None)
        ]
        spills = {item.holder: item for item in reversed(items) if not item.bounds.holds(item.rect)}
        for holder, item in spills.items():
            problem = error(
                "does-not-fit",
                "{title}: {what} does not fit on {holder}",
                title=job.title,
                what=item.what,
                holder=holder,
            )
            found.append(job.causes.explain(problem, item.text))
        for item, other in _collisions([item for item in items if item.solid and item.holder not in spills]):
            values: dict[str, Any] = {"what": item.what, "other": other.what, "holder": item.holder}
            problem = error("overlap", "{title}: {what} runs into {other} on {holder}", title=job.title, **values)
            found.append(job.causes.explain(problem, item.text, other.text))
    if not found and (text := _first_dropped(pages, source)):
        message = "{title}: some text does not fit and would be left out, at or before {text:quoted}"
        found.append(job.causes.explain(error("text-dropped", message, title=job.title, text=text), text))
    if job.pages is not None and len(pages) != job.pages:
        message = "{title}: it comes to {count} pages and must fit on {allowed}"
        problem = error("too-many-pages", message, title=job.title, count=len(pages), allowed=job.pages)
        found.append(job.causes.explain(problem))
    return found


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
        yield _Item(rect, quoted(text), bounds, holder, True, text)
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


def _collisions(items: list[_Item]) -> list[tuple[_Item, _Item]]:
    """One for each holder."""
    items.sort(key=lambda item: item.rect.top)
    found = {}
    for index, item in enumerate(items):
        for other in items[index + 1 :]:
            if other.rect.top >= item.rect.bottom:
                break
            if item.rect.meets(other.rect):
                found[item.holder] = item, other
    return list(found.values())


def _first_dropped(pages: Sequence[Any], source: Any) -> str:
    """WeasyPrint leaves out, without a word, what overflows a box at the foot of a page."""
    printed = Counter("".join(getattr(box, "text", "") for page in pages for box in _boxes(page)).upper().casefold())
    for text in source.find("body").itertext():
        letters = Counter(filter(str.isalnum, text.upper().casefold()))
        if any(printed[letter] < count for letter, count in letters.items()):
            return str(text).strip()
        printed.subtract(letters)
    return ""
