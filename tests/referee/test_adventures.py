import json
import math
from collections import Counter
from itertools import combinations

import pytest
from pydantic import ValidationError

import sheetgen
from sheetgen.core.plots import Plot, Plots
from sheetgen.generate.adventures import make_adventure
from sheetgen.generate.maps import lay_out_map
from sheetgen.generate.wording import Wording
from tests.pages import page_texts


def story(seed=1, **details):
    return sheetgen.adventure("toy", seed=seed, **details).to_dict()


def codes(raised):
    return [problem.code for problem in raised.value.problems]


def test_a_seed_gives_one_adventure(toy, run):
    printed = json.loads(run("adventure toy --seed 7 --json").stdout)
    assert printed == story(7) == story("7")
    assert printed.keys() >= {"title", "hook", "places", "twist", "foes", "reward"}
    assert story((fresh := story(None))["seed"]) == fresh


def test_the_alternatives_vary_and_agree(toy):
    stories = [story(seed) for seed in range(30)]
    lairs = {(told["foes"][-1], told["places"][-1]["name"], told["truth"].split()[1]) for told in stories}
    assert lairs == {("spider", "The potting shed", "spider"), ("bat", "The hollow pear tree", "bat")}
    assert len({told["talk"]["name"] for told in stories}) == 2


def test_consecutive_seeds_go_through_every_plot(toy):
    ruleset = type(toy)()
    ruleset.plots = Plots(plots=dict.fromkeys("abcde", toy.plots.plots["dark-lamp"]))
    assert sorted(make_adventure(ruleset, seed)["plot"] for seed in range(41, 46)) == list("abcde")


def test_it_follows_rule_options_and_house_rules(house):
    assert "eaten" in json.dumps(story()) and "eaten" not in json.dumps(story(rules="gentle"))
    ours = story(rules=house(stat_dice="d8", knack_count=4, stats={"wing": "Flap"}))
    assert ours["places"][0]["test"] == "Roll Flap or less on a d8" and ours["reward"].endswith("its 4.")


def test_a_foe_that_house_rules_remove_is_never_met(house):
    assert {story(seed, rules=house(foes={"spider": None}))["foes"][-1] for seed in range(8)} == {"bat"}
    with pytest.raises(sheetgen.SheetgenError) as raised:
        story(rules=house(foes={"midge": None}))
    assert codes(raised) == ["no-foes-for-plots"]


def test_a_game_without_plots_says_so(toy):
    ruleset = type(toy)()
    ruleset.plots = Plots()
    with pytest.raises(sheetgen.UsageError) as raised:
        make_adventure(ruleset, 1)
    assert codes(raised) == ["no-plots"]


def test_a_party_is_spared_a_foe_that_would_overwhelm_it(toy):
    party = sheetgen.roll("toy", 4, seed=1)
    assert {story(seed, party=party)["foes"][-1] for seed in range(12)} == {"spider"}
    alone = story(party=sheetgen.roll("toy", seed=1, choices={"wing": 1}))
    assert alone["foe_details"][-1]["danger"] == "terror"


@pytest.mark.parametrize("size", [1, 3, 6, 12])
def test_everyone_gets_a_moment_and_they_are_spread_out(toy, size):
    party = sheetgen.roll("toy", size, seed=size)
    moments = story(party=party)["moments"]
    assert [member.name in moment["text"] for member, moment in zip(party, moments, strict=True)] == [True] * size
    assert max(Counter(moment["place"] for moment in moments).values()) <= math.ceil(size / 3) + (size > 3)


def test_a_moment_written_for_the_story_comes_first(toy):
    flier = sheetgen.roll("toy", seed=1, choices={"wing": 6, "dust": 1, "name": "de {glow}"})
    assert story(party=flier)["moments"][0]["text"].startswith("de {glow} is quick enough")


def test_a_crowd_is_refused(toy):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        story(party=sheetgen.roll("toy", 13, seed=1))
    assert codes(raised) == ["party-too-large"]


def test_a_placeholder_that_starts_a_sentence_gets_a_capital():
    wording = Wording({"owl": "the owl of {tree}", "tree": "the oak"}, {})
    assert wording.sentence("{owl} left. {tree} fell on {owl}: “{tree}!”") == (
        "The owl of the oak left. The oak fell on the owl of the oak: “The oak!”"
    )


def test_a_plot_whose_parts_disagree_is_refused(toy):
    plot = toy.plots.plots["dark-lamp"].model_dump()
    for change in ({"talk": plot["talk"] | {"at": "moon"}}, {"roles": plot["roles"] | {"unmet": [{"foe": "bat"}]}}):
        with pytest.raises(ValidationError):
            Plot.model_validate(plot | change)


@pytest.mark.parametrize("size", [(216, 82), (190, 89), (170, 134), (146, 116), (146, 156)])
@pytest.mark.parametrize("count", [3, 4])
def test_places_keep_apart_and_on_the_map(toy, size, count):
    for seed in range(6):
        told = story(seed) | {"land": "shore" if seed % 2 else "forest"}
        told["places"] = (told["places"] * 2)[:count]
        places = lay_out_map(told, *size, secrets=True)["places"]
        assert all(23 <= place["x"] <= size[0] - 23 and 17 <= place["y"] <= size[1] - 22 for place in places)
        assert all(abs(a["x"] - b["x"]) >= 38 or abs(a["y"] - b["y"]) >= 37 for a, b in combinations(places, 2))


@pytest.mark.parametrize("storeys", [[None] * 4, ["cellar"] * 4, ["attic", "ground", "upstairs", "cellar"]])
def test_indoors_each_place_has_a_room_and_a_hidden_one_leaves_no_trace(storeys):
    places = [{"symbol": "bed", "hidden": index == 3, "storey": storey} for index, storey in enumerate(storeys)]
    told = {"game": "toy", "seed": 1, "land": "indoors", "places": places}
    house = lay_out_map(told, 190, 90, secrets=True)
    on = {room["place"]["number"]: each["kind"] for each in house["storeys"] for room in each["rooms"] if room["place"]}
    assert sorted(on) == [1, 2, 3, 4] and [on[1], on[2]] == [storey or "ground" for storey in storeys[:2]]
    assert lay_out_map(told, 146, 150, secrets=False) == lay_out_map(told | {"places": places[:3]}, 146, 150, True)


def test_a_valley_has_one_river_past_every_place(toy):
    told = story() | {"land": "valley"}
    plan = lay_out_map(told, 190, 89, secrets=True)
    river = [tuple(map(float, point.split())) for point in plan["river"][1:].split("L")]
    assert all(any(math.dist((place["x"], place["y"]), point) < 1 for point in river) for place in plan["places"])


def test_one_sheet_for_the_referee_and_a_map_without_secrets(options):
    party = sheetgen.roll("toy", 4, seed=1)
    pages = sheetgen.adventure("toy", options, seed=1, party=party)
    front, back, for_players = page_texts(pages)
    assert "went willingly" in front and "The potting shed" in front
    assert all(member.name in back for member in party)
    assert "The lily pond" in for_players and "shed" not in for_players and "spider" not in for_players.lower()
