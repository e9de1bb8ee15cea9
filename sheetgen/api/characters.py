"""Loading, checking and saving character files."""

import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

from sheetgen.api.checking import Report
from sheetgen.api.loading import read_paths
from sheetgen.api.saving import serialize
from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import SheetgenWarning
from sheetgen.files.writing import write_files


def load(
    *paths: str | os.PathLike[str],
    game: str | None = None,
    rules: Sequence[str | Path | HouseRules] = (),
    strict: bool = False,
) -> list[Character]:
    """The characters in files and folders. A broken rule is a SheetgenWarning, or with `strict` an error."""
    loaded = read_paths([Path(path) for path in paths], game, rules)
    for problem in loaded.warnings(strict):
        warnings.warn(str(problem), SheetgenWarning, stacklevel=2)
    return loaded.characters


def check(
    *paths: str | os.PathLike[str], game: str | None = None, rules: Sequence[str | Path | HouseRules] = ()
) -> Report:
    """Holds the characters in files and folders against the rules."""
    loaded = read_paths([Path(path) for path in paths], game, rules)
    return Report(loaded.characters, loaded.problems)


def save(characters: Iterable[Character], path: str | os.PathLike[str], *, force: bool = False) -> None:
    """The suffix picks the format: .yaml, .json, .csv, .tsv or .xlsx."""
    target, party = Path(path), list(characters)
    inputs = {Path(file) for character in party if (file := character.source.place.file)}
    write_files({target: serialize(party, target.suffix.lower(), target.parent)}, force=force, inputs=inputs)
