import pytest

from sheetgen.core.checking import check_character, ledger_of


def test_a_plain_kitten_passes(pip):
    assert check_character(pip()) == []
    assert str(ledger_of(pip())[0]) == "8 of 8 points spent"


def test_jacko_has_the_books_numbers(pip):
    derived = pip(stats={"strong": 1, "smart": 3, "cute": 4}).derived
    assert (derived["heart"], derived["furrendship"]) == (4, 4)


def test_spellings_are_forgiven(pip):
    typed = pip(stats=None, Abilities={"STR": "3", "Smart": 2, "cute": 3}, spells="the colour of grass; Cat’s eyes")
    assert typed == pip(spells=["The Color of Grass", "Cat's Eyes"])


@pytest.mark.parametrize(
    ("changes", "severity", "field", "code"),
    [
        ({"stats": {"strong": 4, "smart": 2, "cute": 3}}, "rule", "stats", "over-budget"),
        ({"stats": {"strong": 2, "smart": 2, "cute": 3}}, "rule", "stats", "under-budget"),
        ({"stats": {"strong": 6, "smart": 1, "cute": 1}}, "rule", "stats.strong", "out-of-range"),
        ({"childhood": "Contry Kitten"}, "rule", "childhood", "unknown-childhood"),
        ({"childhood": None}, "rule", "childhood", "no-childhood"),
        ({"childhood": "Meowge"}, "rule", "spells", "under-budget"),
        ({"cattribute": "Porter"}, "rule", "cattribute", "wrong-cattribute"),
        ({"skills": None}, "rule", "skills", "under-budget"),
        ({"skills": ["Cook", "Scrach"]}, "rule", "skills", "unknown-skill"),
        ({"items": list("abcdef")}, "rule", "items", "over-budget"),
        ({"items": ["hat"]}, "note", "items", "under-budget"),
        ({"trait": None}, "rule", "trait", "no-trait"),
        ({"trait": "Stuborn"}, "note", "trait", "invented-trait"),
        ({"rolled": {"group": 6, "row": 9}}, "note", "rolled", "not-as-rolled"),
        ({"now": {"heart": 6}}, "note", "now.heart", "over-maximum"),
        ({"now": {"strong": 99}}, "note", "now.stats.strong", "unusual-score"),
        ({"now": {"learned": ["Cook"]}}, "note", "now.learned", "already-known"),
    ],
)
def test_each_fault_is_named(pip, changes, severity, field, code):
    character = pip(**changes)
    [problem] = check_character(character)
    assert (problem.severity, problem.field, problem.code) == (severity, field, code)
    assert character.derived["heart"] > 0


def test_loot_over_the_carrying_limit_is_a_note(pip):
    [problem] = check_character(pip(taken=["kazoo"]))
    assert (problem.severity, problem.code) == ("note", "over-carrying-limit")
    assert check_character(pip(taken=["kazoo"], dropped=["big hat"])) == []
    assert check_character(pip(childhood="Bearcub", taken=["kazoo", "kite"])) == []


def test_a_typed_extra_needs_only_what_matters(pip):
    owl = {"method": "foe", "childhood": None, "trait": None, "spells": None, "skills": ["Scratch", "Swoop"]}
    assert check_character(pip(**owl, tier="very-strong")) == []
    assert {problem.code for problem in check_character(pip(**owl, tier="weak"))} == {"over-budget"}
    assert [problem.code for problem in check_character(pip(**owl | {"skills": ["Scrach"]}))] == ["unknown-skill"]


def test_a_veteran_passes(pip):
    now = {"stats": {"strong": 5}, "heart": 2, "max": {"heart": 6}, "injuries": ["4"], "xp": 3, "learned": ["Care"]}
    veteran = pip(now=now, trait="Peckish")
    assert check_character(veteran) == []
    assert veteran["now"]["injuries"] == ["Very serious injury"]
    assert veteran.derived["heart"] == 6


def test_a_tier_makes_an_extra_and_its_absence_is_hinted_at(pip):
    assert check_character(pip(childhood=None, trait=None, tier="average")) == []
    assert "foe" in check_character(pip(childhood=None, trait=None))[0].hint
