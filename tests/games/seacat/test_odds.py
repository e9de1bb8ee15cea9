from fractions import Fraction
from itertools import product

import pytest

from .helpers import SCORE_OF_ROLL, game


def tables(*rules):
    return {table.id: table for table in game(*rules).odds()}


def test_the_known_chances():
    assert tables()["skilled"].to_dict()["rows"]["+3"]["Moderate 11"] == "3/5"
    assert tables()["unskilled"].to_dict()["rows"]["+2"]["Moderate 11"] == "121/400"


@pytest.mark.parametrize(
    ("table", "keep", "top"), [("skilled", lambda a, b: a, 13), ("unskilled", min, 5), ("advantage", max, 13)]
)
@pytest.mark.parametrize(
    ("rules", "totals"),
    [({}, range(1, 21)), ({"tests": {"dice": "2d4+6"}}, [a + b + 6 for a, b in product(range(1, 5), repeat=2)])],
)
def test_tests_against_brute_force(table, keep, top, rules, totals):
    kept = [keep(*pair) for pair in product(totals, repeat=2)]
    assert tables(rules)[table].rows == {
        f"+{add}": [Fraction(sum(roll + add > target for roll in kept), len(kept)) for target in (3, 7, 11, 15, 19)]
        for add in range(top + 1)
    }


def test_rolled_stats_against_brute_force():
    pairs = list(product(range(1, 21), repeat=2))
    assert tables()["stat-roll"].rows == {
        str(score): [
            Fraction(sum(SCORE_OF_ROLL[keep(pair)] == score for pair in pairs), 400)
            for keep in (lambda pair: pair[0], max, min)
        ]
        for score in range(6)
    }
