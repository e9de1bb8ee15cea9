from itertools import product

import pytest

from sheetgen.core.character import read_character
from sheetgen.core.checking import check_character, ledger_of
from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Record
from tests.games.cat.helpers import BISCUIT, TRAITS, biscuit, cost, faults, game, rolled


def test_a_plain_file_passes():
    cat = biscuit()
    assert faults(cat) == []
    assert cat.to_dict() == {"game": "cat", **BISCUIT}
    assert cat.derived["dice"] == dict(zip(TRAITS, (4, 3, 5, 3, 4, 4), strict=True))
    assert list(map(str, ledger_of(cat))) == ["0 of 3 lives spent on traits", "7 of 7 reputation points spent"]


def test_a_cat_as_people_type_it():
    typed = {
        "Name": "Biscuit",
        "Player": "Sam",
        "Traits": {"Claw": "4", "Coat": "Good", "FACE": "Best (5 dice)", "Fangs": "3 dice", "Legs": "4d6"},
        "Tail": 4,
        "Reputation": ["rat catcher 3", "High Jumper (2)", "Lap Warmer: 2"],
    }
    assert read_character(game(), Record(typed)) == biscuit()


def test_a_rolled_cat_reads_back():
    for cat in rolled(20):
        assert read_character(game(), Record({k: v for k, v in cat.to_dict().items() if k != "game"})) == cat


def test_exactly_the_legal_layouts_pass():
    passed = 0
    for layout in product(("best", "strong", "good"), repeat=6):
        found = faults(biscuit(stats=dict(zip(TRAITS, layout, strict=True))))
        assert found == ([("rule", "stats")] if cost(layout) is None else [])
        passed += not found
    assert passed == 246


@pytest.mark.parametrize(
    ("changes", "severity", "field", "code"),
    [
        ({"stats": {"claws": "best", "legs": "best"}}, "rule", "stats", "over-budget"),
        ({"stats": {"face": "strong"}}, "rule", "stats", "impossible-ranks"),
        ({"stats": {"coat": "hurt"}}, "rule", "stats.coat", "scarred-rank"),
        ({"reputations": "A 3; B 3; C 2"}, "rule", "reputations", "over-budget"),
        ({"reputations": "A 4; B 3"}, "rule", "reputations", "reputation-too-high"),
        ({"reputations": "Poet 3; poet 3; C 1"}, "rule", "reputations", "chosen-twice"),
        ({"reputations": "A 3"}, "note", "reputations", "under-budget"),
        ({"now": {"lives": 10}}, "rule", "now.lives", "too-many-points"),
        ({"now": {"magic_points": 8}}, "rule", "now.magic_points", "too-many-points"),
        ({"now": {"lives": 0}}, "note", "now.lives", "death-guideline"),
    ],
)
def test_each_fault_is_named(changes, severity, field, code):
    (problem,) = check_character(biscuit(**changes))
    assert (problem.severity, problem.field, problem.code) == (severity, field, code)


def test_a_misspelt_rank_gets_a_suggestion():
    with pytest.raises(SheetgenError, match="Did you mean strong"):
        biscuit(stats={"tail": "strnog"})


def test_a_veteran_passes():
    cat = biscuit(Current={"Scars": {"Tail": 7, "Legs": 99}, "Lives": 2, "Style": 40, "Magic": 5})
    assert faults(cat) == []
    assert (cat.derived["dice"]["tail"], cat.derived["dice"]["legs"], cat.derived["magic_points"]) == (2, 0, 5)


def test_an_override_raises_the_limit():
    assert faults(biscuit(now={"lives": 12}, overrides={"lives": 12})) == []


def test_any_profile_can_be_derived_and_checked():
    odd = game().profile_model(name="Odd", stats={"tail": "splendid", "wings": "best"})
    assert game().derive(odd)["magic_points"] == 5
    assert len([problem for problem in game().check(odd, "assign") if problem.severity == "rule"]) == 6


def test_a_foe_is_held_to_no_rule_of_creation():
    fox = biscuit(method="foe", stats=dict.fromkeys(TRAITS, "best"), reputations={"Hen Thief": 5})
    assert (faults(fox), ledger_of(fox)) == ([], [])


def test_only_a_cat_is_told_of_unspent_reputation():
    assert faults(biscuit(reputations={})) == [("note", "reputations")]
    assert faults(biscuit(reputations={}, kind="Barn owl")) == []
