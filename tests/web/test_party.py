import pytest

import sheetgen
from tests.web.reading import characters, download, finish, page_texts, problems_beside, words


def rerolled(client, game, fields):
    moved = client.get(f"/{game}/party", query_string=fields)
    return dict(client.get(moved.location).request.args)


@pytest.mark.parametrize("fair", [True, False])
def test_an_address_gives_the_party_of_the_same_seed_on_the_command_line(client, fair):
    party = characters(client, "/cat/party", {"seed": 7, "n": 3, "fair": int(fair), "rules": "gentle"})
    assert party == [cat.to_dict() for cat in sheetgen.roll("cat", 3, seed=7, fair=fair, rules=["gentle"])]


def test_one_click_gives_a_fair_party(client):
    assert rerolled(client, "cat", {})["fair"] == "1"


def test_the_referees_handout_lists_the_party(client, moths):
    pdf = download(client, "/toy/party", {"seed": 1, "n": 2, "name2": "Dusty", "handout": 1})
    party = sheetgen.roll("toy", 2, seed=1)
    assert any(party[0].name in text and "Dusty" in text for text in page_texts(pdf))


def test_locked_seats_outlive_rerolls_and_the_others_do_not(client):
    fields = {"seed": 5, "n": 8, "fair": 1, "player1": "Sam", "name1": "Gone", "name8": "Pip"}
    before = characters(client, "/cat/party", fields)
    fields |= {f"lock{seat}": 1 for seat in range(3, 9)}
    assert characters(client, "/cat/party", fields) == before
    for _ in range(2):
        fields = rerolled(client, "cat", fields | {"reroll": "unlocked"})
        after = characters(client, "/cat/party", fields)
        assert after[2:] == before[2:]
        assert after[1] != before[1]
        assert after[0]["name"] != "Gone"
        assert after[0]["player"] == "Sam"


def test_rerolling_one_seat_keeps_the_rest(client):
    fields = {"seed": 5, "n": 3, "fair": 1}
    before = characters(client, "/cat/party", fields)
    after = characters(client, "/cat/party", rerolled(client, "cat", fields | {"reroll": 2}))
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [("seed", "true", "seed cannot be"), ("name1", "Pip\x07", "control code"), ("rules", "gentel", "mean gentle")],
)
def test_a_bad_value_is_told_beside_its_field_and_stops_the_download(client, field, typed, cause):
    fields = {"seed": 1, "player2": "Maya", field: typed}
    page = client.get("/cat/party", query_string=fields)
    assert cause in problems_beside(page, field)
    assert 'value="Maya"' in page.text
    status = finish(client, "/cat/party", fields)
    assert cause in words(status.text)
    assert client.get(f"{status.request.path}/0").status_code == 404


def test_options_that_clash_are_named_as_the_page_names_them(client):
    assert "“Fillable” cannot be combined with “Card”" in client.get("/cat/party?seed=1&fillable=1&layout=card").text
