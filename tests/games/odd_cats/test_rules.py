import json
import re

import pytest

from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.game_data import base_rules
from sheetgen.core.nested import leaves, set_path
from sheetgen.core.problems import SheetgenError
from sheetgen.core.translator import Translator
from sheetgen.games.odd_cats import RULESET
from sheetgen.games.odd_cats.injuries import improvement_now, sub_roll_results, what_happens_later
from sheetgen.generate.adventures import make_adventure

OPTIONS = ["cairn-ears", "contested", "gentle", "spirit"]
ENGLISH = Translator()
IMPROVEMENTS = {
    1: "roll d6 and keep it if it beats max HP",
    2: "roll d6 and keep it if it beats max HP",
    3: "add d6 to max HP",
    4: "roll 2d6 and keep it if it beats max HP",
    5: "roll 2d6 and keep it if it beats max HP",
    6: "roll 2d6 and keep it if it beats max HP",
    7: "roll 3d6 and keep it if it beats current NIM",
    8: "pass a WRD save to add d4 to WRD",
    9: "roll 3d6 and keep it if it beats current WRD",
    10: "pass a WRD save to add d6 to max WRD",
    11: "roll 2d6 and keep it if it beats max HP",
    12: "roll 3d6 and keep it if it beats max HP",
}


@pytest.mark.parametrize("options", [(), ("gentle",)])
def test_every_injury_has_its_roll_at_its_time(game, options):
    rules = game(*options).rules
    assert list(rules.injuries) == list(IMPROVEMENTS)
    for row, injury in rules.injuries.items():
        if row in (4, 5, 7, 11, 12):
            assert not improvement_now(rules, injury, ENGLISH)
            assert what_happens_later(rules, injury, ENGLISH).endswith(f", {IMPROVEMENTS[row]}.")
        else:
            assert improvement_now(rules, injury, ENGLISH).lower() == f"{IMPROVEMENTS[row]}.".lower()


def test_sub_rolls(game):
    rules = game().rules
    assert {
        row: sub_roll_results(rules, each.sub_roll, ENGLISH) for row, each in rules.injuries.items() if each.sub_roll
    } == {
        1: {"1": "throat", "2": "paws", "3": "eye", "4": "chest", "5": "legs", "6": "ear"},
        4: {"1–2": "back leg", "3–4": "front leg", "5": "rib", "6": "skull"},
        6: {"1–2": "STR", "3–4": "NIM", "5–6": "WRD"},
    }


def test_the_numbers_of_a_fight(game):
    rules = game().plain_rules
    assert rules["swarm"] == {"origin": "source", "size": 3, "dice": "d10", "cornered_dice": "d4"}
    assert rules["fight"] == {"origin": "source", "mode": "both-hit", "stats": ["str", "nim"], "hiss_stat": "wrd"}
    assert (rules["damage"]["overwhelming_dice"], rules["damage"]["weak_dice"]) == ("d10", "d4")


def test_gifts_are_a_d20_table_of_our_own_without_numbers(game):
    gifts = game().rules.gifts.values()
    assert len(gifts) == 20
    assert all(gift.origin == "ruling" and not re.search(r"\d", gift.text) for gift in gifts)


def test_options_combine_and_leave_nothing_unquoted_or_unowned(game):
    assert list(RULESET.rule_options()) == OPTIONS
    for options in [(), OPTIONS, OPTIONS[::-1]]:
        values = leaves(game(*options).plain_rules).values()
        texts = [text.replace("{save}", "") for text in values if isinstance(text, str)]
    assert not [text for text in texts if "{" in text or text == "house"]


def test_spirit_is_printed_everywhere(game):
    rules = game("spirit").rules
    assert improvement_now(rules, rules.injuries[8], ENGLISH) == "Pass a SPI save to add d4 to SPI."
    assert sub_roll_results(rules, rules.injuries[6].sub_roll, ENGLISH)["5–6"] == "SPI"


def test_gentle_has_no_death_or_maiming(game):
    grim = r"\b(dead|death|die|fatal|bleed\w*|blood|dismember\w*|ruined|broken|skull|throat|fester\w*|paraly\w+)\b"
    assert re.search(grim, json.dumps(game().plain_rules), re.I)
    assert not re.findall(grim, json.dumps(game("gentle").plain_rules), re.I)


def test_one_house_rule_changes_everything(game, refused):
    ours = game({"creation": {"stat_dice": "2d6+6"}, "armor": {"bonus_at": {8: 1, 13: None, 16: None}}})
    cats = [prepare(ours, 1).make(seat) for seat in range(1, 50)]
    assert all(min(cat.profile.stats.values()) >= 8 and cat.derived["armor"] == 1 for cat in cats)
    assert next(iter(ours.odds()[-1].rows)) == "8"
    assert ours.rules.creation.origin == "house"
    with refused("unrollable-score"):
        prepare(ours, 1, None, {"str": 7}).make(1)


def test_foes_and_plots_outlast_the_removal_of_an_attribute(game):
    weird = {key: None for key, gift in game().rules.gifts.items() if gift.suits == "wrd"}
    without = {"stats": {"wrd": None}, "fight": {"hiss_stat": "nim"}, "injuries": dict.fromkeys([6, 8, 9, 10])}
    assert "WRD" not in json.dumps(make_adventure(game(without | {"gifts": weird}), 1))


def test_a_fourth_attribute(game):
    cat = prepare(game({"stats": {"luck": {"label": "LCK"}}}), 1, None, {"best": "lck"}).make(1)
    assert cat.profile.stats["luck"] == max(cat.profile.stats.values())


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"creation": {"stat_dice": "0d6"}}, "expected up to 20 dice"),
        ({"creation": {"hp_dice": "d6-3"}}, "within 1 to 100"),
        ({"creation": {"stat_dice": "20d100"}}, "within 1 to 100"),
        ({"stats": {"nim": None}}, "armor.stat is “nim”"),
        ({"stats": {"nim": {"label": "STR"}}}, "taken"),
        ({"stats": {"hp": {"label": "Health"}}}, "taken"),
        ({"conditions": {"deprived": None}}, "injuries.3.condition"),
        ({"injuries": dict.fromkeys(range(1, 13))}, "1 or more"),
        ({"injuries": {13: {"name": "Body Slam", "effect": "Again."}}}, "both called"),
        ({"injuries": {2: {"improvement": {"score": "sub-roll"}}}}, "injuries.2.improvement.score"),
        ({"injuries": {1: {"improvement": {"score": "sub-roll"}}}}, "injuries.1.sub_roll.faces"),
        ({"flavour": {"clans": []}}, "1 or more"),
    ],
)
def test_bad_house_rules_are_refused(game, changes, why):
    with pytest.raises(SheetgenError, match=why):
        game(changes)


@pytest.mark.parametrize("value", [None, 0, 10**9, []])
def test_any_change_to_one_key_works_or_is_refused(game, value):
    worked = 0
    for path in leaves(base_rules(RULESET.folder())):
        if path.startswith(("gifts.", "rulings.", "conditions.", "injuries.")) and not path.startswith("injuries.6."):
            continue
        set_path(changes := {}, path, value)
        try:
            ours = game(changes)
        except SheetgenError:
            continue
        cat = prepare(ours, 1).make(1)
        assert check_character(cat) == [] and cat.derived and ours.fits_party(cat.profile, []) in (True, False)
        worked += 1
    assert worked
