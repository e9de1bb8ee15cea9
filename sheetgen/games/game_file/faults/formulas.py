"""Faults in what a game's formulas name, and in what they can come to."""

from collections.abc import Iterator
from graphlib import CycleError

from sheetgen.core.problems import error
from sheetgen.core.records import Trail
from sheetgen.core.words import suggest
from sheetgen.games.game_file.formulas import ITEMS, LARGEST, Formula
from sheetgen.games.game_file.intervals import Interval, interval_of
from sheetgen.games.game_file.model import MOST_SLOTS, GameFile
from sheetgen.games.game_file.values import derived_order, full_intervals, rolled_intervals, tested_interval

from .located import Faults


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


def formula_names(game: GameFile) -> Faults:
    of_items = [ITEMS + key for key in game.item_keys]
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


def formula_values(game: GameFile) -> Faults:
    """A formula that names something faulty is passed over, since that was told already."""
    full = full_intervals(game)
    of_test = {"roll": Interval.of(game.test.roll.results), "score": tested_interval(game, full)} if game.test else {}
    by_section = {"picks": rolled_intervals(game), "test": of_test}
    for trail, formula in _formulas(game):
        intervals = by_section.get(str(trail[0]), full)
        if not intervals.keys() >= set(formula.names):
            continue
        try:
            interval = interval_of(formula, intervals)
            if max(map(abs, interval)) > LARGEST:
                raise OverflowError
        except ZeroDivisionError:
            hint = "Divide by something that is never 0, such as max(1, …)."
            yield trail, error("divides-by-zero", "can divide by zero", hint=hint)
        except OverflowError:
            yield trail, error("too-large", "can come to more than {limit:,}", limit=LARGEST, hint="Make it smaller.")
        else:
            yield from _out_of_reach(game, trail, interval)


def _out_of_reach(game: GameFile, trail: Trail, interval: Interval) -> Faults:
    if trail == ("items", "slots") and interval.high > MOST_SLOTS:
        message = "can come to {most}, and a sheet has room for {limit}"
        hint = f"Write min({MOST_SLOTS}, …) around it."
        yield trail, error("too-many-slots", message, most=interval.high, limit=MOST_SLOTS, hint=hint)
    is_lookup = trail[0] == "picks" and trail[-1] == "by"
    if is_lookup and (table := game.tables.get(game.picks[str(trail[1])].table)):
        for end in (end for end in dict.fromkeys(interval) if table.row_at(end) is None):
            message = "can come to {result}, which the table has no row for"
            yield trail, error("beyond-table", message, result=end, hint="Add that row, or change the formula.")
