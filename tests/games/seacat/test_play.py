from dataclasses import replace

import pytest

from sheetgen.core.play import TableDice
from sheetgen.core.problems import SheetgenError
from sheetgen.core.streams import Stream
from sheetgen.storage.play import Play

from .helpers import findings, hero, refused


def after(character, *events):
    """The character after each event, which must leave it legal and fit a line of the log."""
    for event in events:
        verb, *arguments = event.split()
        ruleset, profile = character.ruleset, character.profile
        outcome = ruleset.verbs[verb].apply(ruleset, profile, arguments, TableDice([2], Stream(1)))
        character = replace(character, profile=profile.model_copy(update={"now": outcome.now}))
        assert 0 < len(outcome.change) < 70
        assert all(severity == "note" for severity, _ in findings(character))
    return character


@pytest.mark.parametrize(
    ("events", "now"),
    [
        (["damage AGI 3"], {"stats": {"agility": 0}}),
        (["damage agility 40"], {"stats": {"agility": 0}, "fatigue": 1}),
        (["damage aura 1"] * 2, {"stats": {"aura": 0}, "fatigue": 2}),
        (["damage Life 4"], {"life": 0}),
        (["damage life 3", "damage life 2"], {"life": 0, "fatigue": 1}),
        (["damage aura 1"] * 7, {"stats": {"aura": 0}, "life": 2, "fatigue": 5}),
        (["damage life 1", "damage agility 4", "rest"], {}),
        (["fatigue 5", "rest"], {"life": 2, "fatigue": 4}),
        (["fatigue 4", "rest"], {"fatigue": 3}),
        (["damage life 1", "level"], {"life": 7, "level": 1}),
        (["learn old tech", "learn Kite Flying", "learn kite flying"], {"learned": ["Oldtech", *["Kite Flying"] * 2]}),
        (["study surgery"] * 3, {"studying": {"Surgery": 3}}),
        (["study surgery"] * 4, {"learned": ["Surgery"]}),
        (["xp 40", "xp sight", "xp quest"], {"experience": 40 + 2 * 10 + 2 * 100}),
        (["xp 1,500"], {"experience": 1500}),
        (["level", "xp 5"], {"level": 1, "experience": 305}),
        (["hero-die gain"] * 2, {"hero_dice": 1}),
        (["level"] * 2 + ["hero-die gain"] * 3 + ["hero-die spend"], {"level": 2, "hero_dice": 1}),
        (["damage life 3", "hero-die gain", "hero-die heal"], {"life": 3, "hero_dice": 0}),
        (["damage life 1", "hero-die gain", "hero-die heal"], {"life": 4, "hero_dice": 0}),
        (["wield saber", "wear 3", "rest"], {"weapon": "Sabre", "armor": 3}),
        (["learn " + "z" * 99], {"learned": ["z" * 99]}),
    ],
)
def test_play(events, now):
    assert after(hero(), *events).to_dict().get("now", {}) == now


def test_derived_values_follow_play():
    veteran = after(hero(), *["level"] * 9, "damage agility 2", "fatigue 4")
    assert [veteran.derived[key] for key in ("bonus", "life", "life_limit", "defense")] == [4, 40, 20, 11]


def test_a_weapon_that_is_put_away_is_still_carried():
    armed = after(hero(weapon="Club", items=["Rope"]), "wield bow")
    assert (armed.derived["damage"], armed.ruleset.carried(armed.profile)) == ("d6+3", ["Rope", "Club"])


def test_rest_restores_a_score_that_was_raised_and_then_damaged():
    assert after(hero(now={"aura": 2}), "damage aura 1", "rest").profile.current_stats["aura"] == 2


def test_damage_starts_from_an_overridden_life():
    assert after(hero(overrides={"life": 10}), "damage life 3").profile.now.life == 7


@pytest.mark.parametrize(
    ("events", "code"),
    [
        (["damage agilty 1"], "unknown-stat"),
        (["level"] * 10, "highest-level"),
        (["hero-die heal"], "no-hero-die"),
        (["hero-die eat"], "unknown-use"),
        (["xp lots"], "unknown-award"),
        (["wield spoon"], "weapon-without-die"),
        (["learn navigation"], "already-expert"),
        (["fatigue 5", "fatigue"], "fatigue-at-end"),
    ],
)
def test_impossible_play(events, code):
    with refused(code):
        after(hero(), *events)


def test_damage_is_at_least_one():
    with pytest.raises(SheetgenError):
        after(hero(), "damage aura 0")


def test_a_profession_leaves_no_skills_to_learn():
    with refused("no-skills-to-learn"):
        after(hero("simple-skills", skills=["Soldier"]), "learn Comedy")


@pytest.mark.parametrize(
    ("events", "weapon", "left"), [([], "club", ["Rope"]), (["wield bow"], "bow", ["Rope", "Club"])]
)
def test_the_weapon_in_hand_can_be_dropped(events, weapon, left):
    armed = after(hero(weapon="Club", items=["Rope"]), *events)
    unarmed = Play("drop", [weapon]).apply(armed).character
    assert (unarmed.derived["damage"], unarmed.ruleset.carried(unarmed.profile)) == ("d3", left)
    assert Play("undo").apply(unarmed).character.profile == armed.profile
