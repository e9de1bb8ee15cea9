"""Short ways to make PDF objects."""

from __future__ import annotations

import re
from typing import IO, Any

from pypdf.generic import DictionaryObject, IndirectObject, NameObject, PdfObject

_PLAIN = re.compile(r"[ -'*-\[\]-~]*")


def dictionary(**entries: PdfObject | str) -> DictionaryObject:
    """A PDF dictionary. Plain strings are names."""
    return DictionaryObject(
        {
            NameObject(f"/{key}"): value if isinstance(value, PdfObject) else NameObject(value)
            for key, value in entries.items()
        }
    )


class RawObject(PdfObject):
    """An object given as PDF source. Pages and fields are too many to build each from pypdf's parts."""

    def __init__(self, text: str) -> None:
        self.text = text

    @classmethod
    def stream(cls, encoded: bytes, entries: str) -> RawObject:
        return cls(f"<<{entries}/Length {len(encoded)}>>\nstream\n{encoded.decode('latin-1')}\nendstream")

    def write_to_stream(self, stream: IO[Any], encryption_key: str | bytes | None = None) -> None:
        stream.write(self.text.encode("latin-1"))


def reference(item: IndirectObject) -> str:
    return f"{item.idnum} 0 R"


def text_string(text: str) -> str:
    return f"({text})" if _PLAIN.fullmatch(text) else f"<FEFF{text.encode('utf-16-be', 'replace').hex()}>"
