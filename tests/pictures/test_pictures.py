"""Every kind of page looks as it did when its picture was last renewed."""

from dataclasses import replace

import pytest
from PIL import Image

import sheetgen
from tests.characters import changed
from tests.pages import pages_of
from tests.pictures.kinds import COLOUR, FOLDERS, kinds, party
from tests.pictures.thumbnails import PIXELS_PER_MM, difference, reference_path, shrunk, thumbnail

DRAWINGS = """
{% call art(40, 20) %}<circle cx="10" cy="10" r="8"/>{{ acorn }}{% endcall %}
{{ text("name", "Name", 100) }}
"""
ACORN = '<ellipse cx="30" cy="10" rx="1.5" ry="2"/>'


def cases():
    for game in FOLDERS:
        for kind in kinds(game):
            yield pytest.param(game, kind, marks=[] if kind in ("sheet", "players") else [pytest.mark.slow])


@pytest.mark.parametrize(("game", "kind"), [*cases()])
def test_a_page_matches_its_picture(game, kind, tmp_path):
    advice = f"If that is meant, run: make pictures GAME={game}"
    assert reference_path(game, kind).exists(), f"There is no picture yet. {advice}"
    (pdf := tmp_path / f"{kind}.pdf").write_bytes(kinds(game, tmp_path)[kind]().pdf())
    fault = difference(Image.open(reference_path(game, kind)), thumbnail(pdf.read_bytes()))
    assert not fault, f"See {pdf}: {fault}. {advice}"


def sheet_with(acorn, folder):
    (folder / "odd-cats").mkdir(parents=True)
    (folder / "odd-cats" / "sheet.html.j2").write_text(DRAWINGS.replace("{{ acorn }}", acorn))
    return thumbnail(sheetgen.sheets(party("odd-cats", 1), replace(COLOUR, templates=folder)).pdf())


@pytest.mark.parametrize(
    "broken",
    ["", ACORN.replace('cx="30"', 'cx="31"'), ACORN.replace("/>", ' fill="#000"/>')],
    ids=["missing", "moved by a millimetre", "filled in"],
)
def test_one_small_broken_drawing_is_noticed(broken, tmp_path):
    assert difference(sheet_with(ACORN, tmp_path / "whole"), sheet_with(broken, tmp_path / "broken"))


def test_a_new_version_number_is_not_noticed():
    later = changed(party("odd-cats", 1)[0], version="10.20.30")
    found = thumbnail(sheetgen.sheets([later], COLOUR).pdf(), "10.20.30")
    assert not difference(Image.open(reference_path("odd-cats", "sheet")), found)


def test_other_anti_aliasing_is_not_noticed():
    [page] = pages_of(kinds("odd-cats")["tent"]().pdf())
    finer = page.grey_picture(2 * PIXELS_PER_MM * 25.4).reduce(2)
    assert not difference(Image.open(reference_path("odd-cats", "tent")), shrunk(finer))
