import pytest

from tests.game_files.otters import OTTERS


@pytest.fixture
def otters(write):
    """The path of a small game that has something of every kind."""
    return write("otters.yaml", OTTERS)
