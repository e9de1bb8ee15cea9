"""The file beside an event in which its characters are kept from one pack to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from sheetgen.core.character import Character
from sheetgen.core.identity import is_same_character
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.events.assignment import Assignment
from sheetgen.events.model import Seat, identity
from sheetgen.events.owners import match_saved, owner_of
from sheetgen.formats.checksums import is_untouched
from sheetgen.games.edited_games import following
from sheetgen.storage.character_file import CharacterFile, changing, read_character_file
from sheetgen.storage.play import retired
from sheetgen.storage.writing import Writing

_SIGNS_OF_PLAY = {"now", "log", "taken", "dropped"}


def characters_file(event: Path) -> Path:
    return event.parent / f"{event.stem}.characters.yaml"


def read_saved(event: Path) -> CharacterFile:
    return read_character_file(characters_file(event), missing_ok=True)


def refuse_if_played(saved: Sequence[Character], assigned: Assignment) -> None:
    """A reroll would lose their history. The dead lose nothing, since they are retired."""
    rerolled = (saved[position] for position in assigned.rerolled.values())
    if played := [each for each in rerolled if each.to_dict().keys() & _SIGNS_OF_PLAY and not each.is_dead]:
        problem = error("played-not-rerolled", "has been played, so it was not rerolled")
        raise SheetgenError(problem.at(each.source.place, each.name) for each in played)


def with_new(saved: Sequence[Character], assigned: Assignment) -> list[Character]:
    """Everyone who is to be saved. A new character takes the place of a rerolled one, unless that one died."""
    everyone, rerolled = list(saved), assigned.rerolled
    for position, game in assigned.moved.items():
        everyone[position] = following(saved[position], game, [])
    for seat, character in assigned.new.items():
        if seat in rerolled and not saved[rerolled[seat]].is_dead:
            everyone[rerolled[seat]] = character
            continue
        if seat in rerolled:
            everyone[rerolled[seat]] = retired(saved[rerolled[seat]])
        everyone.append(character)
    return everyone


def save_new(read: CharacterFile, assigned: Assignment, pages: Writing, force: bool) -> list[Problem]:
    """Writes the pages and the new characters, or neither. `read` is the file as it was when the pack was planned.

    The lock is held only now, so play that was recorded while the pages were made is kept.
    """
    if not (assigned.new or assigned.moved):
        return _backup_notes(pages.carry_out())
    with changing(read.path, missing_ok=True) as file:
        if file.content != read.content and not _still_fits(assigned, read.characters, file.characters):
            message = "was changed while the pack was made, so nothing was written"
            raise SheetgenError(error("changed-meanwhile", message, hint="Pack again.", file=str(read.path)))
        replaced = [read.characters[position] for position in assigned.rerolled.values()]
        back_up = any(not each.is_dead for each in replaced) and (force or not is_untouched(file.content))
        backups = file.write(with_new(file.characters, assigned), back_up=back_up, or_rewrite=True, first=pages)
    notes = [note("retired", "{name} is kept as retired", name=each.name) for each in replaced if each.is_dead]
    for seat, position in assigned.positions.items():
        if file.characters[position] != read.characters[position]:
            message = "changed while the pack was made, and is printed as it was before"
            notes.append(
                note("printed-before-change", message, player=seat.id).within(character=file.characters[position].name)
            )
    return [*notes, *_backup_notes(backups)]


def _still_fits(assigned: Assignment, before: Sequence[Character], now: Sequence[Character]) -> bool:
    same_owners = [(owner_of(each), each.game) for each in before] == [(owner_of(each), each.game) for each in now]
    return same_owners and all(before[position] == now[position] for position in assigned.rerolled.values())


def _backup_notes(backups: Iterable[Path]) -> list[Problem]:
    return [note("backup-kept", "kept the old file as {path}", path=str(path)) for path in backups]


def give_character(event: Path, seat: Seat, character: Character) -> None:
    """Makes a saved character this player's. The one that they had, if any, then waits with no owner."""
    with changing(characters_file(event)) as file:
        saved = list(file.characters)
        copies = [position for position, each in enumerate(saved) if is_same_character(each, character)]
        copies = [position for position in copies if owner_of(saved[position]) == owner_of(character)] or copies
        if not copies or character.game != seat.ruleset.id or character.profile.retired:
            message = "{name} is not among the saved characters that can play {game}"
            raise SheetgenError(error("cannot-give", message, name=character.name, game=seat.ruleset.title))
        while (position := match_saved([seat], saved).get(seat.id)) is not None:
            saved[position] = _owned(saved[position], None, None)
        saved[copies[0]] = _owned(saved[copies[0]], seat.id, seat.player or None)
        file.write(saved, or_rewrite=True)


def carry_forward(event: Path, characters: Iterable[Character]) -> list[Problem]:
    """Adds characters, as from an earlier pack, to an event's. One that is there already stays as it is."""
    notes = []
    with changing(characters_file(event), missing_ok=True) as file:
        saved = list(file.characters)
        for character in characters:
            if any(is_same_character(character, each) for each in saved):
                continue
            if rival := _rival_of(character, saved):
                message = "{owner} already has {other}, so {name} waits with no owner"
                notes.append(
                    note("owner-has-one", message, owner=owner_of(rival), other=rival.name, name=character.name)
                )
            saved.append(_owned(character, None, None) if rival else character)
        file.write(saved, or_rewrite=True)
    return notes


def _rival_of(character: Character, saved: Sequence[Character]) -> Character | None:
    owner = identity(owner_of(character) or "")
    alike = (each for each in saved if each.game == character.game and identity(owner_of(each) or "") == owner)
    return next((each for each in alike if each.in_play), None) if owner and character.in_play else None


def _owned(character: Character, known_as: str | None, player: str | None) -> Character:
    return replace(character, profile=character.profile.model_copy(update={"id": known_as, "player": player}))
