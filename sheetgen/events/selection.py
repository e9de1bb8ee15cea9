"""Finding the players and tables that `--only` and `--reroll` name."""

from collections.abc import Mapping

from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError
from sheetgen.core.words import fold, listed, quoted, suggest
from sheetgen.events.model import Event, Seat, Table, identity

_Named = list[tuple[Seat | Table, str]]


def choose(event: Event, typed: str, characters: Mapping[Seat, Character]) -> Seat | Table:
    """A player comes before a table of the same name, and both before a character."""
    prefix, _, rest = typed.partition(":")
    tables: _Named = [(table, table.name) for table in event.tables]
    tables += [(table, table.name.removeprefix("Table ")) for table in event.tables]
    seats = [seat for table in event.tables for seat in table.seats]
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
                raise SheetgenError(f"{quoted(typed)} could be more than one", f"Choose {listed(names, 'or')}.")
    known = dict.fromkeys(item.id if isinstance(item, Seat) else item.name for group in groups for item, _ in group)
    raise SheetgenError(f"{event.file} has no player or table called {quoted(typed)}", suggest(typed, [*known]))
