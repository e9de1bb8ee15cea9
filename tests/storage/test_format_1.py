"""Files that release 1.0 wrote. Every later release must open them, so never write them again."""

from pathlib import Path

import pytest

import sheetgen
from sheetgen.formats.checksums import is_untouched
from sheetgen.formats.pictures import picture_of
from tests.storage.samples import SUFFIXES

STORED = Path(__file__).parents[1] / "format_1"


@pytest.mark.parametrize("suffix", [*SUFFIXES, ".pdf"])
def test_characters(suffix):
    path = STORED / f"characters{suffix}"
    cat, odd_cat, kitten, hero, *rolled = sheetgen.load(path, strict=True)
    assert (cat.name, cat["player"], cat["now"]["lives"], cat["log"][0]["note"]) == ("Marmalade", "Zoë", 7, "The well")
    assert cat["reputations"] == {"Catch 22": 3, "Naps; often": 2, "Lap Warmer": 2}
    assert picture_of(cat) == (STORED / "portrait.png").read_bytes()
    assert (odd_cat.name, odd_cat["seed"], odd_cat["rules"], odd_cat.derived["armor"]) == ("007", "0042", ["gentle"], 3)
    assert (kitten.name, kitten["skills"]) == ("Мурка", ["Read, Write, Count", "Cook"])
    assert kitten["notes"] == 'Two lines,\n"one" quoted'
    assert (hero.name, hero["rules"], sum(hero["stats"].values())) == ("=1+1", ["Generous"], 9)
    names = [] if suffix == ".pdf" else ["Pierogi", "Queenie", "Linnetwhisker", "Nkechi"]
    assert [each.name for each in rolled] == names
    assert is_untouched(path.read_bytes())


def test_house_rules():
    (cat,) = sheetgen.roll("odd-cats", seed=1, rules=[STORED / "house-rules.yaml"])
    assert (cat.name, cat["rules"]) == ("Ashpaw", ["Hardy"])
    assert min(cat["stats"].values()) >= 8
