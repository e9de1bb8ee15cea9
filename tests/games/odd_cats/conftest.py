from contextlib import contextmanager

import pytest

from sheetgen.core.character import read_character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Record
from sheetgen.games import ruleset_for
from sheetgen.games.odd_cats import RULESET


@pytest.fixture
def refused():
    """A block that must raise a problem with this code."""

    @contextmanager
    def with_code(code):
        with pytest.raises(SheetgenError) as raised:
            yield
        assert code in [problem.code for problem in raised.value.problems]

    return with_code


@pytest.fixture
def game():
    """Odd Cats under rule options, by name, and house rules, as maps."""

    def under(*house_rules):
        options = RULESET.rule_options()
        found = [options[one] if isinstance(one, str) else HouseRules("ours", "odd-cats", one) for one in house_rules]
        return ruleset_for(RULESET, found)

    return under


@pytest.fixture
def cat(game):
    """A typed cat: 10/10/10 with 4 HP, unless told otherwise."""

    def typed(*house_rules, **keys):
        data = {"name": "Brackenfoot", "stats": {"str": 10, "nim": 10, "wrd": 10}, "hp": 4} | keys
        return read_character(
            game(*house_rules), Record({key: value for key, value in data.items() if value is not None})
        )

    return typed
