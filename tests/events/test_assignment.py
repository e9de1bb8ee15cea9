"""Who gets which character, from one pack to the next. No page is laid out here."""

import pytest
import yaml

import sheetgen
from sheetgen.api.events import PackRequest
from sheetgen.events.packing import pack_content
from tests.storage.samples import SCORES
from tests.support import refused

pytestmark = [pytest.mark.filterwarnings("ignore:.*too few to go round"), pytest.mark.usefixtures("no_pages")]


@pytest.fixture
def pack(write):
    def pack(*tables, **flags):
        event = {
            "seed": 7,
            "game": "odd-cats",
            "tables": [{"players": t} if isinstance(t, list) else t for t in tables],
        }
        packed = sheetgen.pack(write("club.yaml", yaml.safe_dump(event)), **flags)
        return {character["player"] or character["id"]: character for character in packed.characters}

    return pack


def test_adding_moving_and_removing_players_changes_nobody_else(pack, saved):
    first = pack(["Sam", "Lee", "Kit"], ["Noor"])
    assert sheetgen.load(saved) == list(first.values())
    second = pack(["Zoe", "Kit", "Sam", "Ada", "Ben"], ["Lee"])
    assert [second[name] for name in ("Sam", "Lee", "Kit")] == [first[name] for name in ("Sam", "Lee", "Kit")]
    party = [second[name] for name in ("Zoe", "Kit", "Sam", "Ada", "Ben")]
    totals = [sum(cat["stats"].values()) for cat in party]
    assert max(totals) - min(totals) <= 6
    assert len({cat.name[0] for cat in party}) == 5
    assert pack(["Noor"]) == {"Noor": first["Noor"]}


def test_a_seed_gives_the_same_again(pack, saved):
    first = pack(["Sam", "Lee"])
    saved.unlink()
    assert pack(["Sam", "Lee"]) == first


def test_a_player_has_a_character_for_each_game(pack):
    first = pack(["Sam"])
    with pytest.warns(sheetgen.SheetgenWarning):
        assert pack({"game": "seacat", "players": ["Sam"]})["Sam"].game == "seacat"
    assert pack(["sam"])["sam"].name == first["Sam"].name


def test_edits_and_comments_outlast_a_newcomer_with_house_rules(pack, saved, write):
    name = pack(["Sam"])["Sam"].name
    saved.write_text(typed := saved.read_text().replace(name, "Toast   # Sam chose it"))
    write("ours.yaml", "game: odd-cats\nrules: {creation: {hp_dice: d6+10}}")
    packed = pack(["Sam", {"name": "Lee", "rules": ["ours.yaml"]}])
    assert packed["Sam"].name == "Toast"
    assert packed["Lee"]["hp"] > 10
    assert sheetgen.load(saved, strict=True) == list(packed.values())
    lines = iter(saved.read_text().splitlines())
    assert all(line in lines for line in typed.splitlines())
    assert not list(saved.parent.glob("*backup*"))


def test_each_reroll_gives_one_player_something_new(pack):
    packs = [pack(["Sam", "Lee"]), *(pack(["Sam", "Lee"], reroll="Sam") for _ in range(3))]
    assert len({str(pack["Sam"].to_dict()) for pack in packs}) == 4
    assert all(pack["Lee"] == packs[0]["Lee"] for pack in packs)
    assert pack(["Sam", "Lee"]) == packs[-1]


def test_a_veteran_is_rerolled_only_by_force_and_is_backed_up(pack, saved):
    pack(["Sam", "Lee"])
    veteran = sheetgen.record(saved, "Sam", "lose", "wrd", 1).character
    assert pack(["Sam", "Lee"])["Sam"] == veteran
    with refused("played-not-rerolled"):
        pack(["Sam", "Lee"], reroll="Sam")
    with pytest.warns(sheetgen.SheetgenWarning, match="backup-1"):
        assert not pack(["Sam", "Lee"], reroll="Sam", force=True)["Sam"]["log"]
    assert sheetgen.load(saved.with_stem("club.characters.backup-1"))[0] == veteran


def test_a_walk_in_keeps_a_spare(pack, saved):
    spare = pack(["Sam"], spares=1)["Table 1, spare 1"]
    saved.write_text(saved.read_text().replace(f"name: {spare.name}\n", f"name: {spare.name}\n    player: Zoe\n"))
    packed = pack(["Sam", "Zoe"], spares=1)
    assert packed["Zoe"].name == spare.name != packed["Table 1, spare 1"].name


def test_a_brought_character_stays_in_its_own_file(pack, saved, write):
    write("lee.yaml", "{name: Burr, str: 9, nim: 9, wrd: 9, hp: 3}")
    players = ["Sam", {"name": "Lee", "character": "lee.yaml"}]
    assert pack(players)["Lee"].name == "Burr"
    assert [cat["player"] for cat in sheetgen.load(saved)] == ["Sam"]
    with refused("brought-not-rerolled"):
        pack(players, reroll="Lee")
    with refused("no-such-file"):
        pack([{"name": "Lee", "character": "lost.yaml"}])


def test_new_table_rules_reach_a_saved_character_with_a_warning(pack):
    pack(["Sam"])
    with pytest.warns(sheetgen.SheetgenWarning, match="gentle"):
        assert pack({"rules": ["gentle"], "players": ["Sam"]})["Sam"]["rules"] == ["gentle"]


def test_a_broken_file_of_characters_is_never_replaced(pack, saved):
    pack(["Sam"])
    saved.write_text(typed := saved.read_text().replace("hp:", "hp: lots #"))
    with refused("not-a-number"):
        pack(["Sam", "Lee"])
    assert saved.read_text() == typed


def test_only_takes_a_player_before_a_table_and_names_what_is_unclear(pack):
    tables = {"name": "Robin", "players": ["Kit"]}, ["Robin", {"name": "Sam", "id": "S1"}, {"name": "Sam", "id": "S2"}]
    assert list(pack(*tables, only="robin")) == ["Robin"]
    assert list(pack(*tables, only="table:Robin")) == ["Kit"]
    assert pack(*tables, only="S2")["Sam"]["id"] == "S2"
    with refused("unclear-name"):
        pack(*tables, only="Sam")


def test_an_upload_follows_no_path(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("me.png", b"\x89PNG")
    event = b"tables: [{game: cat, players: [{name: Sam, set: {portrait: me.png}}]}]"
    with refused("picture-not-included"):
        pack_content("a.yaml", event, PackRequest())


def test_a_refused_output_rerolls_nobody(pack, saved, write):
    pack(["Sam"])
    before = saved.read_bytes()
    with refused("output-was-edited"):
        pack(["Sam"], reroll="Sam", output=write("club.pdf", "Someone's own file"))
    assert saved.read_bytes() == before


def test_one_rule_and_one_part_need_no_list(pack):
    assert pack(["Sam"], rules="gentle", without="cover")["Sam"]["rules"] == ["gentle"]


def test_what_was_left_out_of_a_brought_file_is_told(pack, write):
    write("sam.yaml", SCORES + "name: Cat #2\n")
    with pytest.warns(sheetgen.SheetgenWarning, match="read as a comment"):
        pack([{"name": "Sam", "character": "sam.yaml"}])


def test_a_path_that_is_too_long_is_a_clear_error(pack):
    with pytest.raises(sheetgen.SheetgenError):
        pack([{"name": "Sam", "character": "a" * 300}])
    assert not sheetgen.check("a" * 300).ok
