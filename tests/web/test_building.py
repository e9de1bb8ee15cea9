from tests.web.reading import characters, download, finish, page_texts, problems_beside, words


def build(client, game, fields):
    return client.get(f"/{game}/build", query_string={"seed": 3, **fields})


def test_the_budget_counts_what_was_spent_by_hand(client):
    page = build(client, "seacat", {"set.stats.aura": 3, "set.stats.thought": 2, "set.skills.0": "Navigation"})
    assert "5 of 7 points spent , 2 by the dice" in words(page.text)
    assert "1 of 3 skills chosen" in words(page.text)


def test_an_overspent_character_is_shown_with_its_fault_and_can_still_be_printed(client):
    fields = {"seed": 3, "set.stats.aura": 3, "set.stats.thought": 3, "set.stats.agility": 3}
    assert "9 of 7 points" in problems_beside(build(client, "seacat", fields), "stats")
    [hero] = characters(client, "/seacat/build", fields)
    assert hero["stats"] == {"strength": 0, "endurance": 0, "agility": 3, "charisma": 0, "aura": 3, "thought": 3}


def test_a_swap_exchanges_two_rolls(client):
    [cat] = characters(client, "/odd-cats/build", {"seed": 3, "set.swap.0": "STR and WRD"})
    assert (cat["stats"]["str"], cat["stats"]["wrd"]) == (cat["rolled"]["wrd"], cat["rolled"]["str"])
    assert cat["stats"] != cat["rolled"]


def test_a_choice_that_cannot_steer_the_dice_is_never_ignored(client):
    status = finish(client, "/odd-cats/build", {"seed": 3, "method": "in-order", "set.swap.0": "str,wrd"})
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
    assert "knacks chosen" in build(client, "toy", {}).text
    [text] = page_texts(download(client, "/toy/build", {"seed": 3, "set.name": "Dusty", "set.knacks.0": "Juggling"}))
    assert "Dusty" in text
    assert "Juggling" in text
