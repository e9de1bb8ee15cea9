"""Loading, checking and saving character files."""

import warnings
from collections.abc import Iterable
from pathlib import Path

from sheetgen.core.arguments import RuleSources, StrPath, character_list
from sheetgen.core.character import Character
from sheetgen.core.problems import SheetgenError, SheetgenWarning
from sheetgen.formats.pictures import files_behind
from sheetgen.storage.loading import read_paths
from sheetgen.storage.report import Report
from sheetgen.storage.saving import serialize
from sheetgen.storage.writing import write_files


def load(
    *paths: StrPath,
    game: str | None = None,
    rules: RuleSources = (),
    strict: bool = False,
) -> list[Character]:
    """The characters in files and folders. A broken rule is a SheetgenWarning, or with `strict` an error."""
    loaded = read_paths([Path(path) for path in paths], game, rules)
    for problem in loaded.warnings(strict):
        warnings.warn(str(problem), SheetgenWarning, stacklevel=2)
    return loaded.characters


def check(*paths: StrPath, game: str | None = None, rules: RuleSources = ()) -> Report:
    """Holds the characters in files and folders against the rules."""
    loaded = read_paths([Path(path) for path in paths], game, rules)
    return Report(loaded.characters, loaded.problems)


def save(characters: Character | Iterable[Character], path: StrPath, *, force: bool = False) -> None:
    """The suffix picks the format: .yaml, .json, .csv, .tsv or .xlsx."""
    target, party = Path(path), character_list(characters)
    if not party:
        raise SheetgenError("there are no characters to save")
    write_files({target: serialize(party, target.suffix, target.parent)}, force=force, inputs=files_behind(party))
