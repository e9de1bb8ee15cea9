"""Players' own pictures: finding them, and keeping their paths right when characters move."""

import os
from collections.abc import Iterable
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.character import Character
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.words import fold
from sheetgen.formats.content import read_bytes, typed_path

PICTURE_KEY = "picture_data"
"""Holds a picture in Base64, for a character whose picture came inside a PDF and has no file."""

_SUFFIXES = {b"\x89PNG": ".png", b"\xff\xd8\xff": ".jpg", b"RIFF": ".webp"}


def picture_name(character: Character) -> str | None:
    """Its `portrait`, if that is a path."""
    portrait = character.profile.portrait
    return portrait if isinstance(portrait, str) and fold(portrait) != "none" else None


def picture_path(character: Character) -> Path | None:
    """The file of its picture, if it has one that may be followed."""
    name, source = picture_name(character), character.source
    if name is None or source.picture is not None or source.folder is None:
        return None
    return typed_path(source.folder, name)


def files_behind(characters: Iterable[Character]) -> set[Path]:
    """The files of these characters, their pictures and their games, which output must never replace."""
    paths = (path for each in characters for path in (each.source.place.file, picture_path(each), *each.ruleset.files))
    return set(map(Path, set(filter(None, paths))))


def picture_of(character: Character) -> bytes | None:
    """The bytes of its own picture, or None if its portrait is drawn or left out."""
    if (name := picture_name(character)) is None:
        return None
    picture = character.source.picture
    if picture is None:
        if (path := picture_path(character)) is None:
            problem = error(
                "picture-not-included",
                "{name:quoted} did not come with the file",
                name=name,
                hint="Remove the portrait.",
            )
            raise _unusable(character, problem)
        try:
            picture = read_bytes(path, limits.PICTURE_BYTES)
        except SheetgenError as raised:
            [cause] = raised.problems
            hint = cause.hint or "The path starts from the folder of the character's file."
            problem = error("unreadable-picture", "{name:quoted}: {cause}", name=name, cause=cause.message, hint=hint)
            raise _unusable(character, problem) from None
    if picture_suffix(picture) is None:
        raise _unusable(
            character, error("not-a-picture", "{name:quoted} is not a PNG, JPEG or WebP picture", name=name)
        )
    return picture


def picture_suffix(picture: bytes) -> str | None:
    suffix = next((suffix for start, suffix in _SUFFIXES.items() if picture.startswith(start)), None)
    return None if suffix == ".webp" and picture[8:12] != b"WEBP" else suffix


def path_from(folder: Path, path: Path) -> str:
    target = Path(os.path.realpath(path.parent)) / path.name
    try:
        return Path(os.path.relpath(target, os.path.realpath(folder))).as_posix()
    except ValueError:
        # On Windows, no relative path leads to another drive.
        return target.as_posix()


def _unusable(character: Character, problem: Problem) -> SheetgenError:
    return SheetgenError(problem.within(character.source.locate("portrait"), "portrait", character.name))
