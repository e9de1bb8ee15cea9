import json

import pytest

from sheetgen.core.nested import get_path, leaves, set_path
from sheetgen.core.problems import SheetgenError
from tests.games.cat.helpers import biscuit, faults, game, rolled

FROM_THE_TEXT = {
    "ranks": {
        "best": {"dice": 5},
        "strong": {"dice": 4},
        "good": {"dice": 3},
        "hurt": {"dice": 2},
        "crippled": {"dice": 0},
    },
    "difficulties": {"easy": {"evens": 1}, "medium": {"evens": 2}, "hard": {"evens": 3}},
    "risks": {"die_sides": 6, "evens": [2, 4, 6], "advantage_dice": 1, "dice_per_reputation_rank": 1},
    "style": {"points_per_spare_even": 1, "evens_per_point": 1},
    "scars": {"per_rank": 3, "healed_per_scene": 1, "healed_per_week": 1},
    "fighting": {"attacks_per_round": 1, "scars_per_even": 1},
    "lives": {"start": 9},
    "magic": {"base_points": 5, "trick_cost": 1, "extra_die_cost": 1, "points_per_hour_asleep": 1},
    "death": {"crippled_traits": 4},
}


def test_numbers_are_those_of_the_text():
    expected = leaves(FROM_THE_TEXT)
    assert {path: get_path(game().plain_rules, path) for path in expected} == expected


@pytest.mark.parametrize("options", [(), ("gentle",), ("hyrule",), ("book-magic",), ("hyrule", "book-magic", "gentle")])
def test_options_roll_legal_cats_and_leave_no_gap_in_prose(options):
    ruleset = game(*options)
    assert all(faults(cat) == [] for cat in rolled(30, ruleset=ruleset))
    for path, value in leaves(ruleset.plain_rules).items():
        assert "{" not in str(value), path
        assert not (path.endswith(".origin") and value == "house"), path


def test_book_magic():
    points = [biscuit(game("book-magic"), stats={"tail": dice}).derived["magic_points"] for dice in (3, 4, 5, 2, 0)]
    assert points == [8, 9, 10, 5, 5]


def test_hyrule_has_remlits_and_no_boggins():
    assert "boggin" not in json.dumps(game("hyrule").plain_rules).lower()
    assert {cat.profile.kind for cat in rolled(40, ruleset=game("hyrule"))} == {"Cat", "Remlit"}


def test_gentle_prints_no_maiming_or_death():
    printed = [str(value) for path, value in leaves(game("gentle").plain_rules).items() if "aliases" not in path]
    assert not [text for text in printed if {"crippled", "dies", "death"} & set(text.lower().split())]


def test_house_rules_reach_creation_and_checking():
    ruleset = game(
        traits={"ears": {"label": "Ears"}},
        ranks={"legendary": {"label": "Legendary", "dice": 6}},
        creation={"ranks": {"good": 3}, "upgrade_costs": {"legendary": 3}, "reputation_points": 9},
    )
    cats = rolled(30, {"ears": "6 dice"}, ruleset)
    assert {(cat.derived["lives"], sum(cat.profile.reputations.values())) for cat in cats} == {(6, 9)}


def test_a_short_list_of_reputations_still_takes_every_point():
    groups = dict.fromkeys(game().rules.flavour.reputations) | {"mine": ["A", "B", "C"]}
    cats = rolled(50, ruleset=game(flavour={"reputations": groups}))
    assert all(faults(cat) == [] for cat in cats)


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"traits": {"coat": None}}, "must add up to the number of traits, 5"),
        ({"traits": {"tail": None}}, "magic.trait"),
        ({"traits": {"coat": {"label": "Face"}}}, "names both"),
        ({"ranks": {"good": None}}, "creation.ranks names “good”"),
        ({"ranks": {"hurt": None}}, "ranks.hurt.label"),
        ({"ranks": {"good": {"dice": 4}}}, "different number of dice"),
        ({"lives": {"start": 3}}, "less than lives.start"),
        ({"risks": {"evens": [8]}}, "faces of a d6"),
        ({"flavour": {"names": []}}, "1 or more"),
        ({"scars": {"per_rank": 0}}, "1 or more"),
    ],
)
def test_bad_house_rules_say_why(changes, why):
    with pytest.raises(SheetgenError, match=why):
        game(**changes)


@pytest.mark.parametrize("value", [None, 0, 10**9, []])
def test_any_changed_number_or_list_works_or_is_refused(value):
    paths = [path for path, old in leaves(game().plain_rules).items() if not isinstance(old, str)]
    refused = 0
    for path in paths:
        changes = {}
        set_path(changes, path, value)
        try:
            ruleset = game(**changes)
        except SheetgenError:
            refused += 1
            continue
        assert all(faults(cat) == [] for cat in rolled(3, ruleset=ruleset)), path
    assert refused
