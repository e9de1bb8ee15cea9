import pytest

from sheetgen.core.character import read_character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.records import Record
from sheetgen.games import rule_option, ruleset_for
from sheetgen.games.kittens import RULESET

PIP = {
    "name": "Pip",
    "childhood": "Country Kitten",
    "trait": "Bold",
    "stats": {"strong": 3, "smart": 2, "cute": 3},
    "skills": ["Cook", "Scratch"],
    "spells": ["Earthworks", "Long View"],
}


@pytest.fixture
def game():
    return ruleset_for(RULESET)


@pytest.fixture
def under():
    """The game under rule options, given by name, and house rules."""

    def house(rules):
        return rule_option(RULESET, rules) if isinstance(rules, str) else HouseRules("ours", "kittens", rules)

    return lambda *house_rules: RULESET([house(rules) for rules in house_rules])


@pytest.fixture
def pip(game):
    """A legal Kitten with some keys changed, or removed by None."""
    return lambda ruleset=game, **changes: read_character(ruleset, Record(PIP | changes))
