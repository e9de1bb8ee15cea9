"""The example games give what their own rules give. Expected chances come from counting every roll of the dice."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod, sqrt

import jsonschema
import pytest
import yaml

import sheetgen
from sheetgen.core.checking import check_character, ledger_of
from tests.game_files.otters import EXAMPLES, OTTERS

COUNT = 800
D6 = range(1, 7)


@pytest.fixture(scope="module")
def adventurers():
    return sheetgen.roll(EXAMPLES / "cairn.yaml", COUNT, seed=1)


@pytest.fixture(scope="module")
def mice():
    return [mouse.to_dict() for mouse in sheetgen.roll(EXAMPLES / "mausritter.yaml", COUNT, seed=1)]


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


def assert_drawn_from(results, chances):
    """Each share lies within four standard deviations of its chance."""
    seen = shares(results)
    assert seen.keys() <= chances.keys()
    for result, chance in chances.items():
        assert abs(seen.get(result, 0) - chance) <= 4 * sqrt(chance * (1 - chance) / len(results)) + 1 / len(results)


def odds_of(game, table):
    found = next(each for each in sheetgen.odds(EXAMPLES / game) if each.id == table)
    return {label: chances[0] for label, chances in found.rows.items()}


def either(*weighted):
    mixed = Counter()
    for weight, chances in weighted:
        mixed.update(
            {result: chance * weight / sum(each for each, _ in weighted) for result, chance in chances.items()}
        )
    return mixed


def kit_of_cairn():
    """The chance of each pair of slots and Armor, over the seven tables of starting gear."""
    small, bulky = (1, 0), (2, 0)
    armor = shares([(0, 0)] * 3 + [(2, 1)] * 11 + [(2, 2)] * 5 + [(2, 3)])
    helmet = shares([(0, 0)] * 13 + [(1, 1)] * 6 + [(2, 2)])
    weapon = shares([small] * 14 * 3 + [bulky, bulky, small] * 5 + [bulky] * 3)
    gear, one = shares([small] * 19 + [bulky]), shares([small])
    bonus = either((5, one), (8, gear), (2, armor), (2, weapon), (3, one))
    kits = Counter()
    for rolls in product(*(table.items() for table in (armor, helmet, weapon, gear, one, one, bonus))):
        slots, worn = map(sum, zip(*(result for result, _ in rolls), strict=True))
        kits[2 + slots, min(worn, 3)] += prod(chance for _, chance in rolls)
    return kits


def test_cairn_kit(adventurers):
    slots, armor = Counter(), Counter()
    for (filled, worn), chance in kit_of_cairn().items():
        slots[filled] += chance
        armor[worn] += chance
    at_least = [round(100 * sum(slots[filled] for filled in slots if filled >= least)) for least in (10, 11)]
    assert at_least == [49, 15]
    assert_drawn_from([ledger_of(each)[-1].spent for each in adventurers], slots)
    assert_drawn_from([each.derived["armor"] for each in adventurers], armor)
    for each in adventurers[:100]:
        assert [note.code for note in check_character(each)] == ["overloaded"] * (ledger_of(each)[-1].spent > 10)


def test_cairn_numbers(adventurers):
    three_dice, party = shares(map(sum, product(D6, repeat=3))), [each.to_dict() for each in adventurers]
    assert odds_of("cairn.yaml", "method-roll") == {str(total): chance for total, chance in three_dice.items()}
    assert odds_of("cairn.yaml", "test") == {str(score): Fraction(score, 20) for score in range(3, 19)}
    assert_drawn_from([score for each in party for score in each["stats"].values()], three_dice)
    assert_drawn_from([each["gold"] for each in party], three_dice)
    assert_drawn_from([each["hp"] for each in party], shares(D6))
    assert_drawn_from([each["age"] for each in party], shares(a + b + 10 for a, b in product(range(1, 21), repeat=2)))
    assert list(odds_of("cairn.yaml", "table-reactions").values()) == [Fraction(n, 36) for n in (1, 9, 16, 9, 1)]


def test_mausritter_scores_and_extra_items(mice):
    score = shares(sum(sorted(dice)[1:]) for dice in product(D6, repeat=3))
    assert odds_of("mausritter.yaml", "method-roll") == {str(total): chance for total, chance in score.items()}
    assert_drawn_from([value for mouse in mice for value in mouse["stats"].values()], score)
    weak, weakest = (sum(score[total] for total in range(2, best + 1)) ** 3 for best in (9, 7))
    assert (round(float(weak), 3), round(float(weakest), 3)) == (0.266, 0.033)
    assert_drawn_from([len(mouse["items"]) for mouse in mice], {5: 1 - weak, 6: weak - weakest, 7: weakest})
    for mouse in mice:
        best = max(mouse["stats"].values())
        assert len(mouse["items"]) == 5 + (best <= 9) + (best <= 7)


def test_a_mouses_background_follows_from_hp_and_pips(mice):
    backgrounds = {(mouse["hp"], mouse["pips"], mouse["background"]) for mouse in mice}
    assert len(backgrounds) == len({name for *_, name in backgrounds}) == 36
    assert {(1, 1, "Test subject"), (2, 5, "Blacksmith"), (5, 2, "Cartographer"), (6, 4, "Bee keeper")} <= backgrounds
    for mouse in sheetgen.roll(EXAMPLES / "mausritter.yaml", 5, seed=1, choices={"background": "gambler"}):
        assert (mouse["hp"], mouse["pips"]) == (6, 2)


def test_the_starter_is_tiny_and_its_schema_fits_every_example(run, tmp_path):
    run("new game -o mine.yaml")
    text, schema = (tmp_path / "mine.yaml").read_text(), json.loads((tmp_path / "game.schema.json").read_text())
    assert len(text.splitlines()) < 25
    assert run("roll mine.yaml -n 4 -o party.yaml").exit_code == run("check party.yaml").exit_code == 0
    for game in (text, OTTERS, *(path.read_text("utf-8") for path in EXAMPLES.glob("*.yaml"))):
        jsonschema.validate(json.loads(json.dumps(yaml.safe_load(game))), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"id": "a", "title": "A", "picks": {"one": {"tabel": "x"}}}, schema)


def test_the_game_and_the_character_in_the_manual(write):
    game, witch = re.findall(
        r"```yaml\n(.*?)```", (EXAMPLES.parents[1] / "docs/game-files.md").read_text("utf-8"), re.S
    )
    report = sheetgen.check(write("bog-witches.yaml", game), write("nan.yaml", witch))
    assert (report.problems, report.games[0].title, report.characters[0].name) == ([], "Bog Witches", "Old Nan")
