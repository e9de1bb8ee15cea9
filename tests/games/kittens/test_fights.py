"""Catfights with loaded dice, against what the rules say must happen."""

import itertools

import pytest

from sheetgen.core.streams import Stream
from sheetgen.games.kittens.fights import Catfight
from sheetgen.games.kittens.tables import KittenFoe


class Loaded:
    """Always shows one face, and counts the six-sided dice."""

    def __init__(self, face):
        self.face, self.rolled = face, 0

    def die(self, sides):
        self.rolled += sides == 6
        return min(self.face, sides)


def catfight(kitten, face=1, **foe):
    dice = Loaded(face)
    return Catfight(kitten.ruleset.rules, [kitten.profile], KittenFoe(name="Foe", **foe), dice), dice


def test_kittens_go_first_unless_surprised(pip):
    # Three successes a roll: the foe's 4 Heart take a roll and a bought success, and Pip has 5.
    assert catfight(pip())[0].play().harm == 0
    assert catfight(pip(), ambush=True)[0].play().harm == pytest.approx(3 / 5)


def test_a_foe_that_blocks_or_acts_twice_wins(pip):
    assert not catfight(pip(), blocks=2)[0].play().won
    assert not catfight(pip(), ambush=True, actions=2)[0].play().won


@pytest.mark.parametrize(("helped", "hindered"), list(itertools.product([False, True], repeat=2)))
def test_advantage_and_disadvantage_cancel_and_last_one_roll(game, pip, helped, hindered):
    fight, _ = catfight(pip())
    (kitten,), fang = fight.kittens, game.rules.catfights["fang"]
    kitten.helped, kitten.hindered = helped, hindered
    assert [fight.roll(kitten, fang), fight.roll(kitten, fang)] == [3 + helped - hindered, 3]


def test_claws_cost_furrendship_and_a_weapon_rerolls(game, pip):
    fight, dice = catfight(pip(childhood="Soldier's Child"), face=6, catfight="claw")
    (kitten,) = fight.kittens
    fight.roll(kitten, game.rules.catfights["claw"])
    assert (kitten.furrendship, dice.rolled) == (2, 4 + 1)


def test_a_kitten_who_cannot_pay_for_claws_flees(pip, under):
    result = catfight(pip(under({"fighting": {"claw_cost": 4}})), catfight="claw")[0].play()
    assert (result.won, result.rounds, result.harm) == (False, 0, 0)


def test_every_fight_ends_with_one_side_out(game, pip):
    party = [pip().profile, pip(stats={"strong": 1, "smart": 5, "cute": 2}).profile] * 2
    for foe, seed in itertools.product(game.rules.foes.values(), range(20)):
        fight = Catfight(game.rules, party, foe, Stream(seed))
        fight.play()
        assert any(each.is_in for each in fight.kittens) != any(each.is_in for each in fight.foes)


def test_house_rules_change_foes_and_add_them(under):
    ours = under({"heart": {"bonus": 2}, "foes": {"hen": {"name": "Hen", "stats": {"strong": 3}}}})
    block = ours.foe_block(ours.rules.foes["hen"])
    assert (block.numbers, block.boxes[0].count) == ({"Strong": "3", "Smart": "2", "Cute": "2"}, 3 + 2 + 2)


@pytest.mark.parametrize(
    ("foe", "line"),
    [
        ({"skills": ["Hiss & Growl"]}, "Fang: Cute, 4d6. Claw: Smart, 3d6. Hiss & Growl."),
        ({"skills": ["Scratch"], "catfight": "claw"}, "Claw: Smart, 4d6. Scratch."),
    ],
)
def test_every_foe_has_a_roll_for_claws(game, foe, line):
    block = game.foe_block(KittenFoe(name="Hen", stats={"strong": 1, "smart": 3, "cute": 4}, **foe))
    assert block.line.split() == line.split()


def test_a_fight_in_which_nobody_can_be_hurt_is_given_up(pip, under):
    assert not catfight(pip(under({"fighting": {"damage": 0}})))[0].play().won
