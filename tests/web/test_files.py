import io
from functools import partial

import pytest
import yaml
from pypdf import PdfReader

import sheetgen
from sheetgen.core import limits
from tests.web.reading import (
    BISCUIT,
    attached,
    characters,
    download,
    finish,
    page_texts,
    problems_beside,
    upload,
    words,
)


@pytest.mark.parametrize("suffix", [".yaml", ".xlsx", ".pdf"])
def test_what_was_downloaded_can_be_dropped_in_again(client, suffix):
    fields = {"seed": 4, "n": 2, "name1": "Zoë"}
    page = upload(client, "/files", (f"party{suffix}", download(client, "/cat/party", fields | {"format": suffix})))
    assert "2 characters, and no rule is broken" in page.text
    assert characters(client, "/files", dict(page.request.args)) == characters(client, "/cat/party", fields)


def test_an_error_names_its_line_and_nothing_is_printed_without_that_character(client):
    page = upload(client, "/files", ("good.yaml", BISCUIT), ("bad.yaml", BISCUIT.replace(b"best", b"bset")))
    assert "bad.yaml · line 3" in words(page.text)
    status = finish(client, "/files", dict(page.request.args))
    assert client.get(f"{status.request.path}/0").status_code == 404


def test_a_file_over_the_limit_is_refused(client, monkeypatch):
    monkeypatch.setattr(limits, "DATA_BYTES", 10)
    assert "over the limit" in upload(client, "/files", ("big.yaml", BISCUIT)).text


def test_a_forgotten_upload_is_asked_for_again(client):
    assert "Choose it again" in problems_beside(client.get("/files?upload=old"), "upload")


def test_blanks_take_the_print_options(client):
    blanks = PdfReader(io.BytesIO(download(client, "/cat/supplies", {"n": 2, "paper": "letter", "fillable": 1})))
    assert [(round(page.mediabox.width), round(page.mediabox.height)) for page in blanks.pages] == [(612, 792)] * 2
    assert blanks.get_fields()


@pytest.mark.parametrize(
    ("fields", "make"),
    [
        ({"what": "cards-knacks", "backs": "long-edge"}, partial(sheetgen.cards, backs="long-edge")),
        ({"what": "referee", "rules": "gentle"}, partial(sheetgen.handout, reader="referee", rules=["gentle"])),
    ],
)
def test_cards_and_handouts_are_those_of_the_api(client, moths, fields, make):
    assert page_texts(download(client, "/toy/supplies", fields)) == page_texts(make("toy").pdf())


@pytest.mark.parametrize(
    "pasted", ["Sam\r\n\r\nMaya (large print)\r\n", "1. Sam\n2) Maya - Large Print", "Sam, Maya, large print"]
)
def test_players_are_read_as_people_paste_them(client, pasted):
    page = client.get("/event", query_string={"seed": 1, "players1": pasted})
    assert "Table A Cat Sam Maya large print" in words(page.text)


def test_two_players_of_one_name_are_pointed_out(client):
    page = client.get("/event?seed=1&tables=2&players1=Sam&players2=sam")
    assert "Two players are called" in problems_beside(page, "players2")


def test_an_event_file_keeps_its_seed_and_its_saved_characters(client, moths):
    event = b"seed: 77\ntables: [{name: A, game: toy, players: [Sam, Lee]}]"
    saved = yaml.safe_dump(
        sheetgen.roll("toy")[0].to_dict() | {"name": "Biscuit", "player": "Sam", "id": "Sam"}
    ).encode()
    page = upload(client, "/event", ("club.yaml", event), ("club.characters (1).yaml", saved))
    cast = yaml.safe_load(download(client, "/event", dict(page.request.args), number=1))["characters"]
    by_player = {each["player"]: each for each in cast}
    assert (by_player["Sam"]["name"], by_player["Lee"]["seed"]) == ("Biscuit", 77)


@pytest.mark.parametrize(
    ("content", "shown"),
    [(b"Player,Table,Game\nSam,A,Odd Cats\n", "Table A Odd Cats Sam"), (b"Player\nSam\n", "game is missing")],
)
def test_a_sign_up_sheet_is_read_before_the_pack_is_asked_for(client, content, shown):
    assert shown in words(upload(client, "/event", ("club.csv", content)).text)


def test_the_pdf_of_a_pack_keeps_its_characters_for_the_next(client, moths):
    fields = {"seed": 1, "game1": "toy", "players1": "Sam", "without": ["handout", "party", "deck", "reference"]}
    first = download(client, "/event", fields)
    page = upload(client, "/event", ("club.pdf", first))
    second = download(
        client, "/event", fields | {"seed": 2, "players1": "Lee\nSam", "upload": page.request.args["upload"]}
    )
    assert attached(first)[0] in attached(second)


def test_a_forgotten_list_can_be_removed_from_an_event(client):
    assert 'name="remove" value="upload"' in client.get("/event?seed=1&players1=Sam&upload=old").text


@pytest.mark.parametrize(
    ("page", "content", "advice"),
    [
        ("/event", b"characters: []", "Drop it on the “Your files” page"),
        ("/files", b"tables: [{game: cat, players: [Sam]}]", "Drop it on the “Event pack” page"),
        ("/files", b"game: cat\nname: Ours\nrules: {creation: {reputation_points: 8}}", "Choose it under “Your own"),
    ],
)
def test_a_file_on_the_wrong_page_is_sent_to_the_right_one(client, page, content, advice):
    assert advice in upload(client, page, ("mine.yaml", content)).text


def test_controls_that_are_out_of_sight_stop_nothing(client, moths):
    assert "cannot be combined" not in client.get("/toy/supplies?what=cards-knacks&calibrate=1&right=2").text
    sent = {"rules": "spirit", "upload_file": (io.BytesIO(BISCUIT), "cat.yaml")}
    assert "no rule is broken" in client.post("/files/upload", data=sent, follow_redirects=True).text
