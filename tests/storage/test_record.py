import datetime
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import sheetgen
from sheetgen.formats.editor import Editor

# With NIM below 13 this cat has no Armor.
TYPED = """\
# Our party 🐈
characters:
-   game: odd-cats   # the forest one
    Name: No
    player: 007
    stats: {str: 10,   nim: 9, wrd: 8}
    hp: 4
    notes: |
        Zoë’s cat.
        # not a comment

# The second
-   {game: odd-cats, name: Moss, str: 9, nim: 9, wrd: 9, hp: 2}
"""
PLAIN = {"game": "odd-cats", "name": "No", "stats": {"str": 10, "nim": 9, "wrd": 8}, "hp": 4, "notes": "🐈"}
FORMS = {
    "typed.yaml": TYPED,
    "windows.yaml": b"\xef\xbb\xbf" + TYPED.replace("\n", "\r\n").encode(),
    "wide.yaml": TYPED.encode("utf-16"),
    "pasted.yaml": TYPED.replace("    hp", "\xa0\xa0\xa0\xa0hp"),
    "no-line-end.yaml": yaml.safe_dump(PLAIN).rstrip(),
    "documents.yaml": "---\n---\n" + yaml.safe_dump_all([PLAIN | {"name": "Moss"}, PLAIN]),
    "brackets.yaml": yaml.safe_dump([None, PLAIN], default_flow_style=True),
    "one-line.json": json.dumps([PLAIN | {"name": "Moss"}, PLAIN]),
    "tabs.json": json.dumps({"characters": [PLAIN]}, indent="\t"),
    "remarks.json": "// ours\n" + json.dumps(PLAIN, indent=1)[:-2] + ", // last\n}",
    "json.yaml": json.dumps(PLAIN),
}


def named(path, name):
    return next(character for character in sheetgen.load(path) if character.name == name)


@pytest.mark.parametrize("name", FORMS)
def test_any_file_takes_play_and_undo_restores_every_byte(write, name):
    path = write(name, FORMS[name])
    states = [path.read_bytes()]
    for verb, now in ((["hit", 3], {"hp": 1}), (["lose", "wrd", 2], {"hp": 1, "stats": {"wrd": 6}})):
        recorded = sheetgen.record(path, "no", *verb, note='a: "b" # [c]\nd')
        assert named(path, "No") == recorded.character
        assert recorded.character.to_dict()["now"] == now
        states.append(path.read_bytes())
    entry = named(path, "No")["log"][0]
    assert (entry["date"], entry["note"]) == (datetime.date.today().isoformat(), 'a: "b" # [c]\nd')
    for earlier in reversed(states[:-1]):
        sheetgen.record(path, "No", "undo")
        assert path.read_bytes() == earlier


def test_every_typed_line_stays(write):
    path = write("party.yaml", TYPED)
    sheetgen.record(path, "007", "hit", 1)
    lines = iter(path.read_text().splitlines())
    assert all(line in lines for line in TYPED.splitlines())


@pytest.mark.parametrize(
    "state",
    [
        "Now:\n  HP: 3  # ouch\n",
        "now.hp: 3  # ouch\n",
        "now: {hp: 3}  # ouch\nlog:\n",
        "now:\n  # ouch\n  hp: 3\nlog: Fell\n",
    ],
)
def test_state_typed_by_hand_is_changed_where_it_stands(write, state):
    path = write("cat.yaml", state + yaml.safe_dump(PLAIN))
    assert sheetgen.record(path, "No", "hit", 2).character["now"]["hp"] == 1
    assert "hp: 1" in path.read_text().lower()
    assert sheetgen.record(path, "No", "undo").advice == "Under now: hp is 3 again."
    assert "# ouch" in path.read_text()


def test_a_comment_outlives_the_value_beside_it(write):
    path = write("cat.yaml", yaml.safe_dump(PLAIN))
    sheetgen.record(path, "No", "hit", 2)
    path.write_text(path.read_text().replace("{hp: 2}", "\n  hp: 2  # ouch"))
    sheetgen.record(path, "No", "undo")
    assert path.read_text() == yaml.safe_dump(PLAIN) + "# ouch\n"


def test_json_stays_json_and_its_derived_values_follow(tmp_path):
    path = tmp_path / "cat.json"
    sheetgen.save(sheetgen.roll("odd-cats", seed=1, choices={"name": "Burr", "nim": 13}), path)
    assert json.loads(path.read_text())["characters"][0]["derived"]["armor"] == 1
    sheetgen.record(path, "Burr", "lose", "nim", 1)
    assert json.loads(path.read_text())["characters"][0]["derived"]["armor"] == 0


@pytest.mark.parametrize(
    "game, plays",
    [
        ("cat", ["scar claws 4", "style 3", "style -2", "life", "heal claws 1", "rest"]),
        ("odd-cats", ["hit 3", "hit 2", "lose wrd 1", "rest", "care"]),
        ("kittens", ["injury --dice 3,3", "xp 9", "rest"]),
        ("seacat", ["damage aura 7", "damage life 2", "level", "learn Llama Wrangling", "rest"]),
    ],
)
def test_a_veteran_passes_check_and_can_be_undone(run, tmp_path, game, plays):
    run("roll", game, "-n2", "--seed=2", "-o", "party.yaml")
    fresh = (tmp_path / "party.yaml").read_text()
    for play in plays:
        result = run("record", "party.yaml", "1", *play.split())
        assert result.exit_code == 0, result.output
    assert len(sheetgen.load("party.yaml", strict=True)[0]["log"]) == len(plays)
    assert run("roll", game, "-o", "party.yaml").exit_code == 1
    assert [run("record", "party.yaml", "1", "undo").exit_code for _ in plays] == [0] * len(plays)
    assert (tmp_path / "party.yaml").read_text() == fresh


def test_dice_are_used_in_order_and_the_rest_are_rolled(run, write):
    path = write("party.yaml", TYPED)
    # A hit of 6 leaves STR 8, and the save is a d20 at or under that.
    assert not sheetgen.record(path, "No", "hit", 6, dice=[8]).character["now"].get("conditions")
    sheetgen.record(path, "No", "undo")
    assert sheetgen.record(path, "No", "hit", 6, dice=[9]).character["now"]["conditions"]
    assert "Rolled " in run("record", path, "Moss", "hit", 3).stdout
    assert "4 and 2 went unused" in run("record", path, "Moss", "rest", "--dice", "4, 2").stdout


@pytest.mark.parametrize(
    "words, status, says",
    [
        ("Mos hit 1", 1, "Did you mean Moss?"),
        ("Moss hti 1", 2, "has no verb"),
        ("Moss hit", 2, "“hit N”"),
        ("Moss hit 1 2", 2, "“hit N”"),
        ("Moss hit lots", 1, "expected a whole number"),
        ("Moss hit -1", 1, "cannot be less than 1"),
        ("Moss hit 3 --dice 21", 1, "d20"),
        ("Moss hit 3 --dice x", 2, "such as 4,2"),
        ("Moss hit 3 --dcie 4", 2, "--dcie"),
        ("Moss undo", 1, "nothing to undo"),
        ("Moss undo 2", 2, "no arguments"),
    ],
)
def test_a_mistake_changes_nothing(run, write, words, status, says):
    path = write("party.yaml", TYPED)
    result = run("record", path, *words.split())
    assert (result.exit_code, path.read_text()) == (status, TYPED)
    assert says in result.stderr


def test_namesakes_are_told_apart_by_number(run, write):
    path = write("twins.json", json.dumps([PLAIN, PLAIN]))
    assert "Give a number" in run("record", path, "No", "hit", 1).stderr
    sheetgen.record(path, "2", "hit", 1)
    assert [len(cat["log"]) for cat in sheetgen.load(path)] == [0, 1]


def test_a_change_that_would_reach_another_character_is_refused(run, write):
    text = "- &first " + yaml.safe_dump(PLAIN, default_flow_style=True, width=999) + "- <<: *first\n  name: Moss\n"
    path = write("shared.yaml", text)
    assert "cannot be changed safely" in run("record", path, "No", "hit", 1).stderr
    assert path.read_text() == text
    assert sheetgen.record(path, "Moss", "hit", 1).character["now"]["hp"] == 3


def test_a_spreadsheet_is_pointed_to_export(run, write):
    assert "sheetgen export" in run("record", write("party.csv", "name,hp\nMoss,2\n"), "Moss", "rest").stderr


TEXT = st.text("ab #:-,\n'\"é🐈", max_size=6)
DATA = st.recursive(TEXT, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from("xyz"), inner))


@given(st.dictionaries(st.sampled_from("abc"), DATA, min_size=2), DATA, st.sampled_from([True, False, None]), st.data())
def test_edits_mean_the_same_as_changing_the_data(entry, value, flow, data):
    editor = Editor("a.yaml", yaml.safe_dump([entry], default_flow_style=flow, allow_unicode=True).encode())
    removed, changed = data.draw(st.sampled_from(sorted(entry))), data.draw(st.sampled_from("abcd"))
    editor.remove((0, 0, removed))
    editor.set((0, 0, changed), value)
    editor.extend((0,), [value])
    rest = {key: item for key, item in entry.items() if key != removed}
    assert yaml.safe_load(editor.content()) == [rest | {changed: value}, value]
