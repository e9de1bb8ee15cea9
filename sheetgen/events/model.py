"""An event, with every setting passed down to where it applies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sheetgen.core.problems import Place, Problem
from sheetgen.core.ruleset import Ruleset
from sheetgen.documents.pages_for_packs import Style


@dataclass(frozen=True, eq=False)
class Seat:
    """A player's place at a table, or a spare's, which has no `player`."""

    id: str
    player: str
    ruleset: Ruleset[Any, Any]
    style: Style
    parts: frozenset[str]
    """Which of "sheets", "reference" and "tents" to print."""
    place: Place
    choices: Mapping[str, Any] = field(default_factory=dict)
    brings: Path | None = None


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    referee: str
    ruleset: Ruleset[Any, Any]
    style: Style
    parts: frozenset[str]
    """As for a seat, and "handout" and "party"."""
    place: Place
    decks: Sequence[str]
    players: Sequence[Seat]
    spares: Sequence[Seat]
    blanks: int
    fair: bool
    method: str | None
    choices: Mapping[str, Any]

    @property
    def seats(self) -> list[Seat]:
        return [*self.players, *self.spares]


@dataclass(frozen=True, eq=False)
class Event:
    title: str
    date: str
    seed: str | None
    duplex: str | None
    cover: bool
    style: Style
    tables: Sequence[Table]
    file: str
    folder: Path | None
    """What its paths are relative to. With None, no path may be followed."""
    inputs: Sequence[Path]
    """The files of house rules that it names."""
    notes: Sequence[Problem] = ()
    """What was guessed or left out in reading it."""


def identity(name: str) -> str:
    """The form in which two spellings of a player or table are equal. Accents count, since Zoe is not Zoë."""
    return " ".join(name.casefold().split())
