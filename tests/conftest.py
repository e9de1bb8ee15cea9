from pathlib import Path

import pytest
from hypothesis import settings

from sheetgen import games

FIFTH_GAME = Path(__file__).parent / "fifth_game"

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture
def toy(monkeypatch):
    """The toy game's ruleset, found as if its folder lay among the games."""
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(FIFTH_GAME)])
    return games.ruleset_for(games.find_game("toy"))


@pytest.fixture
def toy_templates():
    return FIFTH_GAME / "templates"
