"""Finding the character that a returned copy came from."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.identity import is_same_character, players_differ, versions
from sheetgen.core.models import Profile
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.words import fold
from sheetgen.storage.history import rolled_back


class Originals:
    """The characters of a file, to search. Without a uid on both sides, it goes by likeness."""

    def __init__(self, characters: list[Character]) -> None:
        self._characters = characters
        self._positions: defaultdict[tuple[Any, ...], list[int]] = defaultdict(list)
        self._histories: list[list[Profile]] = []
        for character in characters:
            self._index(character)

    def add(self, character: Character) -> None:
        self._characters.append(character)
        self._index(character)

    def _index(self, character: Character) -> None:
        """A copy may have been made before a rename, so the names in the log count too."""
        log = character.profile.log
        renames = [at for at, line in enumerate(log) if "name" in (line.was or ())]
        history = [character.profile, *(rolled_back(character, at).profile for at in renames)]
        for key in {key for profile in history for key in _lookup_keys(character.game, profile)}:
            self._positions[key].append(len(self._histories))
        self._histories.append(history)

    def position_of(self, copy: Character) -> int | None:
        keys = [key for profile in versions(copy) for key in _lookup_keys(copy.game, profile)]
        near = sorted({at for key in keys for at in self._positions.get(key, ())})
        if uid := copy.profile.uid:
            same = [at for at in near if self._characters[at].profile.uid == uid]
            if len(same) == 1 and (copy.source.printed or is_same_character(self._characters[same[0]], copy)):
                return same[0]
        candidates = [at for at in near if not uid or self._characters[at].profile.uid in (None, uid)]
        for is_match in _LIKENESSES:
            if found := [at for at in candidates if self._fits(at, copy, is_match)]:
                return self._only(found)
        if namesakes := [at for at in near if self._fits(at, copy, _same_name) and self._characters[at].in_play]:
            message = "is another character than the {name} of {other}, though it has that name"
            hint = "To add it, rename one of them."
            other = self._characters[namesakes[0]].source.place.file or "the saved characters"
            raise SheetgenError(error("namesake", message, name=copy.name, other=other, hint=hint))
        return None

    def _fits(self, at: int, copy: Character, is_match: Callable[[Profile, Profile], bool]) -> bool:
        return any(is_match(one, other) for one in self._histories[at] for other in versions(copy))

    def _only(self, found: list[int]) -> int:
        found = [at for at in found if not self._characters[at].profile.retired] or found
        if len(found) > 1:
            hint = "Give those characters different names or players, here and in the copy."
            raise SheetgenError(error("which-copy", "could be any of {count} characters", count=len(found), hint=hint))
        return found[0]


def _lookup_keys(game: str, profile: Profile) -> list[tuple[Any, ...]]:
    return [(game, profile.uid or fold(profile.name)), (game, fold(profile.name)), (game, _scores(profile))]


def _scores(profile: Profile) -> str:
    return repr(sorted(getattr(profile, "stats", {}).items()))


def _same_name(one: Profile, other: Profile) -> bool:
    return fold(one.name) == fold(other.name) and not players_differ(one, other)


def _same_name_and_scores(one: Profile, other: Profile) -> bool:
    return _same_name(one, other) and _scores(one) == _scores(other)


def _same_roll(one: Profile, other: Profile) -> bool:
    first, second = ((each.seed, each.number, each.id, _scores(each)) for each in (one, other))
    return one.seed is not None and first == second and not players_differ(one, other)


def _same_name_and_origin(one: Profile, other: Profile) -> bool:
    """Scores may have been retyped, but a copy has no seed or uid that its original lacks."""
    return _same_name(one, other) and other.seed in (None, one.seed) and other.uid in (None, one.uid)


def _same_player_and_scores(one: Profile, other: Profile) -> bool:
    return bool(one.player and other.player) and not players_differ(one, other) and _scores(one) == _scores(other)


_LIKENESSES = (_same_name_and_scores, _same_roll, _same_name_and_origin, _same_player_and_scores)
"""The surest first."""
