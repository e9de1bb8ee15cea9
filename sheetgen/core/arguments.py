"""The arguments of public functions, in whichever shape a caller gives them."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.problems import UsageError, error
from sheetgen.core.ruleset import Ruleset

StrPath = str | os.PathLike[str]
GameName = StrPath | type[Ruleset[Any, Any]]
"""A game's id or title, the path of its file, or a game that was found already."""
Names = str | Iterable[str]
RuleSources = StrPath | Iterable[StrPath]
"""Names of rule options, and paths of house-rules files."""


def one_or_many(given: object) -> list[Any]:
    """A name stays whole, where `list` would spell it out."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def character_list(given: Character | Iterable[Character]) -> list[Character]:
    characters = one_or_many(given)
    for each in characters:
        if not isinstance(each, Character):
            hint = "Characters come from sheetgen.roll, or from a file through sheetgen.load."
            raise UsageError(error("not-a-character", "{value:quoted} is not a character", value=each, hint=hint))
    return characters


def as_in_a_file(value: Any) -> Any:
    """Tuples, sets and paths as the lists and text that a file would hold."""
    if isinstance(value, Mapping):
        return {key: as_in_a_file(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        value = sorted(value)
    if isinstance(value, list | tuple):
        return [as_in_a_file(item) for item in value]
    return str(Path(value)) if isinstance(value, os.PathLike) else value
