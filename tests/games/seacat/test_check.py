import pytest

from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character, ledger_of
from sheetgen.core.records import Record

from .helpers import findings, game, hero, roll, spread


def test_a_legal_hero_and_what_follows_from_it():
    orsolya = hero(level=0, notes="Owes a mule.")
    assert findings(orsolya) == []
    assert list(map(str, ledger_of(orsolya))) == ["7 of 7 points spent", "3 of 3 skills chosen"]
    assert [orsolya.derived[key] for key in ("bonus", "life", "defense", "item_slots")] == [1, 4, 13, 7]
    assert hero(armour=2).derived["defense"] == 15


@pytest.mark.parametrize(("level", "bonuses"), [(0, [2, 1]), (9, [8, 4])])
def test_an_expert_doubles_the_bonus(level, bonuses):
    assert [skill["bonus"] for skill in hero(level=level).derived["skill_bonuses"]] == bonuses


def test_keys_as_people_type_them():
    typed = {
        "Hero": "Orsolya",
        "STR": "0",
        "End": 1,
        "Agility (AGI)": "+3",
        "cha": 1,
        "Attributes": {"Aura": 0, "THO": 2},
    }
    typed |= {
        "Skill": "navigation; NAVIGATION; old tech",
        "Current Life": "2",
        "Current Agility": 1,
        "Current": {"Fatigue": 1},
    }
    assert read_character(game(), Record(typed)) == hero(now={"life": 2, "stats": {"agility": 1}, "fatigue": 1})


def test_a_rolled_hero_reads_back_unchanged():
    for each in roll(5, "d20", {"advantage": "aura", "level": 3}):
        data = each.to_dict()
        del data["game"]
        assert read_character(game(), Record(data)) == each


@pytest.mark.parametrize(
    ("changes", "severity", "field", "code"),
    [
        ({"stats": spread(1, 1, 3, 1, 0, 2)}, "rule", "stats", "over-budget"),
        ({"stats": spread(0, 0, 3, 1, 0, 2)}, "rule", "stats", "under-budget"),
        ({"stats": spread(0, 0, 4, 1, 0, 2)}, "rule", "stats.agility", "score-too-high"),
        ({"stats": spread(0, 0, 99, 1, 0, 2), "method": "d20"}, "rule", "stats.agility", "impossible-score"),
        ({"method": "d20", "rolled": {"aura": 9}}, "rule", "stats.aura", "not-as-rolled"),
        ({"method": "d20", "rolled": {"aura": 21}}, "rule", "rolled.aura", "impossible-roll"),
        ({"method": "d20", "advantage": "aura"}, "rule", "advantage", "unpaid-advantage"),
        ({"skills": []}, "rule", "skills", "too-few-skills"),
        ({"skills": "Juggling, Whistling, Napping"}, "rule", "skills", "too-few-skills"),
        ({"skills": ["Yodelling", "yodelling", "Yodelling"]}, "rule", "skills", "skill-taken-too-often"),
        ({"skills": ["Navigaton", "Comedy", "History"]}, "note", "skills", "invented-skill"),
        ({"skills": ["Oldtech (expert)", "Comedy", "History"]}, "note", "skills", "invented-skill"),
        ({"level": 2}, "note", "skills", "unused-skill-picks"),
        ({"items": list("abcdefgh")}, "note", "items", "overloaded"),
        ({"items": list("abcdef"), "weapon": "Halberd"}, "note", "items", "overloaded"),
        ({"items": list("abcde"), "taken": ["Heavy armor"]}, "note", "items", "overloaded"),
        ({"weapon": "Ray gun"}, "note", "weapon", "weapon-without-die"),
        ({"now": {"hero_dice": 2}}, "note", "now.hero_dice", "too-many-hero-dice"),
        ({"now": {"level": 10}}, "rule", "now.level", "no-such-level"),
        ({"now": {"life": 5}}, "rule", "now.life", "life-above-full"),
        ({"now": {"fatigue": 6}}, "rule", "now.fatigue", "fatigue-past-track"),
        ({"now": {"aura": 6}}, "rule", "now.stats.aura", "score-too-high"),
        ({"now": {"aura": 1}}, "note", "now.stats.aura", "score-raised"),
        ({"now": {"learned": ["Navigation"]}}, "rule", "now.learned", "skill-taken-too-often"),
    ],
)
def test_each_fault_is_named_once(changes, severity, field, code):
    (problem,) = check_character(hero(**changes))
    assert (problem.severity, problem.field, problem.code) == (severity, field, code)


@pytest.mark.parametrize(
    ("skills", "hint"),
    [
        ("Juggling, Whistling, Napping", "semicolons"),
        (["Navigaton", "Comedy", "History"], "Did you mean Navigation"),
        (["Oldtech (expert)", "Comedy", "History"], "list Oldtech 2 times"),
    ],
)
def test_a_slip_in_the_skills_gets_the_hint_that_mends_it(skills, hint):
    (problem,) = check_character(hero(skills=skills))
    assert hint in problem.hint


def test_a_typed_foe_is_held_to_no_rule_of_creation():
    monster = {"stats": spread(4, 3, 1, 0, 0, 0), "skills": ["Bite"]}
    assert findings(hero(name="Vome", **monster)) == findings(hero(method="foe", **monster)) == []
    assert ("rule", "stats") in findings(hero(name="Vome", player="Sam", **monster))


def test_absurd_heroes_still_have_derived_values():
    absurd = hero(stats=spread(*[99] * 6), level=500, skills=[], now={"fatigue": 99}, overrides={"life": "lots"})
    assert (absurd.derived["bonus"], absurd.derived["defense"]) == (4, 109)
    assert ("rule", "level") in findings(absurd)
