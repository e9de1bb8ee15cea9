"""What the first release gave, later ones must too."""

import json
from pathlib import Path

import sheetgen
from sheetgen.games import find_game, ruleset_for

STORED = Path(__file__).parents[1] / "format_1"


def stored(name):
    return {tuple(key.split()): value for key, value in json.loads((STORED / name).read_bytes()).items()}


def test_a_seed_keeps_its_scores():
    for (game, method), scores in stored("seed-42-scores.json").items():
        batch = [character.to_dict() for character in sheetgen.roll(game, 6, seed=42, method=method)]
        assert [" ".join(map(str, [*one["stats"].values(), one.get("hp", "")])).strip() for one in batch] == scores


def test_no_option_of_a_portrait_is_taken_away():
    for (game, feature), options in stored("portrait-options.json").items():
        assert set(options) <= ruleset_for(find_game(game)).looks.features[feature].keys()
