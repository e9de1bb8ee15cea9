"""Nobody loses a character, or gets someone else's."""

import pytest

import sheetgen
from sheetgen.api.events import PackRequest, confined_to, pack_event
from sheetgen.events import packing
from sheetgen.events.packing import plan_event
from sheetgen.events.saved_characters import carry_forward, give_character
from tests.events.packs import by_player, codes, note_of, uids
from tests.support import refused

FORM = "ID,Start time,Name,Your name,Which game?\n"


@pytest.fixture
def sign_up(write, no_pages):
    return lambda text, **request: pack_event(write("club.csv", text), None, PackRequest(seed=1, **request))


def answers(*names):
    return FORM + "".join(f"{number},10:00,Parent {number},{name},Odd Cats\n" for number, name in enumerate(names, 1))


def test_a_forms_id_and_name_are_not_the_players(sign_up):
    november = sign_up(answers("Sam", "Maya", "Lee"))
    assert list(uids(november)) == ["Sam", "Maya", "Lee"]
    assert uids(sign_up(answers("Lee", "Sam", "Maya"))) == uids(november)


def test_characters_saved_under_row_numbers_go_back_to_their_players(sign_up):
    first = by_player(sign_up(answers("Sam", "Maya"), columns={"ID": "id"}))
    assert uids(sign_up(answers("Maya", "Sam"))) == {"Sam": first["1"]["uid"], "Maya": first["2"]["uid"]}


def test_ids_that_name_players_are_kept(sign_up):
    assert list(uids(sign_up("ID,Player,Game\nSam A,Sam,cat\nSam B,Sam,cat\n"))) == ["Sam A", "Sam B"]
    assert list(uids(sign_up("Player ID,Player,Game\n41,Kit,cat\n"))) == ["41"]
    numbered = sign_up("ID,Player,Game\n1,Jo,cat\n2,Jo,cat\n3,Ada,cat\n")
    assert (list(uids(numbered)), "id-numbers-rows" in codes(numbered)) == (["1", "2", "Ada"], True)
    with refused("name-taken"):
        sign_up(answers("Sam", "Sam"))


def test_a_pack_says_who_kept_who_is_new_and_who_waits(club, run):
    first = by_player(club(["Sam", "Lee"], top={"spares": 1}))
    packed = club(["Sam", "Kit"])
    assert (packed.kept, packed.waiting) == ([first["Sam"]], [first["Lee"]])
    assert [each["player"] for each in packed.new] == ["Kit"]
    said = run("pack club.yaml").stderr
    assert f"Kept: Sam ({first['Sam'].name}), Kit (" in said
    assert f"Waiting: Lee ({first['Lee'].name})" in said


@pytest.mark.parametrize(("before", "now"), [("Sam", "Sam B"), ("Samantha", "Sam"), ("Zoë", "Zoe"), ("Jo A", "Jo K")])
def test_a_like_name_is_pointed_out(club, before, now):
    old = by_player(club([before, "Lee"]))[before]
    packed = club([now, "Ada"])
    assert (note_of(packed, "near-miss").values["name"], old in packed.waiting) == (old.name, True)
    assert uids(club([{"name": now, "id": before}]))[before] == old["uid"]


def test_a_character_rolled_by_mistake_under_the_new_name_is_pointed_out(club):
    club(["Sam"])
    mistake = by_player(club(["Sam B"]))["Sam B"]
    assert note_of(club([{"name": "Sam B", "id": "Sam"}]), "waits-under-same-name").values["name"] == mistake.name


def test_an_absent_namesake_is_no_mistake(club):
    second = {"name": "Sam", "id": "Sam B"}
    club(["Sam", second])
    assert codes(club([second])) == []


def test_another_apostrophe_is_the_same_player_and_another_game_is_pointed_out(club):
    first = uids(club(["D'Arcy"]))
    packed = club(["D’Arcy"])
    assert (uids(packed)["D’Arcy"], codes(packed)) == (first["D'Arcy"], ["saved-for-other-name"])
    assert "waits-in-other-game" in codes(club({"game": "cat", "players": ["D'Arcy"]}))


def test_a_character_is_known_after_it_and_its_player_are_renamed(club, saved):
    old = by_player(club(["Sam"]))["Sam"]
    saved.write_text(saved.read_text().replace(old.name, "Toast").replace("player: Sam", "player: Samira"))
    assert uids(club(["Samira"])) == {"Samira": old["uid"]}


def test_a_character_is_given_by_hand_and_the_one_it_displaces_waits(club, tmp_path):
    old = by_player(club(["Sam"]))["Sam"]
    stopgap = uids(club(["Sam B"]))["Sam B"]
    [attendee] = plan_event(tmp_path / "club.yaml").roll_call.seated
    give_character(tmp_path / "club.yaml", attendee.seat, old)
    packed = club(["Sam B"])
    assert (uids(packed), [each["uid"] for each in packed.waiting]) == ({"Sam B": old["uid"]}, [stopgap])


def test_the_absent_are_carried_forward_and_each_only_once(club, saved, tmp_path, monkeypatch):
    first = uids(club(["Sam", "Lee"]))
    attached = []
    monkeypatch.setattr(packing, "stack_pdf", lambda _, inside, *__: attached.extend(inside) or ((b"", ()), []))
    club(["Sam"], self_contained=True)
    assert [each["uid"] for each in attached] == list(first.values())
    saved.unlink()
    carry_forward(tmp_path / "club.yaml", [*attached, *attached])
    assert uids(club(["Sam", "Lee"])) == first


def test_two_players_can_both_ask_for_luna(club):
    lunas = [{"name": player, "character_name": "Luna"} for player in ("Sam", "Ada")]
    packed = club(lunas, top={"fair": True})
    assert [each.name for each in packed.characters] == ["Luna", "Luna"]
    assert codes(packed) == ["same-name"]
    assert note_of(packed, "same-name").values["players"] == ["Sam", "Ada"]
    assert note_of(club([{"name": "Sam", "character_name": "Sol"}]), "wish-too-late").values["has"] == "Luna"


def test_pronouns_go_to_a_new_character(club, saved):
    club([{"name": "Kit", "pronouns": "they/them"}])
    assert sheetgen.load(saved)[0]["pronouns"] == "they/them"


def rules_at(packed):
    [table] = packed.plan.event.tables
    return [[each.name for each in owner.ruleset.house_rules] for owner in (table, *packed.characters)]


def test_a_newcomer_and_the_handout_follow_the_saved_characters_rules(club, write):
    house = write("ours.yaml", "game: odd-cats\nname: Ours\nrules: {creation: {hp_dice: d6+10}}")
    club(["Sam", "Lee"], rules=["gentle", house])
    house.unlink()
    packed = club(["Sam", "Lee", "Kit"])
    assert rules_at(packed) == [["gentle", "Ours"]] * 4
    assert (by_player(packed)["Kit"]["hp"] > 10, codes(packed)) == (True, ["rules-followed"])
    assert by_player(club(["Sam"], ["Ada"]))["Ada"]["rules"] == ["gentle", "Ours"]


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_each_edit_of_house_rules_takes_the_place_of_every_earlier_version(club, write, saved):
    for players, bonus in ((["Sam"], 1), (["Sam", "Lee"], 2), (["Sam", "Lee"], 3)):
        house = write("ours.yaml", f"game: odd-cats\nname: Ours\nrules: {{creation: {{hp_dice: d6+{bonus}}}}}")
        assert rules_at(club(players, rules=[house])) == [["Ours"]] * (len(players) + 1)
    assert [each["rules"] for each in sheetgen.load(saved)] == [["Ours"], ["Ours (2)"]]
    assert [each["rules"] for each in sheetgen.load(saved, rules=house)] == [["Ours"], ["Ours"]]


def test_one_players_own_rules_and_another_tables_do_not_spread(club):
    players = [{"name": "Maya", "rules": "gentle"}, "Sam"]
    club(players)
    assert rules_at(club([*players, "Kit"])) == [[], ["gentle"], [], []]
    assert by_player(club({"rules": "gentle", "players": ["Maya"]}, ["Ada"]))["Ada"]["rules"] == []


def test_a_dead_character_is_warned_of_and_then_retired(club, saved):
    old = by_player(club(["Sam"]))["Sam"]
    sheetgen.record(saved, "Sam", "lose", "str", old["stats"]["str"])
    assert "character-dead" in codes(club(["Sam"]))
    new = uids(club(["Sam"], reroll=["Sam"]))
    assert [(each["uid"], each["retired"]) for each in sheetgen.load(saved)] == [
        (old["uid"], True),
        (new["Sam"], False),
    ]
    again = club(["Sam"])
    assert (uids(again), again.waiting, codes(again)) == (new, [], [])


def test_play_recorded_while_a_pack_is_made_is_kept(club, saved, monkeypatch):
    club(["Sam"])
    monkeypatch.setattr(
        packing, "stack_pdf", lambda *_: sheetgen.record(saved, "Sam", "note", "Hi") and ((b"", ()), [])
    )
    assert "printed-before-change" in codes(club(["Sam", "Lee"]))
    assert [(each["player"], len(each["log"])) for each in sheetgen.load(saved)] == [("Sam", 1), ("Lee", 0)]
    with refused("changed-meanwhile"):
        club(["Sam"], reroll=["Sam"], force=True)


def test_a_forced_reroll_keeps_a_backup_of_an_exported_file(club, saved):
    club(["Sam"])
    veteran = sheetgen.record(saved, "Sam", "note", "Hi").character
    saved.unlink()
    sheetgen.save(veteran, saved)
    backup = note_of(club(["Sam"], reroll=["Sam"], force=True), "backup-kept").values["path"]
    assert sheetgen.load(backup) == [veteran]


def test_a_reroll_is_not_saved_if_the_pdf_cannot_be_written(club, saved, tmp_path, monkeypatch):
    club(["Sam"])
    before, replace = saved.read_bytes(), type(saved).replace

    def held_by_a_viewer(draft, target):
        if target.suffix == ".pdf":
            raise PermissionError(13, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(type(saved), "replace", held_by_a_viewer)
    with pytest.raises(sheetgen.SheetgenError):
        club(["Sam"], reroll=["Sam"], output=tmp_path / "club.pdf")
    assert saved.read_bytes() == before


@pytest.mark.parametrize(
    "keys",
    [
        "logo: ../a.png",
        "rules: [../a.yaml]",
        "players: [{name: A, character: ../a.yaml}]",
        "players: [{name: A, character: link.yaml}]",
        "players: [{name: A, set: {portrait: /a.png}}]",
    ],
)
def test_a_confined_event_follows_no_path_out_of_its_folder(tmp_path, write, keys):
    (folder := tmp_path / "kept").mkdir()
    (folder / "link.yaml").symlink_to(write("a.yaml", "game: cat"))
    event = write("kept/club.yaml", f"game: cat\ntables: [{{spares: 0}}]\n{keys}")
    with confined_to(folder), refused("path-outside-folder"):
        plan_event(event)
