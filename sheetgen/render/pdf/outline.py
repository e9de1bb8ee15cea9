"""A PDF's bookmarks."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from sheetgen.render.pdf.file import PdfFile
from sheetgen.render.pdf.objects import RawObject


class Bookmark(NamedTuple):
    """`depth` counts from 0. The others are PDF source."""

    depth: int
    title: str
    destination: str


@dataclass
class _Entry:
    source: RawObject
    reference: str
    children: list[_Entry] = field(default_factory=list)


def add_outline(file: PdfFile, bookmarks: Sequence[Bookmark]) -> None:
    if not bookmarks:
        return
    file.catalog["Outlines"] = outline = file.add(source := RawObject("/Type/Outlines"))
    path = [_Entry(source, outline)]
    for depth, title, destination in bookmarks:
        del path[depth + 1 :]
        source = RawObject(f"/Title{title}/Dest{destination}/Parent {path[-1].reference}")
        path[-1].children.append(entry := _Entry(source, file.add(source)))
        path.append(entry)
    _link(path[0])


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
