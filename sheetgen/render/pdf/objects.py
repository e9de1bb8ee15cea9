"""PDF objects: as source to be written, and as plain data that can be stored and copied from file to file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import pydyf

_PLAIN = re.compile(r"[ -'*-\[\]-~]*")
_REFERENCE = re.compile(rb"(\d+) 0 R")


class RawObject:
    """An object given as PDF source. Pages and fields are too many to build each from parts.

    It has what pydyf asks of one of its own objects, in a third of the memory.
    """

    __slots__ = ("encoded", "number", "offset", "text")
    generation, free = 0, "n"

    def __init__(self, text: str, encoded: bytes | None = None) -> None:
        self.text = text
        self.encoded = encoded
        self.number: int | None = None
        self.offset = 0

    @classmethod
    def stream(cls, encoded: bytes, entries: str) -> RawObject:
        return cls(f"<<{entries}/Length {len(encoded)}>>", encoded)

    @property
    def data(self) -> bytes:
        source = self.text.encode("latin-1")
        return source if self.encoded is None else b"%b\nstream\n%b\nendstream" % (source, self.encoded)

    @property
    def indirect(self) -> bytes:
        return b"%d 0 obj\n%b\nendobj" % (self.number or 0, self.data)

    @property
    def reference(self) -> str:
        return f"{self.number} 0 R"

    @property
    def compressible(self) -> bool:
        return self.encoded is None


def text_string(text: str) -> str:
    return f"({text})" if _PLAIN.fullmatch(text) else f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"


def scaling(scale: float, width: float, height: float) -> str:
    """The operator that scales a page of that many points about its middle."""
    return f"{scale:.5f} 0 0 {scale:.5f} {width * (1 - scale) / 2:.3f} {height * (1 - scale) / 2:.3f} cm"


class PlainPdf(NamedTuple):
    """A PDF that was never written out. A value is a dict, a list, an int for a reference, or else a str of source.

    Many threads may copy from one, so nothing changes it.
    """

    objects: Mapping[int, Any]
    streams: Mapping[int, bytes]
    """The encoded content of those objects that have one."""
    pages: list[int]
    catalog: Mapping[str, Any]
    info: Mapping[str, Any]

    @classmethod
    def of(cls, pdf: pydyf.PDF) -> PlainPdf:
        objects, streams = {}, {}
        for item in pdf.objects[1:]:
            if isinstance(item, pydyf.Stream):
                encoded = item.data.partition(b">>\nstream\n")[2].removesuffix(b"\nendstream")
                packing = {"Filter": "/FlateDecode"} if item.compress else {}
                objects[item.number] = _plain({**item.extra, **packing, "Length": len(encoded)})
                streams[item.number] = encoded
            elif item is not pdf.pages:
                objects[item.number] = _plain(item)
        return cls(objects, streams, list(map(_plain, pdf.page_references)), _plain(pdf.catalog), _plain(pdf.info))

    def page(self, index: int) -> Mapping[str, Any]:
        found: Mapping[str, Any] = self.objects[self.pages[index]]
        return found

    def page_size(self, index: int) -> tuple[float, float]:
        """In points."""
        _, _, width, height = self.page(index)["MediaBox"]
        return float(width), float(height)


def _plain(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.decode("latin-1") if isinstance(key, bytes) else str(key): _plain(v) for key, v in value.items()}
    if isinstance(value, list):
        return list(map(_plain, value))
    source = pydyf.Array([value]).data[1:-1]
    return int(found[1]) if (found := _REFERENCE.fullmatch(source)) else source.decode("latin-1")
