"""A sample of everything that sheetgen prints."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.api.handouts import cards, handout
from sheetgen.api.options import Options
from sheetgen.api.printouts import Printout
from sheetgen.api.rolling import roll
from sheetgen.api.sheets import blanks, sheets
from sheetgen.games import all_games

SEED = 42


def samples(paper: str | None = None) -> Iterator[tuple[str, Printout]]:
    """Each printout, with a name for its file."""
    options = Options(paper=paper)
    for game in all_games():
        party = roll(game.id, 9, seed=SEED)
        yield f"{game.id}-party", sheets(party[:6], options)
        yield f"{game.id}-blank", blanks(game.id, 1, options)
        yield f"{game.id}-fillable", sheets(party[:1], options, fillable=True)
        yield f"{game.id}-large-print", sheets(party[:1], replace(options, large_print=True))
        for layout, count in (("half", 2), ("card", 9), ("tent", 1)):
            yield f"{game.id}-{layout}", sheets(party[:count], options, layout=layout)
        for deck in game.decks:
            yield f"{game.id}-cards-{deck}", cards(game.id, options, deck=deck, backs="long-edge")
        yield f"{game.id}-quick-reference", handout(game.id, options)
        yield f"{game.id}-referee", handout(game.id, options, reader="referee", party=party[:6])
