"""Files with the keys that came after release 1.0. Every later release must open them, so never write them again."""

import shutil
from pathlib import Path

import pytest

import sheetgen
from sheetgen.events.packing import plan_event

STORED = Path(__file__).parents[1] / "format_1_additions"


@pytest.mark.parametrize("suffix", [".yaml", ".json", ".csv", ".xlsx"])
def test_a_campaign_opens_and_can_be_undone_to_its_start(suffix, tmp_path):
    ilka, soot = party = sheetgen.load(STORED / f"campaign{suffix}", strict=True)
    assert (ilka["items"], ilka["taken"], ilka["dropped"]) == (["Rope", "Lamp"], ["A silver bell"], ["Lamp"])
    assert (ilka["retired"], soot.name, soot["player"]) == (True, "Soot", "Sam")
    sheetgen.save(party, path := tmp_path / "campaign.yaml")
    for name in ("all", "Ilka", "Ilka", "Ilka", "all"):
        sheetgen.record(path, name, "undo")
    assert sheetgen.load(path) == sheetgen.load(STORED / "joined.pdf")


def test_a_stored_uid_still_tells_which_copy_was_edited(tmp_path):
    sheetgen.save(sheetgen.load(STORED / "joined.pdf"), path := tmp_path / "campaign.yaml")
    assert [each.name for each in sheetgen.update(path, STORED / "returned.yaml").characters] == ["Ilka", "Soot"]


def test_a_form_of_release_1_rejoins_a_file_of_release_1(tmp_path):
    folder = shutil.copytree(STORED.with_name("format_1"), tmp_path / "old")
    before = sheetgen.load(folder / "characters.yaml")
    updated = sheetgen.update(folder / "characters.yaml", folder / "filled-form.pdf")
    assert updated.characters[:4] == before[:4]
    assert sorted(each.name for each in updated.characters[4:]) == ["Nkechi", "Pierogi", "Łatka", "Мурка"]


def test_a_game_file_and_its_characters(tmp_path):
    folder = shutil.copytree(STORED / "game", tmp_path / "game")
    assert sheetgen.check(folder / "otters.yaml").ok
    (folder / "otters.yaml").unlink()
    sleek, eddy, newer = sheetgen.load(folder / "versions.xlsx", strict=True)
    assert [sleek, eddy] == sheetgen.load(folder / "party.yaml", strict=True)
    assert (sleek["shells"], sleek["also"], sleek.derived) == (7, ["Pearl"], {"guard": 0, "room": 7})
    assert (eddy["now"], newer["now"]["fleas"]) == ({"shells": 12}, 0)
    assert sleek.ruleset.title_picture
    changes = sheetgen.update(folder / "party.yaml", folder / "form.pdf").changes
    assert {each.key: each.new for each in changes} == {"now.breath": 0, "notes": "Owes the miller a fish."}


def test_an_event_with_languages_an_adventure_and_foes_of_its_own(tmp_path):
    folder = shutil.copytree(STORED / "event", tmp_path / "event")
    plan = plan_event(folder / "club.yaml")
    assert [(each.name, each["pronouns"]) for each in plan.everyone] == [
        ("Wurzelflaum", None),
        ("Bond de Lierre", "elle"),
    ]
    assert {piece.style.language for bundle in plan.bundles for piece in bundle.pieces} == {"de", "fr"}
    (adder,) = sheetgen.foes("odd-cats", rules=folder / "ours.yaml", names="adder").to_dict()["foes"]
    assert (adder["name"], adder["danger"]) == ("Old Adder", "terror")


@pytest.mark.filterwarnings("ignore:took out")
def test_a_character_that_an_update_added_can_be_taken_out_again(tmp_path):
    path = shutil.copy(STORED / "joined-by-update.yaml", tmp_path)
    assert [each.name for each in sheetgen.load(path, strict=True)] == ["Tansy", "Wick"]
    sheetgen.record(path, "all", "undo")
    assert [each.name for each in sheetgen.load(path)] == ["Tansy"]
