"""The decks of cards that a game offers."""

from sheetgen.games import Game

PLAIN_DECKS = {"foes": "A card for each foe, with boxes for its damage", "blank": "A page of cards to write on"}
"""The kit prints these for any game."""


def decks_of(game: Game) -> dict[str, str]:
    """Its own, and then the plain ones that it has anything to put on, each with a line of help."""
    has_foes = "foes" in game.base_rules()
    return dict(game.decks) | {name: about for name, about in PLAIN_DECKS.items() if has_foes or name != "foes"}
