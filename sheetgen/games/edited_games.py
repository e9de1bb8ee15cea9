"""A character carries the game that it was made in, and takes an edited version of it only if it fits that."""

from collections.abc import Iterable
from dataclasses import replace

from sheetgen.core.character import Character, character_of
from sheetgen.core.checking import check_character
from sheetgen.core.problems import Problem, SheetgenError, note
from sheetgen.games import Game, ruleset_for


def is_of_other_version(character: Character, game: Game) -> bool:
    return character.game == game.id and character.ruleset.definition != game.definition


def following(character: Character, game: Game | None, notes: list[Problem]) -> Character:
    """The character in this version of its game, or else as it is, with a note of why."""
    if game is None or not is_of_other_version(character, game):
        return character
    try:
        return _moved(character, game)
    except SheetgenError as raised:
        cause = raised.problems[0]
    message = "keeps the version of {game} that it was made in, since it does not fit this one ({cause})"
    why = ": ".join(filter(None, [cause.field, cause.message]))
    hint = "To move it over, write the path of the game’s file as its game, and change it to fit."
    kept = note("keeps-own-game", message, game=game.title, cause=why, hint=hint)
    notes.append(kept.at(character.source.place, character.name))
    return character


def all_following(characters: Iterable[Character], game: Game | None, notes: list[Problem]) -> list[Character]:
    return [following(character, game, notes) for character in characters]


def _moved(character: Character, game: Game) -> Character:
    """It fits if the game has all of its keys, and it breaks no rule that it did not break before."""
    ruleset = ruleset_for(game, character.ruleset.house_rules)
    moved = replace(character_of(ruleset, character.to_dict()), source=character.source)
    known = {(problem.code, problem.field) for problem in check_character(character)}
    faults = [
        each for each in check_character(moved) if each.severity != "note" and (each.code, each.field) not in known
    ]
    if faults:
        raise SheetgenError(faults)
    if printed := character.source.printed:
        as_printed = character_of(ruleset, printed.model_dump(mode="json", exclude_defaults=True)).profile
        moved = replace(moved, source=replace(moved.source, printed=as_printed))
    return moved
