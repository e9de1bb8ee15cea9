"""A folder as release 1.1 kept it. Every later release must open it, so never write it again."""

import shutil
from pathlib import Path

import pytest

STORED = Path(__file__).parents[1] / "format_1_additions" / "web-folder"

pytestmark = pytest.mark.usefixtures("unprinted")


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(STORED, tmp_path / "work")


def test_a_party_keeps_its_lock_and_its_history(visit):
    page = visit("/party/fsjnr")
    assert [each["name"] for each in page.characters()] == ["Soot", "Alderhackle"]
    soot, earlier = page.do("undo").characters()
    assert (soot["name"], earlier["name"] != "Alderhackle") == ("Soot", True)
    assert page.do("reroll").characters()[0] == soot


def test_a_built_character_keeps_what_was_typed(visit):
    assert visit("/character/qgpkw").do("reroll").characters()[0]["stats"] == {"str": 9, "nim": 14, "wrd": 7}


def test_an_event_keeps_its_players_and_house_rules(visit):
    page = visit("/event/pmnss")
    assert (page.shown["players.1"].split(), page.errors) == (["Sam", "Lee"], [])
    assert "Ours" in page.text
