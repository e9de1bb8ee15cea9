"""What a pack holds, in order: for each table, a bundle of paper for each person at it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from sheetgen.core.character import Character
from sheetgen.documents.pages_for_packs import Piece
from sheetgen.events.assignment import Assignment
from sheetgen.events.model import Event, Seat, Table


@dataclass(frozen=True, eq=False)
class Bundle:
    """The paper for one person. `role` is "referee", "player", "spare" or "blank"."""

    table: Table
    role: str
    owner: str
    pieces: Sequence[Piece]
    character: Character | None = None


def plan_pack(event: Event, assigned: Assignment, only: Collection[Seat | Table] = ()) -> list[Bundle]:
    bundles = []
    for table in event.tables:
        whole = not only or table in only
        bundles += [_for_referee(table, assigned, event.duplex)] if whole else []
        bundles += [_for_seat(table, seat, assigned.characters[seat]) for seat in table.seats if whole or seat in only]
        bundles += _blanks(table, event.duplex) if whole else []
    return [bundle for bundle in bundles if bundle.pieces]


def _for_referee(table: Table, assigned: Assignment, duplex: str | None) -> Bundle:
    ruleset, style = table.ruleset, table.style
    party = tuple(assigned.characters[seat] for seat in table.players or table.spares)
    pieces = [Piece("referee", ruleset, style)] if "handout" in table.parts else []
    pieces += [Piece("party", ruleset, style, party)] if "party" in table.parts and party else []
    pieces += [Piece("cards", ruleset, style, deck=deck, backs=duplex or "none") for deck in table.decks]
    return Bundle(table, "referee", f"{table.referee} (referee)" if table.referee else "Referee", pieces)


def _for_seat(table: Table, seat: Seat, character: Character) -> Bundle:
    pieces = [
        Piece(kind, character.ruleset, seat.style, () if kind == "players" else (character,))
        for part, kind in (("sheets", "sheet"), ("reference", "players"), ("tents", "tent"))
        if part in seat.parts
    ]
    if not seat.player:
        return Bundle(table, "spare", f"Spare {table.spares.index(seat) + 1}", pieces, character)
    has_namesake = any(other.player == seat.player for other in table.players if other is not seat)
    owner = f"{seat.player} ({seat.id})" if has_namesake and seat.id != seat.player else seat.player
    return Bundle(table, "player", owner, pieces, character)


def _blanks(table: Table, duplex: str | None) -> Iterator[Bundle]:
    kinds = ["sheet", "players"] if duplex and "reference" in table.parts else ["sheet"]
    for number in range(1, table.blanks + 1):
        yield Bundle(table, "blank", f"Blank {number}", [Piece(kind, table.ruleset, table.style) for kind in kinds])
