"""Whose character is whose."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from sheetgen.core.character import Character
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.core.words import fold
from sheetgen.events.model import Seat, identity

_SPARE_ID = re.compile(r".+, spare \d+")
_APOSTROPHES = str.maketrans("’‘ʼ´`‐‑–", "'''''---")
_SHORTEST_NICKNAME = 3
_LIKENESS = 0.75


def owner_of(character: Character) -> str | None:
    """A spare goes to whoever is typed in as its player."""
    known_as, player = character.profile.id, character.profile.player
    return known_as if known_as and not (player and _SPARE_ID.fullmatch(known_as)) else player


def is_spare(character: Character) -> bool:
    return bool(_SPARE_ID.fullmatch(owner_of(character) or ""))


def match_saved(seats: Sequence[Seat], saved: Sequence[Character]) -> dict[str, int]:
    """The place among the saved of each seat's character, by the seat's id. The retired are nobody's any more.

    An id decides. A player who has none is also known by name, so that a character is not lost when its id is gone.
    """
    by_owner = _by_owner(saved)
    seated = {_spelling(seat.player) for seat in seats}
    matches = {}
    for seat in seats:
        position = by_owner.get((identity(seat.id), seat.ruleset.id))
        if position is not None and not _is_anothers_number(seat, saved[position], seated):
            matches[seat.id] = position
    unclaimed: defaultdict[tuple[str, str], list[int]] = defaultdict(list)
    for position in sorted(set(by_owner.values()) - set(matches.values())):
        character = saved[position]
        unclaimed[_spelling(character.profile.player or owner_of(character) or ""), character.game].append(position)
    for seat in seats:
        key = _spelling(seat.player), seat.ruleset.id
        if seat.id == seat.player and seat.id not in matches and len(unclaimed[key]) == 1:
            matches[seat.id] = unclaimed[key].pop()
    return matches


def _by_owner(saved: Sequence[Character]) -> dict[tuple[str, str], int]:
    """The living come before the dead, but two who live cannot share an owner."""
    owned: dict[tuple[str, str], int] = {}
    for position, character in enumerate(saved):
        if character.profile.retired or not (owner := owner_of(character)):
            continue
        key = identity(owner), character.game
        if key not in owned or saved[owned[key]].is_dead:
            owned[key] = position
        elif not character.is_dead:
            message = "belongs to {owner:quoted}, who already has {other} in this game"
            hint = "Retire one of them, give it another id, or move it to another file."
            problem = error("second-character", message, owner=owner, other=saved[owned[key]].name, hint=hint)
            raise SheetgenError(problem.at(character.source.place, character.name))
    return owned


def _is_anothers_number(seat: Seat, character: Character, seated: set[str]) -> bool:
    """Numbers are handed out afresh on many lists, so one does not take a character from a player who is here."""
    player = _spelling(character.profile.player or "")
    return seat.id.isdecimal() and bool(player) and player != _spelling(seat.player) and player in seated


def _spelling(name: str) -> str:
    """A phone and a keyboard type the same name with different apostrophes."""
    return identity(name).translate(_APOSTROPHES)


def spelling_notes(seat: Seat, character: Character) -> list[Problem]:
    """Says so if a player with no id of their own keeps a character that was saved under another name."""
    saved_for = character.profile.player
    if seat.id != seat.player or not saved_for or identity(saved_for) == identity(seat.player):
        return []
    message = "{player} keeps {name}, who was saved for {saved_for:quoted}"
    return [note("saved-for-other-name", message, player=seat.player, name=character.name, saved_for=saved_for)]


def namesake_notes(seat: Seat, saved_for: str | None, waiting: Iterable[Character]) -> list[Problem]:
    """A renamed player may have been given a second character before their id brought back the first."""
    if not seat.player or identity(saved_for or "") == identity(seat.player):
        return []
    message = "{name} waits under the name {player:quoted}, and would get any play that is recorded under it"
    hint = "If it was made by mistake, delete it from the file of characters."
    return [
        note("waits-under-same-name", message, name=each.name, player=seat.player, hint=hint).at(each.source.place)
        for each in waiting
        if each.game == seat.ruleset.id and identity(owner_of(each) or "") == identity(seat.player)
    ]


def near_miss_finder(waiting: Iterable[Character]) -> Callable[[Seat], list[Character]]:
    """Finds the waiting characters that may be a player's after all: in another game, or under a like name."""
    by_initial: defaultdict[str, list[tuple[str, Character]]] = defaultdict(list)
    for character in waiting:
        for name in dict.fromkeys(filter(None, [character.profile.player, owner_of(character)])):
            by_initial[fold(name)[:1]].append((name, character))

    def near_misses(seat: Seat) -> list[Character]:
        found = (
            character
            for name, character in by_initial[fold(seat.player)[:1]]
            if (_are_alike(name, seat.player) if character.game == seat.ruleset.id else fold(name) == fold(seat.player))
        )
        return list(dict.fromkeys(found))

    return near_misses


def _are_alike(one: str, other: str) -> bool:
    shorter, longer = sorted((fold(one), fold(other)), key=len)
    if longer.startswith(shorter) and len(shorter) >= _SHORTEST_NICKNAME:
        return True
    same_first_name = fold(one.split()[0]) == fold(other.split()[0])
    return same_first_name or bool(difflib.get_close_matches(shorter[:80], [longer[:80]], cutoff=_LIKENESS))


def near_miss_note(seat: Seat, character: Character) -> Problem:
    owner = character.profile.player or owner_of(character)
    values = {"player": seat.player, "name": character.name, "owner": owner, "id": owner_of(character)}
    if character.game != seat.ruleset.id:
        message = "{player} is new to {game}, and {name} waits for them in {other}"
        games = {"game": seat.ruleset.title, "other": character.ruleset.title}
        return note("waits-in-other-game", message, **values, **games).at(seat.place)
    message = "{player} gets a new character, while {name} waits for {owner:quoted}"
    return note("near-miss", message, **values).at(seat.place)
