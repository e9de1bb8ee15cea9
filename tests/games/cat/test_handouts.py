"""The printed deck and handouts, against numbers typed from the rules text."""

from functools import cache
from itertools import product

import pytest

import sheetgen
from sheetgen import Options
from sheetgen.core.house_rules import HouseRules
from tests.games.cat.helpers import biscuit, game
from tests.pages import all_text, pages_of, squeezed

pytestmark = pytest.mark.slow

OPTIONS = ("gentle", "hyrule", "book-magic")
RANKS = [
    ("Best", 5, "Easy 97% Medium 81% Hard 50%", "Strong"),
    ("Strong", 4, "Easy 94% Medium 69% Hard 31%", "Good"),
    ("Good", 3, "Easy 88% Medium 50% Hard 13%", "Hurt"),
    ("Hurt", 2, "Easy 75% Medium 25% Hard 0%", "Crippled"),
]
TRAITS = (
    "Claws Fighting, climbing Coat Protection, persuasion Face Senses Fangs Fighting, carrying Legs Movement Tail Magic"
)
EVERY_RULE = {
    "traits": [TRAITS, "1 Best 5 dice 3 Strong 4 dice 2 Good 3 dice"],
    "reputations": ["Share 7 points among them, at most 3 in each", "adds 1 die for each of its ranks"],
    "risks": ["Evens are 2, 4, 6", "Easy 1 even Medium 2 evens Hard 3 evens", "On a failure, you say what happens"],
    "advantages": ["Each advantage that the player points out adds 1 die"],
    "style": [
        "Each even rolled above the difficulty earns 1 style point",
        "Declare points before rolling. Each counts as 1 even",
        "bought this way is not saved again",
        "rolled or bought, lets you show off",
    ],
    "scars": [
        "as many scars as the lowest odd die shows",
        "on one trait or several",
        "You have the last word",
        "Every 3 scars on a trait drop it a rank. Crippled cannot roll",
    ],
    "healing": ["Heal 1 scar as each scene starts, and 1 for each week"],
    "fighting": [
        "Both sides roll a trait, with reputation and advantages",
        "the defender takes 1 scar for each even of the difference",
        "1 attack and any number of defences",
        "It ends when one side gives up, or is beaten",
        "loses a die for every 3 scars, and is beaten when it has fewer than 2.†",
        "a target for each of its attacks at random",
        "A fight earns no style,†",
    ],
    "adventures": ["Each place is a scene", "Only “or take scars” is dangerous", "A Tail roll is a trick"],
    "lives": [
        "starts with 9 lives",
        "Before the roll. You succeed",
        "After the roll. Shrug off every scar that this round gave you",
        "Good to Strong costs 1; Strong to Best costs 2. Spend 3 at most",
    ],
    "magic": [
        "are 5 plus a bonus for the rank of Tail: Good +1, Strong +2, Best +3",
        "A trick costs 1 point and rolls Tail. Each extra die costs 1 point",
        "Sleep gives back 1 point for each unbroken hour",
        "Anything impossible that still seems just like a cat",
    ],
    "death": ["dies when it has 4 traits Crippled, or has spent its last life", "the player has the last word"],
    "advancement": ["Cats do not advance"],
    "setting": ["once in a thousand years", "Each cat has a duty", "Any creature", "envy, fear, laziness"],
    "rulings": ["† A failed roll with no odd die", "† The text gives opponents no dice", "† A trait climbs back"],
}
HOUSE = HouseRules(
    "ours",
    "cat",
    {
        "traits": {"whiskers": {"label": "Whiskers", "covers": "Hunches"}},
        "creation": {"ranks": {"good": 3}, "reputation_points": 9},
        "ranks": {"mythic": {"label": "Mythic", "dice": 6, "text": "Sung about on every roof."}},
        "difficulties": {"heroic": {"label": "Heroic", "evens": 5}},
        "scars": {"per_rank": 4},
        "lives": {"start": 12},
        "life_uses": {"rescue": {"label": "To the rescue", "text": "Take a friend's place in danger."}},
        "threats": {"owl": {"label": "Owl", "dice": 6, "text": "Never heard coming."}},
    },
)


@cache
def handout(reader, *rules, large_print=False):
    options = Options(paper="letter", large_print=large_print)
    return sheetgen.handout("cat", options, reader=reader, rules=rules).pdf()


@cache
def deck(*rules):
    """The text of each card, in the order of the page."""
    (page,) = pages_of(sheetgen.cards("cat", Options(paper="a4"), rules=rules).pdf())
    corners = [(10.5 + 63 * column, 16.5 + 88 * row) for row in range(3) for column in range(3)]
    return [page.text_in(x, y, x + 63, y + 88) for x, y in corners]


def missing(phrases, text):
    return [phrase for phrase in phrases if squeezed(phrase) not in text]


@pytest.mark.parametrize(("place", "row"), list(enumerate(RANKS)))
def test_each_rank_has_a_card(place, row):
    rank, dice, chances, below = row
    assert not missing([rank, f"Roll {dice} dice", chances, f"3 scars: drop to {below}", "Unofficial"], deck()[place])


def test_the_other_cards():
    crippled, succeed, dodge, upgrade, table = deck()[4:]
    assert not missing(["Cannot be rolled", "With 4 traits Crippled, your cat dies"], crippled)
    assert not missing(["Before the roll. You succeed"], succeed)
    assert not missing(["After the roll. Shrug off every scar"], dodge)
    assert not missing(["Good to Strong costs 1; Strong to Best costs 2. Spend 3 at most"], upgrade)
    assert not missing(["Best 5 Strong 4 Good 3 Hurt 2 Crippled no roll", "Before the roll", "After the roll"], table)


@pytest.mark.parametrize("large_print", [False, True])
def test_the_referee_has_every_rule(large_print):
    text = all_text(handout("referee", large_print=large_print))
    assert not missing([phrase for phrases in EVERY_RULE.values() for phrase in phrases], text)


def test_the_quick_reference_has_what_a_turn_needs():
    phrases = [
        TRAITS,
        "You need: Easy 1, Medium 2, Hard 3",
        "Best 5 dice Strong 4 dice Good 3 dice Hurt 2 dice Crippled no roll",
        "Medium 81% 69% 50% 25%",
        "take your lowest odd die in scars",
        "Every 3 scars",
        "1 scar for each even of the lead",
        "Pay 1 magic point and roll Tail",
        "4 traits Crippled",
        "A foe loses a die for every 3 scars",
        "Cats do not advance",
    ]
    assert not missing(phrases, all_text(handout("players")))


def test_the_chart_agrees_with_counting():
    def percent(hits, dice):
        return int(100 * sum(map(hits, product((0, 1), repeat=dice))) / 2**dice + 0.5)

    hard = " ".join(f"{percent(lambda roll: sum(roll) >= 3, dice)}%" for dice in range(2, 10))
    assert not missing([f"Hard {hard}"], squeezed(pages_of(handout("referee"))[3].text))


@pytest.mark.parametrize("evens", [[2, 4, 6], [5, 6], [1, 2, 3, 4, 5, 6]])
def test_the_dice_in_examples_show_what_their_captions_say(evens):
    shown = game(risks={"evens": evens}).reference()["examples"]
    for roll in (shown["success"], shown["failure"], shown["fight"]["attack"], shown["fight"]["defence"]):
        assert sum(face in evens for face in roll["dice"]) == roll["evens"]
    assert shown["failure"]["evens"] < shown["task"]["evens"] < shown["success"]["evens"]
    assert shown["failure"]["scars"] == min(set(shown["failure"]["dice"]) - set(evens), default=0)


def test_rule_options_change_every_word_that_they_should():
    referee = handout("referee", *OPTIONS)
    assert len(pages_of(referee)) == 4
    phrases = ["Good +3, Strong +4, Best +5", "Malice specters", "remlit", "Lizalfos", "tied to a reputation"]
    assert not missing(phrases, all_text(referee))
    everything = all_text(referee) + all_text(handout("players", *OPTIONS)) + "".join(deck(*OPTIONS))
    assert not [word for word in ("oggin", "Crippled", "Hurt", "catdies", "Death") if word in everything]


def test_house_rules_show_and_fit():
    options = Options(paper="letter")
    referee = sheetgen.handout("cat", options, reader="referee", rules=[HOUSE]).pdf()
    assert len(pages_of(referee)) == 4
    phrases = ["Whiskers Hunches", "Heroic 5 evens", "Share 9 points", "12 lives", "Every 4 scars", "Owl 6 dice"]
    assert not missing(phrases, all_text(referee))
    assert not missing(["Mythic 6 dice"], all_text(sheetgen.handout("cat", options, rules=[HOUSE]).pdf()))
    cards = all_text(sheetgen.cards("cat", options, rules=[HOUSE]).pdf())
    assert not missing(["Roll 6 dice", "4 scars: drop to Best", "Take a friend's place"], cards)


@pytest.mark.parametrize("rules", [OPTIONS, [HOUSE]])
def test_large_print_cards_fit_under_other_rules(rules):
    *_, table = pages_of(sheetgen.cards("cat", Options(large_print=True), rules=rules).pdf())
    assert table.find("Best 5 Strong 4 Good 3")


def test_the_party_shows_each_cat_as_play_has_left_it():
    veteran = biscuit(
        player="Samantha Okonkwo-Baker and her little brother Joe",
        now={"scars": {"face": 4}, "magic_points": 2, "style": 3},
    )
    wordy = biscuit(
        name="Sir <b>Reginald</b> " * 4, player="Alexandra Featherstonehaugh Cholmondeley", duty="Nap " * 60
    )
    _, page = pages_of(sheetgen.handout("cat", Options(paper="letter"), party=[veteran, wordy]).pdf())
    phrases = [
        "Player Samantha",
        "little brother Joe",
        "Rat Catcher +3, High Jumper +2, Lap Warmer +2",
        "Claws 4 Coat 3 Face 4 Fangs 3 Legs 4 Tail 4",
        "Magic 2 of 7 Style 3",
        "Sir <b>Reginald</b>",
        "Featherstonehaugh Cholmondeley",
    ]
    assert not missing(phrases, "".join(letter.text for letter in page.letters))


@pytest.mark.parametrize("reader", ["players", "referee"])
def test_both_handouts_have_the_notes_of_house_rules(reader):
    rules = HouseRules("ours", "cat", {}, notes=("Snacks earn a style point.",))
    text = all_text(sheetgen.handout("cat", Options(paper="letter"), reader=reader, rules=[rules]).pdf())
    assert not missing(["At our table Snacks earn a style point."], text)
