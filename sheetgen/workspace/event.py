"""An event in the folder: its tables, the sign-up sheet that they came from, and its pack."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import Any

from sheetgen.core.problems import Problem, SheetgenError, error, raise_errors
from sheetgen.core.streams import fresh_seed
from sheetgen.documents.pages_for_packs import Progress, checked_logo
from sheetgen.events.last_pack import last_pack_file
from sheetgen.events.packing import Packed, pack_event, plan_event
from sheetgen.events.plan import PackPlan
from sheetgen.events.request import PackRequest
from sheetgen.events.saved_characters import carry_forward
from sheetgen.events.signup_columns import Headings
from sheetgen.formats.content import decode
from sheetgen.formats.documents import DOCUMENT_SUFFIXES
from sheetgen.formats.kinds import kind_of, read_grids
from sheetgen.games import Game
from sheetgen.workspace.disk import in_the_way
from sheetgen.workspace.event_file import EventFile, Table, is_empty_table, set_key
from sheetgen.workspace.event_text import edited
from sheetgen.workspace.folder import Workspace
from sheetgen.workspace.games import game_called, games_in, name_for
from sheetgen.workspace.items import File, Item, digest
from sheetgen.workspace.uploads import read_files

PRINT_KEYS = ("paper", "language", "duplex", "mono", "large_print", "log", "lean")
"""The print options that an event file has keys for."""

_SHEET = "sheet"
_MOST_COLUMNS = 40


@dataclass
class StoredEvent:
    workspace: Workspace
    item: Item
    file: EventFile
    dropped_text: bytes = b""
    """An event file with comments that has just been dropped. It is kept as the text of this one."""

    @property
    def path(self) -> Path:
        return self.workspace.disk.path(self.item.file)

    @property
    def has_been_packed(self) -> bool:
        return self.workspace.disk.has(last_pack_file(self.path).name)

    @property
    def printing(self) -> dict[str, str]:
        """The print options in its file, as `Item.printing` holds them."""
        keys = self.file.keys
        return {name: "1" if keys[name] is True else keys[name] for name in PRINT_KEYS if keys.get(name)}

    def table(self, position: int) -> Table:
        if not 0 <= position < len(self.file.tables):
            raise SheetgenError(error("table-gone", "that table is no longer here"))
        return self.file.tables[position]

    def game_of(self, table: Table) -> Game | None:
        with suppress(SheetgenError):
            if name := table.get("game") or self.file.keys.get("game"):
                return game_called(self.workspace, name)
        return None

    def add_table(self) -> None:
        """It plays what the last one does."""
        games = [*games_in(self.workspace)[:1], *filter(None, map(self.game_of, self.file.tables))]
        self.file.tables.append({"game": name_for(self.workspace, games[-1]), "players": []})

    def table_with(self, problem: Problem) -> int | None:
        """The position of the table that a problem in its file lies in."""
        lines = zip(
            (at for at, each in enumerate(self.file.tables) if not is_empty_table(each)), self.file.lines, strict=False
        )
        if problem.file != str(self.path) or self.file.keys.keys() & {problem.field} - {"game"}:
            return None
        return max((at for at, line in lines if line <= (problem.line or 0)), default=None)

    # Its pack

    def plan(self, request: PackRequest) -> PackPlan:
        return plan_event(self.path, self._seeded(request))

    def pack(self, request: PackRequest, progress: Progress) -> Packed:
        with self.workspace.packing(self.item.key):
            return pack_event(self.path, None, self._seeded(request), progress)

    def _seeded(self, request: PackRequest) -> PackRequest:
        """So that the new characters that are shown are those that get packed."""
        return replace(request, seed=None if "seed" in self.file.keys else self.seed, self_contained=True)

    @property
    def seed(self) -> str:
        return str(self.file.keys.get("seed") or int(digest(self.item.key), 16) % 900_000 + 100_000)

    # Files that are dropped on it

    def take_characters(self, files: Sequence[File]) -> list[Problem]:
        reading = read_files(files)
        raise_errors(reading.problems)
        return carry_forward(self.path, reading.characters)

    def take_list(self, file: File) -> None:
        """Its tables take the place of those here. A sheet is kept even if it cannot be read yet."""
        if kind_of(*file) == "table":
            self.workspace.attach(self.item, _SHEET, [file])
            self.item.settings["columns"] = {
                heading: key for heading, key in self.columns.items() if heading in self._headings(file)
            }
            self.read_sheet()
        else:
            dropped = EventFile.read(*file, {})
            self.forget_sheet()
            text = decode(*file)
            self.dropped_text = text.encode() if "#" in text else b""
            self.file = replace(dropped, keys=self.file.keys | dropped.keys)
            if title := dropped.keys.get("title"):
                self.item.title = title

    def take_logo(self, file: File | None) -> None:
        if file:
            checked_logo(file[1])
        self.workspace.attach(self.item, "logo", [file] if file else [])
        set_key(self.file.keys, "logo", self.item.attachments["logo"][0].path if file else None)

    # Its sign-up sheet

    @property
    def sheet(self) -> File | None:
        return next(iter(self.workspace.attached(self.item, _SHEET)), None)

    @property
    def columns(self) -> dict[str, str]:
        """The meanings that were given by hand, by heading."""
        return dict(self.item.settings.get("columns", {}))

    def meanings(self) -> dict[str, str | None]:
        """The key that each heading of the sheet is taken for."""
        known = Headings.of(self.columns)
        return {heading: known.key_of(heading) for heading in self._headings(self.sheet)} if self.sheet else {}

    def sheet_problems(self) -> list[Problem]:
        try:
            return self._from_sheet().notes if self.sheet else []
        except SheetgenError as raised:
            return list(raised.problems)

    def read_sheet(self) -> None:
        """Tables that the sheet gives no game keep the one that they had here."""
        with suppress(SheetgenError):
            games = {table.get("name"): table["game"] for table in self.file.tables if "game" in table}
            is_first = all(map(is_empty_table, self.file.tables))
            self.file.tables = self._from_sheet().tables
            for table in self.file.tables:
                if "game" not in table and not is_first:
                    set_key(table, "game", games.get(table.get("name")))

    def forget_sheet(self) -> None:
        self.workspace.attach(self.item, _SHEET, [])

    def seat_at_most(self, size: int | None) -> None:
        """A sheet reads an empty Table cell as "no table yet" only if there is a size to seat by."""
        as_read = None
        with suppress(SheetgenError):
            as_read = _seating(self._from_sheet().tables) if self.sheet else None
        set_key(self.file.keys, "table_size", size)
        if as_read == _seating(self.file.tables) != _seating(self._tables_or_none()):
            self.read_sheet()

    def _tables_or_none(self) -> list[Table]:
        with suppress(SheetgenError):
            return self._from_sheet().tables
        return []

    def _from_sheet(self) -> EventFile:
        name, content = self.sheet or ("", b"")
        return EventFile.read(name, content, self.columns, will_seat="table_size" in self.file.keys)

    def _headings(self, sheet: File) -> list[str]:
        with suppress(SheetgenError):
            for grid in read_grids(*sheet):
                row = grid.heading_row(Headings().is_heading)
                if grid.rows:
                    return list(grid.rows[min(grid.rows) if row is None else row].values())[:_MOST_COLUMNS]
        return []


def read_event(workspace: Workspace, item: Item) -> StoredEvent:
    """Raises SheetgenError if its file has been made unreadable."""
    content = workspace.disk.read(item.file)
    file = EventFile.read(str(workspace.disk.path(item.file)), content, {}) if content else EventFile()
    for position, table in item.settings.get("empty_tables", ()):
        file.tables.insert(position, dict(table))
    return StoredEvent(workspace, item, file)


def create_event(workspace: Workspace, title: str) -> Item:
    with workspace.creating("event", title) as item, changing_event(workspace, item.key, "") as event:
        event.file.keys |= {"title": title, "seed": fresh_seed()}
        event.add_table()
    return event.item


@contextmanager
def changing_event(workspace: Workspace, key: str, label: str, field: str = "") -> Iterator[StoredEvent]:
    """One step to undo. Its file is written only if what it says has changed."""
    with workspace.changing(key, label, field) as item:
        event = read_event(workspace, item)
        before = deepcopy(event.file)
        yield event
        if event.file == before and not event.dropped_text:
            return
        # A pack refuses an empty table, so those are kept beside the file.
        item.settings["empty_tables"] = [each for each in enumerate(event.file.tables) if is_empty_table(each[1])]
        if not item.file.lower().endswith(DOCUMENT_SUFFIXES):
            _leave_spreadsheet(workspace, item)
        _write_file(workspace, item, event.file, event.dropped_text)


def rename(workspace: Workspace, key: str, title: str) -> None:
    """Any item. An event's title is also in its file, for the cover."""
    if workspace.item(key).kind != "event":
        with workspace.changing(key, "renaming") as item:
            workspace.retitle(item, title)
        return
    with changing_event(workspace, key, "renaming") as event:
        workspace.retitle(event.item, title)
        event.file.keys["title"] = event.item.title


def _write_file(workspace: Workspace, item: Item, file: EventFile, dropped_text: bytes) -> None:
    """A file that a person wrote keeps its comments."""
    before = dropped_text or workspace.disk.read(item.file)
    if before and item.settings.get("event_written") != digest(before):
        content = edited(item.file, before, file)
    else:
        content = file.content(PurePath(item.file).suffix)
        item.settings["event_written"] = digest(content)
    workspace.disk.write({item.file: content})


def _leave_spreadsheet(workspace: Workspace, item: Item) -> None:
    """A spreadsheet cannot be written back. It becomes the sign-up sheet of an event file with its name."""
    name = PurePath(item.file).with_suffix(".yaml").name
    if workspace.disk.has(name):
        raise SheetgenError(in_the_way(name))
    if _SHEET not in item.attachments:
        workspace.attach(item, _SHEET, [(item.file, workspace.disk.read(item.file))])
    item.file = name


def _seating(tables: Sequence[Table]) -> list[Any]:
    return [(table.get("name"), table.get("players")) for table in tables]
