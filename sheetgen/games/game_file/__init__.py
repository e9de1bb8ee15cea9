"""Games that a user describes in one YAML file. docs/game-files.md has the format."""

from collections.abc import Iterable

from sheetgen.core.words import fold


def is_game_file(keys: Iterable[str]) -> bool:
    """By the keys at the top of a file. Also true of a game with mistakes, so that they are told as a game's."""
    found = set(map(fold, keys))
    could_be_a_character = "name" in found and found.isdisjoint(("title", "methods", "picks", "numbers"))
    if could_be_a_character or found & {"game", "characters"}:
        return False
    return bool(found & {"scores", "numbers", "picks", "methods"}) or found >= {"id", "title"}
