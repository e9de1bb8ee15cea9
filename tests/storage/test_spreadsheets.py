"""Rosters as people and their programs save them."""

import pytest

from tests.storage.samples import HEADINGS, load, problem, read, workbook

ROSTER = [["Zoë", {"str": 11, "nim": 14, "wrd": 7}, 2], ["Rook", {"str": 8, "nim": 9, "wrd": 17}, 6]]
ROWS = "Zoë,11,14,7,2\nRook,8,9,17,6\n"
PLAIN = f"{HEADINGS}\n{ROWS}"


def scores(characters):
    return [[each.name, each["stats"], each["hp"]] for each in characters]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32", "cp1252", "mac_roman"])
@pytest.mark.parametrize(("separator", "line_end"), [(",", "\n"), (";", "\r\n"), ("\t", "\r"), ("|", "\n")])
def test_any_encoding_separator_and_line_end(encoding, separator, line_end):
    content = PLAIN.replace(",", separator).replace("\n", line_end).encode(encoding)
    assert scores(read("club.txt", content)) == ROSTER


@pytest.mark.parametrize(
    "text",
    [
        f"Our club, Tuesdays,,,\n,,,,\n{HEADINGS}\n\nZoë,11,14,7,2\n,,,,\nRook,8,9,17,6\n,,,,\n",
        f"Character name, strength ,Nimbleness (NIM),SPI,Hit Protection\n{ROWS}",
        'sep=;\nName;;STR;NIM;WRD;HP;;\nZoë;;11,0;"14";+7;2.00;;\nRook;;\'8;9;17; 6 ;;',
        f"Name,Attributes,,,HP\n,STR,NIM,WRD,\n{ROWS}",
        f"{HEADINGS}\nZoë,11,14,7,2\n\nSecond table\nName,WRD,NIM,STR,HP\nRook,17,9,8,6\n",
        f"#,{HEADINGS},# Paid\n1,Zoë,11,14,7,2,yes\n2,Rook,8,9,17,6,no\n3,,,,,,\n",
        "| Name | STR | NIM | WRD | HP |\n|---|---|---|---|---|\n| Zoë | 11 | 14 | 7 | 2 |\n| Rook | 8 | 9 | 17 | 6 |",
        f"```csv\n{PLAIN}```\n",
    ],
)
def test_any_layout(text):
    assert scores(read("club.csv", text)) == ROSTER


def test_the_first_headings_can_return():
    text = f"{PLAIN}Name,WRD,NIM,STR,HP\nMoss,3,4,5,1\n{PLAIN}"
    assert scores(read("club.csv", text)) == [*ROSTER, ["Moss", {"str": 5, "nim": 4, "wrd": 3}, 1], *ROSTER]


@pytest.mark.parametrize(
    ("name", "encoding"), [("Мурка", "cp1251"), ("Łapka", "cp1250"), ("たま", "cp932"), ("Hélène", "cp1252")]
)
def test_a_guessed_encoding_is_told(name, encoding):
    loaded = load("club.csv", f"{HEADINGS}\n{name},11,14,7,2".encode(encoding))
    assert loaded.characters[0].name == name
    assert f"“{name}”" in loaded.warnings()[0].message


def test_a_workbook_gives_every_roster_and_names_other_sheets():
    rows = [["Club"], [], HEADINGS.split(","), ["Zoë", 11, 14.0, "7", 2]]
    loaded = load("club.xlsx", workbook(One=rows, Snacks=[["crisps", 2]], Two=[rows[2], ["Rook", 8, 9, 17, 6]]))
    assert scores(loaded.characters) == ROSTER
    assert [(each.code, each.values["sheet"]) for each in loaded.problems] == [("sheet-not-read", "Snacks")]


def test_a_formula_with_no_value_is_named_by_its_cell():
    first, *_ = load("club.xlsx", workbook(One=[HEADINGS.split(","), ["=A9", 11, 14, 7, 2]])).problems
    assert (first.cell, first.code) == ("A2", "unsaved-formula")


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Skills", "Navigation; Navigation; Oldtech"),
        ("Skills", '"navigation, navigation, OLDTECH"'),
        ("Skill 1,Skill 2,Skill 3", "Navigation,Navigation,Oldtech"),
        ("Skill,Skill,Skill", "Navigation,Navigation,Oldtech"),
    ],
)
def test_lists(headings, cells):
    (hero,) = read("club.csv", f"Name,STR,END,AGI,CHA,AUR,THO,{headings}\nIlka,0,1,3,1,0,2,{cells}")
    assert hero["skills"] == ["Navigation", "Navigation", "Oldtech"]


def test_derived_columns_are_held_against_the_rules():
    headings = "Name,Strong,Smart,Cute,Childhood,Trait,Skills,Spells,Heart,Furr-endship\n"
    row = "Pip,2,4,2,Puppy,Shy,Cook;Scratch,Care;Long View,{},2"
    assert read("club.csv", headings + row.format(6))[0]["overrides"] == {}
    found = problem("club.csv", headings + row.format(5))
    assert (found.cell, found.code, found.values["expected"]) == ("I2", "not-by-the-rules", 6)
    assert "now.heart" in found.hint


def test_headings_worded_as_on_the_sheet():
    headings = "Name,STR max,STR now,NIM Nimbleness,Weird (WRD),Max HP,Armour,Damage,Conditions\n"
    (cat,) = read("club.csv", headings + "Rook,11,9,9,7,2,0,1d6,Deprived")
    assert (cat["stats"], cat["hp"]) == ({"str": 11, "nim": 9, "wrd": 7}, 2)
    assert (cat["now"]["stats"], [name.lower() for name in cat["now"]["conditions"]]) == ({"str": 9}, ["deprived"])
    assert problem("club.csv", headings + "Rook,many,9,9,7,2,,,").cell == "B2"


def test_quotation_marks_inside_a_name_are_kept():
    assert read("club.csv", f'{HEADINGS}\n"Red" Tom,"11" ,14,7,2')[0].name == '"Red" Tom'


@pytest.mark.parametrize(
    ("text", "line", "code"),
    [
        (f'{HEADINGS},Notes\nA,9,9,9,3,"Hiss\nB,9,9,9,3,"Purr"\n', 2, "unclosed-quote"),
        (f'{HEADINGS},Notes\nA,9,9,9,3,\nB,9,9,9,3,"Purr', 3, "unclosed-quote"),
        (f"{HEADINGS},Plyer\nA,9,9,9,3,a\nB,9,9,9,3,b", 2, "unknown-column"),
        (f"{HEADINGS}\nA,9,9,9,3,stray", 2, "no-heading"),
        (f"{HEADINGS}\nA,9,,9,3", 2, "missing"),
        (f"{HEADINGS},STR\nA,9,9,9,3,10", 2, "given-twice"),
        (f"{HEADINGS}\nA,9.5,9,9,3", 2, "not-a-number"),
        ("Name,STR\nA,9", 2, "which-game"),
        ("Crisps,2\nJuice,3", None, "no-headings"),
    ],
)
def test_nothing_is_guessed_silently(text, line, code):
    found = problem("club.csv", text)
    assert (found.severity, found.line) == ("error", line)
    assert found.code == code


def test_blank_rows_keep_their_numbers_and_hide_no_separator():
    top = "\n" * 60 + "Name;STR;NIM;WRD;HP;Notes\n;;;;\n \n"
    fault = problem("a.csv", top + 'Moss;9;9;9;3;"one\n\n;\ntwo"\n\nFern;x;9;9;3\n', game="odd-cats")
    assert (fault.line, fault.cell) == (69, "B66")
    (moss,) = read("a.csv", top + 'Moss;9;9;9;3;"one\n\n;\ntwo"\n', game="odd-cats")
    assert moss["notes"] == "one\n\n;\ntwo"
