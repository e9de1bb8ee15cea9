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
    ("changes", "severity", "field", "words"),
    [
        ({"stats": spread(1, 1, 3, 1, 0, 2)}, "rule", "stats", "8 of 7 points spent"),
        ({"stats": spread(0, 0, 3, 1, 0, 2)}, "rule", "stats", "6 of 7 points spent"),
        ({"stats": spread(0, 0, 4, 1, 0, 2)}, "rule", "stats.agility", "method: d20"),
        ({"stats": spread(0, 0, 99, 1, 0, 2), "method": "d20"}, "rule", "stats.agility", "no roll"),
        ({"method": "d20", "rolled": {"aura": 9}}, "rule", "stats.aura", "gives 1"),
        ({"method": "d20", "rolled": {"aura": 21}}, "rule", "rolled.aura", "cannot roll 21"),
        ({"method": "d20", "advantage": "aura"}, "rule", "advantage", "needs a disadvantage"),
        ({"skills": []}, "rule", "skills", "0 of 3 skills"),
        ({"skills": "Juggling, Whistling, Napping"}, "rule", "skills", "semicolons"),
        ({"skills": ["Yodelling", "yodelling", "Yodelling"]}, "rule", "skills", "3 times"),
        ({"skills": ["Navigaton", "Comedy", "History"]}, "note", "skills", "Did you mean Navigation"),
        ({"skills": ["Oldtech (expert)", "Comedy", "History"]}, "note", "skills", "list Oldtech 2 times"),
        ({"level": 2}, "note", "skills", "3 of 5 skills"),
        ({"items": list("abcdefgh")}, "note", "items", "8 items in 7 slots"),
        ({"now": {"level": 10}}, "rule", "now.level", "no level 10"),
        ({"now": {"life": 5}}, "rule", "now.life", "most of 4"),
        ({"now": {"fatigue": 6}}, "rule", "now.fatigue", "5 steps"),
        ({"now": {"aura": 6}}, "rule", "now.stats.aura", "above 5"),
        ({"now": {"aura": 1}}, "note", "now.stats.aura", "began with"),
        ({"now": {"learned": ["Navigation"]}}, "rule", "now.learned", "3 times"),
    ],
)
def test_each_fault_is_named_once(changes, severity, field, words):
    (problem,) = check_character(hero(**changes))
    assert (problem.severity, problem.field) == (severity, field)
    assert words in str(problem)


def test_absurd_heroes_still_have_derived_values():
    absurd = hero(stats=spread(*[99] * 6), level=500, skills=[], now={"fatigue": 99}, overrides={"life": "lots"})
    assert (absurd.derived["bonus"], absurd.derived["defense"]) == (4, 109)
    assert ("rule", "level") in findings(absurd)
