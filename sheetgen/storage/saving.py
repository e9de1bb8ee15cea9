"""Characters as the bytes of a data file, and as the attachments of a PDF."""

import base64
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from sheetgen.core import limits
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, UsageError, error
from sheetgen.core.version import FORMAT
from sheetgen.core.words import listed
from sheetgen.formats.checksums import CHECKSUM_ROOM
from sheetgen.formats.documents import has_too_many_values
from sheetgen.formats.json_writing import to_json
from sheetgen.formats.pdf_reading import CHARACTERS_FILE
from sheetgen.formats.pictures import (
    PICTURE_KEY,
    files_behind,
    path_from,
    picture_name,
    picture_of,
    picture_path,
    picture_suffix,
)
from sheetgen.formats.yaml_writing import to_yaml
from sheetgen.games.stored_rules import StoredRules
from sheetgen.storage.writing import safe_names, write_files

DATA_SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx")
TEXT_SUFFIXES = (".md", ".txt")
"""Of stat blocks, which are for people and are never read back."""

_Data = dict[str, Any]
"""One character, as a file holds it."""


def save_characters(characters: Sequence[Character], path: Path, *, force: bool = False) -> list[Path]:
    """Returns the backup, if `force` made one."""
    if not characters:
        raise SheetgenError(error("nothing-to-save", "there are no characters to save"))
    content = serialize(characters, path.suffix, path.parent)
    return write_files({path: content}, force=force, inputs=files_behind(characters))


def serialize(characters: Sequence[Character], suffix: str, folder: Path | None = None) -> bytes:
    """`folder` is where the file will lie, so that the paths of portraits still work from there."""
    suffix = suffix.lower()
    if suffix not in DATA_SUFFIXES:
        hint = f"Use {listed(DATA_SUFFIXES, 'or')}."
        raise UsageError(
            error("not-a-data-suffix", "characters cannot be saved as {suffix:quoted}", suffix=suffix, hint=hint)
        )
    stored = _stored_for(characters)
    written = [as_written(character, stored, folder, with_derived=suffix == ".json") for character in characters]
    if suffix in (".yaml", ".yml", ".json"):
        return check_readable((to_json if suffix == ".json" else to_yaml)(_document(written, stored)).encode())
    from sheetgen.formats.delimited import write_delimited
    from sheetgen.formats.xlsx_writing import write_xlsx
    from sheetgen.storage.columns import to_rows

    _store_in_first_rows(written, stored)
    rows = to_rows([(character.ruleset.fields, data) for character, data in zip(characters, written, strict=True)])
    if suffix == ".xlsx":
        return write_xlsx(rows, "Characters")
    return check_readable(write_delimited(rows, "\t" if suffix == ".tsv" else ","))


def as_written(character: Character, stored: StoredRules, folder: Path | None, with_derived: bool = False) -> _Data:
    """The character for a file in `folder`, where `stored` has its rules."""
    data = character.to_dict() | stored.keys_of(character.ruleset)
    if folder is not None and (path := picture_path(character)):
        data["portrait"] = path_from(folder, path)
    elif character.source.picture is not None and picture_name(character):
        data[PICTURE_KEY] = base64.b64encode(character.source.picture).decode()
    return data | {"derived": character.derived} if with_derived else data


def attachments(characters: Sequence[Character]) -> dict[str, bytes]:
    """What a PDF carries: these characters, their house rules and their own pictures."""
    stored = _stored_for(characters)
    written = [character.to_dict() | stored.keys_of(character.ruleset) for character in characters]
    owners: dict[bytes, list[_Data]] = {}
    for character, data in zip(characters, written, strict=True):
        if picture := picture_of(character):
            from sheetgen.render.photos import for_passing_on

            owners.setdefault(for_passing_on(picture), []).append(data)
    stems = safe_names(PureWindowsPath(sharing[0]["portrait"]).stem for sharing in owners.values())
    pictures = {f"{stem}{picture_suffix(picture)}": picture for stem, picture in zip(stems, owners, strict=True)}
    for name, picture in pictures.items():
        for data in owners[picture]:
            data["portrait"] = name
    return {CHARACTERS_FILE: check_readable(to_yaml(_document(written, stored)).encode()), **pictures}


def _stored_for(characters: Sequence[Character]) -> StoredRules:
    if len(characters) > limits.CHARACTERS:
        message = "{count:,} characters are over the limit of {limit:,} in a file"
        raise SheetgenError(error("too-many-to-save", message, count=len(characters), limit=limits.CHARACTERS))
    return StoredRules.of(character.ruleset for character in characters)


def _document(written: list[_Data], stored: StoredRules) -> dict[str, Any]:
    return {"format": FORMAT, "characters": written, **stored.to_dict()}


def _store_in_first_rows(written: list[_Data], stored: StoredRules) -> None:
    """A spreadsheet has no room beside its characters, so rules go in the row of the first one that needs them."""
    placed: list[_Data] = []
    for data in written:
        for key, items in stored.to_dict(data).items():
            if new := [item for item in items if item not in placed]:
                data[key] = new
                placed += new


def check_readable(content: bytes) -> bytes:
    """The content, unless it is too large to be read again."""
    hint = "Save fewer at a time."
    if len(content) + CHECKSUM_ROOM > limits.DATA_BYTES:
        message = "these characters come to more than the limit of {limit} MB for one file"
        raise SheetgenError(error("too-large-to-save", message, limit=limits.DATA_BYTES // 10**6, hint=hint))
    if has_too_many_values(content):
        message = "these characters hold more than the limit of {limit:,} values for one file"
        raise SheetgenError(error("too-many-values-to-save", message, limit=limits.VALUES, hint=hint))
    return content
