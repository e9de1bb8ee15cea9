"""The files that sheetgen attached to a PDF."""

from __future__ import annotations

import io
import logging
import unicodedata
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError, error
from sheetgen.formats.content import too_large, too_large_unpacked

CHARACTERS_FILE = "characters.yaml"
PAGE_DATA = "/Sheetgen"
"""Under /PieceInfo, the first page refers to the attachments too. Most programs that join PDFs keep only that."""

Attachments = Callable[[str], bytes | None]

# pypdf logs what it repairs. With no handler at all, Python would print that; a program's own handlers still get it.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class Pdf:
    """An opened PDF. `reader` is pypdf's: use it inside `guarded()`."""

    def __init__(self, file: str, content: bytes) -> None:
        from pypdf import PdfReader

        if len(content) > limits.PDF_BYTES:
            raise too_large(file, limits.PDF_BYTES)
        self.file = file
        self._unpacked: dict[int, bytes] = {}
        self._texts: dict[int, str] = {}
        self._room = limits.PDF_BYTES
        if b"%%EOF" not in content[-100_000:]:
            raise self._damaged()
        with self.guarded():
            try:
                self.reader = PdfReader(io.BytesIO(content))
            except Exception:
                # Without a library for AES, pypdf fails before it can say that a file is encrypted.
                if b"/Encrypt" in content:
                    raise self._encrypted() from None
                raise
            if self.reader.is_encrypted:
                raise self._encrypted()
            self._attached = {attached.name: attached for attached in self.reader.attachment_list}

    def attachment(self, name: str) -> bytes | None:
        with self.guarded():
            return self._content(self._attached[name].pdf_object) if name in self._attached else None

    def page_attachments(self) -> list[Attachments]:
        """The attachments of each PDF that this one was joined from, as far as its pages still have them."""
        with self.guarded():
            pieces: list[Any] = [page["/PieceInfo"] for page in self.reader.pages if "/PieceInfo" in page]
            lists = [piece[PAGE_DATA]["/Private"] for piece in pieces if PAGE_DATA in piece]
            files = [[item.get_object() for item in items] for items in lists]
            return [partial(self._named, {str(file["/F"]): file for file in each}) for each in files]

    def attachments_maybe_named(self, name: str) -> list[bytes]:
        """That one and all that have no name, in order. Programs that join PDFs list only one of each name."""
        with self.guarded():
            objects = map(self.reader.get_object, sorted(self.reader.xref.get(0, ())))
            listed: list[Any] = [each for other, each in self._attached.items() if other != name]
            others = {id(stream.get_object()) for each in listed for stream in each.pdf_object["/EF"].values()}
            streams = [each for each in objects if isinstance(each, dict) and each.get("/Type") == "/EmbeddedFile"]
        files = []
        for stream in (each for each in streams if id(each) not in others):
            # Another program's attachment may be of any size or kind.
            with suppress(SheetgenError), self.guarded():
                files.append(self._stream_content(stream))
        return files

    def page_count(self) -> int:
        with self.guarded():
            return len(self.reader.pages)

    def page_text(self, number: int) -> str:
        """Pages count from 1."""
        with self.guarded():
            if number not in self._texts:
                self._texts[number] = unicodedata.normalize("NFKC", self.reader.pages[number - 1].extract_text())
            return self._texts[number]

    def _named(self, files: dict[str, Any], name: str) -> bytes | None:
        with self.guarded():
            return self._content(files[name]) if name in files else None

    def _content(self, file: Any) -> bytes:
        streams = file["/EF"]
        return self._stream_content(streams["/F" if "/F" in streams else "/UF"])

    def _stream_content(self, stream: Any) -> bytes:
        if id(stream) not in self._unpacked:
            self._unpacked[id(stream)] = self._unpack(stream)
        return self._unpacked[id(stream)]

    @contextmanager
    def guarded(self) -> Iterator[None]:
        """pypdf raises errors of every kind at what it cannot repair."""
        try:
            yield
        except SheetgenError:
            raise
        except Exception:
            raise self._damaged() from None

    def _unpack(self, stream: Any) -> bytes:
        filters = stream["/Filter"] if "/Filter" in stream else []  # noqa: SIM401 (`get` leaves references unresolved)
        if filters in ("/FlateDecode", ["/FlateDecode"]) and "/DecodeParms" not in stream:
            # pypdf would unpack far more than the limit, and would pass off part of a damaged stream as the whole.
            unpacker = zlib.decompressobj()
            content = unpacker.decompress(stream._data, limits.DATA_BYTES + 1)
            if len(content) <= limits.DATA_BYTES and not unpacker.eof:
                raise self._damaged()
        else:
            content = stream.get_data()
        self._room -= len(content)
        if len(content) > limits.DATA_BYTES:
            raise SheetgenError(
                error(
                    "too-large",
                    "has an attachment over the limit of {mb} MB",
                    mb=limits.DATA_BYTES // 10**6,
                    file=self.file,
                )
            )
        if self._room < 0:
            raise too_large_unpacked(self.file, limits.PDF_BYTES)
        return content

    def _damaged(self) -> SheetgenError:
        hint = "Use the YAML file that was saved beside it."
        return SheetgenError(error("damaged-pdf", "is damaged, or is not a PDF", hint=hint, file=self.file))

    def _encrypted(self) -> SheetgenError:
        hint = "Save a copy without a password."
        return SheetgenError(error("encrypted", "is encrypted", hint=hint, file=self.file))
