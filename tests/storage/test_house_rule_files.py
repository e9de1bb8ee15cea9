from pathlib import Path

import pytest

import sheetgen
from sheetgen.games.house_rule_files import read_rules_upload
from sheetgen.storage.saving import serialize
from tests.storage.samples import SUFFIXES, load, read


def overlay(rules, game="seacat"):
    return read_rules_upload("ours.yaml", f"game: {game}\nrules:\n  {rules}\n".encode())


def hero(points):
    return sheetgen.roll("seacat", seed=1, rules=[overlay(f"creation: {{points: {points}}}")])[0]


@pytest.mark.parametrize(
    "rules",
    [
        "creation: {points: 9, max_stat: 4}",
        "Creation: {POINTS: '9', Max stat: 4}",
        "creation.points: 9\n  creation.max_stat: 4",
    ],
)
def test_keys_are_forgiven(rules):
    assert overlay(rules).rules == {"creation": {"points": 9, "max_stat": 4}}


@pytest.mark.parametrize(
    ("rules", "line", "said"),
    [
        ("points: 9", 3, "Did you mean creation.points?"),
        ("Creation:\n    Points: nine", 4, "whole number"),
        ("skills:\n    navigation:", 4, "has no value"),
        ("creation.points: 9\n  creation: {points: 8}", 2, "given twice"),
        ("creation: {points: 99}", 3, "cannot be spent"),
    ],
)
def test_a_fault_is_placed(rules, line, said):
    with pytest.raises(sheetgen.SheetgenError, match=said) as caught:
        sheetgen.roll("seacat", seed=1, rules=[overlay(rules)])
    assert [(each.file, each.line) for each in caught.value.problems] == [("ours.yaml", line)]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_two_house_rules_of_one_name_stay_apart(suffix):
    again = read(f"a{suffix}", serialize([hero(9), hero(11), hero(9)], suffix))
    assert [sum(each["stats"].values()) for each in again] == [9, 11, 9]
    assert [each["rules"] for each in again] == [["ours"], ["ours (2)"], ["ours"]]


def test_given_rules_replace_their_stored_version_and_say_so():
    loaded = load("a.yaml", serialize([hero(9)], ".yaml"), rules=[overlay("creation: {points: 8}")])
    said = " ".join(map(str, loaded.warnings()))
    assert "differ from those given" in said
    assert "9 of 8 points" in said


def test_a_character_checks_where_the_rules_file_is_gone(run):
    Path("ours.yaml").write_text("game: seacat\nrules: {creation: {points: 9}}")
    run("roll seacat --seed 1 --rules ours.yaml -o party.csv")
    Path("ours.yaml").unlink()
    result = run("check party.csv")
    assert (result.exit_code, "9 of 9 points spent" in result.stdout) == (0, True)
