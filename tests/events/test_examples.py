"""The shipped examples, and files saved by the first release, with the real games."""

import shutil
from pathlib import Path

import pytest

import sheetgen
from sheetgen.api.events import PackRequest, characters_file
from sheetgen.events.event_reader import read_event
from sheetgen.events.packing import plan_event
from sheetgen.render.style import Style
from tests.pages import pages_of

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.filterwarnings("ignore:.*too few to go round")


@pytest.mark.slow
def test_the_club_is_packed_and_a_veteran_comes_back(run, tmp_path):
    left_by_packs = shutil.ignore_patterns("*.characters.*", ".*")
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True, ignore=left_by_packs)
    result = run("pack", "saturday-club.yaml", "--paper", "a4", "-o", "club.pdf")
    assert result.exit_code == 0, result.output
    pages = pages_of((tmp_path / "club.pdf").read_bytes())
    assert "3 tables · 15 players" in pages[0].text
    assert f"{len(pages)} sheets of A4" in pages[0].text
    assert all(page.text.endswith(f" · page {number}") for number, page in enumerate(pages[1:], 2))
    party = sheetgen.load("club.pdf", strict=True)
    assert len({character.name for character in party}) == 18

    assert (
        run("record", "saturday-club.characters.yaml", "Ravi", "scar", "claws", "3", "--note", "Rooks").exit_code == 0
    )
    assert run("pack saturday-club.yaml --paper a4 --only Ravi --log -o ravi.pdf").exit_code == 0
    assert ["Rooks" in page.text for page in pages_of((tmp_path / "ravi.pdf").read_bytes())] == [
        False,
        False,
        True,
        False,
    ]


def test_the_sign_up_sheet_reads():
    event = read_event("sign-up.csv", (ROOT / "examples" / "sign-up.csv").read_bytes(), None, Style(), {})
    assert [(table.name, len(table.players)) for table in event.tables] == [("Window", 3), ("Corner", 3)]


def test_the_forms_answers_are_seated():
    request = PackRequest(columns={"Child’s name": "player"}, table_size=5)
    event = plan_event(ROOT / "examples" / "after-school.csv", request).event
    assert [(table.ruleset.id, len(table.players)) for table in event.tables] == [
        ("kittens", 4),
        ("kittens", 3),
        ("odd-cats", 3),
    ]


def test_a_format_1_event_finds_its_characters_and_its_log_can_be_undone(tmp_path):
    shutil.copytree(ROOT / "tests" / "format_1" / "event", tmp_path, dirs_exist_ok=True)
    path = tmp_path / "club.yaml"
    assigned = plan_event(path).assigned
    assert not assigned.new
    assert [seat.id for seat in assigned.characters] == ["Sam", "Sam B", "Table A, spare 1", "Maya", "Ravi", "Hana"]
    for player in ("Sam", "Maya", "Ravi", "Hana"):
        assert "now" not in sheetgen.record(characters_file(path), player, "undo").character.to_dict()
