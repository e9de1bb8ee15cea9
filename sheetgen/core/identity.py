"""Knowing a character again: after a rename, in another file, or in a form that comes back."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.models import Profile
from sheetgen.core.words import fold

_LETTERS = "bcdfghjkmnpqrstvwxz"
"""With no digits, a spreadsheet takes no uid for a number. With no vowels, none is a word."""
_LENGTH = 10


def fingerprint(data: Mapping[str, Any]) -> str:
    """A short word that depends on every key of a character but `uid`."""
    text = json.dumps({key: value for key, value in data.items() if key != "uid"}, sort_keys=True)
    number = int.from_bytes(hashlib.sha256(text.encode()).digest())
    return "".join(_LETTERS[number // len(_LETTERS) ** place % len(_LETTERS)] for place in range(_LENGTH))


def with_new_uid(character: Character) -> Character:
    """For a character that has just been made. Its uid is its fingerprint now, and stays when anything changes."""
    return replace(character, profile=character.profile.model_copy(update={"uid": fingerprint(character.to_dict())}))


def is_as_made(character: Character) -> bool:
    return character.profile.uid == fingerprint(character.to_dict())


def is_same_character(one: Character, other: Character) -> bool:
    """Whether they are copies of one character, however much either has changed since."""
    if one.game != other.game:
        return False
    if one.profile.uid and other.profile.uid:
        # Copying a character is a common way to start another one.
        is_renamed = fold(one.name) != fold(other.name)
        return one.profile.uid == other.profile.uid and not (is_renamed and players_differ(one.profile, other.profile))
    return any(_are_alike(first, second) for first in versions(one) for second in versions(other))


def versions(character: Character) -> list[Profile]:
    """The character as it is and, if it came from a form, as it was printed."""
    return [character.profile, *filter(None, [character.source.printed])]


def players_differ(one: Profile, other: Profile) -> bool:
    return bool(one.player and other.player and fold(one.player) != fold(other.player))


def _are_alike(one: Profile, other: Profile) -> bool:
    """With no uid to go by, a name is not enough: two cats may well be called Tom."""
    same_making = all(getattr(one, key, None) == getattr(other, key, None) for key in ("stats", "seed", "number", "id"))
    return same_making and fold(one.name) == fold(other.name) and not players_differ(one, other)
