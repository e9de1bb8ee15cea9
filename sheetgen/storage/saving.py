"""Characters as the bytes of a data file, and as the attachments of a PDF."""

import base64
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

from sheetgen.core import limits
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, UsageError
from sheetgen.core.version import FORMAT
from sheetgen.core.words import listed, quoted
from sheetgen.formats.checksums import CHECKSUM_ROOM
from sheetgen.formats.delimited import write_delimited
from sheetgen.formats.documents import has_too_many_values
from sheetgen.formats.json_writing import to_json
from sheetgen.formats.pdf_reading import CHARACTERS_FILE
from sheetgen.formats.pictures import (
    PICTURE_KEY,
    path_from,
    picture_name,
    picture_of,
    picture_path,
    picture_suffix,
)
from sheetgen.formats.xlsx_writing import write_xlsx
from sheetgen.formats.yaml_writing import to_yaml
from sheetgen.games.house_rule_files import StoredRules
from sheetgen.storage.columns import to_rows
from sheetgen.storage.writing import safe_names

DATA_SUFFIXES = (".yaml", ".yml", ".json", ".csv", ".tsv", ".xlsx")

_Entry = dict[str, Any]


def serialize(characters: Sequence[Character], suffix: str, folder: Path | None = None) -> bytes:
    """`folder` is where the file will lie, so that the paths of portraits still work from there."""
    suffix = suffix.lower()
    if suffix not in DATA_SUFFIXES:
        raise UsageError(f"characters cannot be saved as {quoted(suffix)}", f"Use {listed(DATA_SUFFIXES, 'or')}.")
    entries, shelf = _entries(characters)
    for character, entry in zip(characters, entries, strict=True):
        if folder is not None and (path := picture_path(character)):
            entry["portrait"] = path_from(folder, path)
        elif character.source.picture is not None and picture_name(character):
            entry[PICTURE_KEY] = base64.b64encode(character.source.picture).decode()
        if suffix == ".json":
            entry["derived"] = character.derived
    if suffix in (".yaml", ".yml", ".json"):
        return _readable((to_json if suffix == ".json" else to_yaml)(_document(entries, shelf)).encode())
    unstored = dict(shelf.entries)
    for entry in entries:
        keys = [(entry["game"], name) for name in entry.get("rules", ())]
        if first_used_here := [unstored.pop(key) for key in keys if key in unstored]:
            entry["house_rules"] = first_used_here
    rows = to_rows([(character.ruleset.fields, entry) for character, entry in zip(characters, entries, strict=True)])
    if suffix == ".xlsx":
        return write_xlsx(rows, "Characters")
    return _readable(write_delimited(rows, "\t" if suffix == ".tsv" else ","))


def attachments(characters: Sequence[Character]) -> dict[str, bytes]:
    """What a PDF carries: these characters, their house rules and their own pictures."""
    entries, shelf = _entries(characters)
    owners: dict[bytes, list[_Entry]] = {}
    for character, entry in zip(characters, entries, strict=True):
        if picture := picture_of(character):
            from sheetgen.render.photos import for_passing_on

            owners.setdefault(for_passing_on(picture), []).append(entry)
    stems = safe_names(PureWindowsPath(sharing[0]["portrait"]).stem for sharing in owners.values())
    pictures = {f"{stem}{picture_suffix(picture)}": picture for stem, picture in zip(stems, owners, strict=True)}
    for name, picture in pictures.items():
        for entry in owners[picture]:
            entry["portrait"] = name
    return {CHARACTERS_FILE: _readable(to_yaml(_document(entries, shelf)).encode()), **pictures}


def _entries(characters: Sequence[Character]) -> tuple[list[_Entry], StoredRules]:
    if len(characters) > limits.CHARACTERS:
        raise SheetgenError(f"{len(characters):,} characters are over the limit of {limits.CHARACTERS:,} in a file")
    shelf = StoredRules(overlay for character in characters for overlay in character.ruleset.house_rules)
    entries = [character.to_dict() for character in characters]
    for character, entry in zip(characters, entries, strict=True):
        if "rules" in entry:
            entry["rules"] = [shelf.name_of(overlay) for overlay in character.ruleset.house_rules]
    return entries, shelf


def _document(entries: list[_Entry], shelf: StoredRules) -> dict[str, Any]:
    stored = {"house_rules": list(shelf.entries.values())} if shelf.entries else {}
    return {"format": FORMAT, "characters": entries, **stored}


def _readable(content: bytes) -> bytes:
    if len(content) + CHECKSUM_ROOM > limits.DATA_BYTES:
        message = f"these characters come to more than the limit of {limits.DATA_BYTES // 10**6} MB for one file"
        raise SheetgenError(message, "Save fewer at a time.")
    if has_too_many_values(content):
        raise SheetgenError(f"these characters hold more than the limit of {limits.VALUES:,} values for one file")
    return content
