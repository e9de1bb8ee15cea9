"""Foes and plots, under the game's own rules and under each of its options."""

import json
import re
from itertools import product

import pytest

import sheetgen
from sheetgen.core.plots import foe_of
from sheetgen.core.streams import Stream
from sheetgen.documents.views import design_for
from sheetgen.games import find_game, ruleset_for
from sheetgen.generate.adventures import tell, usable_plots
from sheetgen.generate.danger import DANGERS, fight_record
from sheetgen.render.style import Style
from tests.pages import pages_of


@pytest.fixture
def ruleset(game):
    ruleset = ruleset_for(find_game(game))
    if not ruleset.plots.plots:
        pytest.skip("it has no adventures")
    return ruleset


def test_each_foe_is_complete_and_rated_by_its_fights(ruleset):
    foes = ruleset.rules.foes
    assert all(foe.wants and foe.move and foe.peace and foe.origin == "ruling" for foe in foes.values())
    assert {key: foe.danger for key, foe in foes.items()} == {
        key: fight_record(ruleset, foe).danger for key, foe in foes.items()
    }
    assert {foe.danger for foe in foes.values()} >= {DANGERS[0], DANGERS[-1]}


def test_each_foe_has_a_picture_of_its_own(ruleset):
    design = design_for(ruleset, Style())
    draw = design.macros("art/foes.svg")["foe"]
    pictures = ["no such foe", *(foe.picture or key for key, foe in ruleset.rules.foes.items())]
    assert len({draw(picture, design.ink) for picture in pictures}) == len(pictures)


def test_every_alternative_of_every_plot_can_be_told(ruleset):
    symbols = design_for(ruleset, Style()).macros("art/places.svg")["symbols"]
    variants = [ruleset, *(ruleset_for(type(ruleset), [option]) for option in ruleset.rule_options().values())]
    foes_under_any_option = {foe_id for rules in variants for foe_id in rules.rules.foes}
    for written in ruleset.plots.plots.values():
        assert set(written.under) <= set(ruleset.rule_options())
        assert {foe_of(each) for role in written.roles.values() for each in role} <= {None, *foes_under_any_option}
    for rules in variants:
        for plot in usable_plots(rules).values():
            for turn in range(max(map(len, plot.roles.values()))):
                cast = {role: each[turn % len(each)] for role, each in plot.roles.items()}
                story = tell(rules, plot, cast, (), Stream())
                assert {place["symbol"] for place in story["places"]} <= symbols.keys()
                assert not re.findall(r"\{[\w.-]+\}|\b[Tt]he [Tt]he\b|\b[Aa] [Tt]he\b", json.dumps(story))


def test_everyone_gets_a_moment_in_every_plot(ruleset):
    parties = [sheetgen.roll(ruleset.id, 6, seed=seed) for seed in range(3)]
    for plot, party in product(usable_plots(ruleset).values(), parties):
        cast = {role: each[0] for role, each in plot.roles.items()}
        moments = tell(ruleset, plot, cast, party, Stream(party[0].name))["moments"]
        assert [member.name in moment["text"] for member, moment in zip(party, moments, strict=True)] == [True] * 6


@pytest.mark.slow
def test_the_foes_take_one_page_and_an_adventure_one_sheet_and_a_map(ruleset):
    options, party = sheetgen.Options(paper="letter", mono=True), sheetgen.roll(ruleset.id, 6, seed=1)
    foes = pages_of(sheetgen.foes(ruleset.id, options).pdf())
    adventure = pages_of(sheetgen.adventure(ruleset.id, options, seed=1, party=party).pdf())
    assert (len(foes), len(adventure)) == (1, 3)
    for page in (*foes, *adventure):
        assert page.margin() >= 9.7 and min(letter.size for letter in page.letters) >= 6.99
