"""What a fillable PDF says about itself, so that it can be read without the templates that made it."""

from __future__ import annotations

import base64
import json
import re
import zlib
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from sheetgen.core import limits
from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.version import VERSION
from sheetgen.formats.content import too_large_unpacked
from sheetgen.games.stored_rules import STORED_KEYS

FORM_FILE = "form.json"
FORM_FORMAT = 1
DATA_COPY = "sheetgen-data"
"""A hidden field on each sheet that repeats its data, for programs that drop attachments."""

Kind = Literal["text", "copy", "flag", "count", "list", "one"]

# When qpdf joins PDFs, it adds "+1" to a name that is taken.
_FIELD_NAME = re.compile(r"(?:.*\.)?([a-z0-9-]*)_(\d+-[0-9a-f]{6})(?:\+\d+)*")


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class FieldDescription(_Data):
    """One field. A `copy` is text on a continuation page. Marks are of the kind of their slot's value."""

    name: str
    key: str
    label: str
    kind: Kind = "text"
    join: str | None = None
    states: dict[str, int | str | None] = {}
    """The item that each of a mark's states stands for."""
    rows: str | None = None
    """The key of the list, if this is in one of its numbered rows."""

    @property
    def title(self) -> str:
        """The label, without the item by which one of several marks differs from the rest."""
        return self.label.removesuffix(f": {next(iter(self.states.values()), '')}")


class SheetDescription(_Data):
    """One character's pages. A blank's `character` has only `game` and `rules`."""

    id: str
    layout: int
    character: dict[str, Any]
    printed: dict[str, str] = {}
    """The text or state of each field that is not empty."""
    values: dict[str, Any] = {}
    """What lay behind marks, lists and rows, including whatever had no room."""
    language: str = ENGLISH
    log: list[str] = []
    """Forms of release 1.0 have these lines of the log at the end of their notes."""

    @property
    def is_blank(self) -> bool:
        return "name" not in self.character


class FormDescription(_Data):
    format: int
    layouts: list[list[FieldDescription]]
    sheets: list[SheetDescription]
    games: list[dict[str, Any]] = []
    house_rules: list[dict[str, Any]] = []

    @property
    def stored(self) -> dict[str, list[dict[str, Any]]]:
        """For `StoredRules`."""
        return {key: getattr(self, key) for key in STORED_KEYS}

    def to_json(self) -> bytes:
        return self.model_dump_json(exclude_defaults=True).encode()

    def to_data_copy(self) -> str:
        return base64.b64encode(zlib.compress(self.to_json())).decode()


def field_name(name: str, sheet_id: str) -> str:
    return f"{name}_{sheet_id}"


def split_name(name: str) -> tuple[str, str] | None:
    """The reverse of `field_name`, or None for a field that is not ours."""
    found = _FIELD_NAME.fullmatch(name[-300:])
    return (found[1], found[2]) if found else None


def damaged(file: str) -> SheetgenError:
    message = "is a form whose description is damaged or lost"
    return SheetgenError(error("form-damaged", message, file=file, hint="Fill in a new copy."))


def from_json(file: str, content: bytes) -> FormDescription:
    try:
        plain = json.loads(content)
        if (number := plain["format"]) > FORM_FORMAT:
            message = "is a form in format {format}, and sheetgen {version} reads up to format {newest}"
            values = {"format": number, "version": VERSION, "newest": FORM_FORMAT}
            raise SheetgenError(
                error("newer-format", message, file=file, hint="Upgrade sheetgen to open it.", **values)
            )
        data = FormDescription.model_validate(plain)
        if not all(0 <= sheet.layout < len(data.layouts) for sheet in data.sheets):
            raise ValueError("a sheet has no layout")
    except (ValueError, KeyError, TypeError, RecursionError):
        raise damaged(file) from None
    return data


def unpack_data_copy(file: str, text: str, room: int = limits.DATA_BYTES) -> bytes:
    """The JSON in a hidden copy, or nothing if it is damaged."""
    try:
        content = zlib.decompressobj().decompress(base64.b64decode(text), max(room, 0) + 1)
    except (ValueError, zlib.error):
        return b""
    if len(content) > room:
        raise too_large_unpacked(file)
    return content
