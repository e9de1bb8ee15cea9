"""Two copies of one character have gone their own ways. What did each change, and can both be kept?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product, takewhile
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.identity import fingerprint
from sheetgen.formats.pictures import path_from, picture_name, picture_of, picture_path
from sheetgen.storage.history import Data, rolled_back

Keys = tuple[str, ...]
Values = dict[Keys, Any]
"""Each value that is not a map, by the keys that lead to it. A key may hold a dot, so these are not paths."""

_NOT_MERGED = ("game", "rules", "log", "uid", "id", "seed", "number", "version")
_MOST_TRIED = 10
_UNKNOWN = object()


@dataclass(frozen=True)
class Difference:
    """A value that the returned copy has otherwise than the kept one. None stands for no value."""

    keys: Keys
    kept: Any
    returned: Any
    is_conflict: bool
    is_certain: bool = True
    """Whether it is known what both started from. If not, it is a conflict because either may have changed it."""


def differences(kept: Character, returned: Character) -> Iterator[Difference]:
    """Leaves out what only `kept` has changed."""
    ours, theirs = values_of(kept.to_dict()), values_of(_comparable(returned, kept))
    start = _start(kept, returned)
    for keys in ours | theirs:
        mine, other, before = ours.get(keys), theirs.get(keys), start.get(keys)
        if keys[0] not in _NOT_MERGED and other not in (mine, before):
            yield Difference(keys, mine, other, is_conflict=mine != before, is_certain=before is not _UNKNOWN)


def shared_lines(kept: Character, returned: Character) -> int:
    """How many lines their logs start with alike."""
    pairs = zip(kept.profile.log, returned.profile.log, strict=False)
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def values_of(data: Data, outer: Keys = ()) -> Values:
    values: Values = {}
    for key, value in data.items():
        values |= values_of(value, (*outer, key)) if isinstance(value, dict) else {(*outer, key): value}
    return values


def data_of(values: Values) -> Data:
    """The reverse of `values_of`."""
    data: Data = {}
    for (*outer, last), value in values.items():
        if value is not None:
            holder = data
            for key in outer:
                if not isinstance(holder.get(key), dict):
                    holder[key] = {}
                holder = holder[key]
            holder[last] = value
    return data


def _start(kept: Character, returned: Character) -> Values:
    """The values from which both copies came. A form holds them. For a file, they are worked out."""
    if printed := returned.source.printed:
        return values_of(_comparable(Character(returned.ruleset, printed, returned.source), kept))
    lines = shared_lines(kept, returned)
    ours = values_of(rolled_back(kept, lines).to_dict())
    theirs = values_of(_comparable(rolled_back(returned, lines), kept))
    # What still differs was changed by hand, on one side or both.
    by_hand = [keys for keys in ours | theirs if ours.get(keys) != theirs.get(keys) and keys[0] not in _NOT_MERGED]
    choices = {keys: (ours.get(keys), theirs.get(keys)) for keys in by_hand}
    if by_hand and (as_made := _as_made(kept, choices)):
        return ours | as_made
    # A value that only one side has is taken to be new there, which loses nothing.
    return ours | {keys: None if None in pair else _UNKNOWN for keys, pair in choices.items()}


def _as_made(kept: Character, choices: dict[Keys, tuple[Any, Any]]) -> Values | None:
    """A uid is the fingerprint of the character as it was made, so it can tell which side has the first values."""
    if kept.profile.uid is None or len(choices) > _MOST_TRIED:
        return None
    first = values_of(rolled_back(kept, 0).to_dict())
    for picked in product(*choices.values()):
        tried = dict(zip(choices, picked, strict=True))
        if fingerprint(data_of(first | tried)) == kept.profile.uid:
            return tried
    return None


def _comparable(returned: Character, kept: Character) -> Data:
    """A picture has another path in each file, and a PDF holds only a copy of it. Neither is a change."""
    data, path, folder = returned.to_dict(), picture_path(returned), kept.source.folder
    if path and folder and picture_of(returned) != picture_of(kept):
        return data | {"portrait": path_from(folder, path)}
    if picture_name(returned) or returned.source.printed:
        return data | {"portrait": kept.profile.portrait}
    return data
