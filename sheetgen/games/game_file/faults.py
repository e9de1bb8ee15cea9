"""What can be wrong between the parts of a game file, each of which is sound by itself."""

from collections.abc import Iterable, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import groupby

from pydantic import BaseModel

from sheetgen.core.models import Profile
from sheetgen.core.problems import Problem, error
from sheetgen.core.records import Trail
from sheetgen.core.words import fold, suggest

from .formulas import ITEMS, LARGEST, WORDS, Formula
from .model import MOST_SLOTS, GameFile, Item, Row, Table
from .rolls import results_of
from .spans import Span, span_of
from .values import derived_order, full_spans, rolled_spans

DEEPEST_ROLL = 5
MOST_ROLLS = 100
"""For one character."""

_SECTIONS = ("scores", "numbers", "derived", "picks", "tracks")
_OF_FILES = ("game", "games", "system", "rules", "house_rules", "derived", "ledger", "format", "schema", "checksum")
_OF_PAGES = ("stats", "items", "also", "now", "swap", "best", "footer", "about", "chances", "carried", "picked")
_TAKEN = {*Profile.model_fields, *_OF_FILES, *_OF_PAGES, *WORDS, *dir(BaseModel)}

Faults = Iterator[tuple[Trail, Problem]]


def faults_of(game: GameFile) -> Faults:
    """Each problem, with the keys that lead to it."""
    yield from _keys(game)
    yield from _methods(game)
    for key, table in game.tables.items():
        yield from _ranges(("tables", key), table)
        for result, row in table.rows.items():
            yield from _row(game, ("tables", key, "rows", result), row)
    yield from _unknown_tables(game, ("items", "rolls"), game.items.rolls if game.items else [])
    yield from _namesakes(game)
    yield from _picks(game)
    unrollable = list(_further_rolls(game))
    yield from unrollable
    unreadable = list(_formula_names(game))
    yield from unreadable
    if not unrollable:
        yield from _formula_values(game)


def _keys(game: GameFile) -> Faults:
    owners: dict[str, str] = {}
    for section in _SECTIONS:
        for key in getattr(game, section):
            if not key.isidentifier() or key.startswith(("_", "model_")) or key != key.lower() or len(key) > 30:
                hint = "Use small letters, digits and _, as in hit_points."
                yield (section, key), error("bad-key", "{key:quoted} cannot be a key", key=key, hint=hint)
            elif key in _TAKEN:
                hint = "Choose another key. The name that is printed can stay."
                yield (
                    (section, key),
                    error("key-taken", "sheetgen uses the key {key:quoted} itself", key=key, hint=hint),
                )
            elif (first := owners.setdefault(fold(key), f"{section}.{key}")) != f"{section}.{key}":
                message = "the key {key:quoted} is used already, by {first}"
                yield (section, key), error("key-taken", message, key=key, first=first, hint="Choose another key.")
    if not (game.scores or game.numbers or game.picks):
        hint = "Give it scores, numbers or picks."
        yield (), error("empty-game", "has nothing to make a character from", hint=hint)


def _methods(game: GameFile) -> Faults:
    count = len(game.scores)
    if game.methods and not count:
        yield ("methods",), error("no-scores", "there are no scores for a method to make", hint="Add scores.")
        return
    for key, method in game.methods.items():
        if method.values and len(method.values) != count:
            message = "has {found:#value} for {count:#score}"
            hint = "Give one value for each score."
            yield (
                ("methods", key),
                error("values-and-scores", message, found=len(method.values), count=count, hint=hint),
            )
        elif method.points is not None and not method.results(count):
            least, most = count * method.min, "more" if method.max is None else count * method.max
            message = "{points} points cannot be spent, since {count:#score} add up to between {least} and {most}"
            values = {"points": method.points, "count": count, "least": least, "most": most}
            yield ("methods", key), error("unspendable", message, hint="Change points, min or max.", **values)
        elif len(method.results(count)) > 1000:
            message = "allows more than {limit:,} different scores"
            yield ("methods", key), error("too-wide", message, limit=1000, hint="Give it a min and a max.")


def _ranges(trail: Trail, table: Table) -> Faults:
    possible = set(table.roll.results) if table.roll else None
    owners: dict[int, str] = {}
    for key in table.rows:
        at, results = (*trail, "rows", key), results_of(key)
        if not results:
            hint = "Write a result such as 4, or a range from low to high such as 1-3."
            yield at, error("bad-range", "{key:quoted} is not a result or a range", key=key, hint=hint)
        elif possible is None:
            if len(results) > 1:
                yield at, error("range-without-roll", "has a range, but no roll", hint="Add a roll, such as d6.")
                return
        elif outside := [end for end in (results[0], results[-1]) if end not in possible]:
            hint = f"It gives {min(possible)} to {max(possible)}."
            yield at, error("beyond-roll", "{roll} cannot give {result}", roll=table.roll, result=outside[0], hint=hint)
        covered = sorted(possible.intersection(results)) if possible else []
        if twice := [result for result in covered if result in owners]:
            message = "overlaps the row {other} at {results}"
            hint = "Give each result one row."
            yield at, error("range-overlap", message, other=owners[twice[0]], results=_runs(twice), hint=hint)
        owners |= dict.fromkeys(covered, key)
    if possible and (gap := sorted(possible - owners.keys())) and all(map(results_of, table.rows)):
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


def _namesakes(game: GameFile) -> Faults:
    """A character holds only names, so each must mean one thing."""
    items: list[tuple[Trail, Item]] = [(("items", "start"), item) for item in (game.items.start if game.items else ())]
    hint = "Give one of them another name."
    rolled_on = {name for table in game.tables.values() for row in table.rows.values() for name in row.rolls}
    rolled_on |= set(game.items.rolls if game.items else ())
    for key, table in game.tables.items():
        for result, row in table.rows.items():
            trail = ("tables", key, "rows", result)
            items += [(trail, item) for item in row.items or ()]
            adds_otherwise = key in rolled_on and game.further_rows[fold(row.name)].add != row.add
            if table.by_name[fold(row.name)] != row or adds_otherwise:
                yield (
                    trail,
                    error("named-alike", "a different row is called {name:quoted} too", name=row.name, hint=hint),
                )
    for trail, item in items:
        described = game.catalogue[fold(item.name)]
        if not item.is_bare and (item.slots, item.own) != (described.slots, described.own):
            yield trail, error("named-alike", "a different item is called {name:quoted} too", name=item.name, hint=hint)


def _picks(game: GameFile) -> Faults:
    for key, pick in game.picks.items():
        yield from _unknown_tables(game, ("picks", key, "table"), [pick.table])
        if pick.table in game.tables and pick.count > (rows := len(game.tables[pick.table].by_name)):
            message = "asks for {count} different rows of a table that has {rows}"
            hint = "Lower the count, or add rows."
            yield ("picks", key, "count"), error("too-few-rows", message, count=pick.count, rows=rows, hint=hint)
        if pick.by and pick.count > 1:
            yield ("picks", key, "by"), error("by-and-count", "looks up one row", hint="Leave count out.")


def _further_rolls(game: GameFile) -> Faults:
    leads_to = {
        key: {name for row in table.rows.values() for name in row.rolls if name in game.tables}
        for key, table in game.tables.items()
    }
    try:
        order = list(TopologicalSorter({key: sorted(names) for key, names in leads_to.items()}).static_order())
    except CycleError as cycle:
        tables = cycle.args[1][::-1]
        hint = "For a row that rolls again, make a second table without that row."
        message = "rolls could go on for ever: {circle}"
        yield ("tables", tables[0]), error("endless-rolls", message, circle=" → ".join(tables), hint=hint)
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
    if total + sum(rolls.get(name, 0) for name in (game.items.rolls if game.items else ())) > MOST_ROLLS:
        message = "one character could take more than the limit of {limit} rolls on tables"
        yield ("picks",), error("too-many-rolls", message, limit=MOST_ROLLS, hint="Use fewer picks or rolls.")


def _formulas(game: GameFile) -> Iterator[tuple[Trail, Formula]]:
    yield from ((("derived", key, "formula"), derived.formula) for key, derived in game.derived.items())
    for key, pick in game.picks.items():
        for part in ("when", "by", "take"):
            if formula := getattr(pick, part):
                yield ("picks", key, part), formula
    if game.items and game.items.slots:
        yield ("items", "slots"), game.items.slots
    if game.test:
        yield ("test", "succeeds"), game.test.succeeds


def _formula_names(game: GameFile) -> Faults:
    of_items = dict.fromkeys(ITEMS + key for item in game.catalogue.values() for key in item.numbers)
    for trail, formula in _formulas(game):
        known = ["roll", "score"] if trail[0] == "test" else [*game.scores, *game.numbers, *game.derived, *of_items]
        for name in formula.names:
            if name not in known:
                message = "there is no value called {name:quoted}"
                yield trail, error("unknown-name", message, name=name, hint=suggest(name, known))
    try:
        derived_order(game)
    except CycleError as cycle:
        keys = cycle.args[1][::-1]
        hint = "Work one of them out from scores or numbers."
        message = "is worked out from itself: {circle}"
        yield ("derived", keys[0], "formula"), error("circular", message, circle=" → ".join(keys), hint=hint)


def _formula_values(game: GameFile) -> Faults:
    """A formula that names something faulty is passed over, since that was told already."""
    rolled, full = rolled_spans(game), full_spans(game)
    for trail, formula in _formulas(game):
        spans = rolled if trail[0] == "picks" else _test_spans(game, full) if trail[0] == "test" else full
        if not spans.keys() >= set(formula.names):
            continue
        try:
            span = span_of(formula, spans)
            if max(map(abs, span)) > LARGEST:
                raise OverflowError
        except ZeroDivisionError:
            hint = "Divide by something that is never 0, such as max(1, …)."
            yield trail, error("divides-by-zero", "can divide by zero", hint=hint)
        except OverflowError:
            yield trail, error("too-large", "can come to more than {limit:,}", limit=LARGEST, hint="Make it smaller.")
        else:
            yield from _out_of_reach(game, trail, span)


def _test_spans(game: GameFile, full: Mapping[str, Span]) -> dict[str, Span]:
    ends = [end for key in game.scores or game.numbers for end in full.get(key, ())]
    return {"roll": Span.of(game.test.roll.results), "score": Span.of(ends or [0])} if game.test else {}


def _out_of_reach(game: GameFile, trail: Trail, span: Span) -> Faults:
    if trail == ("items", "slots") and span.high > MOST_SLOTS:
        message = "can come to {most}, and a sheet has room for {limit}"
        hint = f"Write min({MOST_SLOTS}, …) around it."
        yield trail, error("too-many-slots", message, most=span.high, limit=MOST_SLOTS, hint=hint)
    is_lookup = trail[0] == "picks" and trail[-1] == "by"
    if is_lookup and (table := game.tables.get(game.picks[str(trail[1])].table)):
        for end in (end for end in dict.fromkeys(span) if table.row_at(end) is None):
            message = "can come to {result}, which the table has no row for"
            yield trail, error("beyond-table", message, result=end, hint="Add that row, or change the formula.")
