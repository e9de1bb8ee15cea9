"""YAML and JSON as people type them."""

import json

import pytest

from tests.storage.samples import KITTEN, NETTLE, SCORES, load, problem, read

ONE = {"game": "odd-cats", "name": "Nettle", "stats": {"str": 11, "nim": 14, "wrd": 7}, "hp": 2}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", "\ufeffGAME: Odd Cats\r\nName: Nettle\r\nStrength: '11'\r\nnim: 14\r\nSpirit: 7\r\nH.P.: 2"),
        ("a.yaml", "game: odd cats\ncharacters:\n\xa0\xa0- {name: Nettle, str: 11, nim: 14, wrd: 7, hp: 2}"),
        ("a.yaml", f"```yaml\n{SCORES}name: “Nettle”\n```"),
        ("a.txt", f"# Mine\n{NETTLE}"),
        ("a.yaml", json.dumps([ONE])),
        ("a.json", json.dumps({"format": 1, "characters": [ONE | {"derived": {"armor": 9}}]})),
        ("a.json", f"// Mine\n[{json.dumps(ONE)},]"),
    ],
)
def test_every_shape_gives_the_same_character(name, text):
    assert [each.to_dict() for each in read(name, text)] == [ONE]


@pytest.mark.parametrize("name", ["No", "Null", "007", "1e3", "true", "12:30", "2024-01-02", "0x1F", ".inf"])
def test_names_stay_as_typed(name):
    assert read("a.yaml", f"{SCORES}name: {name}")[0].name == name


def test_a_cat_in_the_words_of_its_sheet():
    text = """
        Name: Soot
        Traits: {Claws: 5, Coat: 3 dice, Face: STRONG, Fangs: Good, Legs: 4d6, Tail: Strong (4 dice)}
        Reputations: [Mouser 3, Climber (2), {Napper: 2}]
    """
    (cat,) = read("a.yaml", text)
    assert list(cat["stats"].values()) == ["best", "good", "strong", "good", "strong", "strong"]
    assert cat["reputations"] == {"Mouser": 3, "Climber": 2, "Napper": 2}
    assert (cat.derived["lives"], cat.derived["magic_points"]) == (9, 7)


@pytest.mark.parametrize("skills", ["[Read, Write, Count, draw and paint]", "read, write, count, Draw & Paint"])
def test_a_skill_may_have_commas_of_its_own(skills):
    assert read("a.yaml", f"{KITTEN}skills: {skills}")[0]["skills"] == ["Read, Write, Count", "Draw & Paint"]


def test_notes_may_be_a_list():
    assert read("a.yaml", f"{NETTLE}notes:\n  - Bites\n  - Purrs")[0]["notes"] == "Bites\nPurrs"


def test_text_that_yaml_takes_for_a_comment_is_told():
    (warning,) = load("a.yaml", f"# Zoë's 🐈\n{SCORES}name: Cat #2\nnotes: Bites # a comment").warnings()
    assert (warning.line, warning.code) == (5, "read-as-comment")


@pytest.mark.parametrize(
    ("name", "text", "line", "code"),
    [
        ("a.yaml", NETTLE + "notes: Warning: bites", 5, "second-colon"),
        ("a.yaml", NETTLE + "name: Rook", 5, "repeated-key"),
        ("a.yaml", NETTLE + "notes: !loud cat", 5, "yaml-tag"),
        ("a.yaml", NETTLE + "now:\n\thp: 1", 6, "tab-indent"),
        ("a.yaml", NETTLE + "plyer: Sam", 5, "unknown-key"),
        ("a.yaml", NETTLE + "rules: [gentel]", 5, "unknown-rule-option"),
        ("a.yaml", NETTLE + "armour: 5", 5, "not-by-the-rules"),
        ("a.yaml", "format: 2\nheroes: []", 1, "newer-format"),
        ("a.csv", "format,name,zap\n2,A,9", 2, "newer-format"),
        ("a.json", '{\n"name": "A"\n"hp": 2}', 3, "invalid-json"),
        ("a.json", '{\n"name": "A",', 2, "cut-short"),
        ("a.yaml", "game: seacat\nrules: {creation: {points: 9}}", None, "is-house-rules"),
    ],
)
def test_a_fault_is_placed_and_explained(name, text, line, code):
    found = problem(name, text)
    assert (found.file, found.line, found.severity) == (name, line, "error")
    assert found.code == code


@pytest.mark.parametrize(("typed", "meant"), [("plyer: Sam", "player"), ("rules: [gentel]", "gentle")])
def test_a_slip_gets_a_suggestion(typed, meant):
    assert problem("a.yaml", NETTLE + typed).hint == f"Did you mean {meant}?"


def test_faulty_rules_are_told_once_for_all_who_share_them():
    found = problem("a.yaml", "---\n".join([NETTLE + "rules: [gentel]\n"] * 3))
    assert (found.code, found.line) == ("unknown-rule-option", 5)
