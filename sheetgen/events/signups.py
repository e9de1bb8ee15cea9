"""A sign-up spreadsheet, with a player in each row, as the record of an event."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any, NamedTuple

from sheetgen.core.problems import Place, Problem, SheetgenError, UsageError, error, note
from sheetgen.core.records import Record, Trail
from sheetgen.core.words import fold, suggest
from sheetgen.events.model import game_id, identity
from sheetgen.events.signup_columns import OF_TABLES, Headings, is_from_a_form
from sheetgen.formats.grids import TITLE_ROWS, Grid
from sheetgen.formats.kinds import READ_SUFFIXES, read_grids

_UNTICKED = ("no", "false", "0")
_HINT = "Put a player in each row, under the headings Table, Game and Player."
_LINES_NAMED = 10


class _Cell(NamedTuple):
    text: str
    place: Place
    heading: str


class _Row(NamedTuple):
    place: Place
    cells: dict[str, _Cell]
    """By key."""


def read_signups(
    file: str, content: bytes, columns: Mapping[str, str], will_seat: bool, problems: list[Problem]
) -> Record:
    """`columns` gives keys by heading. If the caller `will_seat` players, those with no table are left without."""
    event, sheets = _Gathering(Headings.of(columns), will_seat, problems), read_grids(file, content, problems)
    _refuse_unknown(columns, sheets)
    found = False
    for sheet in sheets:
        row = sheet.heading_row(event.headings.is_heading)
        if row is not None and "name" in map(event.headings.key_of, sheet.rows[row].values()):
            found = True
            event.take_sheet(sheet, row)
        elif sheet.sheet:
            message = "the sheet {sheet:quoted} has no column of players, and was not read"
            problems.append(note("sheet-not-read", message, sheet=sheet.sheet, file=file))
    if not found:
        raise SheetgenError(error("no-players-column", "has no column of players", hint=_HINT, file=file))
    return Record({"tables": event.tables}, Place(file), event.places)


def _refuse_unknown(columns: Mapping[str, str], sheets: Sequence[Grid]) -> None:
    top_rows = [row for sheet in sheets for row in list(sheet.rows.values())[:TITLE_ROWS]] if columns else []
    known = {fold(text) for row in top_rows for text in row.values()}
    if unknown := [heading for heading in columns if fold(heading) not in known]:
        heading = unknown[0]
        hint = suggest(heading, list(max(top_rows, key=len, default={}).values())[:30])
        raise UsageError(
            error("no-such-column", "there is no column headed {heading:quoted}", heading=heading, hint=hint)
        )


@dataclass
class _Gathering:
    headings: Headings
    will_seat: bool
    problems: list[Problem]
    tables: list[dict[str, Any]] = field(default_factory=list)
    places: dict[Trail, Place] = field(default_factory=dict)
    _numbers: dict[tuple[str, str], int] = field(default_factory=dict)

    def take_sheet(self, sheet: Grid, heading_row: int) -> None:
        headings = sheet.rows[heading_row]
        self.problems += self.headings.unused(sheet, heading_row)
        records = sheet.records(heading_row, self.headings.is_heading, self.problems)
        rows = [_Row(record.place, self._cells(record)) for record in records]
        self._drop_row_numbers(rows, is_from_a_form(headings))
        has_tables = "table" in map(self.headings.key_of, headings.values())
        # A list typed by hand names a table, or a game, only in its first row.
        inherited = "table" if has_tables and not self.will_seat else "game"
        above: _Cell | None = None
        assumed = []
        for place, cells in rows:
            if above and "name" in cells and cells.keys().isdisjoint({"table", inherited}):
                cells[inherited] = above
                assumed.append(place.line)
            if cells.keys() & {"name", "table"}:
                self._take_row(cells, place, sheet.sheet)
                above = cells.get(inherited, above)
        if assumed:
            lines = [*assumed[:_LINES_NAMED], *(["later ones"] if assumed[_LINES_NAMED:] else [])]
            if inherited == "table":
                message = "players with no table (line {lines:and}) were seated with the row above"
                self.problems.append(note("seated-with-above", message, lines=lines, file=sheet.file))
            else:
                message = "players with no game (line {lines:and}) were given that of the row above"
                self.problems.append(note("game-from-above", message, lines=lines, file=sheet.file))

    def _cells(self, record: Record) -> dict[str, _Cell]:
        """Where two columns mean the same, one with a vague heading gives way."""
        cells: dict[str, _Cell] = {}
        for heading, text in sorted(record.data.items(), key=lambda item: self.headings.is_vague(item[0])):
            if not (key := self.headings.key_of(heading)):
                continue
            if key == "character" and PurePath(text.strip()).suffix.lower() not in READ_SUFFIXES:
                key = "character_name"
            first = cells.setdefault(key, _Cell(text, record.locate((heading,)), heading))
            if fold(first.text) == fold(text):
                continue
            if self.headings.is_vague(heading) and not self.headings.is_vague(first.heading):
                message = "the column {used:quoted} is used where it differs from {other:quoted}"
                self.problems.append(
                    note("column-preferred", message, used=first.heading, other=heading, file=record.place.file)
                )
            else:
                message, hint = "is given twice, as {first:quoted} and as {second:quoted}", "Rename one of the columns."
                problem = error("given-twice", message, first=first.text, second=text, field=key, hint=hint)
                self.problems.append(problem.at(record.locate((heading,))))
        return cells

    def _drop_row_numbers(self, rows: Sequence[_Row], is_form: bool) -> None:
        """Numbers under a bare ID are handed out afresh on next month's list, so no character may hang on them.

        They still tell namesakes apart, except on a form, where those may be one person who answered twice.
        """
        numbered = [cells for _, cells in rows if "id" in cells and self.headings.is_vague(cells["id"].heading)]
        if not (numbered and all(cells["id"].text.strip().isdecimal() for cells in numbered)):
            return
        names = Counter(identity(cells["name"].text) for _, cells in rows if "name" in cells)
        message = "the column {heading:quoted} was taken to number the rows, so players are known by their names"
        hint, first = "If each player always has the same number, head it “Player ID”.", numbered[0]["id"]
        self.problems.append(note("id-numbers-rows", message, heading=first.heading, hint=hint, file=first.place.file))
        for cells in numbered:
            if is_form or "name" not in cells or names[identity(cells["name"].text)] == 1:
                del cells["id"]

    def _take_row(self, cells: Mapping[str, _Cell], place: Place, sheet: str | None) -> None:
        """Players with no table make one for each game, in each sheet of a workbook."""
        named, game = (cells[key].text if key in cells else "" for key in ("table", "game"))
        which = (_table_id(named), "") if named else (sheet or "", game_id(game))
        number = self._numbers.setdefault(which, len(self.tables))
        if number == len(self.tables):
            self.tables.append({"players": []})
            self.places["tables", number] = place
        table = self.tables[number]
        player: dict[str, str] = {}
        seat: Trail = ("tables", number, "players", len(table["players"]))
        for key, cell in cells.items():
            if key == "table" or key in OF_TABLES:
                self._take_for_table(number, key, cell)
            else:
                player[key], self.places[(*seat, key)] = cell.text, cell.place
        if "name" in player:
            table["players"].append(player)
            self.places[seat] = place
        elif any(fold(text) not in _UNTICKED for text in player.values()):
            self.problems.append(note("row-without-player", "this row names no player, so nobody was seated").at(place))

    def _take_for_table(self, number: int, key: str, cell: _Cell) -> None:
        same = {"table": _table_id, "game": game_id}.get(key, fold)
        key = "name" if key == "table" else key
        first_place = self.places.setdefault(("tables", number, key), cell.place)
        if same(first := self.tables[number].setdefault(key, cell.text)) != same(cell.text):
            message, hint = "is {here:quoted} here, but {there:quoted} for the same table in {cell}", "Make them agree."
            values = {"here": cell.text, "there": first, "cell": first_place.cell}
            self.problems.append(error("table-disagrees", message, field=key, hint=hint, **values).at(cell.place))


def _table_id(typed: str) -> str:
    return fold(typed).removeprefix("table")
