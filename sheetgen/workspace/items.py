"""One piece of work in the folder."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from sheetgen.core.catalogues import ENGLISH
from sheetgen.events.last_pack import last_pack_file
from sheetgen.events.saved_characters import characters_file

Kind = Literal["party", "character", "upload", "event", "rules", "game", "supplies"]
File = tuple[str, bytes]
"""A name, which is only ever shown, and the content."""

HIDDEN = ".sheetgen"
"""The subfolder for everything that the commands have no use for."""


class Attachment(BaseModel):
    """A file that is kept as it was dropped. `path` starts from the folder."""

    name: str
    path: str


class Item(BaseModel):
    """What is known of a piece of work besides its `file`, which is one that the commands read."""

    key: str
    kind: Kind
    title: str
    file: str = ""
    game: str = ""
    printing: dict[str, str] = {}
    """The print options that were chosen."""
    settings: dict[str, Any] = {}
    """Each kind has its own."""
    attachments: dict[str, list[Attachment]] = {}
    """By what they are for."""
    origin: str = ""
    """Marks the request that made it, so that asking again need not make a second."""
    is_deleted: bool = False

    @property
    def record(self) -> str:
        """The file that holds this very object."""
        return record_of(self.key)

    @property
    def language(self) -> str:
        """That of its pages, and of the names of the characters that are rolled from now on."""
        return self.printing.get("language") or ENGLISH

    @property
    def characters_file(self) -> str:
        return characters_file(Path(self.file)).name if self.kind == "event" else self.file

    @property
    def named_files(self) -> list[str]:
        """Those that are called after its title."""
        if self.kind == "event":
            return [self.file, self.characters_file, last_pack_file(Path(self.file)).name]
        return [self.file] if self.file else []

    @property
    def files(self) -> list[str]:
        """All that belong to it. Some may not be there yet."""
        attached = [each.path for group in self.attachments.values() for each in group]
        return [*([] if self.is_deleted else self.named_files + attached), self.record]


def record_of(key: str) -> str:
    return f"{HIDDEN}/{key}/item.json"


def digest(value: object) -> str:
    """A short mark of some bytes, or of plain data."""
    content = value if isinstance(value, bytes) else json.dumps(value, sort_keys=True, default=repr).encode()
    return hashlib.sha256(content).hexdigest()[:20]
