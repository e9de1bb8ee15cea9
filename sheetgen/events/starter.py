"""A commented event to start from, and its schema."""

import json
from pathlib import Path

from sheetgen.core.arguments import GameName
from sheetgen.core.version import FORMAT
from sheetgen.core.words import listed
from sheetgen.events.keys import keys_of
from sheetgen.formats.delimited import write_delimited
from sheetgen.formats.pictures import path_from
from sheetgen.formats.xlsx_writing import write_xlsx
from sheetgen.games import Game, all_games, find_game
from sheetgen.storage.schemas import DIALECT, SCHEMA_FILE_KEYS, Schema, field_schema

_GAME_FILE = {"type": "string", "pattern": r"\.(ya?ml|json)$"}
_STARTER = """\
# An event. Change the names, then run `sheetgen pack` on this file. A line that starts with # is not read.
format: {format}
title: Saturday club
# date: 14 March
# logo: club-logo.png    # on the cover and the name tents

# These settings hold for everyone. A table or a player can have its own, except for duplex and lean.
# paper: a4            # or letter
# mono: true           # black line art only
# large_print: true
# language: fr
# duplex: long-edge    # or short-edge: puts the rules on the back of each sheet
# lean: true           # the least paper: no cards or blanks, and three name tents to a page
# adventure: true      # an adventure for each table, with its foes and a map
# Leave a part out with false: cover, register, handout, party, deck, sheets, reference or tents.
# tents: false

tables:
  # Copy from the dash down to add a table. The games are {games}, or give a game's file.
  - name: Table A
    game: {game}
    # referee: Jo
    # rules: [{option}]    # rule options (see `sheetgen games`) or house-rules files
    spares: 1    # ready characters for walk-ins
    blanks: 1    # empty sheets
    players:
      - Sam
      - Priya
      - {{name: Maya, large_print: true}}
      # - {{name: Sam, id: Sam B}}    # a second Sam needs an id
      # - {{name: Lee, character: lees-character.yaml}}
      # - {{name: Kit, character_name: Biscuit, pronouns: they/them}}
"""


def event_starter(schema: str, game: GameName | None = None, folder: Path = Path()) -> str:
    """`schema` names the file that an editor should check by. `folder` is where the event will lie."""
    games = all_games()
    played = find_game(game) if game else games[0]
    names, option = listed(each.id for each in games), next(iter(played.rule_options()), "")
    text = _STARTER.format(
        format=FORMAT,
        games=names,
        game=json.dumps(path, ensure_ascii=False) if (path := _path_to(played, folder)) else played.id,
        option=option,
    )
    return f"# yaml-language-server: $schema={schema}\n{text}"


def signup_starter(suffix: str, game: GameName | None = None, folder: Path = Path()) -> bytes:
    """A sign-up sheet, as ".xlsx" or ".csv"."""
    played = find_game(game) if game else all_games()[0]
    title = _path_to(played, folder) or played.title
    players = {"Sam": "no", "Priya": "no", "Maya": "yes"}
    rows = [["Table", "Game", "Player", "Large print"], *(["A", title, *player] for player in players.items())]
    return write_xlsx(rows, "Sign-up") if suffix == ".xlsx" else write_delimited(rows, ",")


def _path_to(game: Game, folder: Path) -> str | None:
    return path_from(folder, game.files[0]) if game.files else None


def event_schema() -> Schema:
    event, table, player = (field_schema(keys_of(level)) for level in ("event", "table", "player"))
    for level in (event, table):
        level["properties"]["game"] = {"anyOf": [{"enum": [game.id for game in all_games()]}, _GAME_FILE]}
    for level in (table, player):
        level["properties"]["set"]["type"] = "object"
    for level, key in ((event, "seed"), (table, "name"), (player, "id")):
        level["properties"][key]["type"] = ["string", "integer"]
    for level in (event, table):
        level["properties"]["players"] = {"type": "array", "items": {"anyOf": [{"type": "string"}, player]}}
    event["properties"] |= {**SCHEMA_FILE_KEYS, "tables": {"type": "array", "items": table, "minItems": 1}}
    return {
        "$schema": DIALECT,
        **event,
        "title": "An event",
        "anyOf": [{"required": ["tables"]}, {"required": ["players"]}],
    }
