"""Every kind of page, in mono, in large print and tagged."""

import io
import re
from itertools import cycle

import pytest
from pypdf import PdfReader
from pypdf.generic import StreamObject

import sheetgen
from sheetgen import Options
from sheetgen.games import find_game
from tests.characters import GAMES
from tests.contract.printouts import printouts
from tests.pages import pages_of


def inks(reader):
    """Every grey level and colour that a PDF sets, and any transparency."""
    found = set()
    for number in range(1, reader.trailer["/Size"]):
        item = reader.get_object(number)
        if isinstance(item, StreamObject) and "/Length1" not in item:
            for colour in re.findall(rb"\s([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG|scn|SCN)\s", item.get_data()):
                found.add(float(colour[0]) if len(set(map(float, colour))) == 1 else colour)
        # Only SVG that sheetgen cannot read, or that is broken, is drawn in such a group.
        found.update(re.findall("/Transparency", repr(item)))
    return found


def table_cells(pdf):
    reader = PdfReader(io.BytesIO(pdf))
    items = map(reader.get_object, range(1, reader.trailer["/Size"]))
    return [item for item in items if isinstance(item, dict) and item.get("/S") == "/TD"]


def assert_tagged(pdf, name):
    root = PdfReader(io.BytesIO(pdf)).root_object
    assert root["/MarkInfo"]["/Marked"] and root["/StructTreeRoot"]["/K"], name
    assert b"pdfuaid" in root["/Metadata"].get_data(), name


@pytest.mark.slow
def test_mono_is_black_and_white_alone_and_all_rule_options_fit_at_once(game):
    rules = [*find_game(game).rule_options()]
    for name, printout in printouts(game, Options(paper="letter", mono=True), rules).items():
        pdf = printout.pdf()
        root = PdfReader(io.BytesIO(pdf))
        assert find_game(game).title in root.metadata.title and root.root_object["/Lang"] == "en"
        assert {0} <= inks(root) <= {0, 1}, name
        pages = pages_of(pdf)
        assert pages[0].letters, name
        for page in pages:
            assert page.darkness() < 0.11, name
            assert all(letter.size >= 6.99 for letter in page.letters), name


@pytest.mark.slow
def test_large_print_has_nothing_under_sixteen_points(game):
    for name, printout in printouts(game, Options(paper="letter", large_print=True)).items():
        pdf = printout.pdf()
        sizes = sorted(letter.size for page in pages_of(pdf) for letter in page.letters)
        assert sizes[0] >= 15.99, name
        if name in ("sheet", "blank", "players", "referee"):
            assert sizes[len(sizes) // 2] >= 17.99, name
            assert_tagged(pdf, name)


@pytest.mark.slow
def test_a_tagged_sheet_has_a_structure(game):
    assert_tagged(sheetgen.sheets(sheetgen.roll(game, seed=9), Options(paper="a4", tagged=True)).pdf(), "sheet")


def test_other_tagged_pages_have_a_structure():
    """One game will do: each game's are checked in large print, which is tagged too."""
    made = printouts("odd-cats", Options(paper="a4", tagged=True))
    for name in ("blank", "players", "referee"):
        pdf = made[name].pdf()
        assert_tagged(pdf, name)
    assert {bool(cell["/A"]["/Headers"]) for cell in table_cells(pdf)} == {True}, "a cell has no heading"


@pytest.mark.slow
def test_handouts_have_their_promised_length(game, paper):
    options = Options(paper=paper)
    party = sheetgen.roll(game, 6, seed=9)
    players, referee, with_party = (
        pages_of(sheetgen.handout(game, options, **choices).pdf())
        for choices in ({}, {"reader": "referee"}, {"party": party})
    )
    assert (len(players), len(with_party)) == (1, 2) and 2 <= len(referee) <= 4
    assert all(with_party[1].find(member.name) for member in party)
    assert min(page.margin() for page in (*referee, *with_party)) >= 9.7


@pytest.mark.parametrize(("game", "paper"), [*zip(GAMES, cycle(["a4", "letter"]))])
@pytest.mark.slow
def test_a_booklet_comes_in_whole_sheets(game, paper):
    printout = sheetgen.handout(game, Options(paper=paper), reader="referee", booklet=True)
    sides = pages_of(printout.pdf())
    assert len(sides) % 2 == 0 and sides[0].size[0] > sides[0].size[1]
