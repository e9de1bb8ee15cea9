import io
import json

import pytest
from PIL import Image

import sheetgen
from sheetgen.documents.options import CARD_SIZES
from sheetgen.storage.own_cards import read_own_cards, read_uploaded_cards
from tests.pages import page_texts

CARDS = [{"title": "Moth Dust", "text": "Sneeze, twice.", "kind": "Find", "count": 3}, {"title": "007", "text": "=1+1"}]


def faults(work):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        work()
    return [(problem.code, problem.line) for problem in raised.value.problems]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", json.dumps(CARDS)),
        ("a.yaml", f"format: 1\ncards: {json.dumps(CARDS)}"),
        ("a.yaml", "Title: Moth Dust\ntext: Sneeze, twice.\nkind: Find\ncount: 3\n---\ntitle: 007\ntext: =1+1"),
        ("a.csv", "Our cards\n\nName;Type;Text;Copies\nMoth Dust;Find;Sneeze, twice.;3\n007;;=1+1;\n"),
    ],
)
def test_each_kind_of_file(write, name, content):
    read = [(card.title, card.text, card.kind, card.count) for card in read_own_cards(write(name, content)).cards]
    assert read == [("Moth Dust", "Sneeze, twice.", "Find", 3), ("007", "=1+1", "", 1)]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "- {text: a}\n- {title: b, txet: c}\n- {title: d, count: many}\n- e",
            [("missing", 1), ("unknown-key", 2), ("not-a-number", 3), ("expected-keys", 4)],
        ),
        ("- {title: a, name: b}", [("given-twice", 1)]),
        ("- {title: a, count: 500}\n- {title: b}", [("too-many-cards", 2)]),
        ("cards: []", [("no-cards", None)]),
        ("- {title: a, picture: a.png}", [("picture-not-included", 1)]),
    ],
)
def test_faults_name_their_lines(content, expected):
    assert faults(lambda: read_uploaded_cards("a.yaml", content.encode())) == expected


def test_another_column_is_noted_once_and_a_slip_is_refused():
    read = read_uploaded_cards("a.csv", b"Title,Text,Remarks,Texts\nDust,,Reprint,a\nWax,Soft.,Lost,b")
    assert [(card.title, card.text) for card in read.cards] == [("Dust", ""), ("Wax", "Soft.")]
    assert [(each.code, each.cell) for each in read.notes] == [("column-not-read", "C2"), ("column-not-read", "D2")]
    assert faults(lambda: read_uploaded_cards("a.csv", b"Title,Kind,Txet\nDust,a,b\nWax,c,d")) == [
        ("unknown-column", 2)
    ]


@pytest.mark.parametrize(("size", "on_a_page"), [("poker", 9), ("tarot", 4), ("index", 4)])
def test_sizes(options, write, size, on_a_page):
    deck = write("a.yaml", f"- {{title: <b>Dust, text: Sneeze., count: {on_a_page + 1}}}")
    cards = sheetgen.cards("toy", options, from_file=deck, card_size=size, backs="long-edge")
    assert [text.count("<b>Dust") for text in page_texts(cards)] == [on_a_page, 0, 1, 0]
    assert CARD_SIZES[size] == {"poker": (63, 88), "tarot": (70, 120), "index": (76, 127)}[size]


def test_a_card_fits_whole_or_is_named(options, write):
    deck = write("a.yaml", f"- {{title: Short, text: a}}\n- {{title: Long, text: {'many words ' * 90} LASTWORD}}")
    assert faults(sheetgen.cards("toy", options, from_file=deck).pdf) == [("card-too-full", 2)]
    assert "LASTWORD" in page_texts(sheetgen.cards("toy", options, from_file=deck, card_size="index"))[0]


def test_a_picture_lies_beside_the_file_and_is_never_replaced(options, write):
    Image.new("RGB", (40, 10), "red").save(picture := io.BytesIO(), "PNG")
    deck = write("a.yaml", "- {title: Map, picture: map.png}")
    assert faults(lambda: sheetgen.cards("toy", options, from_file=deck)) == [("no-such-file", 1)]
    path = write("map.png", picture.getvalue())
    cards = sheetgen.cards("toy", options, from_file=deck)
    assert "<img" in cards.html()
    assert faults(lambda: cards.save(path, force=True)) == [("output-is-input", None)]


def test_plain_decks(options):
    assert [text.count("Spider") for text in page_texts(sheetgen.cards("toy", options, deck="foes"))] == [1]
    assert [text.count("Moths") for text in page_texts(sheetgen.cards("toy", options, deck="blank"))] == [9]


@pytest.mark.parametrize(
    "flags",
    [
        "--from a.yaml --deck blank",
        "--card-size tarot",
        "--deck blank --card-size index --large-print",
        "--from a.yaml --calibrate",
    ],
)
def test_combinations_that_cannot_be_honoured(toy, run, flags):
    assert run(f"cards odd-cats {flags}").exit_code == 2
