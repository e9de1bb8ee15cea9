"""Opening a game: from its own file, from an upload, or from the copy that is stored with its characters."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError, collecting, error
from sheetgen.core.records import Record
from sheetgen.core.version import FORMAT
from sheetgen.core.words import fold, match
from sheetgen.formats.content import read_bytes, too_large
from sheetgen.formats.documents import DOCUMENT_SUFFIXES, FILE_KEYS, key_for, read_record
from sheetgen.formats.pictures import PICTURE_KEY
from sheetgen.formats.yaml_writing import to_yaml
from sheetgen.games import Game, built_in_packages

from . import is_game_file
from .picture import from_text, picture_beside, scaled_down
from .reading import in_order, read_game
from .ruleset import game_of

MOST_BYTES = 1_000_000


def open_game(path: Path) -> Game:
    files = [path.absolute()]

    def read_picture(typed: str) -> bytes:
        files.append(picture_beside(path, typed).absolute())
        return read_bytes(files[-1], limits.PICTURE_BYTES)

    return _game_in(_record_of(str(path), read_bytes(path, MOST_BYTES)), read_picture, files)


def read_game_upload(name: str, content: bytes, picture: bytes | None = None) -> Game:
    """Follows no path. `picture` is the one that the game names, if that came too."""
    return _game_in(_record_of(name, content), (lambda _: picture) if picture else _not_included, [])


def is_game_upload(name: str, content: bytes) -> bool:
    with suppress(SheetgenError):
        is_readable = name.lower().endswith(DOCUMENT_SUFFIXES) and len(content) <= MOST_BYTES
        return is_readable and is_game_file(read_record(name, content).data)
    return False


def stored_game(record: Record) -> Game:
    return _game_in(record, _not_included, [])


def game_as_file(game: Game) -> bytes:
    """YAML that needs no other file."""
    return to_yaml({"format": FORMAT, **(game.definition or {})}).encode()


def _record_of(name: str, content: bytes) -> Record:
    if len(content) > MOST_BYTES:
        raise too_large(name, MOST_BYTES)
    record = read_record(name, content)
    is_begun = key_for(record, "id") or key_for(record, "title")
    if not is_game_file(record.data) and (not is_begun or key_for(record, "tables") or key_for(record, "game")):
        hint = "A game has an id, a title, and scores, numbers or picks."
        raise SheetgenError(error("not-a-game", "does not describe a game", hint=hint, file=name))
    return record


def _game_in(record: Record, read_picture: Callable[[str], bytes], files: list[Path]) -> Game:
    problems: list[Problem] = []
    game = read_game(record.without({key for key in record.data if fold(key) in FILE_KEYS} | {PICTURE_KEY}), problems)
    if match(game.id, built_in_packages()):
        message = "{id:quoted} is one of sheetgen’s own games"
        problem = error("id-taken", message, id=game.id, field="id", hint="Choose another id.")
        problems.append(problem.at(record.locate((key_for(record, "id") or "id",))))
    picture, faults = None, list[Problem]()
    with collecting(faults):
        if game.picture or record.data.get(PICTURE_KEY):
            picture = scaled_down(read_picture(game.picture) if game.picture else from_text(record.data[PICTURE_KEY]))
    place = record.locate((key_for(record, "picture") or PICTURE_KEY,))
    hint = "Give a PNG, JPEG or WebP file in the game’s folder."
    problems += [replace(fault, field="picture", hint=fault.hint or hint).at(place) for fault in faults]
    if problems:
        raise SheetgenError(in_order(problems))
    return game_of(game, picture, tuple(files))


def _not_included(typed: str) -> bytes:
    hint = "Add the picture, or remove this line."
    raise SheetgenError(
        error("picture-not-included", "{name:quoted} did not come with the file", name=typed, hint=hint)
    )
