"""A game for the tests, and ways to read games from text."""

from pathlib import Path

import pytest

from sheetgen import SheetgenError
from sheetgen.games.game_file.files import read_game_upload

EXAMPLES = Path(__file__).parents[2] / "examples/games"

OTTERS = """\
id: river-otters
title: River Otters
scores:
  paw: {name: Paw, track: true}
  tail: Tail
  nose: Whiskers
methods:
  roll: {dice: 3d6kh2, swaps: 1}
  buy: {points: 21, min: 4, max: 10}
  assign: {values: [9, 7, 5]}
numbers:
  breath: {name: Breath, roll: d6, track: true}
  shells: {name: Shells, value: 2, track: unlimited}
derived:
  guard: {name: Guard, formula: "min(2, sum(items.guard))"}
  room: {name: Room, formula: "4 + tail // 3"}
picks:
  home: {name: Home, table: homes}
  games_played: {name: Games, table: pastimes, count: 2}
  gift: {name: Gift, table: finds, when: "max(paw, tail, nose) <= 7"}
items:
  slots: room
  start: [Pebble, {name: Eel trap, slots: 2}]
tracks:
  chills: {name: Chills, boxes: 3}
test: {name: Dare, roll: d12, succeeds: "roll <= score"}
tables:
  homes:
    roll: 2d4
    rows:
      2-4: {name: Weir, add: {breath: 1, paw: 2}}
      5-7: {name: Reeds, items: [{name: Bark vest, guard: 1}]}
      8: {name: Mill, text: You know the miller., rolls: [finds]}
  pastimes: [Sliding, Juggling, Diving, Napping]
  finds:
    roll: d4
    deck: true
    rows:
      1-3: {name: Lure, items: [Lure]}
      4: {name: Pearl, add: {shells: 5}}
rules:
  - {title: Dares, text: "Roll your score **or less**."}
"""


def game_from(text, picture=None):
    return read_game_upload("game.yaml", text.encode(), picture)


def mistakes_in(text):
    with pytest.raises(SheetgenError) as raised:
        game_from(text)
    return raised.value.problems


def edited(*pairs, text=OTTERS):
    """The game with each old text replaced by the new one after it."""
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return text
