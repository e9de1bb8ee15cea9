import re

import pytest

from sheetgen.workspace.player_lists import read_players
from tests.web.reading import attached, words

SHEET = ("club.csv", b"Timestamp,Player,Table,Game\n1,Sam B,A,toy\n2,Lee,A,toy\n")
LITTLE = {f"without.{part}": 1 for part in ("cover", "handout", "party", "deck", "reference", "tents")}


def cast(pdf):
    return {each.get("player"): each for each in attached(pdf)}


@pytest.mark.parametrize(
    "pasted",
    ["Sam\nLee\n\nMaya (needs large print)", "1. Sam, Lee\n2) Maya - Large Print", "Sam; Lee, Maya, large print"],
)
def test_players_are_read_as_people_paste_them(pasted):
    assert read_players(pasted) == [{"name": "Sam"}, {"name": "Lee"}, {"name": "Maya", "large_print": True}]


def test_remarks_are_pronouns_or_else_part_of_the_name():
    read = read_players('Lee (they/them)\nSam (the tall one)\n"Smith, Jo"')
    assert read == [{"name": "Lee", "pronouns": "they/them"}, {"name": "Sam (the tall one)"}, {"name": "Smith, Jo"}]


def test_namesakes_are_told_at_their_table_and_a_table_can_be_removed(visit):
    page = visit("/event").do("add").do("add").set("players.1", "Sam").set("players.3", "sam")
    assert "Two players are called" in page.beside("players.3")
    assert page.do("remove 3").errors == []


def test_last_times_downloads_keep_characters_however_they_are_dropped(visit, moths):
    first = visit("/event").post({"game.1": "toy", "players.1": "Sam\nLee", **LITTLE})
    first.drop("rules", ("ours.yaml", b"game: toy\nname: Ours\nrules: {credit: Us}"))
    pdf, saved = first.download(), first.download(number=1)
    page = visit("/event").post(LITTLE).drop("files", ("last.pdf", pdf), ("renamed.txt", saved)).drop("files", SHEET)
    assert "1 kept · 1 new · 1 waiting" in words(page.text)
    mark = re.search(r'<option value="(\w+)" >[^<]*\(Sam\)', page.text)[1]
    after = cast(page.set("match.Sam B", mark).download())
    assert (after["Lee"], after["Sam B"]["uid"]) == (cast(pdf)["Lee"], cast(pdf)["Sam"]["uid"])
    late = page.set("players.1", "Sam B\nLee\nJo").download(what="changed")
    assert [(each["player"], each["rules"]) for each in attached(late)] == [("Jo", ["Ours"])]


def test_a_sheets_columns_are_named_and_its_players_seated_as_shown(visit, moths):
    page = visit("/event").post(LITTLE).drop("files", ("list.csv", b"Child,Age\nA1,7\nB2,8\nC3,9\n"))
    assert "no column of players" in page.errors[0]
    assert "Which game" in page.set("column.1", "name").beside("game.1")
    shown = words(page.set("game.1", "toy").set("size", 2).text)
    assert "Table 2 Moths" in shown
    packed = cast(page.download())
    assert all(f"{player} {each['name']} New" in shown for player, each in packed.items())
    assert cast(page.download()) == packed
