"""Recording play in a file, for one of its characters or for all."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sheetgen.core.arguments import GameName
from sheetgen.core.character import Character
from sheetgen.core.problems import Place, Problem, SheetgenError, UsageError, error, locating, note
from sheetgen.core.words import closest, fold, listed, suggest
from sheetgen.games.edited_games import all_following
from sheetgen.games.house_rules import GivenRules
from sheetgen.storage.character_file import changing
from sheetgen.storage.history import next_batch
from sheetgen.storage.play import Play, Recorded

_ALL = "all"
_MOST_NAMES_LISTED = 20


def record_in_file(path: Path, name: str, play: Play, game: GameName | None = None, rules: GivenRules = ()) -> Recorded:
    with changing(path, game, rules) as file:
        notes = list(file.notes)
        before = all_following(file.characters, file.game, notes)
        characters, recorded = record_play(before, name, play, str(path))
        leaving = _no_longer_added(before, characters) if play.is_undo else set()
        if len(leaving) == len(characters):
            message = "would be left with no characters, so nothing was undone"
            raise SheetgenError(error("undo-leaves-nobody", message, file=str(path)))
        # Whatever was typed into them since is in no log, so the backup keeps it.
        for backup in file.write(characters, removing=leaving, back_up=bool(leaving), or_rewrite=bool(leaving)):
            message = "took out {names:and}, and kept the old file as {backup}"
            names = [before[at].name for at in sorted(leaving)]
            notes.append(note("taken-out", message, names=names, backup=str(backup)))
    return replace(recorded, notes=(*notes, *recorded.notes))


def _no_longer_added(before: Sequence[Character], after: Sequence[Character]) -> set[int]:
    """The positions of those whose adding by an update has been undone."""
    pairs = enumerate(zip(before, after, strict=True))
    return {at for at, (old, new) in pairs if new is not old and old.profile.log[-1].added}


def record_play(
    characters: Sequence[Character], name: str, play: Play, file: str | None = None
) -> tuple[list[Character], Recorded]:
    """All the characters afterwards, and what happened to those that `name` stands for."""
    with locating(Place(file)):
        position = _position_of(name, characters)
    return record_at(characters, position, play)


def record_at(characters: Sequence[Character], position: int | None, play: Play) -> tuple[list[Character], Recorded]:
    """The same for the character in one place, or with None for everyone in play."""
    notes: list[Problem] = []
    results = _for_all(characters, play, notes) if position is None else {position: play.apply(characters[position])}
    first, *others = results.values()
    after = [results[at].character if at in results else each for at, each in enumerate(characters)]
    return after, replace(first, others=tuple(others), notes=tuple(notes))


def _for_all(characters: Sequence[Character], play: Play, notes: list[Problem]) -> dict[int, Recorded]:
    """Those that the verb does not fit are passed over with a note, unless it fits nobody."""
    if play.dice:
        hint = "Record each character's roll by itself."
        raise UsageError(error("dice-for-all", "dice from the table cannot go with “all”", hint=hint))
    batch = next_batch(characters)
    results: dict[int, Recorded] = {}
    failures: list[SheetgenError] = []
    for at in _last_batch(characters) if play.is_undo else _in_play(characters):
        try:
            results[at] = play.apply(characters[at], batch)
        except SheetgenError as raised:
            failures.append(raised)
            notes += [_passed_over(characters[at], problem) for problem in raised.problems]
    if results:
        return results
    if not failures:
        raise SheetgenError(error("nobody-in-play", "every character here is retired or dead"))
    raise next((each for each in failures if each.problems[0].code != "unknown-verb"), failures[0])


def _in_play(characters: Sequence[Character]) -> list[int]:
    return [at for at, character in enumerate(characters) if character.in_play]


def _last_batch(characters: Sequence[Character]) -> list[int]:
    """Those whose last line was written for several at once, most lately. Without any, everyone in play."""
    batches = {at: each.profile.log[-1].batch or 0 for at, each in enumerate(characters) if each.profile.log}
    latest = max(batches.values(), default=0)
    return [at for at, batch in batches.items() if batch == latest] if latest else _in_play(characters)


def _passed_over(character: Character, cause: Problem) -> Problem:
    problem = note("passed-over", "was passed over: {cause}", cause=cause.message, cause_code=cause.code)
    return problem.within(character=character.name)


def _position_of(name: str, characters: Sequence[Character]) -> int | None:
    """By the character's name, or else its player's id or name, or else its place in the file. None is everyone."""
    for key in ("name", "id", "player", "uid"):
        names = [getattr(character.profile, key) or "" for character in characters]
        found = [at for at, own in enumerate(names) if own and fold(own) == fold(name)]
        found = [at for at in found if not characters[at].profile.retired] or found
        found = [at for at in found if names[at] == name] or found
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed((_told_apart(characters[at], at) for at in found[:_MOST_NAMES_LISTED]), "or")
            message, hint = "{name:quoted} fits {count} characters", f"Give a number instead: {choices}."
            raise SheetgenError(error("which-character", message, name=name, count=len(found), hint=hint))
    if fold(name) == _ALL:
        return None
    if name.isdecimal() and len(name) < 6 and 1 <= int(name) <= len(characters):
        return int(name) - 1
    spellings = {each.name: [*filter(None, [each.profile.player])] for each in characters}
    can_suggest = len(spellings) <= _MOST_NAMES_LISTED or closest(name, spellings)
    message = "has no character or player called {name:quoted}"
    raise SheetgenError(
        error("unknown-character", message, name=name, hint=suggest(name, spellings) if can_suggest else None)
    )


def _told_apart(character: Character, at: int) -> str:
    return f"{at + 1} ({character.name}, line {character.source.place.line})"
