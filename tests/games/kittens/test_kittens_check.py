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
    ("changes", "severity", "field", "words"),
    [
        ({"stats": {"strong": 4, "smart": 2, "cute": 3}}, "rule", "stats", "9 of 8 points spent"),
        ({"stats": {"strong": 2, "smart": 2, "cute": 3}}, "rule", "stats", "7 of 8 points spent"),
        ({"stats": {"strong": 6, "smart": 1, "cute": 1}}, "rule", "stats.strong", "from 1 to 5"),
        ({"childhood": "Contry Kitten"}, "rule", "childhood", "Did you mean Country Kitten"),
        ({"childhood": None}, "rule", "childhood", "needs a childhood"),
        ({"childhood": "Meowge"}, "rule", "spells", "2 of 4 spells"),
        ({"cattribute": "Porter"}, "rule", "cattribute", "Animal Companion"),
        ({"skills": None}, "rule", "skills", "0 of 2 skills"),
        ({"skills": ["Cook", "Scrach"]}, "rule", "skills", "Did you mean Scratch"),
        ({"items": list("abcdef")}, "rule", "items", "6 of 5 items"),
        ({"items": ["hat"]}, "note", "items", "1 of 5 items"),
        ({"trait": None}, "rule", "trait", "needs a trait"),
        ({"trait": "Stuborn"}, "note", "trait", "Did you mean Stubborn"),
        ({"rolled": {"group": 6, "row": 9}}, "note", "rolled", "does not give"),
        ({"now": {"heart": 6}}, "note", "now.heart", "maximum of 5"),
        ({"now": {"strong": 99}}, "note", "now.stats.strong", "99"),
        ({"now": {"learned": ["Cook"]}}, "note", "now.learned", "known already"),
    ],
)
def test_each_fault_is_named(pip, changes, severity, field, words):
    character = pip(**changes)
    [problem] = check_character(character)
    assert (problem.severity, problem.field) == (severity, field)
    assert words in str(problem)
    assert character.derived["heart"] > 0


def test_a_veteran_passes(pip):
    now = {"stats": {"strong": 5}, "heart": 2, "max": {"heart": 6}, "injuries": ["4"], "xp": 3, "learned": ["Care"]}
    veteran = pip(now=now, trait="Peckish")
    assert check_character(veteran) == []
    assert veteran["now"]["injuries"] == ["Very serious injury"]
    assert veteran.derived["heart"] == 6


def test_a_tier_makes_an_extra_and_its_absence_is_hinted_at(pip):
    assert check_character(pip(childhood=None, trait=None, tier="average")) == []
    assert "method: foe" in str(check_character(pip(childhood=None, trait=None))[0])
