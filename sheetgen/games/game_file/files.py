"""Opening a game's own file."""

from pathlib import Path

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.records import Record
from sheetgen.core.words import match
from sheetgen.formats.content import read_bytes
from sheetgen.formats.documents import read_record
from sheetgen.games import Game, built_in_packages

from .reading import is_game_file, read_game
from .ruleset import game_of

MOST_BYTES = 1_000_000


def open_game(path: Path) -> Game:
    record = read_record(str(path), read_bytes(path, MOST_BYTES))
    if not is_game_file(record.data):
        hint = "A game has an id, a title, and scores, numbers or picks."
        raise SheetgenError(error("not-a-game", "does not describe a game", hint=hint, file=str(path)))
    return game_in(record)


def game_in(record: Record) -> Game:
    """The game that a file, or a copy inside another file, describes."""
    game = read_game(record)
    if match(game.id, built_in_packages()):
        message = "{id:quoted} is one of sheetgen's own games"
        problem = error("id-taken", message, id=game.id, field="id", hint="Choose another id.")
        raise SheetgenError(problem.at(record.locate(("id",))))
    return game_of(game)
