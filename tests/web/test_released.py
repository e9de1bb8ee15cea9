"""Addresses that describe their work in the query."""

import pytest

import sheetgen
from tests.web.reading import BISCUIT, attached, characters, download, finish, page_texts, upload, words


@pytest.mark.parametrize("fair", [True, False])
def test_an_address_gives_the_party_of_the_same_seed_on_the_command_line(client, fair):
    party = characters(client, "/cat/party", {"seed": 7, "n": 3, "fair": int(fair), "rules": "gentle"})
    assert party == [cat.to_dict() for cat in sheetgen.roll("cat", 3, seed=7, fair=fair, rules=["gentle"])]


def test_a_pinned_seat_comes_from_its_own_seed(client):
    fields = {"seed": 9, "n": 2, "from2": 5, "dealt2": "Pip", "lock2": 1, "player1": "Sam"}
    first, second = characters(client, "/odd-cats/party", fields)
    assert (first["stats"], first["player"]) == (sheetgen.roll("odd-cats", seed=9)[0]["stats"], "Sam")
    assert (second["stats"], second["name"]) == (sheetgen.roll("odd-cats", 2, seed=5)[1]["stats"], "Pip")


def test_a_built_character_is_the_one_that_the_same_settings_roll(client):
    fields = {"seed": 3, "set.stats.tail": "best", "set.reputations.2": "Agent 007", "set.reputations.2.rank": 2}
    choices = {"stats.tail": "best", "reputations": {"Agent 007": 2}}
    assert characters(client, "/cat/build", fields) == [sheetgen.roll("cat", seed=3, choices=choices)[0].to_dict()]


def test_a_bookmark_makes_one_item_until_that_is_changed(visit, folder):
    first = visit("/cat/party", seed=1, n=1)
    assert visit("/cat/party", seed=1, n=1).address == first.address
    first.do("reroll")
    assert visit("/cat/party", seed=1, n=1).address != first.address
    assert len(list(folder.glob("*.yaml"))) == 2


def test_a_picture_or_a_download_leaves_nothing_behind(client, folder, moths):
    assert client.get("/toy/build/preview.png?seed=1&set.name=Pip").data.startswith(b"\x89PNG")
    cards = download(client, "/toy/supplies", {"what": "cards-knacks", "backs": "long-edge"})
    assert page_texts(cards) == page_texts(sheetgen.cards("toy", backs="long-edge").pdf())
    assert not list(folder.rglob("item.json"))


def test_a_bad_value_stops_the_download(client):
    status = finish(client, "/cat/party", {"seed": 1, "rules": "gentel"})
    assert "no rule option" in words(status.text)
    assert client.get(f"{status.request.path}/0").status_code == 404


def test_uploads_are_named_by_their_key(client):
    page = upload(client, "/files", ("cat.yaml", BISCUIT))
    assert characters(client, "/files", dict(page.request.args))[0]["name"] == "Biscuit"
    assert "Choose it again" in client.get("/files?upload=old").text


def test_typed_tables_are_packed(client, moths):
    fields = {"seed": 1, "game1": "toy", "players1": "Sam", "without": ["cover", "handout", "party", "deck", "tents"]}
    [moth] = attached(download(client, "/event", fields))
    assert (moth["player"], moth["seed"]) == ("Sam", 1)
