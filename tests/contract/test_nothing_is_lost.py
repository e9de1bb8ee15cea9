"""In every game, a value that was set, typed or returned is in the result, or a problem names it."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheetgen
from sheetgen.core.nested import get_path
from sheetgen.core.words import fold
from sheetgen.formats.delimited import write_delimited
from sheetgen.formats.pdf_reading import Pdf
from sheetgen.forms.reading import read_forms
from sheetgen.forms.saved_fields import form_pages
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.rolling import roll_characters
from sheetgen.storage.character_reader import CharacterReader
from sheetgen.storage.contents import Contents
from sheetgen.storage.loading import read_upload
from sheetgen.storage.updating import merge
from tests.characters import GAMES
from tests.forms.filling import fields_of
from tests.forms.test_games import printed

WORDS = st.sampled_from(["Quince", "Zoë’s 007", "No", "Łatka the 2nd"])


@cache
def fields(game):
    kinds = ("text", "number", "list", "ranks")
    leaves = find_ruleset(game).fields.leaves()
    return {field.path: field for field in leaves if field.kind in kinds and not field.about.recorded}


def values_for(field):
    word = st.sampled_from(sorted(field.choices)) | WORDS if field.choices else WORDS
    number = st.integers(*(field.bounds or (1, 6)))
    return {
        "text": word,
        "number": number,
        "list": st.lists(word, min_size=1, max_size=2, unique=True),
        "ranks": st.dictionaries(word, st.integers(1, 3), min_size=1, max_size=2),
    }[field.kind]


def some_values(data, game):
    paths = data.draw(st.lists(st.sampled_from(sorted(fields(game))), min_size=1, max_size=3, unique=True))
    return {path: data.draw(values_for(fields(game)[path]), label=path) for path in paths}


def holds(character, path, value):
    kept = get_path(character.profile.model_dump(mode="json"), path)
    if isinstance(value, dict):
        return value.items() <= kept.items()
    return set(value) <= set(kept) if isinstance(value, list) else kept == value


def names(problem, path, value):
    """By its key, by the group that it is in, or by quoting it."""
    is_its_field = problem.field and f"{path}.".startswith(f"{problem.field}.")
    words = value if isinstance(value, list | dict) else [value]
    return is_its_field or any(fold(str(word)) in fold(problem.message) for word in [*words, path.rpartition(".")[2]])


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=20)
@given(data=st.data())
def test_what_is_set(game, data):
    values, method = some_values(data, game), data.draw(st.sampled_from(list(find_ruleset(game).methods)))
    try:
        rolled = roll_characters(game, seed=data.draw(st.integers(1, 99)), method=method, choices=values)
    except sheetgen.SheetgenError as refusal:
        assert any(names(problem, *item) for problem in refusal.problems for item in values.items()), str(refusal)
        return
    for path, value in values.items():
        assert holds(rolled.characters[0], path, value) or any(names(each, path, value) for each in rolled.notes)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=15)
@given(data=st.data(), suffix=st.sampled_from([".json", ".csv"]))
def test_what_is_typed_and_then_brought_back(game, data, suffix):
    (original,), values = sheetgen.roll(game, seed=1), some_values(data, game)
    own = {path: value for path in fields(game) if (value := get_path(original.to_dict(), path)) is not None}
    typed = {"game": game, "uid": original["uid"], "method": original["method"]} | own | values
    cells = [value if isinstance(value, str | int) else json.dumps(value) for value in typed.values()]
    content = json.dumps(typed).encode() if suffix == ".json" else write_delimited([list(typed), cells], ",")
    loaded = read_upload(f"typed{suffix}", content)
    if not loaded.characters:
        assert any(names(problem, *item) for problem in loaded.problems for item in values.items())
        return
    (merged,) = merge([original], loaded.characters, "returned").characters
    for path, value in values.items():
        assert holds(loaded.characters[0], path, value)
        assert holds(merged, path, value)


@pytest.mark.parametrize("game", GAMES)
def test_what_is_typed_in_a_form_and_returned(game):
    """Each box by itself, and then several at once."""
    original, content = printed(game)
    (page,) = form_pages(pdf := Pdf("form.pdf", content))
    boxes = {label: field.name.rpartition("_")[0] for label, field in fields_of(content).items() if not field.state}
    dice = random.Random(1)
    for labels in [*([label] for label in boxes), *(dice.sample(sorted(boxes), 3) for _ in range(5))]:
        typed = dict(zip(labels, ("Quince", "Medlar", "Sloe"), strict=False))
        edited = replace(page, values=page.values | {boxes[label]: word for label, word in typed.items()})
        records, stored, problems = read_forms(pdf, [edited])
        told = " ".join(map(str, problems))
        if not records:
            assert any(word in told or label in told for label, word in typed.items()), labels
            continue
        returned = CharacterReader(Contents(records, stored), None).character(records[0])
        updated = merge([original], [returned])
        kept = json.dumps([each.to_dict() for each in updated.characters] + list(map(str, updated.conflicts)))
        assert len(updated.characters) == 1
        for label, word in typed.items():
            was_empty = not fields_of(content)[label].value
            assert word in kept or (not was_empty and label.partition(", row")[0] in told), (label, told)
