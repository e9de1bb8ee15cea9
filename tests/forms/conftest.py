import shutil
from functools import cache

import pytest

import sheetgen
from tests.characters import changed
from tests.conftest import FIFTH_GAME

TICKED_SHEET = """
{{ text("name", "Name", 100) }}{{ text("stats.wing", "Wing", 20) }}{{ text("stats.dust", "Dust", 20) }}
<p>{% for knack in rules.knacks %}{{ mark("knacks", "Knack", knack) }}{% endfor %}</p>
<p>{% for mood in ["Shy", "Bold", "Vain"] %}{{ mark("personality", "Mood", mood) }}{% endfor %}</p>
<p>{% for count in range(1, 5) %}{{ mark("now.singes", "Singe", count) }}{% endfor %}</p>
{{ text("now.singes", "Singes in all", 20) }}
"""
JOINED_SHEET = '{{ text("name", "Name", 100) }}{{ text("knacks", "Knacks", 150, join=", ") }}'


@pytest.fixture(scope="session")
def designs(tmp_path_factory):
    """Options for the toy game's own sheet, and for sheets with the other kinds of slot."""
    folders = {"plain": FIFTH_GAME / "templates"}
    for name, sheet in {"ticked": TICKED_SHEET, "joined": JOINED_SHEET}.items():
        folders[name] = shutil.copytree(folders["plain"], tmp_path_factory.mktemp(name) / "templates")
        (folders[name] / "toy" / "sheet.html.j2").write_text(sheet)
    return {name: sheetgen.Options(paper="a4", templates=folder) for name, folder in folders.items()}


@pytest.fixture
def moth(toy):
    rolled = sheetgen.roll("toy", seed=1)[0]
    return changed(rolled, name="Ember", stats={"wing": 3, "dust": 4}, knacks=["Humming", "Hiding"])


@pytest.fixture(scope="session")
def printed_once(designs):
    @cache
    def make(*characters, design="plain", fillable=True):
        return sheetgen.sheets(characters, designs[design], fillable=fillable).pdf()

    return make


@pytest.fixture
def form(toy, printed_once):
    return printed_once


@pytest.fixture(scope="session")
def blank_once(designs):
    return cache(lambda count=1: sheetgen.blanks("toy", count, designs["plain"], fillable=True).pdf())


@pytest.fixture
def blank(toy, blank_once):
    return blank_once
