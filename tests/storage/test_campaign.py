"""What can be recorded in every game, for one character or for all."""

from itertools import cycle
from pathlib import Path

import pytest

import sheetgen
from sheetgen.games import find_game
from tests.characters import GAMES
from tests.pages import page_texts
from tests.storage.samples import KITTEN, NETTLE, SCORES, VETERANS


def carried(path, at=0):
    character = sheetgen.load(path, strict=True)[at]
    return character.ruleset.carried(character.profile)


@pytest.mark.parametrize(("game", "suffix"), [*zip(GAMES, cycle([".yaml", ".json"]))])
def test_loot_breaks_no_rule_and_every_verb_can_be_undone(run, game, suffix):
    sheetgen.save(sheetgen.roll(game, seed=1, choices={"name": "Pip"}), path := Path(f"party{suffix}"))
    fresh, start, loot = path.read_bytes(), carried(path), [f"Gem {number}" for number in range(6)]
    plays = [*(f"take {item}" for item in loot), "drop gem 2", *(f'drop "{item}"' for item in start[:1])]
    for play in (plays := [*plays, "note Met the owl", "retire"]):
        assert run(f"record {path} Pip {play}").exit_code == 0
    (pip,) = sheetgen.load(path)
    assert carried(path) == [*start[1:], *loot[:2], *loot[3:]]
    assert (pip["retired"], pip["notes"], pip["log"][-2]["change"]) == (True, None, "Met the owl")
    assert [run(f"record {path} Pip undo").exit_code for _ in plays] == [0] * len(plays)
    assert path.read_bytes() == fresh


def test_an_item_that_is_found_again_is_no_longer_dropped(write):
    path = write("a.yaml", KITTEN + "skills: [Cook, Scratch]\nitems: ['Rope, 10 m', Ropewalker’s pole]")
    assert sheetgen.record(path, "Tuppence", "drop", "rope").character["dropped"] == ["Rope, 10 m"]
    again = sheetgen.record(path, "Tuppence", "take", "rope 10 m").character
    assert (again["taken"], again["dropped"]) == ([], [])
    with pytest.raises(sheetgen.SheetgenError) as caught:
        sheetgen.record(path, "Tuppence", "drop", "lamp")
    assert caught.value.problems[0].code == "not-carried"


def test_all_is_everyone_in_play_whose_game_has_the_verb(run, write):
    path = write("party.yaml", VETERANS)
    sheetgen.record(path, "Мурка", "retire")
    before = path.read_bytes()
    recorded = sheetgen.record(path, "all", "note", "The mill")
    assert [each.character.name for each in (recorded, *recorded.others)] == ["Marmalade", "007", "=1+1"]
    result = run("record party.yaml ALL style 2")
    assert (result.exit_code, result.stdout[:10], result.stderr.count("passed over")) == (0, "Marmalade:", 2)
    assert [run("record party.yaml all undo").exit_code for _ in range(2)] == [0, 0]
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("words", "status"), [("all fly", 2), ("all hit x", 1), ("all hit 1 --dice 3", 2), ("all note", 2)]
)
def test_a_verb_that_fits_nobody_changes_nothing(run, write, words, status):
    path = write("party.yaml", VETERANS)
    assert (run(f"record party.yaml {words}").exit_code, path.read_text("utf-8")) == (status, VETERANS)


def test_a_character_called_all_wins(write):
    path = write("party.yaml", f"{NETTLE}---\n{SCORES}name: All\n")
    sheetgen.record(path, "all", "take", "A bell")
    assert [each["taken"] for each in sheetgen.load(path)] == [[], ["A bell"]]


def test_a_player_means_the_character_that_has_not_retired(write):
    path = write("party.yaml", f"{NETTLE}player: Sam\nretired: yes\n---\n{SCORES}name: Rook\nplayer: Sam\n")
    assert sheetgen.record(path, "Sam", "hit", 1).character.name == "Rook"


def test_the_dead_are_left_out_of_all(write, monkeypatch):
    monkeypatch.setattr(find_game("odd-cats"), "is_dead", lambda _, cat: cat.now.stats.get("str") == 0)
    path = write("party.yaml", f"{NETTLE}now: {{stats: {{str: 0}}}}\n---\n{SCORES}name: Rook\n")
    recorded = sheetgen.record(path, "all", "note", "Dawn")
    assert (recorded.character.name, recorded.others) == ("Rook", ())


@pytest.mark.parametrize("more", [{}, {"fillable": True}])
def test_the_log_is_printed_only_on_request_and_on_a_page_of_its_own(write, more):
    cat = sheetgen.record(write("cat.yaml", NETTLE), "Nettle", "note", "Met the <b>heron</b>", note="at dusk").character
    without, with_log = (page_texts(sheetgen.sheets(cat, log=log, **more)) for log in (False, True))
    assert "heron" not in "".join(without)
    assert (len(with_log), "heron" in "".join(with_log[:-1])) == (len(without) + 1, False)
    assert all(words in with_log[-1] for words in ("Nettle", "<b>heron</b>", "at dusk"))


def test_print_leaves_out_the_retired_and_export_keeps_them(run, write):
    write("party.yaml", f"{NETTLE}retired: yes\n---\n{SCORES}name: Rook\n")
    assert "Nettle" in run("print party.yaml -o a.pdf").stderr
    run("export party.yaml -o a.csv")
    names = [[each.name for each in sheetgen.load(path)] for path in ("a.pdf", "a.csv")]
    assert names == [
        ["Rook"],
        ["Nettle", "Rook"],
    ]
