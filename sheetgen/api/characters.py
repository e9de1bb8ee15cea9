"""Characters in files: loading, checking and saving them, and recording play."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from sheetgen.api.notes import warn_of
from sheetgen.core.arguments import GameName, RuleSources, StrPath, character_list
from sheetgen.core.character import Character
from sheetgen.games.catalogue import game_info
from sheetgen.storage.character_file import changing
from sheetgen.storage.loading import Loaded, read_paths
from sheetgen.storage.play import Play, Recorded
from sheetgen.storage.recording import record_in_file
from sheetgen.storage.report import Report
from sheetgen.storage.saving import TEXT_SUFFIXES, save_characters
from sheetgen.storage.starters import roster_starter, schema, starter
from sheetgen.storage.updating import Updated, update_file

__all__ = [
    "Loaded",
    "Play",
    "Recorded",
    "Report",
    "Updated",
    "changing",
    "check",
    "load",
    "read_paths",
    "record",
    "record_in_file",
    "roster_starter",
    "save",
    "schema",
    "starter",
    "update",
    "update_file",
]


def load(
    *paths: StrPath,
    game: GameName | None = None,
    rules: RuleSources = (),
    strict: bool = False,
) -> list[Character]:
    """The characters in files and folders. A broken rule is a SheetgenWarning, or with `strict` an error."""
    loaded = read_paths([Path(path) for path in paths], game, rules)
    warn_of(loaded.warnings(strict))
    return loaded.characters


def check(*paths: StrPath, game: GameName | None = None, rules: RuleSources = ()) -> Report:
    """Holds the characters in files and folders against the rules, and a game's own file against its format."""
    loaded = read_paths([Path(path) for path in paths], game, rules, check_games=True)
    return Report(loaded.characters, loaded.problems, [*map(game_info, loaded.games)])


def save(characters: Character | Iterable[Character], path: StrPath, *, force: bool = False) -> None:
    """The suffix picks the format: .yaml, .json, .csv, .tsv or .xlsx, or .md or .txt for stat blocks."""
    if Path(path).suffix.lower() in TEXT_SUFFIXES:
        from sheetgen.api.printing import sheets

        sheets(characters).save(path, force=force)
    else:
        save_characters(character_list(characters), Path(path), force=force)


def record(
    path: StrPath,
    name: str,
    verb: str,
    *arguments: str | int,
    dice: Sequence[int] = (),
    note: str | None = None,
    game: GameName | None = None,
    rules: RuleSources = (),
) -> Recorded:
    """Changes a character in a YAML or JSON file, and adds a line to its log.

    `name` may also be its player's, or "all". `dice` are those rolled at the table, in order. Any more that are needed
    are rolled here.
    """
    recorded = record_in_file(Path(path), name, Play(verb, [*map(str, arguments)], dice, note), game, rules)
    warn_of(recorded.notes)
    return recorded


def update(
    path: StrPath, *returned: StrPath, prefer: str | None = None, game: GameName | None = None, rules: RuleSources = ()
) -> Updated:
    """Brings the edits in returned forms or files into the characters of a YAML or JSON file.

    A value that both sides changed raises SheetgenError, unless `prefer` is "file" or "returned".
    """
    updated = update_file(Path(path), [Path(each) for each in returned], prefer, game, rules)
    warn_of(updated.notes)
    return updated
