"""The finished cards and handouts, against numbers typed from the two rules texts."""

import re
from functools import cache

import pytest

import sheetgen
from sheetgen import Options
from tests.pages import pages_of, squeezed

pytestmark = pytest.mark.slow

# HP lost: name, the faces of its sub-roll, what is rolled at once, what happens later.
TABLE = {
    1: ("Scarred Pelt", "1 throat 2 paws 3 eye 4 chest 5 legs 6 ear", "Roll d6 and keep it if it beats max HP", ""),
    2: ("Disorienting Whack", "", "Roll d6 and keep it if it beats max HP", ""),
    3: ("Body Slam", "", "Add d6 to max HP", "hours of rest, you are no longer deprived"),
    4: ("Broken Bone", "1–2 back leg 3–4 front leg 5 rib 6 skull", "", "roll 2d6 and keep it if it beats max HP"),
    5: ("Festering Wound", "", "", "roll 2d6 and keep it if it beats max HP"),
    6: ("Battered Ears", "1–2 STR 3–4 NIM 5–6 WRD", "Roll 2d6 and keep it if it beats max HP", ""),
    7: ("Lamed Paw", "", "", "roll 3d6 and keep it if it beats current NIM"),
    8: ("Dull Eared", "", "Pass a WRD save to add d4 to WRD", "cure, you are no longer deaf"),
    9: ("Rattled Cat", "", "Roll 3d6 and keep it if it beats current WRD", ""),
    10: ("Dismembered", "", "Pass a WRD save to add d6 to max WRD", ""),
    11: ("Bleeding Out", "", "", "roll 2d6 and keep it if it beats max HP"),
    12: ("Marked by Death", "", "", "If you pass that save, roll 3d6 and keep it if it beats max HP"),
}
IN_BRIEF = [
    "Now: d6 to beat max HP",
    "Now: d6 to beat max HP",
    "ends after some hours of rest. Now: +d6 max HP",
    "knit: 2d6 to beat max HP",
    "clears: 2d6 to beat max HP",
    "Now: 2d6 to beat max HP",
    "rest: 3d6 to beat current NIM",
    "ends when you find a rare cure. Now: WRD save for +d4 WRD",
    "Now: 3d6 to beat current WRD",
    "Now: WRD save for +d6 max WRD",
    "again: 2d6 to beat max HP",
    "save: 3d6 to beat max HP",
]
FOR_EVERYONE = [
    "STR Strength",
    "NIM Nimbleness",
    "WRD Weird",
    "HP Hit Protection",
    "roll a d20 against the attribute that suits it. Your current score or less passes",
    "Rest somewhere safe for as long as a good wash takes, and all HP returns",
    "At 0 STR: dead; 0 NIM: paralyzed; 0 WRD: catatonic",
    "Pass a WRD save, and your next save has advantage",
    "Both cats save with STR or NIM. If only one passes, that cat deals damage. Otherwise both do",
    "Each picks its own attribute; the referee rolls for foes",
    "Everyone saves. Those who pass hit. If nobody passes, everyone hits",
    "Only a side’s highest damage roll lands, on one foe of its roller’s choice",
    "When 3 or more cats attack one, their hit is a single d10. The cornered cat deals d4",
    "Anyone critically damaged is out",
    "Usually d6 STR 13 or more d6+1 STR 16 or more d6+2",
    "overwhelming edge d10 Pinned, or very weak d4",
    "NIM 13 or more Armor 1 NIM 16 or more Armor 2",
    "Take Armor off the roll",
    "Exactly 0 A scar!",
    "Past 0, or already at 0 The rest comes off STR. Then save with it against critical damage",
    "Fail. Critically damaged. Can only crawl and mewl till a friend helps",
    "dead in an hour",
    "The referee picks it",
    "Fail the next critical damage save",
]
FOR_THE_REFEREE = [
    "Roll 3d6 for each attribute, in order. You may swap two. Roll d6 for HP",
    "HP is not health",
    "roll fresh saves each round",
    "when both cats pass, only the roll nearer its score hits. In a tie, both do",
    "find the HP lost to that hit. Do not roll for the row",
    "Burdock has 4 HP and Armor 1. A hit for 4 leaves 1 HP. A hit for 5 leaves exactly 0, so read row 4: Broken Bone",
    "nobody tries again",
    "If it takes a save, you may try each round",
    "12 60% 84%",
    "from Mausritter",
    "from Cairn",
    "20 Weather Tail",
]
HOUSE_RULES = """
format: 1
game: odd-cats
name: ours
notes: [Snacks heal nobody.]
rules:
  damage: {dice: d8}
  swarm: {size: 4}
  conditions: {soggy: {name: Soggy, text: Drips on everything.}}
  gifts: {hiccup: {name: Lucky Hiccup, text: You hiccup near treasure.}}
  injuries:
    2: {name: Thoroughly <b>Muddled</b>, effect: You answer to any name until the next full moon.}
    13: {name: Ninth Life, effect: You wake in a ditch with no idea how you got there., improvement: {dice: 4d6}}
"""


def words(text):
    """Letters and digits alone, so that neither line breaks nor punctuation count."""
    return re.sub(r"[^\w+]", "", text)


@cache
def handout(reader, rules=(), booklet=False, **options):
    options = Options(**{"paper": "letter"} | options)
    return pages_of(sheetgen.handout("odd-cats", options, reader=reader, rules=rules, booklet=booklet).pdf())


@cache
def deck(rules=(), **options):
    return pages_of(sheetgen.cards("odd-cats", Options(paper="a4", **options), rules=rules).pdf())


def printed(pages):
    return words("".join(letter.text for page in pages for letter in page.letters))


def card_text(place, span=1):
    page, left, top = deck()[place // 9], 10.5 + place % 3 * 63, 16.5 + place % 9 // 3 * 88
    return words(page.text_in(left, top, left + 63 * span, top + 88))


def rows_of(text):
    """What stands between the start of each row of the table and the next."""
    text = text[text.index("1ScarredPelt") :]
    starts = [text.index(words(f"{row}{name}")) for row, (name, *_) in TABLE.items()]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]


@pytest.mark.parametrize("row", TABLE)
def test_each_injury_has_its_card(row):
    name, faces, now, later = TABLE[row]
    text = card_text(row - 1)
    assert all(words(part) in text for part in (f"{row}", "HP LOST", name, faces, now and f"Now {now}", later))
    assert ("Now" in text, "Later" in text) == (bool(now), bool(later))


def test_the_deck_fills_two_pages_and_folds_in_the_whole_table():
    assert len(deck()) == 2 and "Deprived" in card_text(17)
    for text in (card_text(12, span=2), printed(handout("players"))):
        for row, brief, (_, faces, _, _) in zip(rows_of(text), IN_BRIEF, TABLE.values(), strict=True):
            assert words(brief) in row and words(faces) in row


def test_the_referees_table_has_every_row():
    for row, (_, *parts) in zip(rows_of(printed(handout("referee"))), TABLE.values(), strict=True):
        assert all(words(part) in row for part in parts)


@pytest.mark.parametrize(
    ("reader", "rules", "large_print"),
    [
        ("players", FOR_EVERYONE, False),
        ("players", FOR_EVERYONE, True),
        ("referee", FOR_EVERYONE + FOR_THE_REFEREE, False),
    ],
)
def test_every_rule_is_there(reader, rules, large_print):
    text = printed(handout(reader, large_print=True) if large_print else handout(reader))
    assert [rule for rule in rules if words(rule) not in text] == []


def test_the_referee_has_each_ruling_once(game):
    text, rulings = printed(handout("referee")), game().plain_rules["rulings"]
    assert {key for key, ruling in rulings.items() if text.count(words(ruling["text"])) != 1} == set()


@pytest.mark.parametrize("reader", ["players", "referee"])
def test_the_other_name_of_weird_is_given_once(reader):
    assert printed(handout(reader)).count("SPI") == 1


def test_every_gift_has_a_card():
    text = printed(pages_of(sheetgen.cards("odd-cats", Options(paper="letter"), deck="gifts").pdf()))
    assert text.count("WEIRDGIFT") == 20 and words("Your tail knows what the sky will do") in text


def test_the_handouts_spare_ink_and_fill_their_pages():
    for page in (*handout("players"), *handout("referee")):
        assert page.darkness() <= 0.08 and page.text_in(0, 228, 216, 261)


def test_the_referees_booklet_takes_two_sheets():
    assert len(handout("referee", booklet=True, paper="a4")) == 4


def test_rule_options_show():
    options = ("gentle", "contested", "spirit", "cairn-ears")
    referee, cards = handout("referee", options), deck(options, large_print=True)
    assert len(referee) == 4 and words("when both cats pass, both deal damage") in printed(referee)
    for pages in (referee, cards):
        text = " ".join(page.text for page in pages)
        assert not re.search(r"WRD|\b(dead|death|fatal|dismembered|bleeding)\b", text, re.IGNORECASE)
        for changed in ("the roll nearer its score wins", "5–6 SPI", "3d6 and keep it if it beats that attribute"):
            assert words(changed) in printed(pages)


def test_house_rules_show_and_fit(tmp_path):
    (path := tmp_path / "ours.yaml").write_text(HOUSE_RULES)
    players, referee, cards = handout("players", (path,)), handout("referee", (path,)), deck((path,))
    assert (len(players), len(referee)) == (1, 4)
    for pages in (players, referee):
        assert words("STR 16 or more d8+2") in printed(pages) and words("4 or more cats") in printed(pages)
        assert words("At our table Snacks heal nobody") in printed(pages)
    assert "CONDITIONSoggy" in printed(cards) and words("Drips on everything") in printed(cards)
    assert "d21" not in printed(referee) and words("21 Lucky Hiccup") in printed(referee)
    assert words("Roll d12, +12 if a coin shows heads (again if over 21)") in printed(referee)
    for pages in (players, referee, cards):
        assert words("13 Ninth Life") in printed(pages) and "4d6" in printed(pages)
        assert any(page.find("Thoroughly <b>Muddled</b>") for page in pages)


def test_the_party_page_tracks_a_veteran(tmp_path):
    (path := tmp_path / "party.yaml").write_text(
        "{game: odd-cats, name: Brackenfoot, player: Sam, stats: {str: 13, nim: 16, wrd: 8}, hp: 4,"
        " now: {hp: 0, stats: {str: 9}, max: {hp: 7}, injuries: [Broken Bone (rib)], conditions: [deaf]}}"
    )
    page = pages_of(sheetgen.handout("odd-cats", Options(paper="a4"), party=sheetgen.load(path)).pdf())[1]
    text = "".join(letter.text for letter in page.letters)
    for shown in (
        "Brackenfoot",
        "PLAYER Sam",
        "MAX 13 16 8 7 NOW 9 DAMAGE",
        "DAMAGE d6 ARMOR 2",
        "Deaf Broken Bone (rib)",
    ):
        assert squeezed(shown) in text
