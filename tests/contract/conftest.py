"""What every game promises. A new game is held to all of this by being there."""

import pytest

from tests.characters import GAMES


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


@pytest.fixture(params=["a4", "letter"])
def paper(request):
    return request.param
