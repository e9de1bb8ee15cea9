"""Taking in the files that a command or a person put in the folder."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from sheetgen.core.problems import SheetgenError
from sheetgen.events.saved_characters import characters_file
from sheetgen.formats.documents import DOCUMENT_SUFFIXES
from sheetgen.games import find_game
from sheetgen.games.house_rule_files import read_rules_upload
from sheetgen.storage.writing import is_backup
from sheetgen.workspace.disk import Disk
from sheetgen.workspace.dropped import purpose_of
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.items import HIDDEN, Kind

_SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".ods")


def adopt_files(workspace: Workspace) -> None:
    """Makes an item of each file that has none. The files themselves stay as they are."""
    disk = workspace.disk
    with disk.locked(f"{HIDDEN}/adopting"):
        # The names come first: an item that is being made has its record before it has its file.
        names = [name for name in disk.names_in() if _may_be_work(Path(name))]
        owned = workspace.files_owned()
        # An event comes before its characters, which belong to it.
        for name in sorted(names, key=len):
            if name.casefold() in owned or not (found := _what_is(disk, name, disk.changed_at(name))):
                continue
            kind, title, game = found
            item = workspace.add(kind, title, file=name, game=game)
            owned.update(each.casefold() for each in item.files)


def _may_be_work(name: Path) -> bool:
    is_hidden = name.name.startswith((".", "~$")) or not name.name.isprintable()
    return name.suffix.lower() in (*DOCUMENT_SUFFIXES, *_SPREADSHEETS) and not (is_hidden or is_backup(name))


@lru_cache(maxsize=1024)
def _what_is(disk: Disk, name: str, changed_at: float) -> tuple[Kind, str, str] | None:
    """Its kind, its title and, for house rules or a game, the game's id."""
    with suppress(SheetgenError):
        content, title = disk.read(name), Path(name).stem
        purpose, is_document = purpose_of(name, content), name.lower().endswith(DOCUMENT_SUFFIXES)
        if purpose == "game":
            game = find_game(disk.path(name))
            return "game", game.title, game.id
        if purpose == "rules":
            rules = read_rules_upload(name, content)
            return "rules", rules.name, rules.game
        if purpose == "event" or (not is_document and disk.has(characters_file(disk.path(name)).name)):
            return "event", title, ""
        if purpose == "characters" and is_document:
            return "party", title, ""
    return None
