"""Characters for tests of pages."""

from dataclasses import replace

import sheetgen
from sheetgen.core.nested import set_path
from sheetgen.games import all_games

GAMES = [game.id for game in all_games()]


def changed(character, **keys):
    """The character with other values, whether or not the rules allow them."""
    profile = character.profile
    return replace(character, profile=type(profile).model_validate(profile.model_dump() | keys))


def someone(game, **keys):
    return changed(sheetgen.roll(game, seed=1)[0], **keys)


def marked(game, words=0, items=0):
    """A character with a unique marker in each text and list that is free to type, and the markers by key.

    `words` stand before each text's marker, and lists get that many `items`.
    """
    character = someone(game)
    data, markers = character.profile.model_dump(), {}

    def marker(key, padding=0):
        markers[key] = f"Qz{len(markers)}z"
        return "purr " * padding + markers[key]

    for field in character.ruleset.fields.leaves():
        if field.about.recorded or (field.choices and not field.about.open):
            continue
        if field.kind == "text":
            set_path(data, field.path, marker(field.path, words))
        elif field.kind in ("list", "ranks"):
            names = [marker(f"{field.path}.{index}") for index in range(items or 1)]
            set_path(data, field.path, names if field.kind == "list" else dict.fromkeys(names, 1))
    return changed(character, **data), markers
