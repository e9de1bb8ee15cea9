"""Fights, with dice that are given, against the two rules texts and the ruling for groups."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from sheetgen.core.play import TableDice
from sheetgen.core.streams import Stream
from sheetgen.games.odd_cats.fights import Fighter, play_round, take_hit, who_hits
from sheetgen.games.odd_cats.odds import fight_round

PASS, FAIL = 1, 20


def fighters(count, strength=10, nim=10, hp=20, **keys):
    return [Fighter({"str": strength, "nim": nim, "wrd": 10}, hp, **keys) for _ in range(count)]


def thrown(*faces):
    return TableDice(faces, Stream(0))


def hp_after(rules, cats, foes, *faces):
    """Plays a round that must use exactly these dice: saves, damage, then the referee's pick of a target."""
    play_round(rules, cats, foes, dice := thrown(*faces))
    assert (dice.unused, dice.rolled_here) == ([], [])
    return [cat.hp for cat in cats], [foe.hp for foe in foes]


@pytest.mark.parametrize(
    ("options", "saves", "hitters"),
    [
        ((), (3, 20, 20, 20), [0]),
        ((), (20, 20, 3, 9), [2, 3]),
        ((), (3, 20, 20, 9), [0, 3]),
        ((), (20, 20, 20, 20), [0, 1, 2, 3]),
        (("contested",), (3, 20, 20, 9), [3]),
        (("contested",), (3, 10, 20, 9), [0, 1]),
        (("contested",), (9, 20, 2, 9), [0, 2, 3]),
        (("contested",), (20, 20, 20, 20), [0, 1, 2, 3]),
    ],
)
def test_who_hits_in_a_group(game, options, saves, hitters):
    everyone = fighters(4)
    ours, theirs = who_hits(game(*options).rules, everyone[:2], everyone[2:], thrown(*saves))
    assert [everyone.index(fighter) for fighter in (*ours, *theirs)] == hitters


@pytest.mark.parametrize("options", [(), ("contested",)])
def test_a_duel_has_the_printed_chances(game, options):
    rules, seen = game(*options).rules, Counter()
    for saves in product(range(1, 21), repeat=2):
        ours, theirs = who_hits(rules, fighters(1, 13), fighters(1, 4, nim=9), thrown(*saves))
        seen[len(ours) - len(theirs)] += 1
    assert tuple(Fraction(seen[lead], 400) for lead in (1, 0, -1)) == fight_round(rules, 13, 9)


def test_only_the_highest_roll_of_a_side_lands(game):
    assert hp_after(game().rules, fighters(2), fighters(2), PASS, PASS, FAIL, PASS, 2, 5, 3, 2) == ([20, 17], [15, 20])


def test_a_swarm_deals_one_d10_and_the_cornered_cat_a_d4(game):
    rules, saves = game().rules, [PASS] * 4
    assert hp_after(rules, fighters(3), fighters(1, 16), *saves, 10, 4, 1) == ([16, 20, 20], [10])
    assert hp_after(rules, fighters(3), fighters(1, 16, big=True), *saves, 1, 6, 2, 6, 1) == ([12, 20, 20], [14])


@pytest.mark.parametrize(("effect", "left"), [(None, [17, 20]), ("pierce", [15, 20]), ("sweep", [17, 17])])
def test_moves(game, effect, left):
    assert hp_after(game().rules, fighters(2, nim=16), fighters(1, effect=effect), FAIL, FAIL, PASS, 5, 1)[0] == left


def test_advantage_lasts_for_one_save(game):
    cats, foes = fighters(1, advantage=True), fighters(1)
    assert hp_after(game().rules, cats, foes, FAIL, PASS, FAIL, 3) == ([20], [17]) and not cats[0].advantage


@pytest.mark.parametrize(
    ("roll", "save", "after"),
    [(4, (), (0, 10, False)), (7, (7,), (0, 7, False)), (7, (8,), (0, 7, True)), (14, (1,), (0, 0, True))],
)
def test_damage_past_hp_calls_for_a_save(game, roll, save, after):
    [cat] = fighters(1, hp=4)
    take_hit(game().rules, cat, roll, thrown(*save))
    assert (cat.hp, cat.stats["str"], cat.out) == after


@pytest.mark.parametrize("options", [(), ("contested",)])
def test_every_fight_ends_and_leaves_the_characters_alone(game, cat, options):
    ruleset, profile = game(*options), cat(*options).profile
    for foe, size in product(ruleset.rules.foes.values(), (1, 3, 6)):
        assert all(ruleset.fight([profile] * size, foe, Stream(seed)).rounds < 50 for seed in range(10))
    assert profile.current_stats == {"str": 10, "nim": 10, "wrd": 10}


def test_a_foe_of_ones_own_needs_only_what_matters(game):
    ours = game({"foes": {"boar": {"name": "Boar", "stats": {"str": 16}, "hp": 7}}})
    numbers = {"STR": "16", "NIM": "10", "WRD": "10", "HP": "7", "Armor": "0", "Damage": "d6+2"}
    assert ours.foe_block(ours.rules.foes["boar"]).numbers == numbers
