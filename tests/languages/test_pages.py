"""Each game's pages and characters in each language."""

import pytest

import sheetgen
from sheetgen import Options
from sheetgen.api.games import find_game
from sheetgen.core.catalogues import FOLDER
from sheetgen.core.character import slot_values
from sheetgen.core.game_data import load_data
from sheetgen.core.translator import PLACEHOLDER
from sheetgen.documents.views import design_for
from sheetgen.games import ruleset_for
from sheetgen.games.decks import decks_of
from sheetgen.generate.adventures import make_adventure
from sheetgen.render.pages.blanks import blank_of
from sheetgen.render.pdf.raster import page_count
from sheetgen.render.style import Style
from tests.languages.page_text import text_of, untranslated


def printouts(game, language, party, rules):
    options, large = Options(language=language), Options(language=language, large_print=True)
    for layout in ("sheet", "half", "card", "tent"):
        yield layout, sheetgen.sheets(party, options, layout=layout)
    yield "blank", sheetgen.blanks(game, 1, options, rules=rules)
    yield "large", sheetgen.sheets(party[:1], large)
    yield "large blank", sheetgen.blanks(game, 1, large, rules=rules)
    for reader in ("players", "referee"):
        yield reader, sheetgen.handout(game, options, rules=rules, reader=reader, party=party)
    for deck in decks_of(find_game(game)):
        yield deck, sheetgen.cards(game, options, rules=rules, deck=deck, backs="long-edge")
    yield "foes page", sheetgen.foes(game, options, rules=rules)


@pytest.mark.slow
def test_no_english_is_left_on_a_page(language, game):
    left = {}
    for rules in ([], ["gentle"]):
        methods = find_game(game).methods
        party = [sheetgen.roll(game, seed=3, method=method, rules=rules, language=language)[0] for method in methods]
        for kind, printout in printouts(game, language, party, rules):
            if words := untranslated(text_of(printout), language, game, party):
                left[kind] = words
    assert left == {}


def test_no_english_is_left_in_the_labels_of_slots(language, game):
    design = design_for(ruleset_for(find_game(game)), Style(language=language))
    blanks = [blank_of(design, kind) for kind in ("sheet", "half", "card", "tent", "continued")]
    labels = [slot.label for blank in blanks for slot in blank.slots if slot not in blank.pictures]
    assert untranslated(" ".join(labels), language, game) == []


def test_all_rolled_words_are_translated(language, game):
    for member in sheetgen.roll(game, 40, seed=1):
        values = slot_values(member, language)
        assert untranslated(f"{values['looks']} {values['personality']}", language, game) == []


@pytest.mark.slow
def test_every_adventure_is_told(language, game):
    ruleset = ruleset_for(find_game(game)).in_language(language)
    party = sheetgen.roll(game, 2, seed=5, language=language)
    for seed in range(len(ruleset.plots.plots)):
        story = make_adventure(ruleset, seed, party if seed < 2 else ())
        told = [story["hook"], story["truth"], *(each["text"] for each in story["moments"])]
        told += [place[key] for place in story["places"] for key in ("name", "aloud", "do", "test")]
        assert untranslated(" ".join(told), language, game, party) == [], story["plot"]


def test_every_role_has_the_forms_that_its_plot_asks_for(language, game):
    plots = ruleset_for(find_game(game)).in_language(language).plots
    lacking = set()
    for plot_id, plot in plots.plots.items():
        words = {"place": [place.name for place in plot.places.values()]}
        for role, alternatives in plot.roles.items():
            for each in alternatives:
                for key, word in ({"name": each} if isinstance(each, str) else each).items():
                    for name in [f"{role}.{key}", *([role] if key == "name" else [])]:
                        words.setdefault(name, []).append(word)
        for found in PLACEHOLDER.finditer(f"{plot.model_dump()} {plots.moments}"):
            if found["form"] and found["default"] is None:
                without = [word for word in words.get(found["name"], ()) if f"|{found['form']}=" not in word]
                lacking |= {(plot_id, found[0], word) for word in without}
    assert sorted(lacking) == []


@pytest.mark.filterwarnings("ignore:.*too few to go round")
def test_a_seed_changes_only_its_names(language, game):
    assert load_data(FOLDER / language / "names" / f"{game}.yaml")
    assert len(set(ruleset_for(find_game(game)).names_in(language, next(iter(find_game(game).methods))))) >= 200
    for fair in (False, True):
        english, other = (sheetgen.roll(game, 5, seed=8, fair=fair, language=each) for each in ("en", language))
        assert [member.name for member in english] != [member.name for member in other]
        for one, two in zip(english, other, strict=True):
            assert one.to_dict() | {"name": "", "uid": ""} == two.to_dict() | {"name": "", "uid": ""}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.slow
def test_sheets_and_the_quick_reference_are_one_page_each(language, game, paper):
    options = Options(paper=paper, language=language)
    assert page_count(sheetgen.sheets(sheetgen.roll(game, 30, seed=2, language=language), options).pdf()) == 30
    assert page_count(sheetgen.handout(game, options).pdf()) == 1
