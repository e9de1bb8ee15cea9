"""The games. Each package here names its ruleset `RULESET`, and is found by being here."""

import importlib
import pkgutil
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from sheetgen.core.arguments import GameName
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import SheetgenError, UsageError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translator import english_for
from sheetgen.core.words import fold, match, suggest
from sheetgen.formats.content import typed_path

Game = type[Ruleset[Any, Any]]

_GAME_SUFFIXES = (".yaml", ".yml", ".json")
_REMEMBERED_RULESETS = 64
_rulesets: dict[tuple[Game, str], Ruleset[Any, Any]] = {}
_rulesets_lock = threading.RLock()


def built_in_packages() -> Sequence[str]:
    return _packages_in(*__path__)


@cache
def _packages_in(*folders: str) -> Sequence[str]:
    return tuple(sorted(each.name for each in pkgutil.iter_modules(folders) if each.ispkg and each.name != "game_file"))


def _load(package: str) -> Game:
    game: Game = importlib.import_module(f"{__name__}.{package}").RULESET
    return game


def all_games() -> list[Game]:
    return [_load(package) for package in built_in_packages()]


def names_a_game_file(name: str) -> bool:
    return name.lower().endswith(_GAME_SUFFIXES)


def find_game(name: GameName, folder: Path | None = Path()) -> Game:
    """The game with this id, title or alias, or in this file. An id imports no other game.

    A path starts from `folder`. With None, it is not followed.
    """
    if isinstance(name, type):
        return name
    if not isinstance(name, str) or names_a_game_file(name):
        if folder is None:
            raise SheetgenError(error("path-not-followed", "{path:quoted} did not come with the file", path=str(name)))
        from sheetgen.games.game_file.files import open_game

        return open_game(typed_path(folder, name) if isinstance(name, str) else folder / name)
    if package := match(name, built_in_packages()):
        return _load(package)
    games = {game.id: game for game in all_games()}
    spellings = {key: (game.title, *game.aliases) for key, game in games.items()}
    if known := match(name, spellings):
        return games[known]
    if translated := [game for game in games.values() if game.title in english_for(name, game.id)]:
        return translated[0]
    hint = suggest(name, spellings)
    if folder is not None and (beside := _file_called(name, folder)):
        hint = f"For a game of your own, name its file: {beside}."
    raise UsageError(error("unknown-game", "there is no game called {name:quoted}", hint=hint, name=name))


def _file_called(name: str, folder: Path) -> str | None:
    with suppress(OSError):
        return match(
            name, {path.name: [path.stem] for path in sorted(folder.iterdir()) if names_a_game_file(path.name)}
        )
    return None


def ruleset_for(game: Game, house_rules: Sequence[HouseRules] = ()) -> Ruleset[Any, Any]:
    """The game under these house rules, each applied once.

    Equal rules give the same object, so that their pages are laid out once.
    """
    distinct = [rules for index, rules in enumerate(house_rules) if rules not in house_rules[:index]]
    key = (game, repr(distinct))
    with _rulesets_lock:
        if key not in _rulesets:
            if len(_rulesets) >= _REMEMBERED_RULESETS:
                _rulesets.clear()
            _rulesets[key] = game(distinct)
        return _rulesets[key]


def rule_option(game: Game, name: str) -> HouseRules | None:
    return next((option for option in game.rule_options().values() if fold(option.name) == fold(name)), None)
