"""The file beside an event in which its characters are kept from one pack to the next."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error, raise_errors
from sheetgen.events.assignment import Assignment
from sheetgen.formats.checksums import is_untouched
from sheetgen.formats.content import exists, read_bytes
from sheetgen.formats.editor import Editor, Uneditable
from sheetgen.storage.character_reader import CharacterReader
from sheetgen.storage.contents import NotCharacters, read_contents
from sheetgen.storage.edit_in_place import character_trails
from sheetgen.storage.loading import read_paths
from sheetgen.storage.saving import serialize
from sheetgen.storage.writing import replace_file, write_files


def characters_file(event: Path) -> Path:
    return event.parent / f"{event.stem}.characters.yaml"


@dataclass(frozen=True)
class SavedCharacters:
    """`content` is the file as it was read, and is empty if there was none."""

    path: Path
    content: bytes = b""
    characters: Sequence[Character] = ()

    @classmethod
    def beside(cls, event: Path) -> "SavedCharacters":
        path = characters_file(event)
        content = _content_of(path)
        try:
            read_contents(str(path), content)
        except NotCharacters:
            return cls(path, content)
        loaded = read_paths([path])
        raise_errors(loaded.problems)
        return cls(path, content, loaded.characters)

    def save(self, assigned: Assignment) -> list[Path]:
        """Adds the new characters. Returns the backup made where anything that was typed had to go."""
        if not assigned.new:
            return []
        if _content_of(self.path) != self.content:
            message = "was changed while the pack was made, so nothing was written"
            raise SheetgenError(error("changed-meanwhile", message, hint="Pack again.", file=str(self.path)))
        new = {position: assigned.new[seat] for seat, position in assigned.replaced.items()}
        added = [character for seat, character in assigned.new.items() if seat not in assigned.replaced]
        new |= dict(enumerate(added, len(self.characters)))
        everyone = list((dict(enumerate(self.characters)) | new).values())
        whole = serialize(everyone, ".yaml", self.path.parent)
        if not self.content or is_untouched(self.content):
            return write_files({self.path: whole})
        if self.characters:
            with suppress(Uneditable, SheetgenError):
                edited = self._edited(yaml.safe_load(whole), list(new))
                if self._read(edited) == self._read(whole):
                    return replace_file(self.path, edited, back_up=bool(assigned.replaced))
        return replace_file(self.path, whole, back_up=True)

    def _edited(self, whole: dict[str, Any], positions: Sequence[int]) -> bytes:
        file = str(self.path)
        editor, trails = Editor(file, self.content), [trail for trail, _ in character_trails(file, self.content)]
        stored = {(overlay.game, overlay.name) for overlay in read_contents(file, self.content).stored.house_rules}
        for position in positions:
            if position < len(trails):
                editor.set(trails[position], whole["characters"][position])
            else:
                editor.append(trails[-1][:-1], whole["characters"][position])
        for overlay in whole.get("house_rules", ()):
            if (overlay["game"], overlay["name"]) not in stored:
                editor.append((trails[-1][0], "house_rules"), overlay)
        return editor.content()

    def _read(self, content: bytes) -> bytes:
        """The characters in a file, written out in one way."""
        entries = read_contents(str(self.path), content)
        raise_errors(entries.problems)
        binder = CharacterReader(entries, self.path.parent, None, ())
        return serialize([binder.character(record) for record in entries.records], ".yaml", self.path.parent)


def _content_of(path: Path) -> bytes:
    return read_bytes(path) if exists(path) else b""
