import unicodedata
from functools import partial

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sheetgen.forms.edits import without_log
from tests.characters import changed
from tests.forms.filling import characters_in, fields_of, messages, only, read, set_values, with_pdfium, with_pypdf

SAVERS = {
    "pypdf": with_pypdf,
    "pypdf incremental": partial(with_pypdf, incremental=True),
    "pdfium": with_pdfium,
    "pdfium incremental": partial(with_pdfium, incremental=True),
    "values alone": set_values,
}
LOG = [{"date": "2026-03-01", "change": "Singed 1 times", "note": "the lamp"}, {"change": "Rested"}]
PRINTED_LOG = "2026-03-01: Singed 1 times (the lamp)\nRested"


@pytest.fixture(params=SAVERS.values(), ids=SAVERS)
def save(request):
    return request.param


def test_an_untouched_form_gives_back_its_characters(form, moth):
    veteran = changed(
        moth, name="007", notes="a  b\n\nc " * 300 + "d", log=LOG, knacks=list("ABCDE"), now={"singes": 9}
    )
    assert characters_in(form(moth, veteran)) == [moth, veteran]


def test_every_kind_of_edit_comes_back(form, moth, save):
    edits = {"Name": "Łatka", "Player": "Zoë", "Looks": "", "Wing": "5", "Glow": "12", "Notes": "One\nTwo"}
    edits |= {"Singes: 1": True, "Singes: 2": True, "Knacks, row 1": "", "Knacks, row 3": "moon reading"}
    expected = changed(
        moth,
        name="Łatka",
        player="Zoë",
        looks=None,
        stats={"wing": 5, "dust": 4},
        overrides={"glow": 12},
        notes="One\nTwo",
        now={"singes": 2},
        knacks=["Hiding", "Moon Reading"],
    )
    assert only(save(form(moth), edits)) == expected.to_dict()


def test_ticks_choose_from_lists_and_among_options(form, moth, save):
    pdf = form(changed(moth, knacks=["Humming", "Juggling", "Hiding"], personality="Shy"), design="ticked")
    saved = only(save(pdf, {"Knack: Humming": False, "Knack: Hovering": True, "Mood: Vain": True}))
    assert (saved["knacks"], saved["personality"]) == (["Juggling", "Hiding", "Hovering"], "Vain")


def test_a_blank_is_filled_from_nothing_and_unused_ones_are_passed_over(blank, save):
    edits = {"Name": "Ash", "Wing": "2", "Dust": "6", "Glow": "8", "Knacks, row 2": "Hiding"}
    expected = {"game": "toy", "name": "Ash", "stats": {"wing": 2, "dust": 6}, "knacks": ["Hiding"]}
    assert only(save(blank(3), edits, page=1)) == expected


def test_an_edit_touches_one_character_only(form, moth, save):
    first, second = characters_in(save(form(moth, moth), {"Wing": "1"}, page=1))
    assert (first, second["stats"]) == (moth, {"wing": 1, "dust": 4})


@pytest.mark.parametrize(
    ("before", "edits", "overrides", "glow"),
    [
        ({}, {"Wing": "6"}, {}, 10),
        ({}, {"Wing": "6", "Glow": "10"}, {}, 10),
        ({}, {"Glow": " +9 "}, {"glow": 9}, 9),
        ({"glow": 20}, {"Wing": "6"}, {"glow": 20}, 20),
        ({"glow": 20}, {"Glow": ""}, {}, 7),
        ({"glow": 20}, {"Glow": "7"}, {}, 7),
    ],
)
def test_a_derived_value_is_overridden_only_where_it_differs_from_the_rules(form, moth, before, edits, overrides, glow):
    (saved,) = characters_in(set_values(form(changed(moth, overrides=before)), edits))
    assert (saved["overrides"], saved.derived["glow"]) == (overrides, glow)


@pytest.mark.parametrize(
    ("typed", "notes"),
    [
        (f"Owes a candle\n{PRINTED_LOG}", "Owes a candle"),
        (f"Owes two\r{PRINTED_LOG}\rPaid".replace("\n", "\r"), "Owes two\nPaid"),
        (f"Owes a candle\n{PRINTED_LOG} Paid", "Owes a candle\nPaid"),
        (f"Rested\n{PRINTED_LOG}", "Rested"),
        ("2026-03-01: Singed 1\ntimes (the lamp)\nRestedness", "Restedness"),
        (PRINTED_LOG, None),
        ("", None),
    ],
)
def test_the_log_in_an_older_form_does_not_become_notes(typed, notes):
    assert without_log(typed.replace("\r", "\n"), PRINTED_LOG.splitlines()) == (notes or "")


def test_the_log_is_not_among_the_notes(form, moth):
    pdf = form(veteran := changed(moth, notes="Owes a candle", log=LOG))
    assert fields_of(pdf)["Notes"].value == "Owes a candle"
    assert characters_in(set_values(pdf, {"Notes": "Rested"})) == [changed(veteran, notes="Rested")]


def test_items_beyond_the_last_row_are_kept(form, moth):
    pdf = form(changed(moth, knacks=list("ABCDE")))
    assert only(set_values(pdf, {"Knacks, row 2": ""}))["knacks"] == list("ACDE")


def test_a_list_in_one_field_is_split_where_it_was_joined(form, moth):
    pdf = form(changed(moth, knacks=["Up, up", "This; that"]), design="joined")
    saved = set_values(pdf, {"Knacks": "Up, up, Diving,Gliding; This; that,"})
    assert only(saved)["knacks"] == ["Up, up", "Diving", "Gliding", "This; that"]


def test_ticks_with_a_gap_are_counted_and_the_reading_is_told(form, moth):
    saved = set_values(form(moth), {"Singes: 3": True})
    assert only(saved)["now"] == {"singes": 1}
    assert "read as 1 by counting the ticks" in messages(saved, "note")[0]


def test_a_value_in_two_places_takes_the_changed_one_and_refuses_a_clash(form, moth):
    pdf = form(moth, design="ticked")
    assert only(set_values(pdf, {"Singes in all": "6"}))["now"] == {"singes": 6}
    assert only(set_values(pdf, {"Singes in all": "1", "Singe: 1": True}))["now"] == {"singes": 1}
    assert "changed in two places" in messages(set_values(pdf, {"Singes in all": "3", "Singe: 1": True}))[0]


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"Wing": "lots"}, ["Ember", "whole number", "“lots”", "“Wing” on page 2"]),
        ({"Dust": ""}, ["is missing", "“Dust” on page 2"]),
        ({"Glow": "bright"}, ["whole number", "“Glow” on page 2"]),
        ({"Name": " "}, ["is missing", "“Name” on page 2"]),
        ({"Notes": "x" * 10_001}, ["10,000", "“Notes” on page 2"]),
    ],
)
def test_a_bad_edit_names_its_field(form, moth, edits, words):
    (message,) = messages(set_values(form(moth, moth), edits, page=1))
    assert [word for word in ["form.pdf", *words] if word not in message] == []


def test_a_half_filled_blank_names_all_that_is_missing(blank):
    wing, dust = messages(set_values(blank(), {"Name": "Ash"}))
    assert "“Wing” on page 1" in wing
    assert "“Dust” on page 1" in dust


def test_an_edit_that_breaks_a_rule_is_read_and_reported(form, moth):
    saved = set_values(form(moth), {"Wing": "9"})
    assert only(saved)["stats"]["wing"] == 9
    assert "cannot roll 9" in messages(saved, "rule")[0]


def test_an_edit_to_a_continuation_page_is_not_lost_silently(form, moth):
    pdf = form(changed(moth, notes="word " * 900 + "end"))
    label = next(label for label, widget in fields_of(pdf, 1).items() if "word" in widget.value)
    assert "continuation page" in messages(set_values(pdf, {label: "new"}, page=1))[0]


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=40))
def test_any_text_comes_back_as_typed(form, moth, text):
    assert only(set_values(form(moth), {"Player": text}))["player"] == unicodedata.normalize("NFC", text)


def test_a_guess_about_a_form_is_a_warning_when_it_is_printed(form, moth):
    loaded = read(set_values(form(moth, design="ticked"), {"Singe: 3": True}))
    assert any("by counting the ticks" in problem.message for problem in loaded.warnings())
