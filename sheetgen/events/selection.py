"""Finding the players and tables that someone names, to print or to reroll."""

from collections.abc import Mapping

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.words import fold, listed, quoted, suggest
from sheetgen.events.model import Event, Seat, Table, identity

_Named = list[tuple[Seat | Table, str]]


def choose(event: Event, typed: str, characters: Mapping[Seat, Character]) -> Seat | Table:
    """A player comes before a table of the same name, and both before a character."""
    prefix, _, rest = typed.partition(":")
    tables: _Named = [(table, table.name) for table in event.tables]
    tables += [(table, table.name.removeprefix("Table ")) for table in event.tables]
    seats = event.seats
    ids: _Named = [(seat, seat.id) for seat in seats]
    players: _Named = [(seat, seat.player) for seat in seats if seat.player]
    heroes: _Named = [(seat, character.name) for seat, character in characters.items()]
    groups = [ids, players, tables, heroes]
    if rest and fold(prefix) in ("table", "player"):
        typed, groups = rest, [tables] if fold(prefix) == "table" else [ids, players]
    for same in (identity, fold):
        for group in groups:
            found = list(dict.fromkeys(item for item, name in group if same(name) == same(typed)))
            if len(found) == 1:
                return found[0]
            if found:
                names = (quoted(item.id if isinstance(item, Seat) else item.name) for item in found)
                hint = f"Choose {listed(names, 'or')}."
                raise SheetgenError(
                    error("unclear-name", "{name:quoted} could be more than one", name=typed, hint=hint)
                )
    known = dict.fromkeys(item.id if isinstance(item, Seat) else item.name for group in groups for item, _ in group)
    message, hint = "has no player or table called {name:quoted}", suggest(typed, [*known])
    raise SheetgenError(error("unknown-player", message, name=typed, hint=hint, file=event.file))
