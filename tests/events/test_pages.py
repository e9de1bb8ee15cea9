import io
import re

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE

import sheetgen
from sheetgen.api.events import PackRequest
from sheetgen.events.packing import pack_content
from tests.conftest import FIFTH_GAME
from tests.pages import pages_of

TEMPLATES = FIFTH_GAME / "templates"
OPTIONS = sheetgen.Options(paper="a4", templates=TEMPLATES)
CLUB = """\
title: Lamp <b>night</b> {{ 7 * 7 }}
seed: 7
game: toy
tables:
  - {name: Porch, spares: 1, players: [Sam, {name: Maya, large_print: true}]}
  - {name: Attic, referee: Jo, blanks: 0, deck: no, party: no, players: [{name: Łukasz, paper: letter}]}
"""

pytestmark = [pytest.mark.usefixtures("toy"), pytest.mark.filterwarnings("ignore:.*too few to go round")]


def labels(pdf):
    found = (re.search(r"(Porch|Attic) · (.+?)(?: · page (\d+))?$", page.text) for page in pages_of(pdf))
    return [label and label.groups() for label in found]


def bookmarks(pdf):
    reader = PdfReader(io.BytesIO(pdf))

    def walk(items, depth):
        for item in items:
            if isinstance(item, list):
                yield from walk(item, depth + 1)
            else:
                yield depth, item.title, reader.get_destination_page_number(item) + 1

    return list(walk(reader.outline, 0))


def test_a_pack_is_in_table_order_and_every_page_says_whose_it_is(write, tmp_path):
    packed = sheetgen.pack(write("club.yaml", CLUB), tmp_path / "club.pdf", OPTIONS)
    cover, *found = labels(packed.pdf)
    pages = pages_of(packed.pdf)
    assert cover is None
    assert [int(number) for *_, number in found] == list(range(2, len(pages) + 1))
    assert list(dict.fromkeys(label[:2] for label in found)) == [
        *(("Porch", owner) for owner in ("Referee", "Sam", "Maya", "Spare 1", "Blank 1")),
        *(("Attic", owner) for owner in ("Jo (referee)", "Łukasz")),
    ]
    parts = [title for depth, title, _ in bookmarks(packed.pdf) if depth == 2]
    own = ["Sheet", "Quick reference", "Name tent"]
    assert parts == ["Handout", "Party summary", "Cards (knacks)", *own * 3, "Sheet", "Handout", *own]
    for _, title, number in (mark for mark in bookmarks(packed.pdf) if mark[0] == 1):
        assert title.startswith(found[number - 2][1])
    sams = [number for _, owner, number in found if owner == "Sam"]
    assert f"Sam p. {sams[0]}–{sams[-1]}" in pages[0].text
    assert "Lamp <b>night</b> {{ 7 * 7 }}" in pages[0].text
    assert f"{len(pages) - 3} sheets of A4 and 3 sheets of Letter" in packed.advice
    for page, (_, owner, _) in zip(pages[1:], found, strict=True):
        assert (min(letter.size for letter in page.letters) > 15.9) == (owner == "Maya")
        assert page.margin() >= 5
    assert sheetgen.load(tmp_path / "club.pdf") == packed.characters


def test_duplex_puts_the_rules_behind_each_sheet_and_one_person_on_a_leaf(write):
    long_notes = CLUB.replace("[Sam,", "[{name: Sam, set: {notes: " + "flutter " * 200 + "}},")
    pdf = sheetgen.pack(write("club.yaml", long_notes), None, OPTIONS, duplex="long-edge").pdf
    found, marks = labels(pdf), [(title, page) for depth, title, page in bookmarks(pdf) if depth == 2]
    assert found[:2] == [None, None]
    assert [label[:2] for label in found[2::2]] == [label[:2] for label in found[3::2]]
    assert all(page % 2 for title, page in marks if title in ("Sheet", "Name tent", "Cards (knacks)"))
    sheet = next(page for title, page in marks if title == "Sheet")
    assert ("Quick reference", sheet + 1) in marks
    assert "Continued" in pages_of(pdf)[sheet + 1].text
    for tent in (page for title, page in marks if title == "Name tent"):
        assert pages_of(pdf)[tent].text == "{} · {} · page {}".format(*found[tent])


def test_one_players_file_holds_nobody_elses_data(run, write, tmp_path):
    result = run("pack", write("club.yaml", CLUB), "--only", "sam", "--templates", TEMPLATES)
    path = tmp_path / "output" / "club-sam-pack.pdf"
    assert result.exit_code == 0, result.output
    sam, *others = sheetgen.load("club.characters.yaml")
    assert set(labels(path.read_bytes())) == {("Porch", "Sam", None)}
    assert sheetgen.load(path) == [sam]
    text = " ".join(page.text for page in pages_of(path.read_bytes())) + str(bookmarks(path.read_bytes()))
    assert not [word for word in ("Maya", "Łukasz", *(other.name for other in others)) if word in text]


@pytest.mark.slow
def test_eighteen_children_at_three_tables_take_at_most_36_sheets_and_a_long_file_name_one_cover(write):
    children = [f"Child {letter}" for letter in "RQPONMLKJIHGFEDCBA"]
    name = "Elm Street Library after-school games club, autumn term (Responses) - Form Responses 1.csv"
    event = write(name, "Player,Game\n" + "".join(f"{child},Odd Cats\n" for child in children))
    packed = sheetgen.pack(
        event,
        None,
        sheetgen.Options(paper="letter"),
        table_size=6,
        lean=True,
        duplex="long-edge",
        rules="gentle",
        seed=1,
    )
    cover, register, *pages = pages_of(packed.pdf)
    assert (2 + len(pages)) / 2 <= 36
    assert "--rules gentle --paper letter --duplex long-edge --lean --table-size 6" in cover.text
    assert re.findall(r"Child \w", register.text) == sorted(children)
    tents = [page for page in pages if "Name tents" in page.text]
    large = "".join(letter.text for page in tents for letter in page.letters if letter.size > 36)
    assert all(child.replace(" ", "") in large for child in children)
    assert all(len(back.text) < 50 for back in tents[1::2])


def test_a_logo_is_on_the_cover_and_both_sides_of_a_tent_and_the_map_has_its_own_leaf(write):
    Image.new("RGB", (90, 30), "red").save(write("logo.png", b""))
    event = "{game: toy, seed: 1, logo: logo.png, deck: no, blanks: 0, tables: [{name: Porch, players: [Sam]}]}"
    pdf = sheetgen.pack(write("club.yaml", event), None, OPTIONS, adventure=True, duplex="long-edge").pdf
    starts = {title: page for _, title, page in bookmarks(pdf)}
    logos = [[each.get_bounds() for each in page.get_objects([FPDF_PAGEOBJ_IMAGE], 5)] for page in PdfDocument(pdf)]
    assert {number: len(found) for number, found in enumerate(logos, 1) if found} == {1: 1, starts["Name tent"]: 2}
    assert all(
        round((right - left) / (top - bottom)) == 3 for left, bottom, right, top in logos[starts["Name tent"] - 1]
    )
    assert starts["Adventure"] % 2 == starts["Players’ map"] % 2 == 1
    assert labels(pdf)[starts["Players’ map"]][:2] == ("Porch", "Referee")


def test_progress_only_rises_and_stopping_saves_nothing(write, tmp_path):
    told = []

    def stop_near_the_end(done, total):
        told.append(done / total)
        if told[-1] > 0.9:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        sheetgen.pack(write("club.yaml", CLUB), tmp_path / "club.pdf", OPTIONS, progress=stop_near_the_end)
    assert told == sorted(told)
    assert [path.name for path in tmp_path.iterdir()] == ["club.yaml"]


def test_long_names_are_shortened_in_labels_and_a_long_cover_counts_itself():
    players = ", ".join(f"{'Wolfeschlegelsteinhausen ' * 4}{number}" for number in range(20))
    event = "game: toy\nhandout: no\nparty: no\ndeck: no\nreference: no\ntents: no\n"
    event += f"tables: [{{name: Porch, players: [{players}]}}]"
    pdf = pack_content("club.yaml", event.encode(), PackRequest(options=OPTIONS, seed=1, without=["register"])).pdf
    found = labels(pdf)
    length = found.count(None)
    assert length > 1
    assert found[length][1].endswith("…")
    assert found[length][2] == str(length + 1)
    assert f"pages {length + 1}–{len(found)}" in pages_of(pdf)[0].text


@pytest.mark.parametrize(
    "flags",
    [
        ["--tagged"],
        ["-o", "club.html"],
        ["--spares", "-1"],
        ["--table-size", "0"],
        ["--column", "a=player"],
        ["--column", "a"],
    ],
)
def test_what_cannot_be_honoured_is_refused_before_anything_is_written(run, write, tmp_path, flags):
    assert run("pack", write("club.yaml", CLUB), *flags).exit_code == 2
    assert [path.name for path in tmp_path.iterdir()] == ["club.yaml"]
