"""Faults in a game's tables, and in whatever rolls on them."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from sheetgen.core.problems import Problem, error
from sheetgen.core.records import Trail
from sheetgen.core.words import fold, suggest
from sheetgen.games.game_file.model import GameFile, Item, Row, Table
from sheetgen.games.game_file.rolls import results_of

from .located import Faults

DEEPEST_ROLL = 5
MOST_ROLLS = 100
"""For one character."""


def tables(game: GameFile) -> Faults:
    for key, table in game.tables.items():
        yield from _ranges(("tables", key), table)
        for result, row in table.rows.items():
            yield from _row(game, ("tables", key, "rows", result), row)
    yield from _unknown_tables(game, ("items", "rolls"), game.item_tables)


def _ranges(trail: Trail, table: Table) -> Faults:
    if unreadable := [key for key in table.rows if not results_of(key)]:
        message = "{key:quoted} is not a result or a range"
        hint = "Write a result such as 4, or a range from low to high such as 1-3."
        yield from (((*trail, "rows", key), error("bad-range", message, key=key, hint=hint)) for key in unreadable)
    if table.roll is None:
        if any(len(results_of(key)) > 1 for key in table.rows):
            yield trail, error("range-without-roll", "has ranges, but no roll", hint="Add a roll, such as d6.")
        return
    possible = table.roll.results
    owners: dict[int, str] = {}
    for key in table.rows:
        at, results = (*trail, "rows", key), results_of(key)
        if outside := [end for end in (*results[:1], *results[-1:]) if end not in possible]:
            hint = f"It gives {possible[0]} to {possible[-1]}."
            yield at, error("beyond-roll", "{roll} cannot give {result}", roll=table.roll, result=outside[0], hint=hint)
        covered = [result for result in possible if result in results]
        if twice := [result for result in covered if result in owners]:
            message, hint = "overlaps the row {other} at {results}", "Give each result one row."
            yield at, error("range-overlap", message, other=owners[twice[0]], results=_runs(twice), hint=hint)
        owners |= dict.fromkeys(covered, key)
    if not unreadable and (gap := [result for result in possible if result not in owners]):
        message = "has no row for {results} on {roll}"
        yield trail, error("range-gap", message, results=_runs(gap), roll=table.roll, hint="Add one, or widen a range.")


def _runs(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
    shown = [f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs]
    return ", ".join(shown[:8]) + (" and more" if shown[8:] else "")


def _row(game: GameFile, trail: Trail, row: Row) -> Faults:
    known = [*game.scores, *game.numbers]
    for key in row.add:
        if key not in known:
            message = "there is no score or number called {name:quoted}"
            yield (*trail, "add", key), error("unknown-name", message, name=key, hint=suggest(key, known))
    yield from _unknown_tables(game, (*trail, "rolls"), row.rolls)


def _unknown_tables(game: GameFile, trail: Trail, names: Iterable[str]) -> Faults:
    for name in names:
        if name not in game.tables:
            hint = suggest(name, list(game.tables))
            yield trail, error("unknown-table", "there is no table called {name:quoted}", name=name, hint=hint)


def namesakes(game: GameFile) -> Faults:
    """A character holds only names, so each must mean one thing."""
    items: list[tuple[Trail, Item]] = [(("items", "start"), item) for item in (game.items.start if game.items else ())]
    for key, table in game.tables.items():
        for result, row in table.rows.items():
            items += [(("tables", key, "rows", result), item) for item in row.items or ()]
            if table.by_name[fold(row.name)] != row:
                yield ("tables", key, "rows", result), _named_alike("row", row.name)
    for key, result, row in game.noted_rows():
        if game.further_rows[fold(row.name)].add != row.add:
            yield ("tables", key, "rows", result), _named_alike("row", row.name)
    for trail, item in items:
        described = game.catalogue[fold(item.name)]
        if not item.is_bare and (item.slots, item.own) != (described.slots, described.own):
            yield trail, _named_alike("item", item.name)


def _named_alike(what: str, name: str) -> Problem:
    message = "a different {what} is called {name:quoted} too"
    return error("named-alike", message, what=what, name=name, hint="Give one of them another name.")


def picks(game: GameFile) -> Faults:
    for key, pick in game.picks.items():
        yield from _unknown_tables(game, ("picks", key, "table"), [pick.table])
        if pick.table in game.tables and pick.count > (rows := len(game.tables[pick.table].by_name)):
            message = "asks for {count} different rows of a table that has {rows}"
            hint = "Lower the count, or add rows."
            yield ("picks", key, "count"), error("too-few-rows", message, count=pick.count, rows=rows, hint=hint)
        if pick.by and pick.count > 1:
            yield ("picks", key, "by"), error("by-and-count", "looks up one row", hint="Leave count out.")


def further_rolls(game: GameFile) -> Faults:
    leads_to = {
        key: {name for row in table.rows.values() for name in row.rolls if name in game.tables}
        for key, table in game.tables.items()
    }
    try:
        order = list(TopologicalSorter({key: sorted(names) for key, names in leads_to.items()}).static_order())
    except CycleError as cycle:
        circle = cycle.args[1][::-1]
        hint = "For a row that rolls again, make a second table without that row."
        message = "rolls could go on for ever: {circle}"
        yield ("tables", circle[0]), error("endless-rolls", message, circle=" → ".join(circle), hint=hint)
        return
    depth: dict[str, int] = {}
    rolls: dict[str, int] = {}
    for key in order:
        depth[key] = 1 + max((depth[name] for name in leads_to[key]), default=0)
        rolls[key] = 1 + max(sum(rolls.get(name, 0) for name in row.rolls) for row in game.tables[key].rows.values())
        if depth[key] == DEEPEST_ROLL + 1:
            message = "rolls on more than {limit} tables, one inside another"
            yield ("tables", key), error("rolls-too-deep", message, limit=DEEPEST_ROLL, hint="Join some of them.")
    total = sum(pick.count * rolls.get(pick.table, 0) for pick in game.picks.values())
    if total + sum(rolls.get(name, 0) for name in game.item_tables) > MOST_ROLLS:
        message = "one character could take more than the limit of {limit} rolls on tables"
        yield ("picks",), error("too-many-rolls", message, limit=MOST_ROLLS, hint="Use fewer picks or rolls.")
