import re

import pytest

from tests.web.reading import characters, download, finish, page_texts, problems_beside, words


def build(client, game, fields):
    return client.get(f"/{game}/build", query_string={"seed": 3, **fields})


def budget(page):
    return words(re.search(r'id="ledger".*?>(.*?)</ul>', page.text, re.DOTALL)[1])


@pytest.mark.parametrize("game", ["cat", "odd-cats", "kittens", "seacat"])
def test_with_nothing_set_the_whole_budget_is_left(client, game):
    for seed in range(3):
        lines = re.findall(r"You set (\d+) of (\d+) · (\w+) left", budget(build(client, game, {"seed": seed})))
        assert lines
        assert all(spent == "0" and left == allowed for spent, allowed, left in lines)


@pytest.mark.parametrize(
    ("game", "settings", "line"),
    [
        ("seacat", {"stats.aura": 3, "stats.thought": 2}, "Points spent You set 5 of 7 · 2 left. The dice use 2."),
        ("seacat", {"skills.0": "Navigation"}, "Skills chosen You set 1 of 3 · 2 left."),
        ("kittens", {"stats.strong": 5}, "You set 5 of 8 · 3 left."),
        ("kittens", {"stats.strong": 5, "stats.cute": 3}, "You set 8 of 8 · the rest need 1, which is 1 too many."),
        ("kittens", {"items.0": "yarn"}, "Items carried You set 1 of 5 ·"),
        ("cat", {"stats.tail": "best"}, "traits You set 0 of 3 ·"),
        ("cat", {"lives_spent": 3}, "traits You set 3 of 3 · none left."),
        ("cat", {f"stats.{trait}": "strong" for trait in ("claws", "coat", "face", "legs")}, "traits You set 1 of 3 ·"),
        ("odd-cats", {"swap": "str,wrd"}, "You set 1 of 1 ·"),
        ("odd-cats", {"swap": "none"}, "You set 0 of 1 ·"),
    ],
)
def test_the_budget_says_what_was_set_and_what_is_left(client, game, settings, line):
    assert line in budget(build(client, game, {f"set.{key}": value for key, value in settings.items()}))


def test_an_overspent_character_is_shown_with_its_fault_and_can_still_be_printed(client):
    fields = {"seed": 3, "set.stats.aura": 3, "set.stats.thought": 3, "set.stats.agility": 3}
    assert "9 of 7 points" in problems_beside(build(client, "seacat", fields), "stats")
    [hero] = characters(client, "/seacat/build", fields)
    assert hero["stats"] == {"strength": 0, "endurance": 0, "agility": 3, "charisma": 0, "aura": 3, "thought": 3}


def test_a_swap_exchanges_two_rolls(client):
    [cat] = characters(client, "/odd-cats/build", {"seed": 3, "set.swap": "str,wrd"})
    assert (cat["stats"]["str"], cat["stats"]["wrd"]) == (cat["rolled"]["wrd"], cat["rolled"]["str"])
    assert cat["stats"] != cat["rolled"]


def test_a_choice_that_cannot_steer_the_dice_is_never_ignored(client):
    status = finish(client, "/odd-cats/build", {"seed": 3, "method": "in-order", "set.swap": "str,wrd"})
    assert "allows no swap" in status.text
    assert client.get(f"{status.request.path}/0").status_code == 404


def test_a_cat_takes_ranks_lives_and_reputations(client):
    fields = {"seed": 3, "set.stats.tail": "best", "set.lives_spent": 3}
    fields |= {"set.reputations.2": "Agent 007", "set.reputations.2.rank": 2}
    [cat] = characters(client, "/cat/build", fields)
    assert sorted(cat["stats"].values()) == ["best", "best", "good", "strong", "strong", "strong"]
    assert (cat["stats"]["tail"], cat["reputations"]["Agent 007"]) == ("best", 2)
    assert sum(cat["reputations"].values()) == 7


def test_a_picked_face_survives_a_reroll(client):
    fields = {"seed": 3, "face": 4, "look.coat": "tuxedo"}
    [before] = characters(client, "/cat/build", fields)
    moved = build(client, "cat", fields | {"reroll": 1})
    [after] = characters(client, "/cat/build", dict(client.get(moved.location).request.args))
    assert after["seed"] != before["seed"]
    assert after["portrait"] == before["portrait"]
    assert after["portrait"]["coat"] == "tuxedo"


def test_typed_markup_stays_text(client):
    page = build(client, "cat", {"set.name": '"><i>Pip', "set.notes": "</textarea><i>", "set.stats.tail": "<i>"})
    assert "<i>" not in page.text
    assert "&#34;&gt;&lt;i&gt;Pip" in page.text


def test_a_fifth_game_needs_no_web_code(client, moths):
    assert "Moths" in client.get("/").text
    assert ".game-toy" in client.get("/themes.css").text
    assert "Cards: knacks" in client.get("/toy/supplies").text
    assert "Knacks chosen" in build(client, "toy", {}).text
    [text] = page_texts(download(client, "/toy/build", {"seed": 3, "set.name": "Dusty", "set.knacks.0": "Juggling"}))
    assert "Dusty" in text
    assert "Juggling" in text
