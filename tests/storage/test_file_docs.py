"""The examples in docs/files.md and docs/house-rules.md."""

import re
from fractions import Fraction
from pathlib import Path

import pytest

import sheetgen
from sheetgen.games import all_games, ruleset_for
from sheetgen.games.house_rule_files import read_rules_upload
from tests.storage.samples import load

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(("language", "count"), [("yaml", 4), ("csv", 1)])
def test_characters(language, count):
    loaded = load(f"a.{language}", *examples("files.md", language))
    assert (len(loaded.characters), loaded.problems) == (count, [])


@pytest.mark.parametrize("game", all_games())
def test_every_key_is_listed(game):
    page = (DOCS / "files.md").read_text("utf-8")
    common, row = page.partition("| Game |")[0], re.search(rf"\| `{game.id}` \|.*", page)[0]
    fields = ruleset_for(game).fields
    keys = [*fields.by_key, *fields.by_key["stats"].by_key, *fields.by_key["now"].by_key]
    assert [key for key in keys if f"`{key}`" not in common + row] == []


def test_house_rules():
    files = [read_rules_upload("ours.yaml", text.encode()) for text in examples("house-rules.md", "yaml")]
    assert len(files.pop(1).notes) == 2
    heroes, odd_cats, cats, kittens = (sheetgen.roll(each.game, 4, seed=1, rules=[each]) for each in files)
    assert {sum(each["stats"].values()) for each in heroes} == {9}
    assert {each.name for each in odd_cats} == {"Ashpaw", "Mothwing", "Thistle", "Rook"}
    assert min(score for each in odd_cats for score in each["stats"].values()) >= 8
    assert {sum(each["reputations"].values()) for each in cats} == {9}
    assert {len(each["spells"]) for each in kittens} == {3}
    chances = [chance for table in sheetgen.odds("odd-cats", rules=[files[1]]) for chance in table.rows.get("18", ())]
    assert Fraction(1, 36) in chances
