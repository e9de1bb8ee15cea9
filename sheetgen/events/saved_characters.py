"""The file beside an event in which its characters are kept from one pack to the next."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error
from sheetgen.events.assignment import Assignment
from sheetgen.storage.character_file import changing, read_character_file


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
        file = read_character_file(characters_file(event), missing_ok=True)
        return cls(file.path, file.content, file.characters)

    def save(self, assigned: Assignment) -> list[Path]:
        """Adds the new characters. Returns the backup made where anything that was typed had to go."""
        if not assigned.new:
            return []
        with changing(self.path, missing_ok=True) as file:
            if file.content != self.content:
                message = "was changed while the pack was made, so nothing was written"
                raise SheetgenError(error("changed-meanwhile", message, hint="Pack again.", file=str(self.path)))
            everyone = list(file.characters)
            for seat, character in assigned.new.items():
                if seat in assigned.replaced:
                    everyone[assigned.replaced[seat]] = character
                else:
                    everyone.append(character)
            return file.write(everyone, back_up=bool(assigned.replaced), or_rewrite=True)
