"""Who gets which character, from one pack to the next. No page is laid out here."""

import pytest
import yaml

import sheetgen
from sheetgen.events import packing
from tests.storage.samples import SCORES

pytestmark = pytest.mark.filterwarnings("ignore:.*too few to go round")


@pytest.fixture(autouse=True)
def no_pages(monkeypatch):
    monkeypatch.setattr(packing, "stack_pdf", lambda *_: (b"", []))


@pytest.fixture
def deal(write):
    def deal(*tables, **flags):
        event = {
            "seed": 7,
            "game": "odd-cats",
            "tables": [{"players": t} if isinstance(t, list) else t for t in tables],
        }
        packed = sheetgen.pack(write("club.yaml", yaml.safe_dump(event)), **flags)
        return {character["player"] or character["id"]: character for character in packed.characters}

    return deal


@pytest.fixture
def kept(tmp_path):
    return tmp_path / "club.characters.yaml"


def test_adding_moving_and_removing_players_changes_nobody_else(deal, kept):
    first = deal(["Sam", "Lee", "Kit"], ["Noor"])
    assert sheetgen.load(kept) == list(first.values())
    second = deal(["Zoe", "Kit", "Sam", "Ada", "Ben"], ["Lee"])
    assert [second[name] for name in ("Sam", "Lee", "Kit")] == [first[name] for name in ("Sam", "Lee", "Kit")]
    party = [second[name] for name in ("Zoe", "Kit", "Sam", "Ada", "Ben")]
    totals = [sum(cat["stats"].values()) for cat in party]
    assert max(totals) - min(totals) <= 6
    assert len({cat.name[0] for cat in party}) == 5
    assert deal(["Noor"]) == {"Noor": first["Noor"]}


def test_a_seed_deals_the_same_again(deal, kept):
    first = deal(["Sam", "Lee"])
    kept.unlink()
    assert deal(["Sam", "Lee"]) == first


def test_a_player_has_a_character_for_each_game(deal):
    first = deal(["Sam"])
    assert deal({"game": "seacat", "players": ["Sam"]})["Sam"].game == "seacat"
    assert deal(["sam"])["sam"].name == first["Sam"].name


def test_edits_and_comments_outlast_a_newcomer_with_house_rules(deal, kept, write):
    name = deal(["Sam"])["Sam"].name
    kept.write_text(typed := kept.read_text().replace(name, "Toast   # Sam chose it"))
    write("ours.yaml", "game: odd-cats\nrules: {creation: {hp_dice: d6+10}}")
    dealt = deal(["Sam", {"name": "Lee", "rules": ["ours.yaml"]}])
    assert dealt["Sam"].name == "Toast"
    assert dealt["Lee"]["hp"] > 10
    assert sheetgen.load(kept, strict=True) == list(dealt.values())
    lines = iter(kept.read_text().splitlines())
    assert all(line in lines for line in typed.splitlines())
    assert not list(kept.parent.glob("*backup*"))


def test_each_reroll_gives_one_player_something_new(deal):
    packs = [deal(["Sam", "Lee"]), *(deal(["Sam", "Lee"], reroll="Sam") for _ in range(3))]
    assert len({str(pack["Sam"].to_dict()) for pack in packs}) == 4
    assert all(pack["Lee"] == packs[0]["Lee"] for pack in packs)
    assert deal(["Sam", "Lee"]) == packs[-1]


def test_a_veteran_is_rerolled_only_by_force_and_is_backed_up(deal, kept):
    deal(["Sam", "Lee"])
    veteran = sheetgen.record(kept, "Sam", "lose", "wrd", 1).character
    assert deal(["Sam", "Lee"])["Sam"] == veteran
    with pytest.raises(sheetgen.SheetgenError, match="has been played"):
        deal(["Sam", "Lee"], reroll="Sam")
    with pytest.warns(sheetgen.SheetgenWarning, match="backup-1"):
        assert not deal(["Sam", "Lee"], reroll="Sam", force=True)["Sam"]["log"]
    assert sheetgen.load(kept.with_stem("club.characters.backup-1"))[0] == veteran


def test_a_walk_in_keeps_a_spare(deal, kept):
    spare = deal(["Sam"], spares=1)["Table 1, spare 1"]
    kept.write_text(kept.read_text().replace(f"name: {spare.name}\n", f"name: {spare.name}\n    player: Zoe\n"))
    dealt = deal(["Sam", "Zoe"], spares=1)
    assert dealt["Zoe"].name == spare.name != dealt["Table 1, spare 1"].name


def test_a_brought_character_stays_in_its_own_file(deal, kept, write):
    write("lee.yaml", "{name: Burr, str: 9, nim: 9, wrd: 9, hp: 3}")
    players = ["Sam", {"name": "Lee", "character": "lee.yaml"}]
    assert deal(players)["Lee"].name == "Burr"
    assert [cat["player"] for cat in sheetgen.load(kept)] == ["Sam"]
    with pytest.raises(sheetgen.SheetgenError, match="cannot be rerolled"):
        deal(players, reroll="Lee")
    with pytest.raises(sheetgen.SheetgenError, match=r"club.yaml, line \d+: character: there is no file"):
        deal([{"name": "Lee", "character": "lost.yaml"}])


def test_new_table_rules_reach_a_saved_character_with_a_warning(deal):
    deal(["Sam"])
    with pytest.warns(sheetgen.SheetgenWarning, match="gentle"):
        assert deal({"rules": ["gentle"], "players": ["Sam"]})["Sam"]["rules"] == ["gentle"]


def test_a_broken_file_of_characters_is_never_replaced(deal, kept):
    deal(["Sam"])
    kept.write_text(typed := kept.read_text().replace("hp:", "hp: lots #"))
    with pytest.raises(sheetgen.SheetgenError, match="whole number"):
        deal(["Sam", "Lee"])
    assert kept.read_text() == typed


def test_only_takes_a_player_before_a_table_and_names_what_is_unclear(deal):
    tables = {"name": "Robin", "players": ["Kit"]}, ["Robin", {"name": "Sam", "id": "S1"}, {"name": "Sam", "id": "S2"}]
    assert list(deal(*tables, only="robin")) == ["Robin"]
    assert list(deal(*tables, only="table:Robin")) == ["Kit"]
    assert deal(*tables, only="S2")["Sam"]["id"] == "S2"
    with pytest.raises(sheetgen.SheetgenError, match="“S1” or “S2”"):
        deal(*tables, only="Sam")


def test_an_upload_follows_no_path(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("me.png", b"\x89PNG")
    event = b"tables: [{game: cat, players: [{name: Sam, set: {portrait: me.png}}]}]"
    with pytest.raises(sheetgen.SheetgenError, match="did not come with"):
        packing.pack_upload("a.yaml", event, sheetgen.Options())


def test_a_refused_output_rerolls_nobody(deal, kept, write):
    deal(["Sam"])
    before = kept.read_bytes()
    with pytest.raises(sheetgen.SheetgenError, match="nothing was written"):
        deal(["Sam"], reroll="Sam", output=write("club.pdf", "Someone's own file"))
    assert kept.read_bytes() == before


def test_one_rule_and_one_part_need_no_list(deal):
    assert deal(["Sam"], rules="gentle", without="cover")["Sam"]["rules"] == ["gentle"]


def test_what_was_left_out_of_a_brought_file_is_told(deal, write):
    write("sam.yaml", SCORES + "name: Cat #2\n")
    with pytest.warns(sheetgen.SheetgenWarning, match="read as a comment"):
        deal([{"name": "Sam", "character": "sam.yaml"}])


def test_a_path_that_is_too_long_is_a_clear_error(deal):
    with pytest.raises(sheetgen.SheetgenError):
        deal([{"name": "Sam", "character": "a" * 300}])
    assert not sheetgen.check("a" * 300).ok
