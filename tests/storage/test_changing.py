"""The one way to change a file loses nothing: not another's change, a comment or a letter."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import sheetgen
from sheetgen.formats import editor
from sheetgen.storage import character_file
from sheetgen.storage.character_file import changing
from sheetgen.storage.writing import plan_writing
from tests.characters import changed
from tests.storage.samples import NETTLE

RECORDER = (
    "import sheetgen, sys\nfor n in range(8): sheetgen.record(sys.argv[1], 'Nettle', 'take', sys.argv[2] + str(n))"
)


def code_of(action):
    with pytest.raises(sheetgen.SheetgenError) as caught:
        action()
    return caught.value.problems[0].code


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def test_processes_and_threads_lose_no_change_and_leave_nothing_behind(write, tmp_path):
    path = write("cat.yaml", NETTLE)
    others = [subprocess.Popen([sys.executable, "-c", RECORDER, path, letter]) for letter in "ab"]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: sheetgen.record(path, "Nettle", "take", f"c{number}"), range(8)))
    assert [other.wait() for other in others] == [0, 0]
    assert sorted(sheetgen.load(path)[0]["taken"]) == [f"{letter}{number}" for letter in "abc" for number in range(8)]
    assert names_in(tmp_path) == ["cat.yaml"]


def test_a_held_lock_is_waited_for_and_a_crashed_holders_is_cleared(write, monkeypatch):
    path = write("cat.yaml", NETTLE)
    with monkeypatch.context() as patch, changing(path), ThreadPoolExecutor(1) as pool:
        patch.setattr(character_file, "LOCK_SECONDS", 0.1)
        assert pool.submit(code_of, lambda: sheetgen.record(path, "Nettle", "retire")).result() == "locked"
    crash = "import os, pathlib, sys\nfrom sheetgen.storage.character_file import changing\n"
    crash += "with changing(pathlib.Path(sys.argv[1])): os._exit(0)"
    subprocess.run([sys.executable, "-c", crash, path], check=True)
    assert sheetgen.record(path, "Nettle", "retire").character["retired"]


def test_an_edit_by_another_program_is_not_overwritten(write):
    with changing(path := write("cat.yaml", NETTLE)) as file:
        path.write_text(NETTLE + "notes: Mine")
        assert code_of(lambda: file.write([changed(file.characters[0], hp=3)])) == "changed-meanwhile"


def test_a_read_only_file_is_neither_changed_nor_replaced(write):
    (path := write("cat.yaml", NETTLE)).chmod(0o444)
    assert code_of(lambda: sheetgen.record(path, "Nettle", "retire")) == "read-only"
    assert code_of(lambda: sheetgen.save(sheetgen.roll("cat"), path, force=True)) == "read-only"
    assert path.read_text() == NETTLE


def test_if_the_pages_cannot_be_written_neither_is_the_file(write, tmp_path, monkeypatch):
    path, pdf, replace = write("cat.yaml", NETTLE), tmp_path / "pack.pdf", Path.replace

    def held_open(draft, target):
        if target == pdf:
            raise PermissionError(13, "Permission denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held_open)
    with changing(path) as file:
        first = plan_writing({pdf: b"pages"})
        assert (
            code_of(lambda: file.write(sheetgen.roll("cat"), back_up=True, or_rewrite=True, first=first))
            == "unwritable"
        )
    assert (names_in(tmp_path), path.read_text()) == (["cat.yaml"], NETTLE)


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
def test_a_guessed_encoding_keeps_its_bytes(write):
    path = write("cat.yaml", typed := (NETTLE + "player: Şükrü\n").encode("cp1254"))
    sheetgen.record(path, "Nettle", "note", "Düş".encode("cp1254").decode("cp1252").replace("þ", "s"))
    assert path.read_bytes().startswith(typed)
    assert "Düs" in path.read_text("cp1254")
    before = path.read_bytes()
    assert code_of(lambda: sheetgen.record(path, "Nettle", "note", "Łatka")) == "not-utf-8"
    assert path.read_bytes() == before


LIST = """\
taken: [  # loot
  Bell,  # from the church
  Rope,  # frayed
  "No #1"  # a medal
  ]  # all of it
"""


@pytest.mark.filterwarnings("ignore::sheetgen.SheetgenWarning")
@settings(max_examples=20)
@given(
    st.lists(st.sampled_from(["drop Bell", "drop Rope", "drop No #1", "take Key"]), min_size=1, max_size=5, unique=True)
)
def test_comments_inside_a_list_stay(tmp_path_factory, plays):
    (path := tmp_path_factory.mktemp("list") / "cat.yaml").write_text(NETTLE + LIST)
    items = ["Bell", "Rope", "No #1"]
    for play in plays:
        verb, item = play.split(" ", 1)
        (items.remove if verb == "drop" else items.append)(item)
        sheetgen.record(path, "Nettle", verb, item)
    assert yaml.safe_load(path.read_text()).get("taken", []) == items
    for _ in plays:
        sheetgen.record(path, "Nettle", "undo")
    assert yaml.safe_load(text := path.read_text())["taken"] == ["Bell", "Rope", "No #1"]
    assert [text.count(f"# {words}") for words in ("loot", "from the church", "frayed", "a medal", "all of it")] == [
        1
    ] * 5


def test_a_comment_stays_beside_its_own_item(write):
    path = write("cat.yaml", NETTLE + LIST)
    sheetgen.record(path, "Nettle", "take", "Key")
    assert '  "No #1",  # a medal\n  Key\n' in path.read_text()
    sheetgen.record(path, "Nettle", "undo")
    assert path.read_text() == NETTLE + LIST


def test_the_text_is_parsed_as_often_for_many_characters_as_for_few(write, monkeypatch):
    parses, parse = [], editor.yaml_spans
    monkeypatch.setattr(editor, "yaml_spans", lambda text: parses.append(1) or parse(text))
    counts = []
    for count in (2, 40):
        parses.clear()
        path = write(f"{count}.yaml", "# Ours\n- {game: odd-cats, name: Rook, str: 9, nim: 9, wrd: 9, hp: 3}\n")
        with changing(path) as file:
            assert file.write([*file.characters, *sheetgen.roll("odd-cats", count, seed=1)]) == []
        sheetgen.record(path, "all", "take", "A bell")
        assert [each["taken"] for each in sheetgen.load(path)] == [["A bell"]] * (count + 1)
        counts.append(len(parses))
    assert counts[0] == counts[1]


def test_keys_worded_as_on_the_sheet_are_changed_where_they_stand(write):
    path = write("cat.yaml", NETTLE + "HP now: 2\nConditions: [Deprived]\n")
    sheetgen.record(path, "Nettle", "recover")
    sheetgen.record(path, "Nettle", "lose", "wrd", 1)
    assert sheetgen.load(path)[0].to_dict()["now"] == {"hp": 2, "stats": {"wrd": 6}}


@pytest.mark.parametrize("line", ["roll cat -o loop.yaml", "roll cat -o loop.yaml/a.yaml", "check loop.yaml"])
def test_a_link_that_leads_in_a_circle_is_an_error(run, line):
    Path("loop.yaml").symlink_to("loop.yaml")
    assert (run(line).exit_code, Path("loop.yaml").is_symlink()) == (1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow only Unicode names")
def test_rules_from_a_file_whose_name_is_not_utf8_can_be_read_back(run):
    Path(name := os.fsdecode(b"r\xe8gles.yaml")).write_text("game: seacat\nrules: {creation: {points: 9}}")
    assert run("roll seacat -o party.yaml --rules", name).exit_code == 0
    assert sheetgen.load("party.yaml", strict=True)[0]["rules"] == ["r_gles"]
