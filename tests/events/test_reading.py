import io
import json

import jsonschema
import openpyxl
import pytest
import yaml

from sheetgen import SheetgenError
from sheetgen.events.event_reader import read_event
from sheetgen.render.style import Style
from tests.support import refused

EXPECTED = [
    ("Table A", "odd-cats", [("Sam", False), ("Zoë", True)]),
    ("Table B", "kittens", [("No", False)]),
]
ROWS = [
    ["Table", "Game", "Player", "Large print"],
    ["A", "Odd Cats", "Sam", ""],
    ["B", "Dungeons & Kittens", "No", "no"],
    ["table a", "odd-cats", "Zoë", "Yes"],
]
CLEAN = """\
tables:
  - name: Table A
    game: odd-cats
    players: [Sam, {name: Zoë, large_print: true}]
  - {name: Table B, game: kittens, players: [No]}
"""


def read(name, content, folder=None, **overrides):
    return read_event(name, content.encode() if isinstance(content, str) else content, folder, Style(), overrides)


def seating(event):
    return [(t.name, t.ruleset.id, [(seat.player, seat.style.large_print) for seat in t.players]) for t in event.tables]


def delimited(rows, separator=","):
    return "\r\n".join(separator.join(row) for row in rows)


def workbook(rows):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "name, content",
    [
        ("a.yaml", CLEAN),
        (
            "a.yaml",
            CLEAN.replace("large_print: true", "Large Print: yes").replace("players", "Players").encode("utf-16"),
        ),
        ("a.json", json.dumps(yaml.load(CLEAN, yaml.BaseLoader))),
        ("a.csv", delimited(ROWS)),
        ("a.csv", delimited([["Saturday club"], [], *ROWS], ";").encode("utf-8-sig")),
        ("a.csv", delimited([["Which table?", "Which game?", "Your name", "Do you need large print?"], *ROWS[1:]])),
        ("a.txt", delimited(ROWS, "\t").encode("utf-16")),
        ("a.xlsx", workbook(ROWS)),
    ],
    ids=range(8),
)
def test_every_form_gives_the_same_event(name, content):
    assert seating(read(name, content)) == EXPECTED


def test_a_sign_up_sheet_says_what_it_assumed():
    text = "Email,Table,Game,Player,Large print\nx,A,odd cats,Sam,\ny,,,Zoë,x\n,B,kittens,No,\n,B,,,FALSE\n,B,,,yes\n"
    event = read("a.csv", text)
    assert seating(event) == EXPECTED
    unused, no_player, assumed = event.notes
    assert (unused.code, unused.values["headings"]) == ("unused-columns", ["Email"])
    assert (no_player.code, no_player.line) == ("row-without-player", 6)
    assert (assumed.code, assumed.values["lines"]) == ("seated-with-above", [3])


def test_without_a_column_of_tables_each_game_is_one():
    event = read("a.csv", "Name,Game\nSam,cat\nLee,Odd Cats\nKit,Cat\n")
    assert [[seat.player for seat in table.players] for table in event.tables] == [["Sam", "Kit"], ["Lee"]]


def test_settings_pass_down_and_the_nearest_wins():
    text = """
    paper: letter
    tents: no
    rules: [spirit]
    tables:
      - {game: odd-cats, paper: a4, players: [Sam, {name: Lee, paper: letter, tents: yes, rules: gentle}]}
      - {game: kittens, deck: [actions], players: [Kit]}
    """
    first, second = read("a.yaml", text).tables
    seats = [*first.players, *second.players]
    assert [seat.style.paper for seat in seats] == ["a4", "letter", "letter"]
    assert ["tents" in seat.parts for seat in seats] == [False, True, False]
    assert [[rule.name for rule in seat.ruleset.house_rules] for seat in seats] == [
        ["spirit"],
        ["spirit", "gentle"],
        [],
    ]
    assert (first.decks, second.decks) == (["injuries"], ["actions"])


def test_every_mistake_is_told_at_once_with_its_line():
    text = """\
rules: [gentel]
tables:
  - game: odd-cats
    spares: some
    players:
      - Sam
      - {name: Maya, larg_print: true}
      - sam
  - game: chess
  - players: Kit, Lee
"""
    with pytest.raises(SheetgenError) as raised:
        read("a.yaml", text)
    assert [(problem.line, problem.code) for problem in raised.value.problems] == [
        (1, "unknown-rule-option"),
        (4, "not-a-number"),
        (7, "unknown-key"),
        (8, "name-taken"),
        (9, "unknown-game"),
        (10, "one-or-several"),
        (10, "missing"),
    ]


@pytest.mark.parametrize(
    "name, content, code",
    [
        ("a.yaml", "", "not-an-event"),
        ("a.yaml", "title: Club", "no-tables"),
        ("a.yaml", "characters: []", "characters-for-event"),
        ("a.yaml", "format: 2\n" + CLEAN, "newer-format"),
        ("a.yaml", "spares: 999999\n" + CLEAN, "too-many-seats"),
        ("a.yaml", "tables: [{game: cat, players: 5}]", "number-for-names"),
        ("a.yaml", "tables: [{game: cat, players: [{name: Lee, character: lee.yaml}]}]", "path-not-followed"),
        ("a.yaml", "tables: [{game: cat, rules: [ours.yaml]}]", "path-not-followed"),
        ("a.csv", "Colour,Size\nred,3", "no-players-column"),
        ("a.csv", "Table,Game,Player,Larg print\nA,cat,Sam,x", "unknown-heading"),
        ("a.csv", "Table,Game,Player\nA,cat,Sam\nA,seacat,Lee", "table-disagrees"),
    ],
)
def test_refusals(name, content, code):
    with refused(code):
        read(name, content)


def test_the_starter_reads_and_fits_its_schema(run, tmp_path):
    assert run("new", "event", "--game", "seacat", "-o", "club.yaml").exit_code == 0
    text, schema = (tmp_path / "club.yaml").read_text(), json.loads((tmp_path / "event.schema.json").read_text())
    assert seating(read("club.yaml", text))[0][1] == "seacat"
    for example in ("date:", "paper:", "mono:", "large_print:", "duplex:", "tents:", "referee:", "rules:", "- {"):
        text = text.replace(f"# {example}", example)
    assert len(read("club.yaml", text, tmp_path).tables[0].players) == 6
    jsonschema.validate(yaml.safe_load(text), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"tables": [{"game": "cat", "playres": []}]}, schema)
