"""Sharing out the players who have no table."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, islice
from math import ceil

from sheetgen.core.problems import Problem, note
from sheetgen.events.levels import Level
from sheetgen.events.model import game_id, identity, table_name


@dataclass(frozen=True)
class EarlierSeats:
    """Where players sat in the last pack, by the identity of their ids."""

    tables: Mapping[str, str] = field(default_factory=dict)
    are_fixed: bool = False
    """Their paper is printed and stays in use, so nobody is moved to even the tables out."""


def seat_players(tables: Sequence[Level], size: int, earlier: EarlierSeats, notes: list[Problem]) -> list[Level]:
    """Splits each table that has no name into tables of at most `size`. Those with names lose nobody."""
    named = [table for table in tables if "name" in table.values]
    for table in (table for table in named if len(table.players) > size):
        message = "{table} has {count} players, more than {size}, and stays as it was listed"
        notes.append(note("table-over-size", message, table=_name(table), count=len(table.players), size=size))
    taken = {identity(_name(table)) for table in named}
    seated = []
    for group in tables:
        if "name" in group.values:
            seated.append(group)
            continue
        hosts = [table for table in named if group.is_unseated and _can_host(table, group)]
        new = [_table_like(group, name) for name in _names_needed(group, hosts, size, earlier, taken)]
        for table in new[1:]:
            table.values.pop("referee", None)
        _share_out(group.players, [*hosts, *new], size, earlier)
        seated += new
        if earlier.are_fixed and earlier.tables:
            notes += [_opened(table) for table in new if table.players and _name(table) not in earlier.tables.values()]
    return seated


def _name(table: Level) -> str:
    return table_name(" ".join(table.values["name"].split()))


def _earlier_table(player: Level, earlier: EarlierSeats) -> str | None:
    return earlier.tables.get(identity(player.values.get("id") or player.values.get("name", "")))


def _can_host(table: Level, group: Level) -> bool:
    same_game = game_id(table.values.get("game", "")) == game_id(group.values.get("game", ""))
    return same_game and set(group.rule_names) <= set(table.rule_names)


def _table_like(group: Level, name: str) -> Level:
    return replace(group, values=group.values | {"name": name}, players=[])


def _names_needed(group: Level, hosts: Sequence[Level], size: int, earlier: EarlierSeats, taken: set[str]) -> list[str]:
    """A name for each new table that the group needs. They are added to `taken`."""
    room = sum(max(0, size - len(host.players)) for host in hosts)
    needed = ceil((len(group.players) - room) / size) if group.players else 1
    names, reserved = [], set[str]()
    if earlier.are_fixed:
        own = {_earlier_table(player, earlier) for player in group.players}
        names = [name for name in dict.fromkeys(earlier.tables.values()) if name in own and identity(name) not in taken]
        reserved = set(map(identity, earlier.tables.values()))
    names += islice(_free_names(taken | reserved), max(0, needed - len(names)))
    taken.update(map(identity, names))
    return names


def _free_names(taken: set[str]) -> Iterator[str]:
    return (name for number in count(1) if identity(name := table_name(str(number))) not in taken)


def _share_out(players: Sequence[Level], tables: Sequence[Level], size: int, earlier: EarlierSeats) -> None:
    """Players stay where they were if they can. The rest go in the order of the list, which keeps friends together."""
    by_name = {_name(table): table for table in tables}
    shares = {name: len(table.players) for name, table in by_name.items()}
    for _ in players:
        shares[min(shares, key=shares.__getitem__)] += 1

    def has_room(name: str) -> bool:
        return len(by_name[name].players) < (size if earlier.are_fixed else shares[name])

    unplaced = []
    for player in players:
        if (name := _earlier_table(player, earlier)) in by_name and name and has_room(name):
            by_name[name].players.append(player)
        else:
            unplaced.append(player)
    for player in unplaced:
        next(table for name, table in by_name.items() if len(table.players) < shares[name]).players.append(player)


def _opened(table: Level) -> Problem:
    message = "the other tables are full, so {table} is new, with {count:#player}"
    hint = "A whole new pack would even them out."
    return note("table-opened", message, table=_name(table), count=len(table.players), hint=hint)
