"""Whatever is saved reads back the same, and whatever is read gives characters or a clear error."""

import csv
import io
import zipfile

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import sheetgen
from sheetgen.core.values import to_text
from sheetgen.formats.checksums import with_checksum
from sheetgen.games import all_games
from sheetgen.storage.saving import serialize
from tests.characters import changed
from tests.storage.samples import NETTLE, SUFFIXES, VETERANS, load, picture, read

AWKWARD = [*"=+-@'\"\\;,:#[]{}|\n\t &*!%“”`", "null", "---", "_x0041_", "\xa0", "\u2028", " 3", "🐈", "Name", '="1"']
LETTERS = st.characters(exclude_categories=["Cc", "Cs", "Cn"])
TEXTS = st.lists(st.sampled_from(AWKWARD) | LETTERS, min_size=1, max_size=6).map("".join).map(to_text).filter(bool)


def saved(characters, suffix):
    return with_checksum(serialize(characters, suffix), suffix)


@pytest.fixture(scope="module")
def veterans():
    return read("party.yaml", VETERANS)


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_every_game_method_and_option_in_one_file(suffix, veterans):
    party = list(veterans)
    for game in all_games():
        party += [each for method in game.methods for each in sheetgen.roll(game.id, 4, seed=7, method=method)]
        party += [sheetgen.roll(game.id, seed="tuesday", rules=[option])[0] for option in game.rule_options()]
    again = read(f"party{suffix}", content := saved(party, suffix))
    assert [(each.to_dict(), each.derived) for each in again] == [(each.to_dict(), each.derived) for each in party]
    assert saved(again, suffix) == content


@pytest.mark.parametrize("suffix", SUFFIXES)
@given(name=TEXTS, notes=TEXTS, items=st.lists(TEXTS, max_size=3))
def test_any_text(suffix, veterans, name, notes, items):
    cat = changed(veterans[0], name=name, notes=notes, tricks=items, reputations={f"Z{item}": 1 for item in items})
    assert [each.to_dict() for each in load(f"a{suffix}", saved([cat], suffix)).characters] == [cat.to_dict()]


@given(name=TEXTS, items=st.lists(TEXTS, max_size=3))
def test_other_programs_read_the_same_yaml(veterans, name, items):
    cat = changed(veterans[0], name=name, tricks=items)
    assert yaml.safe_load(saved([cat], ".yaml"))["characters"] == [cat.to_dict()]


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_long_values(suffix, veterans):
    log = [{"change": f"Scene {number}." * 20} for number in range(400)]
    cat = changed(veterans[0], notes="purr " * 1999 + "end", log=log, tricks=["a" * 6000, "b" * 6000])
    assert read(f"a{suffix}", saved([cat], suffix)) == [cat]


def test_no_cell_becomes_a_formula(veterans):
    party = [changed(veterans[0], name=f"{sign}SUM(A1)", tricks=[f"{sign}1"]) for sign in "=+-@"]
    cells = [cell for row in csv.reader(io.StringIO(saved(party, ".csv").decode())) for cell in row]
    assert "'=SUM(A1)" in cells
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@"))]
    assert b"<f" not in zipfile.ZipFile(io.BytesIO(saved(party, ".xlsx"))).read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize("suffix", SUFFIXES)
def test_a_portrait_is_found_from_another_folder(suffix, tmp_path):
    (tmp_path / "me.png").write_bytes(picture())
    (tmp_path / "a.yaml").write_text(NETTLE + "portrait: me.png")
    sheetgen.save(sheetgen.load(tmp_path / "a.yaml"), target := tmp_path / "out" / f"a{suffix}")
    assert sheetgen.load(target)[0]["portrait"] == "../me.png"


@pytest.mark.parametrize("suffix", [*SUFFIXES, ".pdf", ".txt"])
@given(content=st.binary(max_size=200))
def test_any_bytes_give_a_clear_error(suffix, content):
    loaded = load(f"a{suffix}", content)
    assert {each.file for each in loaded.problems if each.severity == "error"} == {f"a{suffix}"}


@pytest.fixture(scope="module")
def sound_files(veterans):
    return {suffix: saved(veterans, suffix) for suffix in SUFFIXES}


@pytest.mark.parametrize("suffix", SUFFIXES)
@settings(max_examples=40)
@given(at=st.floats(0, 1), cut=st.integers(0, 30), junk=st.binary(max_size=3) | TEXTS.map(str.encode))
def test_a_damaged_file_gives_characters_or_a_clear_error(suffix, sound_files, at, cut, junk):
    content = sound_files[suffix]
    start = int(at * len(content))
    loaded = load(f"a{suffix}", content[:start] + junk + content[start + cut :])
    assert loaded.characters or "error" in {each.severity for each in loaded.problems}
    assert all(each.file and each.message for each in loaded.problems)
