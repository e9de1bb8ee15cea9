import pytest

import sheetgen
from sheetgen.core.house_rules import HouseRules


@pytest.fixture
def options(toy, toy_templates):
    return sheetgen.Options(paper="letter", templates=toy_templates)


@pytest.fixture
def house(toy):
    return lambda **rules: [HouseRules("ours", "toy", rules)]
