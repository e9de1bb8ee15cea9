"""A PDF file being written. Every PDF that sheetgen makes ends here."""

from __future__ import annotations

import io
import zlib
from collections.abc import Mapping
from typing import Any

import pydyf

from sheetgen.formats.pdf_reading import PAGE_DATA
from sheetgen.render.pdf.objects import PlainPdf, RawObject, text_string

_DUPLEX = {"long-edge": "/Duplex/DuplexFlipLongEdge", "short-edge": "/Duplex/DuplexFlipShortEdge"}


class PdfFile:
    """Objects are referred to as PDF source does: "12 0 R". The values of `catalog` and `info` are source too."""

    def __init__(self) -> None:
        self._pdf = pydyf.PDF()
        self.catalog: dict[str, Any] = self._pdf.catalog
        self.info: dict[str, Any] = self._pdf.info
        self.page_tree = f"{self._pdf.pages.number} 0 R"
        self._pages: list[str] = []
        self._shared: dict[tuple[str, bytes | None], str] = {}

    def add(self, item: RawObject) -> str:
        """Its text may still be changed afterwards."""
        self._pdf.add_object(item)
        return item.reference

    def add_once(self, item: RawObject) -> str:
        """Shares an equal object, if one was added this way."""
        key = item.text, item.encoded
        if key not in self._shared:
            self._shared[key] = self.add(item)
        return self._shared[key]

    def append_page(self, page: str) -> None:
        self._pages.append(page)

    def attach(self, files: Mapping[str, bytes]) -> None:
        """Call it once the pages are in. The first page names them too, for programs that keep only pages."""
        attached = {}
        for name, content in sorted(files.items(), key=lambda file: (not file[0].isascii(), file[0])):
            entries = f"/Type/EmbeddedFile/Filter/FlateDecode/Params<</Size {len(content)}>>"
            stream, named = self.add(RawObject.stream(zlib.compress(content, 8), entries)), text_string(name)
            attached[named] = self.add(RawObject(f"<</Type/Filespec/F{named}/UF{named}/EF<</F {stream}>>>>"))
        if not attached:
            return
        names = " ".join(f"{named} {file}" for named, file in attached.items())
        self.catalog["Names"] = f"<</EmbeddedFiles {self.add(RawObject(f'<</Names[{names}]>>'))}>>"
        first = self._pdf.objects[int(self._pages[0].split()[0])]
        piece_info = f"/PieceInfo<<{PAGE_DATA}<</Private[{' '.join(attached.values())}]>>>>"
        first.text = f"{first.text.removesuffix('>>')}{piece_info}>>"

    def write(self, duplex: str | None = None, packed: bool = False) -> bytes:
        """Asks viewers to print at actual size, and with `duplex` on both sides. `packed` compresses small objects."""
        self._pdf.pages.update(Kids=f"[{' '.join(self._pages)}]", Count=len(self._pages))
        self.catalog["ViewerPreferences"] = (
            f"<</DisplayDocTitle true/PrintScaling/None{_DUPLEX.get(duplex or '', '')}>>"
        )
        file = io.BytesIO()
        self._pdf.write(file, compress=packed)
        return file.getvalue()


class Copier:
    """Copies values from a plain PDF to a file, with all that they refer to. Each object is copied once."""

    def __init__(self, original: PlainPdf, file: PdfFile) -> None:
        self.original = original
        self._file = file
        self.references: dict[int, str] = {original.catalog["Pages"]: file.page_tree}
        """What stands for each of the original's objects in the file."""
        self._unwritten: list[tuple[int, RawObject]] = []

    def copy(self, value: Any) -> str:
        """Returns its source."""
        source = self._source(value)
        # Not by recursion, since objects refer to each other in long chains and in rings.
        while self._unwritten:
            number, item = self._unwritten.pop()
            item.text = self._source(self.original.objects[number])
        return source

    def copy_resources(self, page: int) -> str:
        """The fonts and drawings of the page with that index. Those that the file already has are shared."""
        return self._source(self.original.page(page)["Resources"], shared=True)

    def adapted(self, key: str, value: Any) -> Any:
        """The value of a dictionary's key, as the copy is to have it."""
        return value

    def _source(self, value: Any, shared: bool = False) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, list):
            return f"[{' '.join([self._source(item, shared) for item in value])}]"
        if isinstance(value, dict):
            entries = (f"/{key} {self._source(self.adapted(key, item), shared)}" for key, item in value.items())
            return f"<<{''.join(entries)}>>"
        if value not in self.references:
            item = RawObject("", self.original.streams.get(value))
            if shared:
                item.text = self._source(self.original.objects[value], shared)
                self.references[value] = self._file.add_once(item)
            else:
                self.references[value] = self._file.add(item)
                self._unwritten.append((value, item))
        return self.references[value]
