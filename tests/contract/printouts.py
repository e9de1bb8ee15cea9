import sheetgen
from sheetgen.games import find_game


def printouts(game, options, rules=()):
    """Every kind of page that these options allow, by name."""
    party = sheetgen.roll(game, 6, seed=9, rules=rules)
    layouts = (
        ["sheet"] if options.tagged else ["sheet", "tent"] if options.large_print else ["sheet", "half", "card", "tent"]
    )
    made = {layout: sheetgen.sheets(party[:1], options, layout=layout) for layout in layouts}
    made["blank"] = sheetgen.blanks(game, 1, options, rules=rules)
    made["players"] = sheetgen.handout(game, options, rules=rules)
    made["referee"] = sheetgen.handout(game, options, rules=rules, reader="referee", party=party)
    for deck in [] if options.tagged else find_game(game).decks:
        made[deck] = sheetgen.cards(game, options, rules=rules, deck=deck, backs="long-edge")
    return made
