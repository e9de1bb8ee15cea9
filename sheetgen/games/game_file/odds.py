"""The exact chances of a game's test, dice and tables."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from sheetgen.core.odds import OddsTable

from .model import GameFile, Test
from .values import formula_value, full_intervals, tested_interval

_MOST_SCORES = 100


@lru_cache(maxsize=1024)
def test_chance(test: Test, score: int) -> Fraction:
    passing = (
        chance
        for roll, chance in test.roll.chances().items()
        if formula_value(test.succeeds, {"roll": roll, "score": score})
    )
    return sum(passing, Fraction())


def tables(game: GameFile) -> Iterator[OddsTable]:
    if test := game.test:
        scores = tested_interval(game, full_intervals(game)).values
        step = -(-len(scores) // _MOST_SCORES)
        rows = {str(score): [test_chance(test, score)] for score in scores[::step]}
        yield OddsTable(
            "test", f"{test.name} on {test.roll}", "Score", ["Chance"], rows, f"Succeeds when {test.succeeds}."
        )
    for key, method in game.ways.items():
        if method.dice and game.scores:
            chances = method.dice.chances()
            left, rows = Fraction(1), {}
            for score, chance in chances.items():
                rows[str(score)] = [chance, left]
                left -= chance
            yield OddsTable(f"method-{key}", f"A score on {method.dice}", "Score", ["Exactly", "Or more"], rows)
    for key, table in game.tables.items():
        if table.roll:
            rows = {f"{result}: {row.name}": [table.chances[result]] for result, row in table.rows.items()}
            yield OddsTable(f"table-{key}", f"{game.table_name(key)} on {table.roll}", "Row", ["Chance"], rows)
