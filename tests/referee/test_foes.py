import json

import pytest

import sheetgen
from sheetgen.core.foes import Fight
from sheetgen.generate.danger import FightRecord, fight_record
from tests.pages import all_text


def dangers(**details):
    return {foe["id"]: foe["danger"] for foe in sheetgen.foes("toy", **details).to_dict()["foes"]}


def test_the_command_lists_foes_from_the_least_dangerous_up(toy, run):
    foes = json.loads(run("foes toy --json").stdout)["foes"]
    assert [(foe["id"], foe["danger"]) for foe in foes] == [
        ("midge", "nuisance"),
        ("spider", "trouble"),
        ("bat", "terror"),
    ]
    assert foes[2]["block"]["boxes"] == [{"label": "Health", "count": 16, "group": 5}]


def test_foes_are_chosen_by_name_or_id(toy):
    assert list(dangers(names=["BAT", "porch spider"])) == ["bat", "spider"]
    with pytest.raises(sheetgen.UsageError) as raised:
        dangers(names="spyder")
    assert [(problem.code, problem.hint) for problem in raised.value.problems] == [
        ("unknown-foe", "Did you mean spider?")
    ]


def test_json_refuses_options_for_pages(toy, run):
    assert [run(f"foes toy --json {more}").exit_code for more in ("--mono", "-o x.pdf", "--rules gentle")] == [2, 2, 0]


def test_the_words_of_a_foe_follow_rule_options(toy):
    assert "its 3 knacks" in sheetgen.foes("toy", rules="gentle", names="midge").to_dict()["foes"][0]["move"]


def test_a_foe_that_house_rules_add_or_change_is_rated_by_its_fights(house):
    foes = {
        "hawk": {"name": "Hawk", "bite": 6, "health": 99},
        "bat": {"bite": 0},
        "paper_tiger": {"name": "Paper Tiger", "bite": 0, "danger": "menace"},
    }
    rated = dangers(rules=house(foes=foes))
    assert (rated["hawk"], rated["bat"], rated["paper_tiger"]) == ("terror", "nuisance", "menace")


def test_a_lost_fight_costs_everything_and_a_won_one_its_harm(toy, monkeypatch):
    fights = iter([Fight(True, 2, 0.2), Fight(False, 4, 0.5)] * 100)
    monkeypatch.setattr(type(toy), "fight", lambda *_: next(fights))
    assert fight_record(toy, toy.rules.foes["bat"]) == FightRecord(0.5, 3, pytest.approx(0.6))


@pytest.mark.parametrize("print_", [sheetgen.foes, lambda *game, **rules: sheetgen.cards(*game, deck="foes", **rules)])
def test_a_game_without_foes_says_so(house, options, print_):
    with pytest.raises(sheetgen.UsageError) as raised:
        print_("toy", options, rules=house(foes=dict.fromkeys(["midge", "spider", "bat"])))
    assert [problem.code for problem in raised.value.problems] == ["no-foes"]


def test_the_page_prints_a_referees_foe_as_typed(house, options):
    hawk = {"name": "<i>Hawk</i>", "danger": "terror", "health": 5000, "count": 6, "move": "Stoops & strikes."}
    text = all_text(sheetgen.foes("toy", options, rules=house(foes={"hawk": hawk})).pdf())
    assert all(words in text for words in ("<i>Hawk</i>", "Stoops&strikes.", "5000", "PorchSpider"))


def test_too_many_foes_are_refused(house):
    with pytest.raises(sheetgen.SheetgenError) as raised:
        dangers(rules=house(foes={f"gnat{n}": {"name": "Gnat"} for n in range(98)}))
    assert [problem.code for problem in raised.value.problems] == ["too-many-foes"]
