"""A spreadsheet's problems are told by column and cell."""

import pytest

import sheetgen
from tests.storage.samples import HEADINGS, NETTLE, load, picture, workbook


def found(text, **options):
    return [(each.code, each.cell) for each in load("club.csv", text, **options).problems]


@pytest.mark.parametrize("heading", ["Remarks", "Email", "Paid", "Table", "Age", "Phone", "Date", "Level", "Class"])
def test_an_unrelated_column_is_one_warning(heading):
    loaded = load("club.csv", f"{HEADINGS},{heading}\nA,9,9,9,3,late\nB,9,9,9,3,early")
    assert [(each.code, each.severity, each.cell) for each in loaded.problems] == [("column-not-read", "note", "F2")]
    assert len(loaded.characters) == 2


def test_a_misspelled_heading_is_one_error():
    assert found("Name,STR,Nimbelness,WRD,HP\nA,9,9,9,3\nB,9,9,9,3") == [("unknown-column", "C2")]


def test_a_missing_column_is_told_once():
    (problem,) = load("club.csv", "Name,STR,NIM,WRD\nA,9,9,9\nB,9,9,9\nC,9,9,9").problems
    assert (problem.code, problem.field, problem.character) == ("missing-column", "hp", None)


def test_all_of_a_rows_problems_come_at_once_each_with_its_cell():
    problems = load("club.csv", f"{HEADINGS}\nA,25,,lots,3\n,9,9,9,3\nC,9,,,").problems
    assert sorted((each.cell, each.severity) for each in problems) == [
        ("A3", "error"),
        ("B2", "rule"),
        ("C2", "error"),
        ("C4", "error"),
        ("D2", "error"),
        ("D4", "error"),
        ("E4", "error"),
    ]


def test_no_rule_is_called_broken_because_of_a_value_that_could_not_be_read():
    headings = "Name,STR,END,AGI,CHA,AUR,THO,Level,Skills\n"
    assert found(headings + "Ilka,x,1,3,1,0,2,0,Navigation; Navigation; Oldtech") == [("not-a-number", "B2")]
    assert found(headings + "Ilka,0,1,3,1,0,2,two,Navigation; Navigation; Oldtech; Oldtech") == [("not-a-number", "H2")]


def test_a_rule_broken_by_an_empty_cell_points_at_it():
    rows = [["Name", "Strong", "Smart", "Cute", "Childhood", "Trait", "Skills", "Spells"]]
    rows += [["Pip", 2, 4, 2, "Puppy", "Shy", None, "Care; Long View"], ["Total", 2, 4, 2]]
    loaded = load("club.xlsx", workbook(One=rows))
    assert [each.name for each in loaded.characters] == ["Pip"]
    assert [each.cell for each in loaded.problems if each.field == "skills"] == ["G2"]


def test_check_refuses_the_picture_that_print_would(write):
    write("me.png", picture()[:40])
    (problem,) = sheetgen.check(write("cat.yaml", NETTLE + "portrait: me.png")).problems
    assert (problem.severity, problem.field, problem.line) == ("error", "portrait", 5)
