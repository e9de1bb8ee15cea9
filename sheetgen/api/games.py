"""The games: what each offers, its chances, and its house rules."""

from sheetgen.api.notes import warn_of
from sheetgen.core.arguments import GameName, RuleSources, one_or_many
from sheetgen.core.odds import OddsTable
from sheetgen.games import Game, all_games, find_game, names_a_game_file, ruleset_for
from sheetgen.games.catalogue import GameInfo, game_info
from sheetgen.games.decks import decks_of
from sheetgen.games.house_rules import already_read, find_ruleset, notes_on_rules

__all__ = [
    "Game",
    "GameInfo",
    "all_games",
    "already_read",
    "decks_of",
    "find_game",
    "find_ruleset",
    "list_games",
    "names_a_game_file",
    "notes_on_rules",
    "odds",
    "ruleset_for",
]


def list_games(*games: GameName) -> list[GameInfo]:
    """These games, or else each built-in one, with its methods, choices, rule options, decks and verbs."""
    return [game_info(find_game(game)) for game in games or all_games()]


def odds(game: GameName, *, rules: RuleSources = ()) -> list[OddsTable]:
    """The game's exact chances."""
    rules = one_or_many(rules)
    warn_of(notes_on_rules(game, rules))
    return list(find_ruleset(game, rules).odds())
