"""House rules and pictures that are uploaded beside a form."""

import io

import pytest
import yaml
from PIL import Image
from pypdf import PdfReader

from tests.web.reading import BISCUIT, attached, characters, download, finish, problems_beside, upload, words

HEROIC = b"game: seacat\nname: Heroic\nrules:\n  creation:\n    points: 9\n"


def with_rules(client, page, content, fields=(("seed", 1),)):
    return upload(client, page, ("ours.yaml", content), to="house", fields=fields)


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (40, 30), colour).save(file, "PNG")
    return file.getvalue()


def test_house_rules_shape_the_party_and_follow_to_the_other_tabs(client):
    page = with_rules(client, "/seacat/party", HEROIC)
    fields = dict(page.request.args)
    assert {sum(hero["stats"].values()) for hero in characters(client, "/seacat/party", fields)} == {9}
    assert f"/seacat/build?house={fields['house']}" in page.text


@pytest.mark.parametrize(
    ("page", "content", "cause"),
    [
        ("/seacat/party", HEROIC.replace(b"points", b"pionts"), "ours.yaml · line 5"),
        ("/cat/party", HEROIC, "for SEACAT, not Cat"),
        ("/cat/party", BISCUIT, "unknown key"),
    ],
)
def test_unusable_house_rules_stop_the_download_until_they_are_removed(client, page, content, cause):
    shown = with_rules(client, page, content)
    assert cause in problems_beside(shown, "house")
    fields = dict(shown.request.args)
    assert cause in words(finish(client, page, fields | {"format": ".yaml"}).text)
    removed = client.get(page, query_string=fields | {"remove": "house"}, follow_redirects=True)
    assert dict(removed.request.args) == {"seed": "1"}


def test_the_starter_file_can_be_sent_straight_back(client):
    page = with_rules(client, "/kittens/party", client.get("/kittens/house-rules.yaml").data)
    assert characters(client, "/kittens/party", dict(page.request.args))[0]["rules"] == ["Our table"]


def test_files_are_checked_under_house_rules(client):
    page = upload(client, "/files", ("cat.yaml", BISCUIT.replace(b"Warmer: 2", b"Warmer: 3")))
    assert "8 of 7" in page.text
    for points, verdict in ((8, "no rule is broken"), (6, "8 of 6")):
        rules = f"game: cat\nrules: {{creation: {{reputation_points: {points}}}}}".encode()
        assert verdict in with_rules(client, "/files", rules, page.request.args).text


def test_a_pack_takes_house_rules_and_leaves_parts_out(client, moths):
    fields = {"seed": 1, "game1": "toy", "players1": "Sam"}
    page = with_rules(client, "/event", b"game: toy\nname: Ours\nrules: {credit: Us}", fields)
    fields = dict(page.request.args) | {"without": ["cover", "handout", "party", "deck", "reference", "tents"]}
    pdf = download(client, "/event", fields)
    assert attached(pdf)[0]["rules"] == ["Ours"]
    assert len(PdfReader(io.BytesIO(pdf)).pages) == 2, "Sam's sheet and a blank"


def test_a_picture_is_printed_and_stays_with_the_saved_character(client, moths):
    fields = {"seed": 1, "face": 3}
    page = upload(client, "/toy/build", ("../me.png", picture("lime")), to="photo", fields=fields)
    fields = dict(page.request.args)
    saved = download(client, "/toy/build", fields | {"format": ".yaml"})
    assert yaml.safe_load(saved)["characters"][0]["portrait"] == "portrait.png"
    again = dict(upload(client, "/files", ("moth.yaml", saved)).request.args)
    for address, query in (("/toy/build", fields), ("/files", again)):
        sheet = Image.open(io.BytesIO(client.get(f"{address}/preview.png", query_string=query).data)).convert("RGB")
        colours = sheet.getcolors(sheet.width * sheet.height)
        assert sum(count for count, (red, green, _) in colours if green > 240 and red < 20) > 1000
    assert isinstance(characters(client, "/toy/build", fields | {"face": 2})[0]["portrait"], dict)


def test_a_file_that_is_no_picture_is_refused_beside_its_field(client):
    page = upload(client, "/cat/build", ("me.heic", b"ftypheic"), to="photo", fields={"seed": 1})
    assert "not a PNG, JPEG or WebP" in problems_beside(page, "photo")
