"""The kinds of page that have a reference picture. A new game or deck gets one by being there."""

from functools import partial
from types import SimpleNamespace

import sheetgen
from sheetgen import Options
from sheetgen.api.events import PackRequest
from sheetgen.events.packing import pack_content
from sheetgen.games import find_game
from sheetgen.games.decks import decks_of
from tests.characters import GAMES
from tests.kit.games import HUGE, MIDDLING, TINY, written

FOLDERS = [*GAMES, "kit"]
COLOUR = Options(paper="a4")
MONO = Options(paper="letter", mono=True)
LARGE = Options(paper="a4", large_print=True)


def party(game, count):
    return sheetgen.roll(game, count, seed=9)


def pack_pages(game):
    """The pages that only a pack has: its cover, its register and its small tents."""
    event = f"{{game: {game}, register: yes, spares: 1, players: [Sam, Priya]}}"
    without = ["handout", "party", "sheets", "reference"]
    packed = pack_content("club.yaml", event.encode(), PackRequest(options=COLOUR, seed=9, lean=True, without=without))
    return SimpleNamespace(pdf=lambda: packed.pdf)


def kinds(game, folder=None):
    """For each kind, by the name of its picture, a function that makes the printout."""
    if game == "kit":
        return kit_kinds(folder)
    decks = {f"deck-{deck}": partial(sheetgen.cards, game, COLOUR, deck=deck) for deck in decks_of(find_game(game))}
    first_deck = next(iter(decks))
    decks[first_deck] = partial(decks[first_deck], backs="long-edge")
    referee = {
        "foes": lambda: sheetgen.foes(game, options=COLOUR),
        "adventure": lambda: sheetgen.adventure(game, options=COLOUR, seed=1, party=party(game, 4)),
    }
    return {
        **decks,
        **(referee if "deck-foes" in decks else {}),
        "sheet": lambda: sheetgen.sheets(party(game, 1), COLOUR),
        "blank": lambda: sheetgen.blanks(game, 1, MONO),
        "half": lambda: sheetgen.sheets(party(game, 2), COLOUR, layout="half"),
        "card": lambda: sheetgen.sheets(party(game, 9), COLOUR, layout="card"),
        "tent": lambda: sheetgen.sheets(party(game, 1), COLOUR, layout="tent"),
        "large-sheet": lambda: sheetgen.sheets(party(game, 1), LARGE),
        "pack": lambda: pack_pages(game),
        "players": lambda: sheetgen.handout(game, COLOUR),
        "referee": lambda: sheetgen.handout(game, COLOUR, reader="referee", party=party(game, 4)),
    }


def kit_kinds(folder):
    """The kit's own pages: a sheet in each look, and every other kind once. The games are written into `folder`."""

    def path(game):
        return written(folder, game)

    def sheets(game, count, options=COLOUR, layout="sheet"):
        return lambda: sheetgen.sheets(party(path(game), count), options, layout=layout)

    playful = MIDDLING | {"id": "playful", "look": "playful", "portraits": "kittens"}
    return {
        "sheet": sheets(MIDDLING, 1),
        "sheet-tiny": sheets(TINY, 1),
        "sheet-huge": sheets(HUGE, 1),
        "blank": lambda: sheetgen.blanks(path(playful), 1, MONO),
        "half": sheets(playful, 2, layout="half"),
        "card": sheets(HUGE, 3, layout="card"),
        "tent": sheets(TINY, 1, layout="tent"),
        "large-sheet": sheets(MIDDLING, 1, LARGE),
        "deck": lambda: sheetgen.cards(path(MIDDLING), COLOUR, backs="fold"),
        "referee": lambda: sheetgen.handout(path(MIDDLING), COLOUR, reader="referee", party=party(path(MIDDLING), 3)),
    }
