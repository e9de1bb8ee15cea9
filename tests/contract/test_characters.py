import pytest

import sheetgen
from sheetgen.core.checking import check_character
from sheetgen.games import find_game


def test_a_character_does_not_depend_on_the_count(game):
    assert sheetgen.roll(game, 3, seed=5) == sheetgen.roll(game, 8, seed="5")[:3]
    assert sheetgen.roll(game, 3, seed=5) != sheetgen.roll(game, 3, seed=6)


def test_no_name_repeats_in_two_hundred(game):
    for method in find_game(game).methods:
        assert len({one.name for one in sheetgen.roll(game, 200, seed=8, method=method)}) == 200


def test_a_pregen_has_personality_and_a_face_of_its_own(game):
    batch = sheetgen.roll(game, 1000, seed=2)
    assert all(one["personality"] and one["looks"] for one in batch)
    assert len({str(one["portrait"]) for one in batch}) > 950


def test_what_is_rolled_passes_check_under_every_option(game):
    for rules in [[], *([name] for name in find_game(game).rule_options())]:
        for method in find_game(game).methods:
            for character in sheetgen.roll(game, 25, seed=3, method=method, rules=rules):
                assert [problem for problem in check_character(character) if problem.severity != "note"] == []


def test_a_new_name_changes_no_scores(game):
    plain, named = sheetgen.roll(game, seed=4)[0], sheetgen.roll(game, seed=4, choices={"name": "No"})[0]
    assert (named.name, named["stats"]) == ("No", plain["stats"])


def test_an_unknown_choice_gets_a_suggestion(game):
    with pytest.raises(sheetgen.SheetgenError, match="Did you mean personality"):
        sheetgen.roll(game, choices={"personalty": "Calm"})


def test_a_game_is_found_by_its_title(game):
    assert sheetgen.roll(f" {find_game(game).title.upper()} ", seed=1)[0].game == game
