from itertools import product
from statistics import fmean

import pytest

from sheetgen.core.streams import Stream
from sheetgen.generate.adventures import make_adventure, usable_plots
from sheetgen.generate.danger import fight_record
from tests.games.cat.helpers import TRAITS, biscuit, game, rolled


def foe(ruleset=None, **numbers):
    return type((ruleset or game()).rules.foes["rat"])(name="Thing", **numbers)


class Loaded:
    """Dice that fall as told: "E" is an even and "o" an odd."""

    def __init__(self, faces):
        self.faces = list(faces.replace(" ", ""))

    def chance(self, _):
        return self.faces.pop(0) == "E"

    def pick(self, items):
        return items[0]


@pytest.mark.parametrize(("dice", "scars"), [(1, 3), (2, 3), (3, 6), (7, 18)])
def test_a_foe_has_boxes_until_it_has_fewer_than_two_dice(dice, scars):
    [boxes] = game().foe_block(foe(dice=dice)).boxes
    assert (boxes.count, boxes.group) == (scars, 3)


def test_a_fight_played_by_hand():
    # Biscuit attacks with 4 dice and defends with 4. The foe has 3 dice, and 2 after its third scar.
    dice = Loaded("EEEE Eoo  EE oooo  EEEo oo")
    fight = game().fight([biscuit().profile], foe(dice=3), dice)
    assert (fight.won, fight.rounds, fight.harm, dice.faces) == (True, 2, 2 / 6, [])


def test_a_scarred_cat_defends_with_fewer_dice_and_backs_out():
    dice = Loaded("oooo ooo  EEE oooo  oooo ooo  EEE ooo")
    fight = game().fight([biscuit().profile], foe(dice=3), dice)
    assert (fight.won, fight.rounds, fight.harm, dice.faces) == (False, 2, 1, [])


def test_first_blows_agree_with_counting():
    felled = fmean(sum(roll[:4]) - sum(roll[4:]) >= 3 for roll in product((0, 1), repeat=6))
    fights = [game().fight([biscuit().profile], foe(dice=2), Stream(n)) for n in range(2000)]
    assert fmean(fight.rounds == 1 for fight in fights) == pytest.approx(felled, abs=0.02)


def test_a_fight_ends_even_when_every_roll_ties():
    ruleset = game(risks={"evens": [1, 2, 3, 4, 5, 6]})
    assert not ruleset.fight([biscuit(ruleset).profile], foe(dice=4), Stream()).won


def test_threats_in_house_rules_are_foes_too():
    threats = {"rat": None, "dog": {"dice": 8}, "wasp": {"label": "Wasp", "dice": 2, "text": "Jam."}}
    foes = game(threats=threats, foes={"rival": None, "envy": {"dice": 6}}).rules.foes
    assert not {"rat", "rival"} & foes.keys()
    assert (foes["dog"].dice, foes["dog"].origin, foes["envy"].dice) == (8, "house", 6)
    assert (foes["wasp"].name, foes["wasp"].dice, foes["wasp"].wants) == ("Wasp", 2, "Jam.")
    assert "bombchu" not in game("hyrule", threats={"bombchu": None}).rules.foes


def test_hyrule_has_foes_of_its_own_and_every_plot():
    ruleset = game("hyrule")
    foes = ruleset.rules.foes
    assert len(foes) >= 12 and {"bombchu", "deku-baba", "lizalfos"} <= foes.keys()
    assert all(each.wants and each.move and each.peace for each in foes.values())
    assert {fight_record(ruleset, each).danger for each in foes.values()} >= {"nuisance", "terror"}
    assert len(usable_plots(ruleset)) == len(usable_plots(game())) >= 12
    assert not [seed for seed in range(12) if "boggin" in str(make_adventure(ruleset, seed)).lower()]


def test_plots_name_only_real_traits_difficulties_and_cues():
    rules, plots = game().rules, game().plots
    reputations = [name for group in rules.flavour.reputations.values() for name in group]
    tricks = {trick.name for trick in rules.tricks.values()}
    assert plots.moments.keys() == {"duty", "reputation", "cat", *tricks}
    for place in (place for plot in plots.plots.values() for place in plot.places.values()):
        assert place.moments.keys() <= {*TRAITS, *rules.flavour.duties, *reputations}
        assert {place.test["trait"], place.test.get("or", "face")} <= set(TRAITS)
        assert place.test["difficulty"] in ("easy", "medium", "hard")


def test_a_test_follows_house_rules():
    test = {"trait": "coat", "or": "tail", "difficulty": "hard"}
    assert game().test_words(test) == "Coat or Tail, Hard: 3 evens (not dangerous)"
    assert game().test_words(test | {"failure": "scars"}) == "Coat or Tail, Hard: 3 evens, or take scars"
    fewer = game(traits={"coat": None}, creation={"ranks": {"good": 1}}, difficulties={"hard": {"evens": 4}})
    assert fewer.test_words(test) == "Tail, Hard: 4 evens (not dangerous)"


def test_a_cat_whose_duty_is_at_stake_gets_that_moment():
    party = [*rolled(3), biscuit(duty="Keep the bakery free of boggins")]
    stories = (make_adventure(game(), seed, party[-1:]) for seed in range(12))
    seed = next(story["seed"] for story in stories if story["plot"] == "bakery")
    assert "the bakery that Biscuit guards" in make_adventure(game(), seed, party)["moments"][-1]["text"]


@pytest.mark.parametrize(
    ("typed", "picture"),
    [
        ({"kind": "Barn owl"}, "owl"),
        ({"looks": "a huge grey badger with one ear"}, "unknown"),
        ({"kind": "Siamese"}, None),
        ({"looks": "Fox-red tabby, usually carrying a mouse"}, None),
        ({"looks": "as big as a dog"}, None),
        ({"kind": "Dog", "portrait": {"coat": "black"}}, None),
    ],
)
def test_a_typed_creature_is_not_drawn_as_a_cat(typed, picture):
    cat = biscuit(**typed)
    assert game().view(cat.profile, cat.derived)["foe_picture"] == picture
