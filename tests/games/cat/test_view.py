import pytest

import sheetgen
from sheetgen.core.character import read_character
from sheetgen.core.records import Record
from sheetgen.forms.changes import changed
from tests.games.cat.helpers import BISCUIT, TRAITS, biscuit, faults, game, rolled
from tests.pages import page_texts, pages_of

VETERAN = {
    "now": {"scars": {"claws": 4, "tail": 9}, "lives": 5, "style": 13, "magic_points": 2},
    "secret_name": "Orlo",
    "kind": "Remlit",
    "duty": "Guard the pram",
    "tricks": ["Vanish"],
    "pronouns": "she/her",
    "taken": ["a key"],
    "notes": "Owes the rooks.",
}


def view(cat):
    return cat.ruleset.view(cat.profile, cat.derived)


def unview(edits, cat=None):
    return game().unview(edits, cat and cat.profile)


def test_chances_follow_scars_and_overrides():
    chances = view(biscuit(now={"scars": {"claws": 3}}, overrides={"dice": {"coat": 2, "legs": "lots"}}))["chances"]
    assert chances["face"] == {"easy": "97%", "medium": "81%", "hard": "50%"}
    assert chances["claws"]["medium"] == "50%"
    assert chances["coat"] == {"easy": "75%", "medium": "25%", "hard": "0%"}
    assert chances["legs"] == {}


def test_each_set_of_scars_says_what_it_leaves():
    drops = view(biscuit())["drops"]
    assert drops["face"] == {"at_3": "Strong 4", "at_6": "Good 3", "at_9": "Hurt 2", "at_12": "Crippled"}
    assert drops["coat"] == {"at_3": "Hurt 2", "at_6": "Crippled"}


def test_a_scarred_trait_shows_both_ranks():
    standing = view(biscuit(**VETERAN))["standing"]
    assert (standing["face"], standing["claws"]) == ("Best", "Strong, now Good")


def test_lives_spent_at_creation_are_crossed_off():
    cats = biscuit(), biscuit(stats={"legs": "best"}), biscuit(**VETERAN)
    assert [view(cat)["lives_lost"] for cat in cats] == [0, 2, 4]


@pytest.mark.parametrize(
    ("edits", "changes"),
    [
        ({"lives_lost": 3}, {"now.lives": 6}),
        ({"lives_lost": 0}, {"now.lives": None}),
        ({"now.scars.claws": 0}, {"now.scars.claws": None}),
        ({"standing.coat": "Strong"}, {"stats.coat": "Strong"}),
        ({"standing.face": "Best, now Strong"}, {"stats.face": "Best", "derived.ranks.face": "strong"}),
        ({"derived.magic_points": "12"}, {"derived.magic_points": "12"}),
        ({"chances.face.easy": "1%", "drops.face.at_3": "x"}, {}),
        ({"duty": "", "tricks": "Vanish\n\nFloat"}, {"duty": None, "tricks": ["Vanish", "Float"]}),
        ({"known_for": [{"name": "Catch 22", "rank": "3"}, {}]}, {"reputations": ["Catch 22 3"]}),
    ],
)
def test_edits_to_a_form_become_edits_to_the_cat(edits, changes):
    assert unview(edits, biscuit(**VETERAN)) == changes


@pytest.mark.parametrize("by_dice", [False, True])
def test_a_filled_in_blank_gives_a_legal_cat_without_overrides(by_dice):
    dice = {"best": "5", "strong": "4", "good": "3"}
    edits = {"name": "Biscuit", "derived.lives": "9", "derived.magic_points": "7", "lives_lost": 0}
    edits["known_for"] = [{"name": name, "rank": str(rank)} for name, rank in BISCUIT["reputations"].items()]
    for trait, rank in BISCUIT["stats"].items():
        edits |= {f"derived.dice.{trait}": dice[rank], f"standing.{trait}": "" if by_dice else rank.title()}
    data = changed(game(), {}, unview(edits))
    assert "overrides" not in data
    cat = read_character(game(), Record(data))
    assert (cat.profile.stats, cat.profile.reputations) == (BISCUIT["stats"], BISCUIT["reputations"])
    assert faults(cat) == []


@pytest.mark.parametrize("layout", ["sheet", "half", "large"])
def test_a_veteran_is_printed_whole(layout):
    options = sheetgen.Options(paper="letter", large_print=layout == "large")
    printed = page_texts(sheetgen.sheets([biscuit(**VETERAN)], options, layout=layout.replace("large", "sheet")))
    text = " ".join(printed)
    assert "Continued" not in text
    for words in ("Biscuit", "Sam", "Orlo", "Remlit", "Guard the pram", "Vanish", "rooks", "Rat Catcher", "13"):
        assert words in text
    assert "she/her" in text and "a key" in text
    assert layout != "large" or "81%" in text
    assert all(trait.title() in text for trait in TRAITS)


@pytest.mark.parametrize(("layout", "count"), [("sheet", 18), ("half", 9), ("card", 2), ("tent", 18)])
def test_rolled_cats_fit_under_every_option(layout, count):
    cats = rolled(18, ruleset=game("book-magic", "gentle", "hyrule"))
    assert len(page_texts(sheetgen.sheets(cats, sheetgen.Options(paper="letter"), layout=layout))) == count


def test_a_blank_explains_the_house_rules_in_force():
    house = game("gentle", creation={"reputation_points": 9}).house_rules
    [text] = page_texts(sheetgen.blanks("cat", options=sheetgen.Options(paper="letter"), rules=house))
    assert "9 ranks" in text
    assert "Worn Out" in text
    assert "Crippled" not in text


def test_a_seventh_trait_finds_room():
    house = game(traits={"whiskers": {"label": "Whiskers", "covers": "Hunches"}}, creation={"ranks": {"good": 3}})
    [text] = page_texts(sheetgen.sheets(rolled(1, ruleset=house), sheetgen.Options(paper="letter")))
    assert "Hunches" in text


def test_a_black_veteran_with_four_notes_takes_one_page_and_little_ink():
    cat = biscuit(**VETERAN | {"portrait": {"coat": "black", "head": "plump"}, "notes": "One\nTwo\nThree\nFour"})
    [page] = pages_of(sheetgen.sheets([cat], sheetgen.Options(paper="letter")).pdf())
    assert page.find("Four")
    assert page.darkness() <= 0.08


def test_a_stat_card_takes_its_credit_from_the_rules():
    cats = rolled(1, ruleset=game(credit="Cat by our club, after John Wick."))
    [text] = page_texts(sheetgen.sheets(cats, layout="card"))
    assert "Cat by our club. Unofficial. House rules." in text


def test_long_notes_go_on_beyond_a_stat_card():
    cats = [biscuit(notes="Owes the rooks."), biscuit(notes="Keeps a diary. " * 40 + "Buries it.")]
    text = " ".join(page_texts(sheetgen.sheets(cats, layout="card")))
    assert "Owes the rooks." in text and "Buries it." in text


def test_a_sheet_gives_the_death_guideline():
    [text] = page_texts(sheetgen.sheets([biscuit()], sheetgen.Options(paper="letter")))
    assert "or 4 traits Crippled, your cat dies, if you agree" in " ".join(text.split())


def test_a_tent_calls_out_the_player():
    [page] = pages_of(sheetgen.sheets([biscuit()], sheetgen.Options(paper="a4"), layout="tent").pdf())
    largest = max(letter.size for letter in page.letters)
    assert largest >= 36
    assert {letter.text for letter in page.letters if letter.size == largest} == set("Sam")


def test_a_page_of_black_cats_takes_little_ink():
    cats = rolled(9, {"portrait.coat": "black", "portrait.head": "plump", "player": "Samantha"})
    [page] = pages_of(sheetgen.sheets(cats, sheetgen.Options(paper="letter"), layout="card").pdf())
    assert page.darkness() <= 0.08
