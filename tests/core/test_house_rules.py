import pytest

from sheetgen import SheetgenError
from sheetgen.core.house_rules import HouseRules


def under(toy, *house_rules):
    return type(toy)([HouseRules(f"house {n}", "toy", rules) for n, rules in enumerate(house_rules)])


def test_maps_merge_lists_replace_and_null_removes(toy):
    rules = under(toy, {"stats": {"fuzz": "Fuzz", "dust": None}, "knacks": ["Sulking"]}).rules
    assert rules.stats == {"wing": "Wing", "fuzz": "Fuzz"}
    assert rules.knacks == ["Sulking"]
    assert toy.rules.stats == {"wing": "Wing", "dust": "Dust"}


def test_the_last_house_rule_wins_and_prose_follows_it(toy):
    ruleset = under(toy, {"knack_count": 3}, {"knack_count": 4})
    assert ruleset.plain_rules["rulings"]["knacks"]["text"] == "A moth has 4 knacks."


def test_a_changed_row_is_no_longer_passed_off_as_the_authors(toy):
    assert under(toy, {"rulings": {"knacks": {"text": "Ours."}}}).rules.rulings["knacks"].origin == "house"


def test_every_fault_is_named_at_once(toy):
    with pytest.raises(SheetgenError) as raised:
        under(toy, {"knack_cuont": 3, "stat_dice": "lots", "knack_count": True, "stats": {"wnig": None}})
    found = {problem.field: problem for problem in raised.value.problems}
    assert found.keys() == {"knack_cuont", "stat_dice", "knack_count", "stats.wnig"}
    assert found["knack_cuont"].hint == "Did you mean knack_count?"
    assert found["stats.wnig"].hint == "Did you mean wing?"
