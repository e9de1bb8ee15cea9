"""What every translation promises. A new game or language is held to all of this by being there."""

import pytest

from sheetgen.core.catalogues import KIT, languages
from tests.characters import GAMES

OTHER_LANGUAGES = languages()[1:]


@pytest.fixture(params=OTHER_LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(params=GAMES)
def game(request, language):
    return request.param


@pytest.fixture(params=[KIT, *GAMES], ids=lambda name: "the-kit" if name == KIT else name)
def domain(request, language):
    return request.param
