"""Seeded and brief: nonsense is refused in words, and whatever is taken works."""

import json
import random
from contextlib import suppress
from itertools import product

import pytest
import yaml

import sheetgen
from sheetgen import SheetgenError
from sheetgen.api.saving import serialize
from sheetgen.core.checking import check_character
from sheetgen.core.streams import Stream
from sheetgen.games.game_file.files import game_as_file
from sheetgen.games.game_file.formulas import Formula
from sheetgen.games.game_file.intervals import Interval, interval_of
from sheetgen.games.game_file.rolls import Roll
from sheetgen.storage.loading import read_upload
from tests.game_files.otters import OTTERS, game_from

WORDS = ["a", "b", "items.x", "1.5", "2d6", "//", "**", "<=", "==", "and", "or", "not", "if", "min(", "sum(", "_0"]
TOKENS = [*WORDS, *"017+-*/%(),<=.['²é\0"]


def test_any_text_is_a_formula_or_is_refused():
    dice, taken = random.Random(1), 0
    for _ in range(6000):
        text = dice.choice(["", " "]).join(dice.choices(TOKENS, k=dice.randint(0, 6)))
        try:
            formula = Formula.parse(text)
        except ValueError:
            continue
        taken += 1
        with suppress(ArithmeticError):
            values = {name: [2, 3] if name.startswith("items.") else 2 for name in formula.names}
            assert isinstance(formula.value(values), int), text
    assert taken > 100


def formula_text(dice, names, depth=3):
    if depth == 0 or dice.random() < 0.2:
        return dice.choice([*names, *names, "0", "1", "3"])
    left, right = (formula_text(dice, names, depth - 1) for _ in range(2))
    between = dice.choice(["+", "-", "*", "//", "<", ">=", "==", "and", "or"])
    return dice.choice(
        [*[f"({left} {between} {right})"] * 4, f"min({left}, {right})", f"max({left}, {right})", f"-{left}"]
    )


@pytest.mark.parametrize("ends", [(-2, 3), (1, 500)], ids=["every case is tried", "too many cases to try"])
def test_formulas_agree_with_python_and_stay_in_their_interval(ends):
    dice = random.Random(2)
    for _ in range(80):
        formula = Formula.parse(text := formula_text(dice, ["a", "b"]))
        with suppress(ArithmeticError):
            interval = interval_of(formula, dict.fromkeys("ab", Interval(*ends)))
            for a, b in product([*ends, 2], repeat=2):
                assert formula.value({"a": a, "b": b}) == eval(text, {"a": a, "b": b}), text
                assert interval.low <= formula.value({"a": a, "b": b}) <= interval.high, text


def test_any_text_is_dice_or_is_refused():
    dice, taken = random.Random(3), set()
    for _ in range(6000):
        parts = dice.choices(["d", "d", "D", "0", "1", "2", "3", "6", "66", "kh", "kl", "+", "-", " ", "%", "٣"], k=5)
        with suppress(ValueError):
            taken.add(Roll.parse("".join(parts[: dice.randint(0, 5)])))
    assert len(taken) > 40
    for roll in taken:
        assert Roll.parse(str(roll)) == roll
        assert (list(roll.chances()), sum(roll.chances().values())) == (list(roll.results), 1)
        assert roll.roll(Stream(roll)) in roll.results


def assert_works(game):
    for method in game.methods:
        party = sheetgen.roll(game, 6, seed=1, method=method)
        assert [each for one in party for each in check_character(one) if each.code != "overloaded"] == []
    assert read_upload("party.csv", serialize(party, ".csv")).characters == party
    assert game_from(game_as_file(game).decode()).definition == game.definition
    assert all(0 <= chance <= 1 for table in sheetgen.odds(game) for row in table.rows.values() for chance in row)


def spots(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from spots(data[key])


def test_a_damaged_file_is_refused_with_lines_or_works():
    dice, sound = random.Random(4), json.dumps(yaml.load(OTTERS, yaml.BaseLoader))
    junk = [None, "", "x", "-1", "0", "d6", "paw", "finds", "9" * 30, [], {}, ["x"], [[]], {"name": {}}, {"1": "x"}]
    for _ in range(80):
        data = json.loads(sound)
        for _ in range(dice.randint(1, 3)):
            (holder, key), (other, its) = dice.sample(list(spots(data)), 2)
            value = json.loads(json.dumps(dice.choice([dice.choice(junk), other[its]])))
            holder[str(its) if isinstance(holder, dict) and dice.random() < 0.3 else key] = value
        try:
            game = game_from(json.dumps(data, indent=1))
        except SheetgenError as raised:
            problems = raised.problems
        else:
            problems = ()
            assert_works(game)
        assert all(each.hint and (each.line or each.code == "not-a-game") for each in problems), problems


def made_up_game(dice):
    scores, numbers = ["a", "b", "c"][: dice.randint(0, 3)], ["m", "n"]
    names = [*scores, *numbers]

    def row(table, number):
        further = [f"t{later}" for later in range(table + 1, 4) if dice.random() < 0.25]
        extras = {"add": {dice.choice(names): dice.randint(-3, 3)}, "items": [{"name": "Hat", "slots": 2}, "Cup"]}
        return {"name": f"Row {table}{number}", "rolls": further} | {
            key: value for key, value in extras.items() if dice.random() < 0.4
        }

    def pick():
        shapes = [
            {},
            {"count": 3},
            {"when": formula_text(dice, names, 1)},
            {"by": "min(6, max(1, m + n))"},
            {"take": 1},
        ]
        return {"table": f"t{dice.randrange(4)}", **dice.choice(shapes)}

    methods = {"roll": {"dice": "2d4-3"}, "buy": {"points": 3 * len(scores), "min": -1, "max": 5}}
    return {
        "id": "made-up",
        "title": "Made up",
        "scores": scores,
        "methods": methods | {"assign": {"values": [0, 2, 2][: len(scores)]}} if scores else {},
        "numbers": {"m": {"roll": dice.choice(["d6", "d66", "3d4kl1"])}, "n": {"value": dice.randint(-1, 2)}},
        "derived": {"d": {"formula": formula_text(dice, [*names, "sum(items.slots)"], 2).replace("//", "+")}},
        "picks": {key: pick() for key in "pqr"},
        "items": {"slots": 4, "rolls": dice.sample(["t1", "t3"], dice.randint(0, 2))},
        "tables": {f"t{table}": {"roll": "d6", "rows": [row(table, n) for n in range(6)]} for table in range(4)},
    }


def test_a_rolled_character_passes_check_in_any_game():
    dice, sound = random.Random(5), 0
    for _ in range(14):
        try:
            game = game_from(json.dumps(made_up_game(dice)))
        except SheetgenError as raised:
            codes = {problem.code for problem in raised.problems}
        else:
            codes, sound = set(), sound + 1
            assert_works(game)
        assert codes <= {"divides-by-zero", "too-large"}
    assert sound > 8
