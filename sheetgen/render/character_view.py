"""A character as pages see it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from sheetgen.core.problems import Place


@dataclass(frozen=True)
class Drawing:
    """SVG fragments, back to front. Each is converted once and shared by every portrait that has it."""

    layers: tuple[str, ...]


@dataclass(frozen=True)
class Photo:
    """A picture file's bytes, already upright and scaled down."""

    content: bytes


def _nowhere(_: str) -> Place:
    return Place()


@dataclass(frozen=True)
class View:
    """`values` is plain data, which slots reach by dotted key. A blank has no name."""

    name: str
    values: Mapping[str, Any]
    picture: Drawing | Photo | None = None
    locate: Callable[[str], Place] = _nowhere

    def variant(self, kind: str) -> str:
        """Which of the game's layouts of this kind of page suits the character. Most games have only one."""
        return str(self.values.get("variants", {}).get(kind, ""))
