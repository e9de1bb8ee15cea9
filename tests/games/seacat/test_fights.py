"""Weapons, and fights played by the printed rules."""

import pytest

from sheetgen.core.streams import Stream
from sheetgen.games.seacat.tables import SeacatFoe

from .helpers import findings, game, hero, roll, spread


class LoadedDice(Stream):
    """Shows these faces in turn, each on the die that it names."""

    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def die(self, sides):
        wanted, face = self.rolls.pop(0)
        assert sides == wanted
        return face

    def pick(self, items):
        return items[0]


def fought(foe, *rolls):
    """A hero with attack +3, damage d6+3, Defense 13, 4 Life and a hero die worth 3.5, against a foe of level 1."""
    dice = LoadedDice(*rolls)
    fight = game().fight([hero(weapon="Bow").profile], SeacatFoe(name="Foe", **foe), dice)
    assert not dice.rolls
    return fight.won, fight.rounds, fight.harm


@pytest.mark.parametrize(
    ("changes", "attack", "damage"),
    [
        ({}, 1, "d3+1"),
        ({"weapon": "dagger"}, 1, "d4+1"),
        ({"weapon": "Crossbow"}, 3, "d8+3"),
        ({"weapon": "Greatsword", "skills": ["Showfighting"] * 2}, 3, "2d6+3"),
        ({"weapon": "Bow", "skills": ["Showfighting", "Nomad Raiding"], "level": 9}, 7, "d6+7"),
        ({"weapon": "Sabre", "skills": ["Sabre Dancing"]}, 2, "d8+2"),
        ({"weapon": "Ray gun 2d4+1 (ranged)"}, 3, "2d4+4"),
        ({"weapon": "Ray gun"}, 1, ""),
        ({"items": ["Club sandwich", "Horn bow"]}, 3, "d6+3"),
        ({"items": ["Horn bow"], "dropped": ["Horn bow"], "taken": ["Mace"]}, 1, "d8+1"),
        ({"weapon": "Bow", "now": {"agility": 0}}, 0, "d6"),
    ],
)
def test_attack_and_damage_add_the_stat_and_a_fitting_skill(changes, attack, damage):
    derived = hero(stats=spread(1, 0, 3, 1, 0, 2), **changes).derived
    assert (derived["attack"], derived["damage"]) == (attack, damage)


HERO_FIRST, TIE, FOE_FIRST = ((6, 6), (6, 1)), ((6, 1), (6, 3)), ((6, 1), (6, 6))


def test_a_foe_at_no_life_is_out_before_it_can_strike():
    assert fought({}, *HERO_FIRST, (20, 9), (6, 5), (6, 1), (6, 1)) == (True, 1, 0)


def test_a_roll_that_only_equals_defense_misses():
    rolls = *HERO_FIRST, (20, 8), (20, 12), *HERO_FIRST, (20, 9), (6, 5), (6, 1), (6, 1)
    assert fought({}, *rolls) == (True, 2, 0)


def test_a_hero_die_heals_at_no_life_but_only_once():
    rolls = *FOE_FIRST, (20, 13), (6, 4), (6, 2), (20, 1), *FOE_FIRST, (20, 13), (6, 2)
    assert fought({}, *rolls) == (False, 2, 1)


def test_on_a_tie_a_foe_that_falls_still_strikes():
    assert fought({}, *TIE, (20, 9), (6, 5), (6, 1), (6, 1), (20, 13), (6, 1)) == (True, 1, pytest.approx(1 / 7.5))


def test_a_foe_flees_only_when_the_dice_beat_its_morale():
    assert fought({}, *HERO_FIRST, (20, 9), (6, 1), (6, 2), (6, 3)) == (True, 1, 0)
    stays = *HERO_FIRST, (20, 9), (6, 1), (6, 2), (6, 2), (20, 1)
    assert fought({}, *stays, *HERO_FIRST, (20, 9), (6, 1)) == (True, 2, 0)


def test_an_ambush_goes_first_and_a_hero_die_heals():
    rolls = *HERO_FIRST, (20, 20), (6, 3), (6, 2), (20, 9), (6, 1), (6, 6), (6, 6)
    assert fought({"ambush": True}, *rolls) == (True, 1, pytest.approx(4.5 / 7.5))


def share_won(level, **foe):
    heroes = [each.profile for each in roll(100, settings={"level": level})]
    foes, ruleset = SeacatFoe(name="Foe", level=level, count=3, **foe), game()
    return sum(ruleset.fight(heroes[n % 25 * 4 :][:4], foes, Stream(n)).won for n in range(150)) / 150


@pytest.mark.parametrize("level", range(7))
def test_four_heroes_beat_three_foes_of_their_level_two_times_in_three(level):
    assert share_won(level) >= 2 / 3


def test_the_second_editions_bonus_would_not_be_fair():
    assert share_won(6, bonus=8) < 1 / 2


def test_a_fight_that_nobody_can_win_ends():
    party = [hero(armor=50).profile]
    assert not game().fight(party, SeacatFoe(name="Wall", defense=99), Stream(1)).won


def test_a_referees_foe_takes_its_numbers_from_its_level():
    ruleset = game({"foes": {"sand_shark": {"level": 3, "defense": 9}}})
    block = ruleset.foe_block(ruleset.rules.foes["sand_shark"])
    assert (block.numbers["Defense"], block.numbers["Damage"], block.boxes[0].count) == ("9", "d10", 16)


def test_house_rules_may_still_remove_a_stat_that_fights_use():
    leaning = {
        table: {key: {"leans_on": "thought"} for key in game().plain_rules[table]}
        for table in ("skills", "professions")
    }
    ours = {"stats": {"agility": None, "aura": None}, "defense": {"stat": "endurance"}, **leaning}
    (pregen,) = roll(1, rules=[ours])
    assert findings(pregen) == []
    assert all(
        pregen.ruleset.fight([pregen.profile], foe, Stream(1)).rounds for foe in pregen.ruleset.rules.foes.values()
    )
