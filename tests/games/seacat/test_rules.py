import json
import re

import pytest

from sheetgen.core.creation import prepare
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.nested import get_path, leaves, set_path
from sheetgen.core.problems import SheetgenError
from sheetgen.games.seacat import RULESET

from .helpers import SKILLS, findings, game, hero, roll


@pytest.mark.parametrize(
    ("path", "value"),
    {
        "max_stat": 5,
        "luck": {"origin": "source", "stat": "charisma", "attacked_first": 9, "out_of": 10},
        "learning.stat": "thought",
        "learning.target": "moderate",
        "learning.weeks_per_test": 1,
        "learning.successes_per_mentor": 1,
        "learning.successes": 4,
        "learning.simple_successes": 2,
        "learning.difficult_successes": 6,
        "learning.weeks_on_new_level": ["2d4", "2d6"],
        "hero_dice": {"origin": "borrowed", "dice": "d6", "hours": 2, "least_held": 1},
        "recipe_sizes": {"origin": "source", "recipe_stones": 1, "dose_soaps": 1},
        "examples.golden_gutreaver.price": "$1d20*",
        "examples.golden_gutreaver.dice": "d10",
        "examples.standard_beauty_modification.power": 5,
        "examples.standard_beauty_modification.dice": "d4",
        "examples.standard_beauty_modification.life_left": 1,
        "examples.lay_hands_on_cats.power": 1,
        "examples.lay_hands_on_cats.dice": "d6",
        "examples.lay_hands_on_cats.revives_on": 6,
    }.items(),
)
def test_numbers_of_the_text(path, value):
    assert get_path(game().plain_rules, path) == value


def test_tables_of_the_text():
    rules = game().rules
    assert "".join(stat.name[0] for stat in rules.stats.values()) == "SEACAT"
    assert [skill.name for skill in rules.skills.values()] == SKILLS.split("; ")
    assert [step.name for step in rules.fatigue.values()] == [
        "Grumpy",
        "Disadvantage",
        "Half speed",
        "Half Life",
        "Coma",
    ]
    assert [level for level, row in rules.levels.items() if row.origin == "source"] == ["0", "9"]
    assert [row.number for row in rules.targets.values() if row.origin == "source"] == [11]


@pytest.mark.parametrize("options", [(), ("gentle",), ("simple-skills",), ("gentle", "simple-skills")])
def test_shipped_rules_state_their_origins_and_quote_real_numbers(options):
    for path, value in leaves(game(*options).plain_rules).items():
        assert value != "house", path
        assert "{" not in str(value), path
    assert all(findings(each) == [] for each in roll(20, settings={"level": 9}, rules=options))


def test_gentle():
    grim = r"\b(drugs?|narco|gun|firearms|rifles|dead|died|coma|poisons?|flesh|skull|grisly|hallucination)\b"
    assert re.search(grim, json.dumps(game().plain_rules), re.IGNORECASE)
    assert not re.search(grim, str(list(leaves(game("gentle").plain_rules).values())), re.IGNORECASE)
    skills = game("gentle").rules.skill_list
    assert len(skills) == 40
    assert {skills[name].origin for name in set(skills) - set(SKILLS.split("; "))} == {"ruling"}


def test_simple_skills():
    heroes = roll(150, settings={"level": 5}, rules=["simple-skills"])
    assert {len(each["skills"]) for each in heroes} == {1}
    professions = {each["skills"][0] for each in heroes}
    assert professions > {"Soldier", "Wizard", "Cowherd"}
    assert not professions & set(SKILLS.split("; "))
    assert findings(hero("simple-skills")) == [("rule", "skills")]


def test_nine_points():
    nine = {"creation": {"points": "9"}}
    assert {sum(each["stats"].values()) for each in roll(30, rules=[nine])} == {9}
    assert findings(hero(nine)) == [("rule", "stats")]


def test_other_dice_for_stats():
    heroes = roll(100, "d20", rules=[{"stat_roll": {"dice": "2d6+6"}}])
    assert {score for each in heroes for score in each["stats"].values()} == {0, 1, 2, 3}


def test_new_rows_need_few_keys():
    ours = {"stats": {"luck": {}}, "skills": {"kite_flying": {}}, "fatigue": {"blisters": {"before": "half_speed"}}}
    rules = game(ours).rules
    assert rules.skill_list["Kite Flying"].origin == "house"
    assert list(rules.fatigue).index("blisters") == 2
    assert {len(each["stats"]) for each in roll(5, rules=[ours])} == {7}


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"creation": {"points": 19}}, "19 points cannot be spent"),
        ({"creation": {"max_stat": 6}}, "max_stat is 5"),
        ({"stats": {"agility": None}}, "defense: it refers to “agility”"),
        ({"stats": {"aura": {"name": "Thought"}}}, "two rows"),
        ({"stats": {"aura": {"short": "STR"}}}, "both"),
        ({"stat_roll": {"table": {"0": None}}}, "table starts at 9"),
        ({"stat_roll": {"table": {"2": {"lowest_roll": 3}}}}, "higher lowest_roll"),
        ({"levels": {"4": None}}, "level 4 is missing"),
        ({"levels": {"ten": {"bonus": 5}}}, "numbered"),
        ({"targets": {"moderate": None}}, "learning"),
        ({"fatigue": {"coma": {"before": "coma"}}}, "no other step"),
        ({"simple_skills": True, "advancement": {"skills_per_level": 5}}, "48 picks"),
        ({"flavour": {"names": []}}, "1 or more"),
    ],
)
def test_bad_house_rules_say_why(changes, words):
    with pytest.raises(SheetgenError, match=words):
        game(changes)


MECHANICS = [
    "max_stat", "creation", "stat_roll", "fair", "advancement", "expertise", "life", "defense", "item_slots", "rest",
    "tests.dice", "tests.advantage_rolls", "levels.0", "stats.aura", "fatigue.half_life", "flavour",
]  # fmt: skip


@pytest.mark.parametrize("part", MECHANICS)
def test_any_house_rule_works_or_is_refused(part):
    accepted = 0
    for path in leaves({part: get_path(game().plain_rules, part)}):
        for value in (0, 5, 10**9, [], "d2"):
            changes = {}
            set_path(changes, path, value)
            try:
                ruleset = RULESET([HouseRules("ours", "seacat", changes)])
            except SheetgenError as error:
                assert all(problem.message for problem in error.problems)
                continue
            accepted += 1
            for method in ruleset.methods:
                assert findings(prepare(ruleset, 1, method).make(1)) == [], changes
            assert all(0 <= chance <= 1 for table in ruleset.odds() for row in table.rows.values() for chance in row)
    assert accepted
