"""The games that can be played from a folder: the built-in ones, and those whose files are in it."""

from contextlib import suppress
from functools import lru_cache

from sheetgen.core.problems import SheetgenError
from sheetgen.games import Game, all_games, find_game, names_a_game_file
from sheetgen.games.game_file.files import game_as_file, read_game_upload
from sheetgen.workspace.disk import Disk
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.items import File, Item


def games_in(workspace: Workspace) -> list[Game]:
    return [*all_games(), *_own_games(workspace).values()]


def game_called(workspace: Workspace, name: str) -> Game:
    """By its id, or by the path that an event gives."""
    if names_a_game_file(name):
        return _read(workspace.disk, name, workspace.disk.changed_at(name))
    return next((game for game in _own_games(workspace).values() if game.id == name), None) or find_game(name)


def name_for(workspace: Workspace, game: Game) -> str:
    """What an event in the folder calls it."""
    return next((file for file, own in _own_games(workspace).items() if own.id == game.id), game.id)


def keep_game(workspace: Workspace, file: File, picture: bytes | None = None) -> Item:
    """It replaces an earlier game with its id. Characters that were made from that one still carry it."""
    game = read_game_upload(*file, picture)
    content = file[1] if picture is None and not file[0].lower().endswith(".json") else game_as_file(game)
    earlier = next((item for item in workspace.items("game") if item.game == game.id), None)
    with (
        workspace.changing(earlier.key, "replacing the file")
        if earlier
        else workspace.creating("game", game.title, stem=game.id, game=game.id)
    ) as item:
        workspace.disk.write({item.file: content})
    return item


def _own_games(workspace: Workspace) -> dict[str, Game]:
    """By file. Of two with one id, the newer stands."""
    games: dict[str, Game] = {}
    for item in workspace.items("game"):
        with suppress(SheetgenError):
            game = _read(workspace.disk, item.file, workspace.disk.changed_at(item.file))
            if all(game.id != other.id for other in games.values()):
                games[item.file] = game
    return games


@lru_cache(maxsize=64)
def _read(disk: Disk, name: str, changed_at: float) -> Game:
    return find_game(disk.path(name))
