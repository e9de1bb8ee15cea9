import warnings

import pytest

import sheetgen
from sheetgen.api.rolling import roll_characters
from sheetgen.core.creation import prepare
from sheetgen.games.house_rules import find_ruleset

GAMES = ["cat", "odd-cats", "kittens", "seacat"]


def fair(game, count, seed, **more):
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", sheetgen.SheetgenWarning)
        return sheetgen.roll(game, count, seed=seed, fair=True, **more)


def test_odd_cats_totals_differ_by_at_most_six_and_nobody_has_one_hp():
    for seed in range(8):
        party = fair("odd-cats", 5, seed)
        totals = [sum(cat["stats"].values()) for cat in party]
        assert max(totals) - min(totals) <= 6
        assert min(cat["hp"] for cat in party) > 1


@pytest.mark.parametrize("game", GAMES)
def test_a_party_is_legal_and_differs_in_initials_and_looks(game, tmp_path):
    party = fair(game, 5, seed=3)
    assert len({member.name[0] for member in party}) == len({member["looks"] for member in party}) == 5
    sheetgen.save(party, tmp_path / "party.yaml")
    assert sheetgen.check(tmp_path / "party.yaml").ok
    assert fair(game, 3, seed=3) == party[:3]


def test_niches_differ_as_far_as_the_game_allows():
    assert len({kitten["childhood"] for kitten in fair("kittens", 5, 1)}) == 5
    assert len({max(hero["stats"], key=hero["stats"].get) for hero in fair("seacat", 6, 1)}) == 6
    assert len({max(cat["stats"], key=cat["stats"].get) for cat in fair("odd-cats", 3, 1)}) == 3


def test_every_score_is_an_unedited_roll_for_its_seat():
    maker = prepare(find_ruleset("odd-cats"), 5)
    for seat, cat in enumerate(fair("odd-cats", 4, 5), 1):
        rolls = (maker.make(seat, attempt) for attempt in range(400))
        assert any(all(roll[key] == cat[key] for key in ("stats", "rolled", "hp")) for roll in rolls)


def test_it_says_when_a_party_is_too_large_for_a_promise(run):
    assert "share a leading stat" in run("roll", "odd-cats", "-n4", "--fair", "--seed=1", "-o", "a.yaml").stderr
    assert run("roll", "odd-cats", "-n3", "--fair", "--seed=1", "-o", "b.yaml").stderr == ""


def test_a_short_list_of_names_is_numbered_with_a_note(write):
    rules = write("ours.yaml", "game: cat\nrules: {flavour: {names: [Rook, Moth, Fern, Ash, Wren]}}")
    assert roll_characters("cat", 5, seed=1, rules=rules).notes == []
    six = roll_characters("cat", 6, seed=1, rules=rules)
    assert [(each.code, each.values["example"]) for each in six.notes] == [("too-few-names", six.characters[5].name)]
