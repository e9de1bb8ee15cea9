"""Wherever a character's name heads something, its pronouns stand beside it."""

import pytest

import sheetgen
from tests.characters import GAMES, changed, someone

LARGE = sheetgen.Options(large_print=True)
KINDS = {
    **{
        layout: lambda hero, layout=layout: sheetgen.sheets(hero, layout=layout)
        for layout in ("sheet", "half", "card", "tent", "token")
    },
    "large sheet": lambda hero: sheetgen.sheets(hero, LARGE),
    "large tent": lambda hero: sheetgen.sheets(hero, LARGE, layout="tent"),
    "party": lambda hero: sheetgen.handout(hero.game, party=hero),
    "large party": lambda hero: sheetgen.handout(hero.game, LARGE, party=hero),
    "player's tent": lambda hero: sheetgen.sheets(changed(hero, player="Sam"), layout="tent"),
}


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_page_has_them(game):
    hero = someone(game, name="Pip", pronouns="xe/xem")
    assert [kind for kind, make in KINDS.items() if "xe/xem" not in make(hero).html()] == []
