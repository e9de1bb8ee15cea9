import pytest

from sheetgen.core.problems import SheetgenError
from sheetgen.core.values import to_items, to_number, to_plain, to_text
from sheetgen.core.words import match, quoted, suggest


@pytest.mark.parametrize("typed", [3, "3", " 3 ", "+3", "3.0", "3,00", "'3", "\ufeff3"])
def test_numbers_as_people_type_them(typed):
    assert to_number(typed) == 3


@pytest.mark.parametrize("typed", ["three", "3.5", "3,000", "3.000", True, "-1", "1e3"])
def test_what_is_not_clearly_a_score_is_refused(typed):
    with pytest.raises(SheetgenError):
        to_number(typed)


def test_text_is_composed_and_holds_no_control_codes():
    assert to_text("Zoe\u0308\r\nof the Roofs ") == "Zoë\nof the Roofs"
    with pytest.raises(SheetgenError, match="U\\+001B"):
        to_text("\x1b[31mred")
    with pytest.raises(SheetgenError, match="10,000"):
        to_text("x" * 10_001)


def test_a_semicolon_can_be_part_of_an_item():
    assert to_items(r"Cook; wink\; nod;; Scratch") == ["Cook", "wink; nod", "Scratch"]


def test_digits_become_a_number_only_where_nothing_is_lost():
    assert [to_plain(text) for text in ("7", "007", "-2", "d6")] == [7, "007", -2, "d6"]


def test_names_match_in_any_spelling():
    assert match(" dungeons AND kittens", ["Dungeons & Kittens"]) == "Dungeons & Kittens"
    assert match("cats cradle", ["Cat’s Cradle"]) == "Cat’s Cradle"
    assert suggest("strenght", ["strength", "aura"]) == "Did you mean strength?"
    assert suggest("zzz", ["strength", "aura"]) == "Choose from strength or aura."


def test_a_quoted_value_is_short_and_cannot_steer_a_terminal():
    assert quoted("\x1b" + "x" * 500) == "“ " + "x" * 58 + "…”"
