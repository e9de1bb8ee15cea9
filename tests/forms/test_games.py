"""The real sheets: every field of every game, and blanks filled in from nothing."""

import io
from dataclasses import replace
from functools import cache

import pytest
from pypdf import PdfReader

import sheetgen
from sheetgen.formats.pdf_reading import Pdf
from sheetgen.forms.reading import read_forms
from sheetgen.forms.saved_fields import form_pages
from tests.characters import GAMES, changed
from tests.forms.filling import characters_in, fields_of, read, set_values, widgets

A4 = sheetgen.Options(paper="a4")
PLAYED = {
    "cat": {"scars": {"legs": 4}, "lives": 5, "style": 2, "magic_points": 1},
    "odd-cats": {"stats": {"str": 3}, "hp": 0, "injuries": ["Torn ear"], "conditions": ["deprived"]},
    "kittens": {"heart": 1, "furrendship": 0, "xp": 3, "injuries": ["Sore paw"]},
    "seacat": {"stats": {"agility": 0}, "life": 1, "fatigue": 2},
}


@cache
def printed(game):
    character = sheetgen.roll(game, seed=1)[0]
    return character, form_of(character)


def form_of(character):
    return sheetgen.sheets([character], A4, fillable=True).pdf()


def contents(pdf):
    return {
        label: field.value == field.state if field.state else field.value for label, field in fields_of(pdf).items()
    }


def differences(pdf, other):
    before = contents(pdf)
    return {label: value for label, value in contents(other).items() if before.get(label, "") != value}


@pytest.mark.parametrize("game", GAMES)
def test_fields_have_their_own_labels_and_do_not_cover_each_other(game):
    fields = widgets(PdfReader(io.BytesIO(printed(game)[1])).pages[0])
    labels = [field.label for field in fields]
    assert labels[0] == "Name"
    assert [label for label in labels if labels.count(label) > 1] == []
    for field in fields:
        x, y = (field.rect[0] + field.rect[2]) / 2, (field.rect[1] + field.rect[3]) / 2
        under = [
            other.label for other in fields if other.rect[0] < x < other.rect[2] and other.rect[1] < y < other.rect[3]
        ]
        assert under == [field.label]


@pytest.mark.parametrize("game", GAMES)
def test_an_edit_to_any_field_is_kept_or_the_field_is_named(game):
    pdf = Pdf("form.pdf", printed(game)[1])
    (page,) = form_pages(pdf)
    (untouched,), _, _ = read_forms(pdf, [page])
    for label, field in fields_of(printed(game)[1]).items():
        name = field.name.rpartition("_")[0]
        if field.state:
            typed = "" if field.value == field.state else field.state[1:]
        else:
            typed = "3" if field.value.lstrip("+") == "4" else "4"
        records, _, problems = read_forms(pdf, [replace(page, values=page.values | {name: typed})])
        told = " ".join(map(str, problems))
        assert "unknown key" not in told, label
        kept = records and records[0].data != untouched.data
        assert kept or label in told or f"“{label.rpartition(': ')[0]}”" in told, label


@pytest.mark.parametrize("game", GAMES)
def test_a_blank_filled_in_like_a_sheet_gives_that_character(game):
    character, pdf = printed(game)
    blank = sheetgen.blanks(game, 1, A4, fillable=True).pdf()
    wanted = {label: value for label, value in differences(blank, pdf).items() if label in fields_of(blank)}
    loaded = read(set_values(blank, wanted))
    assert list(map(str, loaded.problems)) == []
    (copied,) = loaded.characters
    assert (copied["stats"], copied.derived, copied["overrides"]) == (character["stats"], character.derived, {})
    assert differences(pdf, form_of(copied)) == {}


@pytest.mark.parametrize("game", PLAYED)
def test_an_evening_of_play_comes_back_and_can_be_rubbed_out(game):
    character, pdf = printed(game)
    veteran = changed(character, now=PLAYED[game])
    played = form_of(veteran)
    (saved,) = characters_in(set_values(pdf, differences(pdf, played)))
    assert saved.to_dict() == veteran.to_dict()
    (rested,) = characters_in(set_values(played, differences(played, pdf)))
    assert differences(pdf, form_of(rested)) == {}


def test_loot_on_a_form_breaks_no_rule_of_creation():
    kitten, pdf = printed("kittens")
    empty_row = next(label for label, box in fields_of(pdf).items() if box.name.startswith("items") and not box.value)
    loaded = read(set_values(pdf, {empty_row: "A silver bell"}))
    assert (loaded.characters[0]["items"], loaded.characters[0]["taken"]) == (kitten["items"], ["A silver bell"])
    assert [(problem.severity, problem.field) for problem in loaded.problems] == [("note", "taken")]
