import re

import pytest

import sheetgen
from sheetgen.workspace.player_lists import read_players
from tests.web.reading import BISCUIT, attached, words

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


BY_HAND = """# Saturday club
Title: Club  # on the cover
tables:
  # by the window
  - name: A
    Game: cat
    Players:
      - Sam  # nut allergy
      # comes late
      - {name: Lee, pronouns: they/them}
  - name: B  # upstairs
    game: cat
    players: [Jo, Kim]  # twins
"""


@pytest.mark.parametrize(
    ("edit", "was", "now"),
    [
        ({"players.1": "Sam\nAl\nLee (they/them)"}, "allergy\n", "allergy\n      - Al\n"),
        ({"players.1": "Al\nSam\nLee (they/them)"}, "      - Sam", "      - Al\n      - Sam"),
        ({"players.1": "Sammy\nLee (they/them)"}, "Sam ", "Sammy "),
        ({"players.1": "Sam\nLee (he/him)"}, "they/them", "he/him"),
        ({"players.1": "Sam"}, "      - {name: Lee, pronouns: they/them}\n", ""),
        ({"players.2": "Jo\nAl\nKim\nZed"}, "Jo, Kim", "Jo, Al, Kim, Zed"),
        ({"game.1": "seacat"}, "Game: cat", "Game: seacat"),
        ({"date": "Friday"}, "twins\n", "twins\ndate: Friday\n"),
        ({"do": "add"}, "", ""),
    ],
)
def test_an_edit_changes_only_its_own_words_in_a_file_written_by_hand(visit, folder, edit, was, now):
    (folder / "club.yaml").write_text(BY_HAND)
    visit("/").follow("Open").post(edit)
    assert (folder / "club.yaml").read_text() == BY_HAND.replace(was, now)


def test_players_at_the_top_of_a_file_stay_there_until_their_table_needs_keys(visit, folder):
    (folder / "club.yaml").write_text(text := "game: cat\nplayers:\n  - Sam  # nut allergy\n")
    page = visit("/").follow("Open").set("players.1", "Sam\nLee")
    assert (folder / "club.yaml").read_text() == f"{text}  - Lee\n"
    assert page.set("table.1", "A").shown["players.1"] == "Sam\nLee"
    assert "# nut allergy" in (folder / "club.yaml").read_text()


def test_an_empty_table_in_a_file_is_shown_once(visit, folder):
    (folder / "club.yaml").write_text(f"{BY_HAND}  - {{name: C, game: cat}}\n")
    page = visit("/").follow("Open").set("print.margin", 8).set("date", "Friday")
    assert [page.shown[name] for name in page.names("table.")] == ["A", "B", "C"]


def test_the_characters_tab_starts_from_the_packs_options_and_leaves_the_pack_alone(visit, folder, unprinted):
    (folder / "club.yaml").write_text(f"{BY_HAND}paper: letter\nlanguage: fr\n")
    (folder / "club.characters.yaml").write_bytes(BISCUIT)
    event = visit("/").follow("Open")
    sheets = event.follow("Characters").set("print.large_print", 1).set("title", "Friday club")
    assert (sheets.shown["print.paper"], sheets.shown["print.language"]) == ("letter", "fr")
    assert event.reload().shown["print.large_print"] == ""
    assert "Title: Friday club  # on the cover" in (folder / "friday-club.yaml").read_text()


def test_changed_house_rules_reach_the_absent_and_are_listed_once(visit, folder, moths):
    def ours(note):
        return "ours.yaml", f"game: toy\nname: Ours\nnotes: [{note}]\nrules: {{}}".encode()

    page = visit("/event").post({"game.1": "toy", "players.1": "Lee\nSam\nJo", **LITTLE}).drop("rules", ours("Old"))
    page.download()
    page.set("match.Lee", "retire").set("players.1", "Sam").drop("rules", ours("New")).set("players.1", "Sam\nJo")
    assert 'class="problem ' not in page.text
    assert [page.shown[name] for name in page.names("rule.1.")].count("1") == 1
    saved = sheetgen.load(*folder.glob("*.characters.yaml"))
    notes = {each["player"]: [rules.notes for rules in each.ruleset.house_rules] for each in saved}
    assert notes == {"Lee": [("Old",)], "Sam": [("New",)], "Jo": [("New",)]}


def test_a_dropped_event_file_keeps_its_comments_through_later_edits(visit, folder):
    text = "# Room 4\ngame: cat\ntables:\n  - players:\n      - Sam  # nut allergy\n"
    visit("/event").drop("files", ("club.yaml", text.encode())).set("players.1", "Sam\nLee")
    [copy] = folder.glob("*.yaml")
    assert copy.read_text().startswith(f"{text}      - Lee\n")
