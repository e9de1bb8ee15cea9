"""A character that is met in several files is one character. Which copy stands for it?"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from sheetgen.core.character import Character
from sheetgen.core.identity import is_as_made, is_same_character, versions
from sheetgen.core.problems import Problem, note
from sheetgen.core.words import fold
from sheetgen.formats.pictures import picture_name


@dataclass
class Copies:
    """Gathers the characters of one file after another. Two in the same file are always two."""

    characters: list[Character] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)
    _positions: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By uid and by name."""

    def add_file(self, characters: Sequence[Character]) -> None:
        for character, at in zip(characters, self.positions_of(characters), strict=True):
            if at is None:
                at = len(self.characters)
                self.characters.append(character)
            elif not is_equal_copy(self.characters[at], character):
                # Sorting is stable, so the first that was read wins a tie.
                pair = self.characters[at], character
                used, other = sorted(pair, key=lambda copy: _lateness(copy, pair), reverse=True)
                self.characters[at] = used
                self.notes.append(_differs(used, other))
            for key in _keys(character):
                self._positions[key].append(at)

    def positions_of(self, characters: Sequence[Character]) -> list[int | None]:
        """For each character of a file, where an earlier file's copy of it stands."""
        positions: list[int | None] = []
        taken: set[int | None] = set()
        for character in characters:
            near = sorted({at for key in _keys(character) for at in self._positions.get(key, ())} - taken)
            same = [at for at in near if is_same_character(self.characters[at], character)]
            namesakes = [at for at in same if self.characters[at].name == character.name]
            positions.append(next(iter(namesakes or same), None))
            taken.add(positions[-1])
        return positions


def is_equal_copy(one: Character, other: Character) -> bool:
    """The path of a picture changes with the file, and so does not count."""
    first, second = (each.to_dict() | ({"portrait": True} if picture_name(each) else {}) for each in (one, other))
    return first == second


def _keys(character: Character) -> list[str]:
    names = (f"{fold(each.name)} {getattr(each, 'stats', '')}" for each in versions(character))
    return [*filter(None, [character.profile.uid]), *names]


def _lateness(copy: Character, pair: Sequence[Character]) -> tuple[int, bool, bool, bool]:
    """More play, then a form filled in from the other copy, then any change at all, then a data file before a PDF."""
    printed = copy.source.printed
    is_edit_of_other = printed != copy.profile and any(
        printed and printed.model_copy(update={"portrait": each.profile.portrait}) == each.profile
        for each in pair
        if each is not copy
    )
    is_pdf = (copy.source.place.file or "").lower().endswith(".pdf")
    return len(copy.profile.log), is_edit_of_other, not is_as_made(copy), not is_pdf


def _differs(used: Character, other: Character) -> Problem:
    problem = note(
        "copies-differ",
        "is also in {used}, where it differs. That copy was used, and this one was not",
        used=used.source.place.file,
        hint="If they are two characters, delete the uid of one." if used.profile.uid else None,
    )
    return problem.at(other.source.place, other.name)
