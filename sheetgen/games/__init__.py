"""The games. Each package here names its ruleset `RULESET`, and is found by being here."""

import importlib
import pkgutil
from collections.abc import Sequence
from typing import Any

from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import UsageError
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import fold, match, quoted, suggest

Game = type[Ruleset[Any, Any]]

_REMEMBERED_RULESETS = 64
_rulesets: dict[tuple[str, str], Ruleset[Any, Any]] = {}


def _packages() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def _load(package: str) -> Game:
    game: Game = importlib.import_module(f"{__name__}.{package}").RULESET
    return game


def all_games() -> list[Game]:
    return [_load(package) for package in _packages()]


def find_game(name: str) -> Game:
    """The game with this id, title or alias. An id imports no other game."""
    if package := match(name, _packages()):
        return _load(package)
    games = {game.id: game for game in all_games()}
    spellings = {key: (game.title, *game.aliases) for key, game in games.items()}
    if known := match(name, spellings):
        return games[known]
    raise UsageError(f"there is no game called {quoted(name)}", suggest(name, spellings))


def ruleset_for(game: Game, house_rules: Sequence[HouseRules] = ()) -> Ruleset[Any, Any]:
    """The game under these house rules. Equal rules give the same object, so that their pages are laid out once."""
    key = (game.id, repr(tuple(house_rules)))
    if (ruleset := _rulesets.get(key)) is None:
        if len(_rulesets) >= _REMEMBERED_RULESETS:
            _rulesets.clear()
        ruleset = _rulesets[key] = game(house_rules)
    return ruleset


def rule_option(game: Game, name: str) -> HouseRules | None:
    return next((option for option in game.rule_options().values() if fold(option.name) == fold(name)), None)
