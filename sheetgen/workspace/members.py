"""A character in a party, with what the party knows about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.character import Character
from sheetgen.core.identity import fingerprint
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.values import to_text
from sheetgen.workspace.items import digest

_KNOWN = ("is_locked", "given", "choices", "attempt", "language")


@dataclass(frozen=True)
class Member:
    """With the defaults, all of the character is someone's own, and nothing may reroll it."""

    character: Character
    is_locked: bool = True
    given: Mapping[str, Any] | None = None
    """What was typed or picked, by dotted key. The rest came from the dice. None stands for everything."""
    choices: Mapping[str, Any] = field(default_factory=dict)
    """What steers its dice, such as a swap."""
    attempt: int = 0
    """With its seed and its number, this gives its dice again."""
    language: str = ENGLISH
    """That of the names which its dice choose from."""

    @classmethod
    def rolled(cls, character: Character, attempt: int = 0, language: str = ENGLISH) -> "Member":
        return cls(character, is_locked=False, given={}, attempt=attempt, language=language)

    @property
    def mark(self) -> str:
        """Tells it from whoever sat in its place before."""
        return digest(self.character.profile.uid or self.character.name)[:6]

    def with_keys(self, **keys: Any) -> "Member":
        character = self.character
        return replace(self, character=replace(character, profile=character.profile.model_copy(update=keys)))

    def with_text(self, key: str, typed: str) -> "Member":
        """For its name or its player."""
        text = to_text(typed) or None
        if key == "name" and text is None:
            raise SheetgenError(error("empty-text", "cannot be empty"))
        given = self.given and {path: value for path, value in self.given.items() if path != key}
        if given is not None and text:
            given = {**given, key: text}
        return replace(self.with_keys(**{key: text}), given=given)

    def to_dict(self) -> dict[str, Any]:
        """Everything but the character."""
        known = {key: getattr(self, key) for key in _KNOWN}
        return {"mark": self.mark, "was": fingerprint(self.character.to_dict()), **known}

    @classmethod
    def from_dict(cls, character: Character, data: Mapping[str, Any]) -> "Member":
        """A character that was changed by any other means since is someone's own."""
        if not data or data["was"] != fingerprint(character.to_dict()):
            return cls(character)
        return cls(character, **{key: data[key] for key in _KNOWN if key in data})
