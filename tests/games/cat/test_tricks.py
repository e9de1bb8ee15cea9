import pytest

import sheetgen
from tests.games.cat.helpers import biscuit, faults, game, rolled
from tests.pages import page_texts


def rows(cat):
    return game().view(cat.profile, cat.derived)["trick_rows"]


def test_each_rolled_cat_has_two_of_twenty_marked_tricks():
    assert [trick.origin for trick in game().rules.tricks.values()] == ["ruling"] * 20
    known = [cat.profile.tricks for cat in rolled(200)]
    assert {len(set(tricks)) for tricks in known} == {2}
    assert len({trick for tricks in known for trick in tricks}) == 20


def test_tricks_change_nothing_else_about_a_seed():
    for cat, without in zip(rolled(30), rolled(30, ruleset=game(pregens={"tricks": 0})), strict=True):
        assert cat.profile.model_dump(exclude={"tricks", "uid"}) == without.profile.model_dump(
            exclude={"tricks", "uid"}
        )


def test_a_party_repeats_no_trick_while_others_are_left():
    assert len({trick for cat in sheetgen.roll("cat", 10, seed=4) for trick in cat.profile.tricks}) == 20


def test_set_tricks_are_kept_and_topped_up():
    for cat in rolled(60, {"tricks": "box to box"}):
        assert cat.profile.tricks[0] == "Box to Box"
        assert len(set(cat.profile.tricks)) == 2
    [cat] = rolled(1, {"tricks": "Fly; Sing; Juggle"})
    assert (cat.profile.tricks, faults(cat)) == (["Fly", "Sing", "Juggle"], [])


def test_what_is_typed_on_the_lines_for_tricks_is_kept():
    cat = biscuit(tricks=["Pour", "Unravel"])
    typed = [rows(cat)[0], {"name": "Unravel", "about": "Only wool"}, {"name": "Fly"}, {"about": "Something new"}]
    tricks = game().unview({"trick_rows": typed}, cat.profile)["tricks"]
    assert tricks == ["Pour", "Unravel: Only wool", "Fly", "Something new"]
    assert rows(biscuit(tricks=tricks))[:2] == typed[:2]


def test_a_renamed_trick_does_not_inherit_the_printed_words():
    cat = biscuit(tricks=["Pour"])
    assert game().unview({"trick_rows": [rows(cat)[0] | {"name": "Fly"}]}, cat.profile) == {"tricks": ["Fly"]}


def test_the_deck_has_each_trick_and_fills_its_last_page():
    rules = game(tricks={"fly": {"name": "Fly", "evens": 5, "text": "Up you go."}}).house_rules
    pages = page_texts(sheetgen.cards("cat", deck="tricks", rules=rules))
    text = " ".join(pages)
    assert (len(pages), text.count("A trick of sheetgen’s own"), text.count("Your own trick")) == (3, 20, 6)
    assert "Up you go." in text


@pytest.mark.parametrize("seed", range(4))
def test_a_fair_party_of_six_repeats_no_trick(seed):
    tricks = [name for cat in sheetgen.roll("cat", 6, seed=seed, fair=True) for name in cat.profile.tricks]
    assert len(set(tricks)) == 12
