"""Whatever is done next, nothing that was locked, typed or picked ever changes."""

import random
from itertools import count

import pytest

import sheetgen
from sheetgen.core.nested import get_path
from sheetgen.web.pages import builder
from sheetgen.workspace import rerolling
from tests.web.test_building import faces

GAMES = ["cat", "odd-cats", "kittens", "seacat"]
STEPS = 12


@pytest.fixture(autouse=True)
def seeded(monkeypatch, unprinted):
    for module in (rerolling, builder):
        monkeypatch.setattr(module, "fresh_seed", count(1000).__next__)


def stored(folder):
    [file] = folder.glob("*.yaml")
    return [
        {key: each for key, each in one.to_dict().items() if key != "rules"} for one in sheetgen.check(file).characters
    ]


def methods_of(game):
    return list(next(each for each in sheetgen.list_games() if each.id == game).methods)


@pytest.mark.parametrize("game", GAMES)
def test_a_party(visit, folder, game):
    dice, page, locked = random.Random(game), visit(f"/{game}/party", seed=1, n=4), {}
    for step in range(STEPS):
        before = stored(folder)
        at = dice.randrange(len(before))
        name, value = dice.choice(
            [
                (page.names("lock.")[at], 1),
                (page.names("name.")[at], f"Name {step}"),
                ("do", "reroll"),
                ("do", f"reroll {at + 1}"),
                ("size", dice.randint(max(len(locked), 1), 6)),
                ("fair", dice.choice(["", "1"])),
                ("seed", dice.choice(["", 1, step])),
                ("method", dice.choice(methods_of(game))),
                ("rule.gentle", dice.choice(["", "1"])),
            ]
        )
        page.set(name, value)
        if name.startswith(("lock.", "name.")):
            locked[before[at]["uid"]] = before[at] | ({"name": value} if name.startswith("name.") else {})
        now = stored(folder)
        assert [each for each in locked.values() if each not in now] == [], (step, name, value)


@pytest.mark.parametrize("game", GAMES)
def test_a_built_character(visit, folder, game):
    dice, page = random.Random(game), visit(f"/{game}/build", seed=1)
    values, items = {}, {}
    for step in range(STEPS):
        score = dice.choice(page.names("key.stats."))
        name, value = dice.choice(
            [
                (dice.choice(["key.name", "key.looks", "key.notes", "key.personality"]), f"Black {step}"),
                (score, dice.choice(["good", "strong", "best"]) if game == "cat" else dice.randint(3, 5)),
                (dice.choice(page.names("row.") or ["key.motive"]), f"Thing {step}"),
                ("do", dice.choice(faces(page))),
                ("do", "reroll"),
                ("seed", step),
                ("method", dice.choice(methods_of(game))),
                ("rule.gentle", dice.choice(["", "1"])),
            ]
        )
        items.pop(page.shown.get(name), None)
        [now] = page.set(name, value) and stored(folder)
        if name.startswith("key."):
            values[name.removeprefix("key.")] = value
        elif name.startswith("row."):
            items[value] = name.split(".")[1]
        elif name == "do" and value != "reroll":
            values["portrait"] = dict(pair.split("=") for pair in value.removeprefix("face ").split("&"))
        assert {path: get_path(now, path) for path in values} == values, (step, name, value)
        assert [item for item, key in items.items() if item not in now[key]] == [], (step, name, value)
