from pathlib import Path

import pytest

import sheetgen
from sheetgen.games.house_rule_files import read_rules_upload
from sheetgen.games.house_rules import notes_on_rules
from sheetgen.storage.saving import serialize
from tests.storage.samples import SUFFIXES, load, read


def house_rules(rules, game="seacat"):
    return read_rules_upload("ours.yaml", f"game: {game}\nrules:\n  {rules}\n".encode())


def hero(points):
    return sheetgen.roll("seacat", seed=1, rules=[house_rules(f"creation: {{points: {points}}}")])[0]


@pytest.mark.parametrize(
    "rules",
    [
        "creation: {points: 9, max_stat: 4}",
        "Creation: {POINTS: '9', Max stat: 4}",
        "creation.points: 9\n  creation.max_stat: 4",
    ],
)
def test_keys_are_forgiven(rules):
    assert house_rules(rules).rules == {"creation": {"points": 9, "max_stat": 4}}


@pytest.mark.parametrize(
    ("rules", "line", "code"),
    [
        ("points: 9", 3, "unknown-key"),
        ("Creation:\n    Points: nine", 4, "wrong-kind"),
        ("skills:\n    navigation:", 4, "no-value"),
        ("creation.points: 9\n  creation: {points: 8}", 2, "given-twice"),
        ("creation: {points: 99}", 3, "invalid"),
    ],
)
def test_a_fault_is_placed(rules, line, code):
    with pytest.raises(sheetgen.SheetgenError) as caught:
        sheetgen.roll("seacat", seed=1, rules=[house_rules(rules)])
    assert [(each.file, each.line, each.code) for each in caught.value.problems] == [("ours.yaml", line, code)]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_two_house_rules_of_one_name_stay_apart(suffix):
    again = read(f"a{suffix}", serialize([hero(9), hero(11), hero(9)], suffix))
    assert [sum(each["stats"].values()) for each in again] == [9, 11, 9]
    assert [each["rules"] for each in again] == [["ours"], ["ours (2)"], ["ours"]]


def test_given_rules_replace_their_stored_version_and_say_so():
    loaded = load("a.yaml", serialize([hero(9)], ".yaml"), rules=[house_rules("creation: {points: 8}")])
    assert sorted(each.code for each in loaded.warnings()) == ["over-budget", "rules-replaced"]


def test_a_character_checks_where_the_rules_file_is_gone(run):
    Path("ours.yaml").write_text("game: seacat\nrules: {creation: {points: 9}}")
    run("roll seacat --seed 1 --rules ours.yaml -o party.csv")
    Path("ours.yaml").unlink()
    result = run("check party.csv")
    assert (result.exit_code, "9 of 9 points spent" in result.stdout) == (0, True)


@pytest.mark.parametrize(
    ("rules", "codes"),
    [
        ("rules:", ["rules-change-nothing"]),
        ("rules: {creation: {spells: 2}}", ["rules-change-nothing"]),
        ("rules: {skills: {seduce-charm: {name: Wooing}}}", ["nearly-a-key"]),
        ("rules: {skills: {wooing: {name: Seduce and Charm}}}", ["nearly-a-key"]),
        ("rules: {skills: {pickpocket: null, pickpockets: {name: Filching}}}", []),
        ("rules: {skills: {juggling: {name: Juggling}}}", []),
    ],
)
def test_rules_that_may_not_do_what_was_meant(write, rules, codes):
    path = write("ours.yaml", f"game: kittens\n{rules}")
    assert [each.code for each in notes_on_rules("kittens", [path])] == codes


@pytest.mark.parametrize("line", ["roll cat -o a.yaml", "odds cat", "check b.yaml", "export b.yaml -o b.csv"])
def test_every_command_says_that_a_starter_changes_nothing(run, line):
    run("new rules --game cat -o ours.yaml")
    run("roll cat -o b.yaml")
    result = run(f"{line} --rules ours.yaml")
    assert (result.exit_code, result.output.count("change nothing")) == (0, 1)


@pytest.mark.parametrize("name", ["odds", "blanks", "cards", "handout", "foes", "adventure"])
def test_a_program_is_warned_of_doubtful_rules(tmp_path, name):
    (path := tmp_path / "same.yaml").write_text("game: cat\nrules: {creation: {reputation_points: 7}}")
    with pytest.warns(sheetgen.SheetgenWarning) as warned:
        getattr(sheetgen, name)("cat", rules=iter([path]))
    assert [each.filename for each in warned] == [__file__]


@pytest.mark.parametrize("name", ["Ours", "Ours (2026)"])
def test_two_versions_in_one_file_both_go_by_their_own_name_on_pages(tmp_path, name):
    cats = []
    for seed in (1, 2):
        (rules := tmp_path / f"{seed}.yaml").write_text(f"game: cat\nname: {name}\nrules: {{credit: Us {seed}}}")
        cats += sheetgen.roll("cat", seed=seed, rules=[rules])
    sheetgen.save(cats, tmp_path / "cats.yaml")
    assert [cat.ruleset.rule_names for cat in sheetgen.load(tmp_path / "cats.yaml")] == [[name], [name]]
