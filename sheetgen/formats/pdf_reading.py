"""The files that sheetgen attached to a PDF."""

from __future__ import annotations

import io
import logging
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError, error
from sheetgen.formats.content import too_large, too_large_unpacked

CHARACTERS_FILE = "characters.yaml"

# pypdf logs what it repairs. With no handler at all, Python would print that; a program's own handlers still get it.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class Pdf:
    """An opened PDF. `reader` is pypdf's: use it inside `guarded()`."""

    def __init__(self, file: str, content: bytes) -> None:
        from pypdf import PdfReader

        if len(content) > limits.PDF_BYTES:
            raise too_large(file, limits.PDF_BYTES)
        self.file = file
        self._unpacked: dict[str, bytes] = {}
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
        if name in self._attached and name not in self._unpacked:
            with self.guarded():
                streams: Any = self._attached[name].pdf_object["/EF"]
                self._unpacked[name] = self._unpack(streams["/F" if "/F" in streams else "/UF"])
        return self._unpacked.get(name)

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
