"""A PDF's bookmarks."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from pypdf.generic import IndirectObject, PdfObject

from sheetgen.render.pdf.objects import RawObject, reference, text_string


@dataclass
class _Entry:
    source: RawObject
    reference: str
    children: list[_Entry] = field(default_factory=list)


def add_outline(
    add: Callable[[PdfObject], IndirectObject], bookmarks: Iterable[tuple[int, str, IndirectObject]]
) -> IndirectObject:
    """Each bookmark is its depth from 0, its title and its page. `add` puts an object in the PDF."""
    outline = add(source := RawObject("/Type/Outlines"))
    path = [_Entry(source, reference(outline))]
    for depth, title, page in bookmarks:
        del path[depth + 1 :]
        source = RawObject(f"/Title{text_string(title)}/Dest[{reference(page)}/Fit]/Parent {path[-1].reference}")
        path[-1].children.append(entry := _Entry(source, reference(add(source))))
        path.append(entry)
    _link(path[0])
    return outline


def _link(entry: _Entry) -> int:
    """Completes an entry and those below it, and returns how many those are."""
    children = entry.children
    for before, after in pairwise(children):
        before.source.text += f"/Next {after.reference}"
        after.source.text += f"/Prev {before.reference}"
    if count := sum(1 + _link(child) for child in children):
        entry.source.text += f"/First {children[0].reference}/Last {children[-1].reference}/Count {count}"
    entry.source.text = f"<<{entry.source.text}>>"
    return count
