from dataclasses import replace

import pytest

from sheetgen.core.play import TableDice
from sheetgen.core.streams import Stream
from tests.games.cat.helpers import biscuit, faults, game, refused


def play(cat, *lines, dice=()):
    """The cat after these events, and the outcome of the last."""
    for line in lines:
        verb, *arguments = line.split()
        outcome = cat.ruleset.verbs[verb].apply(cat.ruleset, cat.profile, arguments, TableDice(dice, Stream(1)))
        cat = replace(cat, profile=cat.profile.model_copy(update={"now": outcome.now}))
        assert len(outcome.change) < 70
        assert all(severity == "note" for severity, _ in faults(cat))
    return cat, outcome


def test_every_third_scar_drops_a_rank():
    cat, pools = biscuit(), []
    for _ in range(15):
        cat, _ = play(cat, "scar FACE 1")
        pools.append(cat.derived["dice"]["face"])
    assert pools == [5, 5, 4, 4, 4, 3, 3, 3, 2, 2, 2, 0, 0, 0, 0]


@pytest.mark.parametrize(("dice", "scars"), [((2, 5, 3), 3), ((5, 6), 5), ((3, 1, 4, 5, 5, 5), 1), ((2, 4), 0)])
def test_scars_are_the_lowest_odd_die(dice, scars):
    assert play(biscuit(), "scar legs", dice=dice)[0].profile.now.scars.get("legs", 0) == scars


def test_without_dice_the_trait_is_rolled():
    cat, dice = biscuit(), TableDice((), Stream(1))
    outcome = game().verbs["scar"].apply(game(), cat.profile, ["face"], dice)
    assert len(dice.rolled_here) == 5
    assert outcome.now.scars["face"] == min(face for face in dice.rolled_here if face % 2)


def test_healing_gives_the_rank_back():
    cat, outcome = play(biscuit(), "scar claws 3", "heal claws")
    assert outcome.change == "Healed 1 scar on Claws: Good to Strong"
    assert play(cat, "heal claws 9")[0].profile.now.scars == {}


def test_the_last_life_brings_the_death_guideline():
    cat, outcome = play(biscuit(stats={"coat": "strong"}), *["life"] * 7)
    assert (cat.profile.now.lives, outcome.advice) == (1, "")
    assert "dies" in play(cat, "life")[1].advice


@pytest.mark.parametrize(("options", "fate"), [((), "dies"), (("gentle",), "trots home")])
def test_four_crippled_traits_bring_the_guideline(options, fate):
    cat, outcome = play(biscuit(game(*options)), "scar coat 6", "scar fangs 6", "scar legs 9", "scar tail 8")
    assert fate not in outcome.advice
    assert fate in play(cat, "scar tail 1")[1].advice


def test_style_is_saved_and_spent():
    assert play(biscuit(), "style 4", "style -1", "spend style 2")[0].profile.now.style == 1


def test_sleep_restores_a_magic_point_an_hour_and_no_scars():
    cat, _ = play(biscuit(), "scar legs 1", "spend magic 5", "rest 2")
    assert cat.profile.now.magic_points == 4
    for line in ("rest", "rest 12"):
        now = play(cat, line)[0].profile.now
        assert (now.magic_points, now.scars) == (7, {"legs": 1})


def test_a_scarred_tail_holds_less_magic():
    assert play(biscuit(), "spend magic 1", "scar tail 6")[0].profile.now.magic_points == 5


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        (["scar tial 1"], "unknown-trait"),
        (["heal coat 1"], "no-scars"),
        (["scar coat 6", "scar coat"], "no-dice"),
        (["life"] * 10, "no-lives"),
        (["style -1"], "too-little-style"),
        (["style 0"], "no-change"),
        (["spend magic 8"], "too-little-magic"),
        (["spend fish 1"], "unknown-pool"),
    ],
)
def test_impossible_play_is_refused(lines, code):
    with refused(code):
        play(biscuit(), *lines)


@pytest.mark.parametrize(("options", "dead"), [((), True), (("gentle",), False)])
def test_a_cat_without_lives_is_dead_except_under_gentle(options, dead):
    cats = [biscuit(game(*options), now={"lives": lives}) for lives in (1, 0)]
    assert [cat.is_dead for cat in cats] == [False, dead]
