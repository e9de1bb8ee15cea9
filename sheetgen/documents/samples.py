"""A sample of everything that sheetgen prints."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.documents.cards import cards
from sheetgen.documents.handouts import handout
from sheetgen.documents.options import Options
from sheetgen.documents.printable import Printable
from sheetgen.documents.referee import adventure, foes
from sheetgen.documents.sheets import blanks, sheets
from sheetgen.games import all_games, ruleset_for
from sheetgen.generate.rolling import roll_characters

SEED = 42
_PARTY = 6


def sample_parties(paper: str | None = None) -> Iterator[tuple[str, Printable]]:
    """The sheets of a party for each game, with a name for their file."""
    for game in all_games():
        yield f"{game.id}-party", sheets(roll_characters(game.id, _PARTY, seed=SEED).characters, Options(paper=paper))


def other_samples(paper: str | None = None) -> Iterator[tuple[str, dict[str, Printable]]]:
    """Each game's id, and its other kinds of page by name."""
    options = Options(paper=paper)
    for game in all_games():
        party = roll_characters(game.id, 9, seed=SEED).characters
        printables = {
            "blank": blanks(game.id, 1, options),
            "fillable": sheets(party[:1], options, fillable=True),
            "large-print": sheets(party[:1], replace(options, large_print=True)),
            "half-sheets": sheets(party[:2], options, layout="half"),
            "stat-cards": sheets(party, options, layout="card"),
            "name-tent": sheets(party[:1], options, layout="tent"),
            **{f"cards-{deck}": cards(game.id, options, deck=deck, backs="long-edge") for deck in game.decks},
            "quick-reference": handout(game.id, options),
            "referee": handout(game.id, options, reader="referee", party=party[:_PARTY]),
        }
        if ruleset_for(game).plots.plots:
            printables["foes"] = foes(game.id, options, (), ())[0]
            printables["adventure"] = adventure(game.id, options, (), SEED, party[:_PARTY])[0]
        yield game.id, printables
