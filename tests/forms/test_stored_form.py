"""A form that release 1.0 printed and PDFium filled in, without its art and fonts. Never write it again."""

from pathlib import Path

import pytest

from tests.forms.filling import characters_in, joined

STORED = Path(__file__).parents[1] / "format_1" / "filled-form.pdf"


@pytest.mark.parametrize("travel", [bytes, joined], ids=["as saved", "without attachments"])
def test_a_format_1_form_still_reads(travel):
    cat, odd_cat, kitten, hero = (each.to_dict() for each in characters_in(travel(STORED.read_bytes())))
    assert (cat["player"], cat["stats"]["face"], cat["stats"]["claws"]) == ("Zoë", "good", "strong")
    assert (cat["now"], cat["reputations"]["Rat Catcher"]) == ({"scars": {"legs": 2}, "lives": 5}, 3)
    assert (cat["notes"], cat["log"]) == ("Owes a fish", [{"date": "2026-03-01", "change": "Rested"}])
    assert (odd_cat["name"], odd_cat["gift"], odd_cat["overrides"]) == ("Łatka", "Hums to moths", {"armor": 3})
    assert odd_cat["now"] == {"stats": {"str": 5}, "conditions": ["deprived"]}
    assert (kitten["name"], kitten["items"][0]) == ("Мурка", "ball of wool")
    assert kitten["now"] == {"heart": 1, "learned": ["Cook"]}
    assert hero["now"] == {"life": 2, "fatigue": 1, "level": 1, "learned": ["Navigation"]}
