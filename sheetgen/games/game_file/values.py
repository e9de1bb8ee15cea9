"""A game's scores, numbers and derived values: what they are for one character, and what they can be for any."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from graphlib import CycleError, TopologicalSorter

from sheetgen.core.words import fold

from .formulas import ITEMS, LARGEST, Formula, Values
from .model import GameFile, Item, Pick
from .spans import Span, span_of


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


def rolled_spans(game: GameFile) -> dict[str, Span]:
    """What each value can be before any row adds to it."""
    return _with_derived(game, _own_spans(game))


def full_spans(game: GameFile) -> dict[str, Span]:
    """What each value can be in a new character."""
    spans = _own_spans(game)

    @cache
    def added(table: str, key: str) -> Span:
        rows = game.tables[table].rows.values() if table in game.tables else ()
        each = [_sum([Span(*[row.add.get(key, 0)] * 2), *(added(name, key) for name in row.rolls)]) for row in rows]
        return Span.of([0, *(end for span in each for end in span)])

    tables = [pick.table for pick in game.picks.values() for _ in range(pick.count)]
    tables += game.item_tables
    return _with_derived(
        game, {key: _sum([span, *(added(table, key) for table in tables)]) for key, span in spans.items()}
    )


def tested_span(game: GameFile, spans: Mapping[str, Span]) -> Span:
    """What the `score` of the test can be. A game with no scores tests its numbers."""
    return Span.of([end for key in game.scores or game.numbers for end in spans.get(key, ())] or [0])


def _own_spans(game: GameFile) -> dict[str, Span]:
    results = [method.results(len(game.scores)) for method in game.ways.values()]
    scores = [end for each in results if each for end in (each[0], each[-1])]
    spans = dict.fromkeys(game.scores, Span.of(scores)) if scores else {}
    return spans | {key: Span.of(number.results) for key, number in game.numbers.items()}


def _with_derived(game: GameFile, own: Mapping[str, Span]) -> dict[str, Span]:
    numbers = {f"{ITEMS}slots": [1]}
    for item in game.catalogue.values():
        for key, number in item.numbers.items():
            numbers.setdefault(ITEMS + key, []).append(number)
    spans = {**{key: Span.of(found) for key, found in numbers.items()}, **own}
    with suppress(CycleError):
        for key in derived_order(game):
            with suppress(ArithmeticError, KeyError):
                if max(map(abs, span := span_of(game.derived[key].formula, spans))) <= LARGEST:
                    spans[key] = span
    return spans


def _sum(spans: Sequence[Span]) -> Span:
    return Span(sum(span.low for span in spans), sum(span.high for span in spans))
