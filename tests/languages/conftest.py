"""What every translation promises. A new game or language is held to all of this by being there."""

import pytest

from sheetgen.core.catalogues import KIT, languages, path_of
from tests.characters import GAMES

OTHER_LANGUAGES = languages()[1:]


@pytest.fixture(params=OTHER_LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(params=GAMES)
def game(request, language):
    if not path_of(language, request.param).exists():
        pytest.skip("not translated yet")
    return request.param


@pytest.fixture(params=[KIT, *GAMES], ids=lambda name: "the-kit" if name == KIT else name)
def domain(request, language):
    if not path_of(language, request.param).exists():
        pytest.skip("not translated yet")
    return request.param
