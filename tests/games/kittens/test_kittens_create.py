from collections import Counter
from itertools import product

import pytest

from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Record

COMMON = ["young-noble", "country-kitten", "kitty-merchant", "soldiers-child", "apprent-hiss", "abandoned-kitten"]
STRANGE = ["meowge", "hooting-kitten", "were-kitten", "meowmy", "catnut", "future-kitten"]
ANIMALS = ["puppy", "sparrowchick", "raccoon", "bearcub", "kittenfish", "hoglet"]
TIERS = {
    "weak": (6, 1, {0}, {1}),
    "average": (8, 2, {1, 2}, {2, 3}),
    "strong": (10, 3, {2, 3}, {3, 4}),
    "very-strong": (12, 4, {3, 4}, {4, 5}),
}


def batch(game, count, method=None, **settings):
    maker = prepare(game, 7, method, settings)
    return [maker.make(seat + 1) for seat in range(count)]


def test_pregens_are_legal_and_every_split_and_childhood_occurs(game):
    splits, childhoods = set(), Counter()
    for character in batch(game, 2000):
        kitten = character.profile
        strong, smart, cute = (kitten.stats[key] for key in ("strong", "smart", "cute"))
        splits.add((strong, smart, cute))
        childhoods[kitten.portrait["childhood"]] += 1
        assert len(kitten.skills) == len(set(kitten.skills)) == 2
        assert len(kitten.spells) == len(set(kitten.spells)) == (4 if kitten.childhood == "Meowge" else 2)
        assert len(kitten.items) == len(set(kitten.items)) == (7 if kitten.childhood == "Bearcub" else 5)
        assert (character.derived["heart"], character.derived["furrendship"]) == (strong + smart, cute)
        group = {5: STRANGE, 6: ANIMALS}.get(kitten.rolled.group, COMMON)
        assert kitten.portrait["childhood"] == group[kitten.rolled.row - 1]
        assert kitten.trait
        assert 0 < len(kitten.personality) <= 70
        assert check_character(character) == []
    assert splits == {split for split in product(range(1, 6), repeat=3) if sum(split) == 8}
    assert len(splits) == 18
    assert len(childhoods) == 18
    assert sum(childhoods[key] for key in COMMON) / 2000 == pytest.approx(4 / 6, abs=0.04)


def test_extras_keep_to_their_tier(game):
    seen = set()
    for character in batch(game, 600, "foe"):
        extra = character.profile
        points, skills, spells, items = TIERS[extra.tier]
        seen.add(extra.tier)
        assert (sum(extra.stats.values()), len(set(extra.skills))) == (points, skills)
        assert len(set(extra.spells)) in spells
        assert len(set(extra.items)) in items
        assert character.derived["heart"] == extra.stats["strong"] + extra.stats["smart"]
        assert character.derived["furrendship"] == 0
        assert extra.portrait["childhood"] == "none"
        assert check_character(character) == []
    assert seen == set(TIERS)


@pytest.mark.parametrize("method", ["point-buy", "foe"])
def test_two_hundred_are_individuals_who_read_back(game, method):
    made = batch(game, 200, method)
    assert len(set(game.names(method))) >= 300
    assert len({character.name for character in made}) == 200
    assert len({character.profile.personality for character in made}) > 160
    for character in made[:20]:
        data = character.to_dict()
        del data["game"]
        assert read_character(game, Record(data)) == character


def test_extras_are_many_kinds_of_animal(game):
    kinds = Counter(extra["portrait"]["kind"] for extra in batch(game, 200, "foe"))
    assert len(kinds) >= 12 and kinds["kitten"] < 50


@pytest.mark.parametrize(
    ("written", "kind"),
    [
        ({"name": "Barn Owl"}, "owl"),
        ({"name": "Old Tom", "looks": "a cat-hating red fox"}, "fox"),
        ({"name": "Foxy", "looks": "a fat tabby"}, "kitten"),
        ({"name": "Smaug", "looks": "a ginger dragon"}, "stranger"),
    ],
)
def test_an_extra_is_drawn_as_what_is_written(game, written, kind):
    assert game.fixed_looks({"method": "foe", **written})["kind"] == kind
    assert batch(game, 1, "foe", **written)[0]["portrait"]["kind"] == kind


def test_picks_lean_towards_strengths(game):
    strong, smart = batch(game, 150, strong=5), batch(game, 150, smart=5)
    for key, pick in (("skills", "Scratch"), ("spells", "Earthworks")):
        assert sum(pick in each[key] for each in strong) > 3 * sum(pick in each[key] for each in smart)


def test_flavour_changes_no_scores(game, under):
    other = under({"flavour": {"names": ["Tom"], "habits": ["naps"], "items": ["sock"]}})
    assert [each["stats"] for each in batch(other, 30)] == [each["stats"] for each in batch(game, 30)]


def test_what_is_set_is_kept(game):
    for kitten in batch(game, 30, cute="5", skills="cook", items="kazoo", trait="Peckish", childhood="soldiers child"):
        assert (kitten["stats"]["cute"], kitten["trait"], kitten["childhood"]) == (5, "Peckish", "Soldier's Child")
        assert (kitten["skills"][0], len(kitten["skills"])) == ("Cook", 2)
        assert kitten["items"] == ["kazoo", "armor", "spear", "healing balm", "pipe"]
        assert "rolled" not in kitten.to_dict()


@pytest.mark.parametrize(
    ("method", "settings", "key", "expected"),
    [
        (None, {"spells": "Care;Fearless;Long View"}, "childhood", "Meowge"),
        (None, {"items": "a;b;c;d;e;f"}, "childhood", "Bearcub"),
        (None, {"cattribute": "disguise"}, "childhood", "Catnut"),
        ("foe", {"tier": "Very Strong"}, "tier", "very-strong"),
        ("foe", {"strong": 5, "smart": 5}, "tier", "very-strong"),
        ("foe", {"strong": 1, "smart": 1, "spells": ""}, "tier", "weak"),
        ("foe", {"spells": "Care;Fearless;Long View;Bug Swarm;Quick Fix"}, "tier", "very-strong"),
    ],
)
def test_the_rest_is_chosen_to_fit(game, method, settings, key, expected):
    assert {each[key] for each in batch(game, 15, method, **settings)} == {expected}


@pytest.mark.parametrize(
    ("method", "settings", "code"),
    [
        (None, {"strong": 6}, "out-of-range"),
        (None, {"strong": 4, "smart": 4}, "impossible-scores"),
        (None, {"strong": 1, "smart": 1}, "impossible-scores"),
        (None, {"skills": "Cook;Scratch;Herbology"}, "over-budget"),
        (None, {"skills": "Cook;Cook"}, "chosen-twice"),
        (None, {"spells": "Erthworks"}, "unknown-spell"),
        (None, {"childhood": "Pupy"}, "unknown-childhood"),
        (None, {"childhood": "Puppy", "spells": "Care;Fearless;Long View"}, "over-budget"),
        (None, {"spells": "Care;Fearless;Long View", "items": "a;b;c;d;e;f"}, "no-childhood-fits"),
        (None, {"tier": "weak"}, "tier-on-a-kitten"),
        ("foe", {"tier": "waek"}, "unknown-tier"),
        ("foe", {"tier": "weak", "spells": "Care"}, "over-budget"),
        ("foe", {"strong": 1, "smart": 1, "cute": 1}, "no-tier-fits"),
    ],
)
def test_impossible_choices_say_why(game, method, settings, code):
    with pytest.raises(SheetgenError) as raised:
        batch(game, 1, method, **settings)
    assert raised.value.problems[0].code == code


def test_a_fair_party_has_one_from_each_rare_group(game, pip):
    party = [pip(childhood="Meowge").profile, pip().profile]
    fitting = {key for key in COMMON + STRANGE + ANIMALS if game.fits_party(pip(childhood=key).profile, party)}
    assert fitting == {*COMMON, *ANIMALS}
    assert next(iter(game.niches(party[0]).items())) == ("childhood", "Meowge")


def test_party_limits_yield_when_nothing_else_is_left(under, pip):
    game = under({"childhoods": dict.fromkeys(COMMON)})
    puppy = pip(game, childhood="Puppy").profile
    assert game.fits_party(puppy, [puppy])
    assert {each["rolled"]["group"] for each in batch(game, 30)} == {5, 6}
