from contextlib import contextmanager

import pytest

from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Record
from sheetgen.games import ruleset_for
from sheetgen.games.cat import RULESET

TRAITS = ("claws", "coat", "face", "fangs", "legs", "tail")
LIVES_SPENT = {(1, 3, 2): 0, (1, 4, 1): 1, (1, 5, 0): 2, (2, 2, 2): 2, (2, 3, 1): 3}
BISCUIT = {
    "name": "Biscuit",
    "player": "Sam",
    "stats": {"claws": "strong", "coat": "good", "face": "best", "fangs": "good", "legs": "strong", "tail": "strong"},
    "reputations": {"Rat Catcher": 3, "High Jumper": 2, "Lap Warmer": 2},
}


def game(*options, **changes):
    chosen = [RULESET.rule_options()[name] for name in options]
    return ruleset_for(RULESET, [*chosen, *([HouseRules("house", "cat", changes)] if changes else [])])


def biscuit(ruleset=None, **changes):
    stats = BISCUIT["stats"] | changes.pop("stats", {})
    return read_character(ruleset or game(), Record(BISCUIT | changes | {"stats": stats}))


def rolled(count, settings=None, ruleset=None, seed=1):
    maker = prepare(ruleset or game(), seed, settings=settings)
    return [maker.make(seat) for seat in range(1, count + 1)]


def cost(ranks):
    """Lives spent on these ranks, or None if no new cat has them."""
    return LIVES_SPENT.get(tuple(list(ranks).count(rank) for rank in ("best", "strong", "good")))


def faults(character):
    return [(problem.severity, problem.field) for problem in check_character(character)]


@contextmanager
def refused(code):
    with pytest.raises(SheetgenError) as raised:
        yield
    assert code in [problem.code for problem in raised.value.problems]
