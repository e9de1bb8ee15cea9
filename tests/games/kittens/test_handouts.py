"""The printed decks and handouts, against values typed from the rules."""

import itertools
import re
from functools import cache

import pytest

import sheetgen
from sheetgen import Options
from sheetgen.core.house_rules import HouseRules
from tests.pages import pages_of, squeezed

pytestmark = pytest.mark.slow

INJURIES = [
    ("Bruises", ["scratches"]),
    ("Minor injury", ["disadvantage", "next rest"]),
    ("Major injury", ["disadvantage", "adventure"]),
    ("Very serious injury", ["out of action", "Lose 1 from an ability or 1 Heart"]),
    ("Critical injury", ["out of action", "without care", "Lose 1 from an ability and 1 Heart"]),
    ("Death", ["story ends"]),
]
ACTIONS = [
    ("Attack", True, ["loses 1 Heart for every success", "Fang: Strong or Cute", "Claw: Strong or Smart"]),
    ("Hinder", True, ["1 success", "next roll has disadvantage", "Any ability that fits"]),
    ("Defend", False, ["blocks 1", "Strong or Smart (skill: Keep Calm & Carry On or Shake Your Booty)"]),
    ("Help", False, ["advantage", "always works", "No dice"]),
    ("Move", False, ["If needed: Strong or Smart (skill: Shake Your Booty)"]),
    ("Interact", False, ["Talk", "heal", "lock", "no threats"]),
]
EVERY_RULE = {
    "no dice needed": "can talk, trade or run away",
    "two forms": "Both kinds are played alike",
    "fang never touches": "Nobody is touched",
    "fang comes first": "Animals try this first",
    "fang ability": "Roll Strong or Cute",
    "fang skills": "Hiss & Growl, Seduce & Charm, Sweet-talk, Shake Your Booty, Keep Calm & Carry On",
    "conceding": "Paws up, at any time, and bargain",
    "conceding is final": "no rest or care reopens the matter",
    "the winner takes no more": "nobody is robbed or locked up",
    "fang at zero": "At 0 Heart. You lose the quarrel, and nothing more",
    "claw ability and skill": "Roll Strong or Smart. Skill: Scratch",
    "weapons": "weapon re-rolls 1 die",
    "stress": "Joining in costs 1 Furr-endship at once",
    "unwilling": "cannot pay, or will not fight, must flee",
    "fleeing": "Flee. Smart (skill: Shake Your Booty), Medium",
    "surrender": "Surrender. Cute (skill: Seduce & Charm), Medium",
    "extras escalating": "Extras escalate for free",
    "the end of a fight": "Fight on until a whole side is out",
    "carrying": "at most 5 Purr-ecious items, besides the kit that everyone has. Bearcub: 7",
    "claw at zero": "At 0 Heart. Roll a d6",
    "escalating": "Fang into Claw for 1 Furr-endship",
    "pinning down": "they all lose 1 Furr-endship",
    "last resort": "Most animals run",
    "onlookers": "friends and foes hold the angry one down",
    "predators": "Predators are monsters",
    "wit over violence": "Keep violence rare",
    "initiative": "Kittens go first, unless they are surprised",
    "aggressive actions": "The Storyteller goes next, even after an extra’s attack",
    "other actions": "Pass straight to another player",
    "end of a turn": "over when all have acted",
    "big fights": "Play out those with a Kitten in them",
    "numbers of extras": "Match the extras to the number of Kittens",
    "extras' rolls": "They roll as Kittens do",
    "successes": "Each die at or under that ability is a success",
    "difficulties": "1 Easy 2 Medium 3 Difficult 4 Legendary",
    "advantage": "Advantage: roll 4 dice",
    "disadvantage": "Disadvantage: roll 2 dice",
    "triples": "3 dice alike",
    "bought successes": "Spend 1 for one more success, up to 4",
    "tiers": "Weak 6 1 0 1 Average 8 2 1–2 2–3 Strong 10 3 2–3 3–4 Very strong 12 4 3 or more 4–5",
    "forced spells": "4 It works, and costs 1 Heart",
    "points": "Share 8 points",
    "choices": "2 skills, a trait, and 2 spells",
    "pools": "Heart is Strong + Smart. Furr-endship is Cute",
    "experience": "2 on a skill, 2 on a spell, or 2 × its new score",
    "whom Defend guards": "Defend guards you or one friend",
    "Defend after the foe": "only from later attacks this turn",
    "who chooses": "The player picks failure or complication.†",
    "buying late": "bought after the roll.†",
    "a failed triple": "A failed roll still earns its boon.†",
    "stress when escalating": "for 1 Furr-endship, stress included",
    "befriended foes": "may Help, but never attacks.†",
    "nobody left": "All dead? With no Kitten left, the last clock ends the story.†",
    "a failed escape": "takes an action; fail, and you stay",
    "the next fight at zero": "sits out every Catfight until some comes back",
    "extras at zero": "A beaten foe? Extras roll no injury",
    "a lost fight": "A lost Catfight never ends the story",
    "rulings": "† Abilities stay from 1 to 5",
}
MORE_ROWS = {
    "creation": {"points": 10},
    "fighting": {"damage": 2, "claw_cost": 3},
    "injuries": {"7": {"name": "Lost whiskers", "now": "You bump into things.", "later": "They grow back."}},
    "actions": {"taunt": {"name": "Taunt", "aggressive": True, "text": "Your foe must come for you next."}},
    "recovery": {"nap": {"name": "A nap in the sun", "heart": 2}},
    "difficulties": {"mythic": {"name": "Mythic", "successes": 5}},
    "skills": {"juggle": {"name": "Juggle"}},
}


def missing(phrases, text):
    return [phrase for phrase in phrases if squeezed(phrase) not in squeezed(text)]


def text_of(pages):
    return " ".join(page.text for page in pages)


def cards(deck, rules=()):
    """The text of the nine cards on the first page."""
    page = pages_of(sheetgen.cards("kittens", Options(paper="a4"), deck=deck, rules=rules).pdf())[0]
    corners = [(10.5 + 63 * column, 16.5 + 88 * row) for row in range(3) for column in range(3)]
    return [page.text_in(x, y, x + 63, y + 88) for x, y in corners]


@cache
def guide(large_print=False):
    return pages_of(sheetgen.handout("kittens", Options(paper="a4", large_print=large_print), reader="referee").pdf())


def test_each_injury_has_its_card_and_its_row_in_the_table():
    printed = cards("injuries")
    for roll, (name, facts) in enumerate(INJURIES, 1):
        assert not missing([f"Rolled {roll}", name, *facts], printed[roll - 1])
        assert not missing([name, *facts], printed[6] + printed[7])
    assert "StrongSmartCuteHeart" in printed[3] and "CuteHeart" not in printed[4]


def test_gentle_cards_have_no_death_and_a_box_for_the_days():
    printed = cards("injuries", ["gentle"])
    assert "Death" not in "".join(printed)
    assert not missing(["for a day"], printed[3]) and not missing(["at least d6 days", "Kitten d6 days"], printed[4])
    assert not missing(["Lasting injury", "Lose 1 from an ability", "Kitten d6 days"], printed[5])


def test_each_action_card_says_who_goes_next():
    printed = cards("actions")
    for card, (name, aggressive, facts) in zip(printed, ACTIONS, strict=False):
        assert not missing([name, *facts, "Storyteller goes next" if aggressive else "another player"], card)
    assert re.search("Storyteller.*Attack.*Hinder.*anotherplayer.*Defend.*Help.*Move.*Interact", printed[6])


@pytest.mark.parametrize("large_print", [False, True])
def test_the_guide_has_every_rule(large_print):
    text = text_of(guide(large_print))
    assert not missing(EVERY_RULE.values(), text)
    assert not missing([fact for *_, facts in (*INJURIES, *ACTIONS) for fact in facts], text)
    assert not missing([f"{roll} {name}" for roll, (name, _) in enumerate(INJURIES, 1)], text)


def test_the_chart_agrees_with_counting_every_roll():
    text = squeezed(guide()[0].text)

    def percent(dice, ability, needed):
        rolls = list(itertools.product(range(1, 7), repeat=dice))
        chance = 100 * sum(sum(die <= ability for die in roll) >= needed for roll in rolls) / len(rolls)
        return "<1%" if chance < 1 else ">99%" if chance > 99 else f"{int(chance + 0.5)}%"

    for ability in range(1, 6):
        cells = [f"{percent(3, ability, needed)}({percent(4, ability, needed)})" for needed in (1, 2, 3)]
        assert f"{ability}{''.join(cells)}" in text


def test_the_quick_reference_says_what_injuries_do():
    (page,) = pages_of(sheetgen.handout("kittens", Options(paper="letter")).pdf())
    assert not missing([fact for name, facts in INJURIES for fact in (name, *facts)], page.text)


def test_a_spell_card_has_its_roll_and_its_effect():
    printed = cards("spells")
    assert not missing(["Loud Speaker", "voice carries", "Roll Strong for 1 success"], printed[2])
    assert not missing(["Long Night", "without sleep", "Roll Strong for 3 successes", "then 1 Heart"], printed[5])


def test_the_pages_of_the_guide_are_full():
    for page in guide():
        assert max(letter.bottom for letter in page.letters if letter.bottom < 279) > 250


def test_footnotes_stay_on_the_page_of_their_daggers():
    assert not missing(["Escalating.", "† Hindering spoils", "† Extras pay nothing"], guide()[1].text)


def test_house_rules_show_and_still_fit():
    rules, options = [HouseRules("ours", "kittens", MORE_ROWS)], Options(paper="letter")
    players, referee = (
        pages_of(sheetgen.handout("kittens", options, rules=rules, reader=reader).pdf())
        for reader in ("players", "referee")
    )
    assert (len(players), len(referee)) == (1, 4)
    changes = ["7 Lost whiskers", "Taunt", "A nap in the sun: +2 Heart", "5 Mythic", "loses 2 Heart", "3 Furr-endship"]
    assert not missing(changes, players[0].text)
    assert not missing([*changes, "Share 10 points", "Juggle"], text_of(referee))
    assert not missing(["Rolled 7 for an injury", "Lost whiskers"], cards("injuries", rules)[6])
    assert not missing(["Taunt", "Storyteller goes next"], cards("actions", rules)[6])


def test_the_party_page_shows_play_so_far_and_names_as_typed(pip):
    veteran = pip(name="<b>Pip</b>", player="Sam", now={"heart": 2, "xp": 7, "injuries": ["Major injury"]})
    page = pages_of(sheetgen.handout("kittens", party=[veteran]).pdf())[1]
    shown = ["<b>Pip</b>", "Player Sam", "Heart 2/5", "Cook; Scratch", "Injuries Major injury", "Experience 7"]
    assert not missing(shown, page.text)


def test_large_print_has_two_kittens_a_page():
    party = sheetgen.roll("kittens", 2, seed=3)
    last = pages_of(sheetgen.handout("kittens", Options(paper="letter", large_print=True), party=party).pdf())[-1]
    assert not missing(["The party", *(member.name for member in party)], last.text)


def test_a_stat_card_shows_injuries_and_what_spells_need(pip):
    veteran = pip(now={"injuries": ["Major injury"]})
    (page,) = pages_of(sheetgen.sheets([veteran], layout="card").pdf())
    assert not missing(["Major injury", "Earthworks (Strong 1)", "Long View (Cute 2)"], page.text)


def test_six_kittens_with_many_spells_share_a_page():
    party = [member for seed in (1, 2) for member in sheetgen.roll("kittens", 2, seed=seed)]
    party += sheetgen.roll("kittens", 2, seed=3, choices={"childhood": "Meowge"})
    assert len(pages_of(sheetgen.handout("kittens", Options(paper="letter"), party=party).pdf())) == 2
