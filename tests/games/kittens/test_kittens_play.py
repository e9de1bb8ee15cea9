from dataclasses import replace

import pytest

from sheetgen.core.checking import check_character
from sheetgen.core.play import TableDice
from sheetgen.core.problems import SheetgenError
from sheetgen.core.streams import Stream


def outcome_of(character, command, *dice):
    verb, *arguments = command.split()
    game = character.ruleset
    return game.verbs[verb].apply(game, character.profile, arguments, TableDice(dice, Stream(1)))


def play(character, command, *dice):
    outcome = outcome_of(character, command, *dice)
    after = replace(character, profile=character.profile.model_copy(update={"now": outcome.now}))
    assert 0 < len(outcome.change) < 70
    assert "{" not in outcome.advice
    assert check_character(after) == []
    return after


@pytest.mark.parametrize(
    ("command", "roll", "name", "stats", "heart"),
    [
        ("injury", 1, "Bruises", {}, 5),
        ("injury", 2, "Minor injury", {}, 5),
        ("injury cute", 3, "Major injury", {}, 5),
        ("injury", 4, "Very serious injury", {"strong": 2}, 5),
        ("injury cute", 4, "Very serious injury", {"cute": 2}, 5),
        ("injury heart", 4, "Very serious injury", {}, 4),
        ("injury cute", 5, "Critical injury", {"cute": 2}, 4),
        ("injury smart", 5, "Critical injury", {"smart": 1}, 4),
        ("injury", 6, "Death", {}, 5),
    ],
)
def test_each_consequence(pip, command, roll, name, stats, heart):
    hurt = play(pip(), command, roll)
    now = hurt.profile.now
    assert (now.injuries, now.stats, now.heart, hurt.derived["heart"]) == ([name], stats, 0, heart)


@pytest.mark.parametrize("options", [["gentle"], ["book-injuries"], ["gentle", "book-injuries"]])
def test_the_books_injuries_kill_nobody(pip, under, options):
    kitten = pip(under(*options))
    assert "a day" in outcome_of(kitten, "injury", 4).advice
    assert outcome_of(kitten, "injury", 5, 3).change == "Critical injury: out 3 days"
    assert [play(kitten, "injury", roll).derived["heart"] for roll in (4, 5)] == [5, 5]
    worst = play(play(kitten, "injury cute", 6, 2), "rest")
    assert (worst.profile.now.stats, worst.derived["heart"]) == ({"cute": 2}, 5)
    assert "Death" not in str(kitten.ruleset.plain_rules["injuries"])


def test_injuries_leave_the_last_points(pip):
    kitten = pip()
    for _ in range(9):
        kitten = play(kitten, "injury", 5)
    assert (kitten.profile.now.stats, kitten.derived["heart"]) == ({"strong": 1, "smart": 1, "cute": 1}, 1)


def test_an_injury_costs_only_what_its_row_says(pip, under):
    assert play(pip(), "injury cute", 4).derived["furrendship"] == 3
    assert play(pip(under("gentle")), "injury strong", 6, 1).derived["heart"] == 5


@pytest.mark.parametrize(("roll", "heart"), [(4, 5), (5, 4)])
def test_buying_back_a_lost_point_adds_no_heart(pip, roll, heart):
    mended = play(play(pip(now={"xp": 20}), "injury strong", roll), "buy strong")
    assert (mended.profile.current_stats["strong"], mended.derived["heart"]) == (3, heart)
    assert play(mended, "buy strong").derived["heart"] == heart + 1


def test_hurt_takes_heart_down_to_nothing(pip):
    bruised = play(pip(), "hurt 2")
    assert (bruised.profile.now.heart, bruised.derived["heart"]) == (3, 5)
    assert outcome_of(bruised, "hurt 2").advice == ""
    assert play(bruised, "hurt 9").profile.now.heart == 0
    assert "Roll a d6" in outcome_of(bruised, "hurt 3").advice


def test_only_death_is_dead(pip, under):
    assert play(pip(), "injury", 6).is_dead
    assert not play(pip(), "injury", 5).is_dead
    assert not play(pip(under("gentle")), "injury", 6, 1).is_dead


def test_rest(pip):
    tired = pip(now={"heart": 0, "furrendship": 1, "injuries": ["2", "3", "4"]})
    lunch, night, end = (play(tired, command).profile.now for command in ("rest lunch", "rest", "rest adventure"))
    assert (lunch.heart, lunch.furrendship, night.heart, night.furrendship) == (1, 1, 1, 2)
    assert night.injuries == ["Major injury", "Very serious injury"]
    assert end.injuries == ["Very serious injury"]
    assert play(pip(now={"heart": 5}), "rest").profile.now.heart == 5


def test_experience_buys_abilities_skills_and_spells(pip):
    kitten = play(pip(), "injury heart", 4)
    for command in ("xp 10", "xp 3", "buy strong", "buy hiss and growl", "buy first aid"):
        kitten = play(kitten, command)
    now = kitten.profile.now
    assert (now.xp, now.stats, now.learned) == (13 - 8 - 2 - 2, {"strong": 4}, ["Hiss & Growl", "First Aid"])
    assert kitten.derived["heart"] == 4 + 2 - 1


@pytest.mark.parametrize(
    ("now", "command", "code"),
    [
        ({"xp": 5}, "buy smart", "too-little-experience"),
        ({"xp": 50, "cute": 5}, "buy cute", "at-highest-score"),
        ({"xp": 5}, "buy cook", "already-known"),
        ({"xp": 5}, "buy herbolgy", "unknown-lesson"),
        ({"injuries": ["Death"]}, "rest", "dead"),
        ({"smart": 1}, "injury smart", "at-lowest-score"),
        ({}, "injury tail", "unknown-loss"),
        ({}, "rest lunhc", "unknown-rest"),
    ],
)
def test_impossible_play_is_refused(pip, now, command, code):
    with pytest.raises(SheetgenError) as raised:
        outcome_of(pip(now=now), command, 4)
    assert raised.value.problems[0].code == code
