import html
import io
import re

import pytest
from PIL import Image

from tests.web.reading import BISCUIT, words

pytestmark = pytest.mark.usefixtures("unprinted")


def others(character, *keys):
    return {key: value for key, value in character.items() if key not in (*keys, "rolled")}


def faces(page):
    return [html.unescape(each) for each in re.findall(r'value="(face \w+=[^"]+)"', page.text)]


@pytest.mark.parametrize("game", ["cat", "odd-cats", "kittens", "seacat"])
def test_with_nothing_set_the_whole_budget_is_left(visit, game):
    lines = re.findall(r"You set (\d+) of (\d+) · (\w+) left", words(visit(f"/{game}/build", seed=3).text))
    assert lines
    assert all(spent == "0" and left == allowed for spent, allowed, left in lines)


def test_typed_scores_are_swapped_and_swapped_back(visit):
    page = visit("/odd-cats/build", seed=3).post({"key.stats.str": 9, "key.stats.nim": 14, "key.stats.wrd": 7})
    assert page.set("steer.swap", "str,nim").characters()[0]["stats"] == {"str": 14, "nim": 9, "wrd": 7}
    assert page.set("steer.swap", "none").characters()[0]["stats"] == {"str": 9, "nim": 14, "wrd": 7}


@pytest.mark.parametrize(
    ("game", "scores"), [("kittens", {"strong": 5, "cute": 5}), ("seacat", {"aura": 3, "thought": 3, "strength": 3})]
)
def test_overspending_is_the_only_fault_and_costs_nothing_else(visit, game, scores):
    page = visit(f"/{game}/build", seed=3)
    [before] = page.characters()
    [after] = page.post({f"key.stats.{key}": score for key, score in scores.items()}).characters()
    assert others(after, "stats") == others(before, "stats")
    assert len(page.errors) == 1
    assert page.set(f"key.stats.{next(iter(scores))}", "").errors == []


@pytest.mark.parametrize(("key", "row"), [("skills", 2), ("items", -1)])
def test_typing_in_one_row_leaves_the_others(visit, key, row):
    page = visit("/seacat/build", seed=3)
    [before] = page.characters()
    kept = before[key][:2] if row == 2 else before[key]
    assert page.set(page.names(f"row.{key}")[row], "Juggling").characters()[0] == before | {key: [*kept, "Juggling"]}


def test_the_dice_make_room_for_a_typed_rank(visit):
    page = visit("/cat/build", seed=3)
    page.set(page.names("row.reputations")[-1], "Agent 007")
    [cat] = page.set(page.names("rank.reputations")[-2], 3).characters()
    assert (cat["reputations"]["Agent 007"], sum(cat["reputations"].values())) == (3, 7)


def test_a_picked_face_stays(visit):
    page = visit("/kittens/build", seed=3)
    face = page.do(faces(page)[0]).characters()[0]["portrait"]
    assert page.do("reroll").set("key.looks", "A black cat").do("reroll").characters()[0]["portrait"] == face


def test_advantage_belongs_to_rolled_stats_alone(visit):
    page = visit("/seacat/build", seed=3, method="d20").set("tick.advantage.aura", 1)
    assert page.characters()[0]["advantage"] == ["aura"]
    page.set("method", "point-buy")
    assert (page.names("tick."), page.errors, "advantage" in page.characters()[0]) == ([], [], False)


def test_an_uploaded_character_is_edited_and_nothing_else_moves(visit):
    party = visit("/files").drop("files", ("cat.yaml", BISCUIT))
    [before] = party.characters()
    party.follow("Edit Biscuit").set("key.pronouns", "she/her").set("key.stats.tail", "good")
    assert party.characters() == [before | {"pronouns": "she/her", "stats": before["stats"] | {"tail": "good"}}]


def test_a_built_character_joins_a_party_with_its_picture(visit):
    Image.new("RGB", (40, 30), "lime").save(picture := io.BytesIO(), "PNG")
    party = visit("/cat/party", seed=1, n=1)
    builder = visit("/cat/build").set("key.name", '"><i>Pip').drop("photo", ("../me.png", picture.getvalue()))
    assert "<i>Pip" not in builder.text
    [built] = builder.characters()
    assert builder.do(party.address.replace("/party/", "join ")).do("reroll").characters()[1] == built
    assert built["picture_data"]
