"""Laid-out pages as a PDF, each as it is, with its bookmarks and its tags for screen readers."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from sheetgen.core.problems import Problem
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.pdf.file import Copier, PdfFile
from sheetgen.render.pdf.objects import PlainPdf, RawObject, scaling
from sheetgen.render.pdf.outline import Bookmark, add_outline
from sheetgen.render.rendered import Rendered

_MADE_ANEW = ("Type", "Pages", "Outlines", "StructTreeRoot", "ViewerPreferences")


def joined_pdf(parts: Iterable[LaidOut], attachments: Mapping[str, bytes] | None = None) -> Rendered:
    """The first part gives the title and says how to print. Only one part need be in memory at a time."""
    file = PdfFile()
    tags = _Tags(file)
    bookmarks: list[Bookmark] = []
    notes: dict[Problem, None] = {}
    duplex = None
    for number, part in enumerate(parts):
        original = part.content
        copier = _PartCopier(_scaled(original, part.scale), file, number, tags.next_key)
        for index in range(part.pages):
            copier.copy_resources(index)
        if "StructTreeRoot" in original.catalog:
            tags.add(copier)
        for index in range(part.pages):
            file.append_page(copier.copy(original.pages[index]))
        if "Outlines" in original.catalog:
            bookmarks += _bookmarks(copier, original.objects[original.catalog["Outlines"]], 0)
        if number == 0:
            duplex = part.duplex
            file.info.update({key: _as_bytes(copier.copy(value)) for key, value in original.info.items()})
            kept = {key: value for key, value in original.catalog.items() if key not in _MADE_ANEW}
            file.catalog.update({key: _as_bytes(copier.copy(value)) for key, value in kept.items()})
        notes |= dict.fromkeys(part.notes)
    tags.close()
    add_outline(file, bookmarks)
    file.attach(attachments or {})
    return Rendered(file.write(duplex, packed=True), tuple(notes))


def _scaled(original: PlainPdf, scale: float) -> PlainPdf:
    """With a stream before each page's own, which makes it smaller."""
    if scale == 1:
        return original
    objects, streams = dict(original.objects), dict(original.streams)
    for index, page in enumerate(original.pages):
        first = max(objects) + 1
        streams[first] = scaling(scale, *original.page_size(index)).encode() + b"\n"
        objects[first] = {"Length": str(len(streams[first]))}
        objects[page] = objects[page] | {"Contents": [first, objects[page]["Contents"]]}
    return original._replace(objects=objects, streams=streams)


class _PartCopier(Copier):
    """Each part numbers its pages and its tables' headings from the start, and in the whole they must differ."""

    def __init__(self, original: PlainPdf, file: PdfFile, number: int, first_key: int) -> None:
        super().__init__(original, file)
        self._number = number
        self.first_key = first_key

    def adapted(self, key: str, value: Any) -> Any:
        if key in ("StructParents", "StructParent"):
            return str(self.first_key + int(value))
        if key == "Headers":
            return [self.adapted("ID", heading) for heading in value]
        return f"({self._number}-{value[1:]}" if key == "ID" else value


class _Tags:
    """One tree of tags, whose document holds what the document of each part did."""

    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._root, self._document = RawObject(""), RawObject("")
        self._children: list[str] = []
        self._parents: list[str] = []

    @property
    def next_key(self) -> int:
        return len(self._parents)

    def add(self, copier: _PartCopier) -> None:
        if self._root.number is None:
            self._file.catalog["StructTreeRoot"] = self._file.add(self._root)
            self._file.add(self._document)
        objects = copier.original.objects
        root = objects[copier.original.catalog["StructTreeRoot"]]
        [document] = root["K"]
        copier.references[document] = self._document.reference
        self._children += map(copier.copy, objects[document]["K"])
        # Its keys count up from 0, each followed by its value.
        self._parents += map(copier.copy, objects[root["ParentTree"]]["Nums"][1::2])

    def close(self) -> None:
        if self._root.number is None:
            return
        numbered = " ".join(f"{key} {parents}" for key, parents in enumerate(self._parents))
        parent_tree = self._file.add(RawObject(f"<</Nums[{numbered}]>>"))
        root, document = self._root.reference, self._document.reference
        self._root.text = f"<</Type/StructTreeRoot/ParentTree {parent_tree}/K[{document}]>>"
        self._document.text = f"<</Type/StructElem/S/Document/P {root}/K[{' '.join(self._children)}]>>"


def _bookmarks(copier: Copier, parent: Mapping[str, Any], depth: int) -> Iterator[Bookmark]:
    number = parent.get("First")
    while number:
        entry = copier.original.objects[number]
        yield Bookmark(depth, entry["Title"], copier.copy(entry["Dest"]))
        yield from _bookmarks(copier, entry, depth + 1)
        number = entry.get("Next")


def _as_bytes(source: str) -> bytes:
    return source.encode("latin-1")
