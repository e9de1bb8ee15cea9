"""A game from a file: the kit's words are translated, and its author's are not."""

import sheetgen
from sheetgen import Options
from tests.languages.page_text import text_of, untranslated, words_in

GAME = """
id: owls
title: Hiboux
scores: {vol: Menace, nuit: {name: Nuit, track: true}}
methods: {des: {dice: 2d6, swaps: 1}}
numbers: {plumes: {name: Plumes, roll: d6, track: true}}
picks: {nid: {name: Nid, table: nids}}
tables: {nids: {name: Nids, deck: true, roll: d2, rows: {1: Grange, 2: {name: Clocher, text: Haut.}}}}
items: {start: [Lanterne], slots: 4}
test: {name: Essai, roll: d20, succeeds: roll <= score}
"""


def test_only_the_kits_words_are_translated(language, write):
    game, options = str(write("owls.yaml", GAME)), Options(language=language)
    party = sheetgen.roll(game, 2, seed=1, language=language)
    assert party[0].name != sheetgen.roll(game, seed=1)[0].name
    printouts = [
        *(sheetgen.sheets(party, options, layout=layout) for layout in ("sheet", "half", "card", "tent")),
        sheetgen.sheets(party, Options(language=language, large_print=True)),
        *(sheetgen.handout(game, options, reader=reader, party=party) for reader in ("players", "referee")),
        sheetgen.cards(game, options),
    ]
    text = " ".join(map(text_of, printouts))
    own = words_in("Hiboux Menace Nuit Plumes Nid Nids Grange Clocher Haut Lanterne Essai")
    assert set(untranslated(text, language, "kit", party)) - own == set()
    assert own <= words_in(text)
