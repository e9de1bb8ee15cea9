from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import product

import pytest

from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.nested import leaves, set_path
from sheetgen.core.play import TableDice
from sheetgen.core.problems import SheetgenError
from sheetgen.core.streams import Stream


def test_the_lists_are_whole(game):
    rules = game.rules
    assert [len(table) for table in (rules.skills, rules.traits, rules.childhoods, rules.kit)] == [24, 18, 18, 10]
    assert set(rules.flavour.manners) == set(rules.traits)
    assert {len(row.items) for row in rules.childhoods.values()} == {5}
    stats = {"tower": "strong", "great-hall": "strong", "craft": "smart", "country": "smart"}
    assert {key: path.stat for key, path in rules.paths.items()} == stats | {"city": "cute", "caravan": "cute"}
    levels = Counter((spell.path, spell.level) for spell in rules.spells.values())
    assert levels == {(path, level): 4 - level for path in rules.paths for level in (1, 2, 3)}


def test_catfights_follow_the_text(game):
    rules = game.rules
    assert list(rules.actions) == ["attack", "hinder", "defend", "help", "move", "interact"]
    assert [key for key, row in rules.actions.items() if row.aggressive] == ["attack", "hinder"]
    assert [row.stats for row in rules.catfights.values()] == [["strong", "cute"], ["strong", "smart"]]
    assert [row.stats for row in rules.escapes.values()] == [["smart"], ["cute"]]
    assert set(rules.fighting.model_dump(exclude={"origin"}).values()) == {1}


def test_every_spell_says_what_it_does(game):
    assert [spell.name for spell in game.rules.spells.values() if not spell.about] == []


def test_gentle_prints_charm_and_stores_the_usual_name(under, pip):
    gentle = under("gentle")
    kitten = pip(gentle, skills=["Cook", "Charm"])
    assert kitten["skills"] == ["Cook", "Seduce & Charm"]
    assert gentle.view(kitten.profile, kitten.derived)["skills"] == ["Cook", "Charm"]
    assert gentle.unview({"skills": ["Cook", "Charm"]}, None)["skills"] == ["Cook", "Seduce & Charm"]
    assert gentle.test_words({"stat": "cute", "difficulty": "medium", "skill": "seduce-and-charm"}).endswith(": Charm")


@pytest.mark.parametrize(
    ("rows", "die"),
    [
        (6, "d6"),
        (9, "d10 (again if over 9)"),
        (21, "d12, +12 if a coin shows heads (again if over 21)"),
        (40, "d20, +20 if a coin shows heads"),
        (100, "d100"),
    ],
)
def test_a_table_is_rolled_with_dice_that_exist(under, rows, die):
    longer = under({"injuries": {str(roll): {"name": f"Hurt {roll}"} for roll in range(7, rows + 1)}})
    assert longer.reference()["injury_die"] == die


def test_every_quoted_number_is_filled_in(game, under):
    for ruleset in (game, under("gentle")):
        assert [text for text in leaves(ruleset.plain_rules).values() if "{" in str(text)] == []


def test_the_books_chances(game):
    plain, advantage, *_ = game.odds()
    assert plain.rows["2"] == [Fraction(19, 27), Fraction(7, 27), Fraction(1, 27), 0]
    assert advantage.rows["2"][1] == Fraction(11, 27)


@pytest.mark.parametrize(("sides", "counts"), [(6, (3, 4, 2)), (4, (4, 5, 1))])
def test_odds_match_brute_force(under, sides, counts):
    tests = {"sides": sides, **dict(zip(("dice", "advantage", "disadvantage"), counts, strict=True))}
    *tables, boons = under({"tests": tests}).odds()
    for table, [boon], count in zip(tables, boons.rows.values(), counts, strict=True):
        rolls = list(product(range(1, sides + 1), repeat=count))
        assert boon == Fraction(sum(max(Counter(roll).values()) >= 3 for roll in rolls), len(rolls))
        for score in range(1, 6):
            hits = [sum(face <= score for face in roll) for roll in rolls]
            expected = [Fraction(sum(hit >= need for hit in hits), len(rolls)) for need in (1, 2, 3, 4)]
            assert table.rows[str(score)] == expected


def test_house_rules_reach_everything(under, pip):
    game = under(
        {
            "creation": {"points": 9},
            "heart": {"bonus": 2},
            "childhoods": {"pirate": {"name": "Pirate"}},
            "injuries": {7: {"name": "Bent whisker"}},
        }
    )
    pirate = prepare(game, 1, None, {"childhood": "pirate"}).make(1)
    assert (sum(pirate["stats"].values()), len(pirate["items"]), pirate["portrait"]["childhood"]) == (9, 5, "none")
    assert pirate.derived["heart"] == 9 - pirate["stats"]["cute"] + 2
    assert "8 of 9 points" in str(check_character(pip(game))[0])
    assert "d8" in game.plain_rules["catfights"]["claw"]["at_zero"]
    assert game.verbs["injury"].apply(game, pirate.profile, [], TableDice([7], Stream(1))).change == "Bent whisker"


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"creation": {"points": 16}}, "cannot add up"),
        ({"creation": {"min_score": 6}}, "more than max_score"),
        ({"creation": {"skills": 25}}, "the list has 24"),
        ({"creation": {"spells": 35}}, "meowge asks for 37 spells"),
        ({"creation": {"points": 10**9}}, "100 or less"),
        ({"tests": {"dice": 0}}, "1 or more"),
        ({"stats": {"cute": None}}, "not among the stats"),
        ({"skills": {"scratch": None}}, "catfights.claw.skills"),
        ({"skills": {"baking": {"name": "cook"}}}, "two skills"),
        ({"injuries": {3: None}}, "numbers 1 to 5"),
        ({"tiers": {"weak": {"min_spells": 2}}}, "more than max_spells"),
        ({"childhood_groups": {"animal": {"rolls": [5]}}}, "same roll twice"),
        ({"flavour": {"names": []}}, "1 or more"),
    ],
)
def test_bad_house_rules_are_refused(under, changes, why):
    with pytest.raises(SheetgenError, match=why):
        under(changes)


def test_any_house_rule_works_or_is_refused(game, under):
    stream, worked = Stream("house rules"), 0
    paths = list(leaves(game.rules.model_dump(mode="json")))
    sections = sorted({path.partition(".")[0] for path in paths})
    for _ in range(250):
        changes, section, ruleset = {}, stream.pick(sections), None
        path = stream.pick([path for path in paths if path.partition(".")[0] == section])
        set_path(changes, path, stream.pick([0, 1, 7, 20, 100, -1, None, [], ["x"], "", "x"]))
        with suppress(SheetgenError):
            ruleset = under(changes)
        if ruleset:
            worked += 1
            assert ruleset.odds()
            for method in ruleset.methods:
                problems = check_character(prepare(ruleset, 1, method).make(worked))
                assert [problem for problem in problems if problem.severity != "note"] == [], changes
    assert worked > 30
