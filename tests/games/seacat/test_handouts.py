"""The printed deck and handouts, held against the rules text."""

from functools import cache
from itertools import product

import pytest

import sheetgen
from sheetgen import Options
from tests.pages import all_text, pages_of, squeezed

from .helpers import SKILLS, hero, spread

pytestmark = pytest.mark.slow

TARGETS = {"Trivial": 3, "Easy": 7, "Moderate": 11, "Hard": 15, "Very hard": 19}
TRACK = {
    "Grumpy": "No penalty",
    "Disadvantage": "the lowest of 2 rolls",
    "Half speed": "half your usual pace",
    "Half Life": "Life is halved",
    "Coma": "out of play",
}
FOR_EVERYONE = [
    "must be over the target. A tie fails.",
    "Needs a skill, and you have it d20 + stat + skill",
    "Needs a skill that you lack d20 + stat, with disadvantage",
    "Needs no skill d20 + stat",
    "Needs no skill, but one of yours fits d20 + stat + skill",
    "Anyone may try anything",
    "Advantage. Roll twice and keep the highest",
    "Disadvantage. Roll twice and keep the lowest",
    "from 0 to 5",
    *("Strength", "Endurance", "Agility", "Charisma", "Aura", "Thought"),
    "Luck is Charisma",
    "+1 at level 0–2, +2 at 3–5, +3 at 6–8, +4 at 9.",
    "Take a skill twice, and it adds bonus × 2",
    "Perfect Match (optional)",
    "After 1 week with a mentor",
    "test Thought over 11",
    "only 1 success, and a new skill takes 4",
    "Life is 4, plus 4 a level.",
    "Defense is 10 + Agility + armor.",
    "Item slots are 7 + Strength.",
    "Hero dice are d6s. Gain one as play starts and every 2 hours. Hold as many as your level, or at least 1",
    "change a roll just made, or heal (even at 0), by what it shows",
    "Once safe, a hero at 0 gets up with 1 Life",
    "any one hero rolls d6 + Agility, and one foe d6 + Bonus. The higher side goes first, and on a tie all act at once",
    "A turn is a move and an act",
    "Roll d20 + Strength (Agility at range) + any fitting skill, over Defense",
    "Damage is the weapon’s die + that stat + skill",
    "new sight gives d6 × 10, and a session’s progress on a quest d6 × 100",
    "below 0",
    "or at the end of the fatigue track",
    "restores stats and Life, and clears 1 step of fatigue.†",
    *(f"{number}. {name}." for number, name in enumerate(TRACK, 1)),
]
FOR_THE_REFEREE = [
    "You are the Cat",
    "an ability that fits the story",
    *(f"{way} {side}" for way in ("active", "passive", "dynamic") for side in ("physical", "mental")),
    "modifiers of classic fantasy games",
    "find a thing at market",
    "least lucky first, 9 times in 10. Warn the players",
    "Aura is not wisdom",
    "The whole group chooses",
    "7 points, at most 3 each",
    "roll d20 for each in order",
    "with advantage costs another with disadvantage",
    "Pick or invent 3",
    "at level 0, with bonus +1",
    "The loss is temporary, unless",
    "any damage to a stat at 0",
    "Some abilities and effects cause it too",
    "a curse block an ability, an infection oust a skill",
    "untie it from level",
    "experts for teaching it",
    "earn a living, takes training and needs practice",
    "Fighting and magic are skills",
    "proficiencies, tools and saves",
    "Whatever amuses the table",
    "is too broad",
    "Simpler skills (optional)",
    "memory transfer",
    "A simple one may take 2, and a difficult one 6",
    "2d4 or 2d6 weeks in one place",
    "scatter its mentors",
    "new paths",
    "A recipe takes 1 stone (a stone is an item slot†)",
    "takes 1 soap",
    "Spells take up item slots",
    "Golden Gutreaver Apothecary recipe, $1d20*",
    "takes d10 damage",
    "Standard Beauty Modification Biomechanics spell, Power 5, 1 week",
    "Beyond Natural Looks",
    "d4 fatigue and drops to 1 Life",
    "Lay Hands On Cats Cat Grooming spell, Power 1, 1 hour",
    "regains d6* Life. A roll of 6",
    "Roll for whom they strike",
    "Weapon (1 slot unless shown)",
    "One hero, unless it says otherwise",
    "whoever looks or asks, however the test went",
    "Only the steps are from a fan sheet",
    "roll 2d6 once. If it beats their Morale, they flee",
    *SKILLS.split("; "),
]
HOUSE_RULES = """
format: 1
game: seacat
name: ours
rules:
  creation: {points: 9}
  fatigue:
    dizzy: {name: Seeing double, effect: You cannot aim beyond a stone's throw., before: coma}
  targets:
    absurd: {number: 23}
  skills:
    kite_flying: {about: Read the wind}
"""


@cache
def handout(reader, *rules, **options):
    return sheetgen.handout("seacat", Options(paper="letter", **options), reader=reader, rules=rules).pdf()


def missing(phrases, pdf):
    printed = all_text(pdf).casefold()
    return [phrase for phrase in phrases if squeezed(phrase).casefold() not in printed]


def card_texts(pdf):
    """Nine poker cards stand in the middle of each page."""
    for page in pages_of(pdf):
        left, top = (page.size[0] - 3 * 63) / 2, (page.size[1] - 3 * 88) / 2
        for row, column in product(range(3), repeat=2):
            x, y = left + 63 * column, top + 88 * row
            if text := page.text_in(x, y, x + 63, y + 88):
                yield text


def test_the_quick_reference_has_the_rules_of_play():
    assert not missing([*FOR_EVERYONE, *(f"{number} {name}" for name, number in TARGETS.items())], handout("players"))


@pytest.mark.parametrize("options", [{}, {"large_print": True}])
def test_the_referee_has_every_rule(options):
    assert not missing(FOR_EVERYONE + FOR_THE_REFEREE, handout("referee", **options))


def test_the_tables_for_making_a_hero():
    rows = [
        "1–8 0 40% 16% 64% 9–14 1 30% 33% 27% 15–17 2 15% 23% 7% 18 3 5% 9% 1% 19 4 5% 9% 1% 20 5 5% 10% <1%",
        "Level† 0 1 2 3 4 5 6 7 8 9 Experience 0 300 750 1,500 3,000 6,000 12,500 25,000 50,000 99,999",
        "Bonus +1 +1 +1 +2 +2 +2 +3 +3 +3 +4",
        "Life 4 8 12 16 20 24 28 32 36 40 Skill picks 3 4 5 6 7 8 9 10 11 12",
    ]
    assert not missing(rows, handout("referee"))


def test_the_tables_for_a_fight():
    rows = [
        "d3 bare hands, rock d4 dagger, whip d6 club, axe, spear, staff, bow (ranged)",
        "d8 mace, sabre, crossbow (ranged) d10 halberd (2 slots) 2d6 great sword (2 slots)",
        "+2 Shield 1 +1 to +2 Light armor 1 +3 to +5 Medium armor 2 +6 to +8 Heavy armor 3",
        "Life 4 8 12 16 22 29 38 Defense 10 11 12 12 13 13 14 Morale 3 4 5 6 6 7 7",
        "Damage d4 d6 d8 d10 d12 d8+5 d10+6",
    ]
    assert not missing(rows, handout("referee"))


def test_the_corner_of_chances_agrees_with_brute_force():
    rows = [
        f"{name} {target}"
        + "".join(f"{sum(5 for die in range(1, 21) if die + add > target)}%" for add in (0, 1, 2, 3, 5))
        for name, target in TARGETS.items()
    ]
    assert not missing(rows, handout("referee"))


def test_daggers_are_few_and_spare_the_texts_own_rules():
    assert all_text(handout("players")).count("†") <= 5
    assert all_text(handout("referee")).count("†") <= 12
    assert all_text(sheetgen.sheets([hero()], Options(paper="letter")).pdf()).count("†") <= 6
    assert not missing(["below 0, take a step of fatigue. The steps"], handout("players"))
    assert not missing(["duelist also attacks with advantage"], handout("referee"))


def test_pages_are_full_and_light_on_ink():
    for page in pages_of(handout("referee")) + pages_of(handout("players")):
        foot = page.find("SEACAT by Luka Rejec")[0].top
        assert foot - max(letter.bottom for letter in page.letters if letter.bottom < foot) < 25
        assert page.darkness() <= 0.08


def test_each_step_has_a_card_and_one_card_has_them_all():
    fresh, *steps, damage, rest, whole = card_texts(sheetgen.cards("seacat", Options(paper="a4")).pdf())
    names = ["Fresh", *TRACK]
    for number, (card, (name, effect)) in enumerate(zip(steps, TRACK.items(), strict=True), 1):
        expected = [f"{number} {name}", effect, f"Rest: {names[number - 1]}", ", ".join(names[1:number])]
        assert all(squeezed(words) in card for words in expected), card
        assert squeezed(f"{number} {name}.") in whole and squeezed(effect) in whole
    assert "Next:Grumpy" in fresh and "÷2=" in steps[3] and "onestepoffatigue" in damage and "clears1step" in rest


def test_the_party_shows_full_scores_what_is_left_and_who_is_unluckiest():
    party = [
        hero(player="Sam <b>", level=3, now={"life": 13, "fatigue": 2}),
        hero(name="Tibor", stats=spread(2, 1, 0, 2, 1, 1), now={"stats": {"charisma": 0}}),
    ]
    page = pages_of(sheetgen.handout("seacat", Options(paper="a4"), party=party).pdf())[1]
    first, second = (page.text_in(0, top - 2, 210, top + 30) for top in (page.find(h.name)[0].top for h in party))
    for words in ("Sam <b>", "Level 3", "Defense 13", "Navigation +4; Oldtech +2", "damage d3", "Life 16 13"):
        assert squeezed(words) in first
    assert "STR0END1AGI3CHA1AUR0THO2" in first and first.count("×") == 2 and "×" not in second
    assert "LowestCharisma" in second and "LowestCharisma" not in first


def test_gentle_pages_leave_out_what_is_not_for_children():
    printed = all_text(handout("referee", "gentle"))
    assert "Fastasleep" in printed and "TeaBlending" in printed
    grim = ("Coma", "drugs", "GunRunning", "Narco", "Biomechanics", "herodies", "died", "poison", "infection")
    assert not [word for word in grim if word in printed]


def test_professions_replace_the_skills():
    pdf = handout("referee", "simple-skills")
    assert len(pages_of(pdf)) == 4 and not missing(["Soldier", "Wizard", "Cowherd", "Recipes and spells"], pdf)
    assert missing(["Spelunking", "with a mentor"], pdf) == ["Spelunking", "with a mentor"]


def test_house_rules_show_and_fit(tmp_path):
    path = tmp_path / "ours.yaml"
    path.write_text(HOUSE_RULES)
    referee, players = handout("referee", path), handout("players", path)
    assert not missing(["9 points", "Absurd 23", "The 41 skills", "Kite Flying", "5. Seeing double."], referee)
    assert not missing(["23 Absurd", "6. Coma."], players) and len(pages_of(referee)) == 4
    cards = list(card_texts(sheetgen.cards("seacat", rules=[path]).pdf()))
    assert "5Seeingdouble" in cards[5] and "Rest:Seeingdouble" in cards[6]


def test_large_print_has_a_page_each_for_stats_for_harm_and_for_tests():
    pdf = sheetgen.sheets([hero(items=["Rope"])], Options(paper="letter", large_print=True)).pdf()
    stats, harm, tests = (page.text_in(0, 0, *page.size) for page in pages_of(pdf))
    assert "Strength" in stats and "Thought" in stats
    assert "Coma" in harm and "1Rope" in harm
    assert "Navigation+2(expert)" in tests and "Studying" in tests
