"""A game's scores, numbers and derived values: what they are for one character, and what they can be for any."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from graphlib import CycleError, TopologicalSorter

from sheetgen.core.words import fold

from .formulas import ITEMS, LARGEST, Formula, Values
from .intervals import Interval, interval_of
from .model import GameFile, Item, Pick


def derived_order(game: GameFile) -> list[str]:
    """Each derived value after those that it needs. Raises CycleError."""
    needs = {key: [name for name in each.formula.names if name in game.derived] for key, each in game.derived.items()}
    return list(TopologicalSorter(needs).static_order())


def item_called(game: GameFile, name: str) -> Item:
    """Anything that the game does not describe takes one slot."""
    return game.catalogue.get(fold(name)) or Item.model_construct(name=name)


def named_values(
    game: GameFile, own: Mapping[str, int], items: Sequence[str], overrides: Mapping[str, object] | None = None
) -> dict[str, int | list[int]]:
    """All that a formula can name. A derived value that cannot be worked out from these is left out."""
    carried = [item_called(game, name).numbers for name in items]
    lists = {ITEMS + key: [item[key] for item in carried if key in item] for key in game.item_keys}
    values: dict[str, int | list[int]] = {**lists, **own}
    for key in derived_order(game):
        if isinstance(override := (overrides or {}).get(key), int):
            values[key] = override
        else:
            with suppress(ArithmeticError, KeyError):
                values[key] = game.derived[key].formula.value(values)
    return values


def values_for_picks(game: GameFile, rolled: Mapping[str, int]) -> Values:
    """A pick's formulas see the scores and numbers before any row adds to them, and only the starting items."""
    return named_values(game, rolled, [item.name for item in game.items.start] if game.items else [])


def formula_value(formula: Formula, values: Values) -> int | None:
    """None where scores that no method gives make it impossible."""
    try:
        return formula.value(values)
    except (ArithmeticError, KeyError):
        return None


def applies(pick: Pick, values: Values) -> bool:
    return pick.when is None or bool(formula_value(pick.when, values))


def added_by(game: GameFile, picks: Mapping[str, Sequence[str]], also: Iterable[str]) -> dict[str, int]:
    """What the rows of these names add to each score and number."""
    rows = [game.tables[game.picks[key].table].by_name.get(fold(name)) for key in picks for name in picks[key]]
    rows += [game.further_rows.get(fold(name)) for name in also]
    added: dict[str, int] = {}
    for row in filter(None, rows):
        for key, amount in row.add.items():
            added[key] = added.get(key, 0) + amount
    return added


def rolled_intervals(game: GameFile) -> dict[str, Interval]:
    """What each value can be before any row adds to it."""
    return _with_derived(game, _own_intervals(game))


def full_intervals(game: GameFile) -> dict[str, Interval]:
    """What each value can be in a new character."""
    intervals = _own_intervals(game)

    @cache
    def added(table: str, key: str) -> Interval:
        rows = game.tables[table].rows.values() if table in game.tables else ()
        each = [_sum([Interval.of([row.add.get(key, 0)]), *(added(name, key) for name in row.rolls)]) for row in rows]
        return Interval.of([0, *(end for interval in each for end in interval)])

    tables = [pick.table for pick in game.picks.values() for _ in range(pick.count)]
    tables += game.item_tables
    return _with_derived(
        game, {key: _sum([interval, *(added(table, key) for table in tables)]) for key, interval in intervals.items()}
    )


def tested_interval(game: GameFile, intervals: Mapping[str, Interval]) -> Interval:
    """What the `score` of the test can be. A game with no scores tests its numbers."""
    return Interval.of([end for key in game.scores or game.numbers for end in intervals.get(key, ())] or [0])


def _own_intervals(game: GameFile) -> dict[str, Interval]:
    results = [method.results(len(game.scores)) for method in game.ways.values()]
    scores = [end for each in results if each for end in (each[0], each[-1])]
    intervals = dict.fromkeys(game.scores, Interval.of(scores)) if scores else {}
    return intervals | {key: Interval.of(number.results) for key, number in game.numbers.items()}


def _with_derived(game: GameFile, own: Mapping[str, Interval]) -> dict[str, Interval]:
    numbers = {f"{ITEMS}slots": [1]}
    for item in game.catalogue.values():
        for key, number in item.numbers.items():
            numbers.setdefault(ITEMS + key, []).append(number)
    intervals = {**{key: Interval.of(found) for key, found in numbers.items()}, **own}
    with suppress(CycleError):
        for key in derived_order(game):
            with suppress(ArithmeticError, KeyError):
                if max(map(abs, interval := interval_of(game.derived[key].formula, intervals))) <= LARGEST:
                    intervals[key] = interval
    return intervals


def _sum(intervals: Sequence[Interval]) -> Interval:
    return Interval(sum(interval.low for interval in intervals), sum(interval.high for interval in intervals))
