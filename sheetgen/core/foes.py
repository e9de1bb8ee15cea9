"""What a game says about a foe: its numbers as printed, and how a fight with it went."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Boxes:
    """A row of boxes to tick as one foe is hurt, with a gap after each `group`."""

    label: str
    count: int
    group: int = 5


@dataclass(frozen=True)
class FoeBlock:
    """A foe in the game's terms."""

    numbers: dict[str, str]
    """Up to six short values by label, such as {"STR": "12", "Bite": "d8"}."""
    boxes: tuple[Boxes, ...] = ()
    line: str = ""
    """Whatever is too long for `numbers`, such as its skills."""
    words: dict[str, str] = field(default_factory=dict)
    """What fills the placeholders in its `move` and `peace`."""


@dataclass(frozen=True)
class Fight:
    """One fight, played to its end."""

    won: bool
    """By the party."""
    rounds: int
    harm: float
    """The share, from 0 to 1, that the party lost of whatever keeps it fighting."""
