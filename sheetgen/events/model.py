"""An event, with every setting passed down to where it applies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

from sheetgen.core.problems import Place, Problem, SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translator import Translator, translator
from sheetgen.core.words import fold
from sheetgen.documents.pages_for_packs import Style
from sheetgen.games import find_game, names_a_game_file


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
    pronouns: str = ""
    has_log: bool = False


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
    has_adventure: bool

    @property
    def seats(self) -> list[Seat]:
        return [*self.players, *self.spares]

    def title(self, _: Translator) -> str:
        """What it is called on paper."""
        short = self.name.removeprefix("Table ")
        return _("Table {name}", name=short) if table_name(short) == self.name != short else self.name

    def name_for(self, seat: Seat, _: Translator | None = None) -> str:
        """What a seat is called on paper. Two players of one name are told apart by their ids."""
        if not seat.player:
            _ = _ or translator()
            return _("Spare {number}", number=self.spares.index(seat) + 1)
        has_namesake = seat.id != seat.player and sum(other.player == seat.player for other in self.players) > 1
        return f"{seat.player} ({seat.id})" if has_namesake else seat.player


@dataclass(frozen=True, eq=False)
class Event:
    title: str
    date: str
    seed: str | None
    duplex: str | None
    cover: bool
    register: bool
    is_lean: bool
    logo: bytes | None
    style: Style
    tables: Sequence[Table]
    file: str
    folder: Path | None
    """What its paths are relative to. With None, no path may be followed."""
    inputs: Sequence[Path]
    """The files that it names for house rules and its logo."""
    notes: Sequence[Problem] = ()
    """What was guessed or left out in reading it."""

    @property
    def seats(self) -> list[Seat]:
        return [seat for table in self.tables for seat in table.seats]


def identity(name: str) -> str:
    """The form in which two spellings of a player or table are equal. Accents count, since Zoe is not Zoë."""
    return " ".join(name.casefold().split())


def table_name(typed: str) -> str:
    return f"Table {typed}" if typed.isdecimal() or (len(typed) == 1 and typed.isascii()) else typed


def game_id(typed: str) -> str:
    """The form in which two spellings of a game are equal, whether or not there is such a game."""
    if names_a_game_file(typed):
        return PureWindowsPath(typed).as_posix()
    try:
        return find_game(typed, None).id
    except SheetgenError:
        return fold(typed)
