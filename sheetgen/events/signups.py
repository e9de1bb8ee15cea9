"""A sign-up spreadsheet, with a player in each row, as the record of an event."""

from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from sheetgen.core.problems import Place, Problem, SheetgenError, UsageError, error, note
from sheetgen.core.records import Record, Trail
from sheetgen.core.words import closest, fold
from sheetgen.events.keys import keys_of
from sheetgen.formats.checksums import CHECKSUM_KEY
from sheetgen.formats.grids import Grid
from sheetgen.formats.kinds import READ_SUFFIXES, read_grids
from sheetgen.games import find_game

_OF_TABLES = ("game", "referee", "method", "spares", "blanks", "rules")
_QUESTIONS = {"largeprint": "large_print", "whichtable": "table", "whichgame": "game", "yourname": "name"}
"""Forms word their headings as questions, which hold one of these."""
_UNTICKED = ("no", "false", "0")
_HINT = "Put a player in each row, under the headings Table, Game and Player."

_Cells = dict[str, tuple[str, Place]]


def read_signups(file: str, content: bytes, problems: list[Problem]) -> Record:
    event, found = _Gathering(problems), False
    for sheet in read_grids(file, content, problems):
        row = sheet.heading_row(_is_heading)
        if row is not None and "name" in map(_key_of, sheet.rows[row].values()):
            found = True
            event.take_sheet(sheet, row)
        elif sheet.sheet:
            message = "the sheet {sheet:quoted} has no column of players, and was not read"
            problems.append(note("sheet-not-read", message, sheet=sheet.sheet, file=file))
    if not found:
        raise SheetgenError(error("no-players-column", "has no column of players", hint=_HINT, file=file))
    return Record({"tables": event.tables}, Place(file), event.places)


def _is_heading(text: str) -> bool:
    return _key_of(text) is not None


def _key_of(heading: str) -> str | None:
    if len(heading) > 100:
        return None
    player, table = keys_of("player").find(heading), keys_of("table").find(heading)
    if player and player.key != "set":
        return player.key
    if table and table.key in ("name", "players", *_OF_TABLES):
        return {"name": "table", "players": "name"}.get(table.key, table.key)
    return next((key for words, key in _QUESTIONS.items() if words in fold(heading)), None)


@dataclass
class _Gathering:
    problems: list[Problem]
    tables: list[dict[str, Any]] = field(default_factory=list)
    places: dict[Trail, Place] = field(default_factory=dict)
    _numbers: dict[tuple[str, str], int] = field(default_factory=dict)

    def take_sheet(self, sheet: Grid, heading_row: int) -> None:
        headings = sheet.rows[heading_row]
        self._report_unknown(sheet, heading_row)
        has_tables = "table" in map(_key_of, headings.values())
        above: _Cells = {}
        assumed: list[Place] = []
        for record in sheet.records(heading_row, _is_heading, self.problems):
            cells = self._cells(record)
            # Merged cells, and lists typed by hand, name a table only in its first row.
            inherited = "table" if has_tables else "game"
            if "name" in cells and inherited not in cells and inherited in above:
                cells[inherited] = above[inherited]
                assumed.append(record.place)
            if cells.keys() & {"name", "table"}:
                self._take_row(cells, record.place, sheet.sheet if not has_tables else None)
                above = cells
        if assumed:
            lines = [*(place.line for place in assumed[:10]), *(["later ones"] if assumed[10:] else [])]
            message = "players with no table (line {lines:and}) were seated with the row above"
            self.problems.append(note("seated-with-above", message, lines=lines, file=sheet.file))

    def _cells(self, record: Record) -> _Cells:
        cells: _Cells = {}
        for heading, text in record.data.items():
            if (key := _key_of(heading)) and text.strip():
                if key == "character" and PurePath(text.strip()).suffix.lower() not in READ_SUFFIXES:
                    key = "character_name"
                place = record.locate((heading,))
                if fold(cells.setdefault(key, (text, place))[0]) != fold(text):
                    message, hint = (
                        "is given twice, as {first:quoted} and as {second:quoted}",
                        "Rename one of the columns.",
                    )
                    problem = error("given-twice", message, first=cells[key][0], second=text, field=key, hint=hint)
                    self.problems.append(problem.at(place))
        return cells

    def _take_row(self, cells: _Cells, place: Place, sheet: str | None) -> None:
        """With no column of tables, each game is a table, in each sheet of a workbook."""
        named, game = cells.get("table", ("",))[0], cells.get("game", ("",))[0]
        identity = (_table_id(named), "") if named else (sheet or "", _game_id(game))
        number = self._numbers.setdefault(identity, len(self.tables))
        if number == len(self.tables):
            self.tables.append({"players": []})
            self.places["tables", number] = place
        table = self.tables[number]
        player: dict[str, str] = {}
        seat: Trail = ("tables", number, "players", len(table["players"]))
        for key, (text, cell) in cells.items():
            if key != "table" and key not in _OF_TABLES:
                player[key], self.places[(*seat, key)] = text, cell
                continue
            same = {"table": _table_id, "game": _game_id}.get(key, fold)
            key = "name" if key == "table" else key
            first = self.places.setdefault(("tables", number, key), cell)
            if same(table.setdefault(key, text)) != same(text):
                message = "is {here:quoted} here, but {there:quoted} for the same table in {cell}"
                values = {"here": text, "there": table[key], "cell": first.cell}
                self.problems.append(
                    error("table-disagrees", message, field=key, hint="Make them agree.", **values).at(cell)
                )
        if "name" in player:
            table["players"].append(player)
            self.places[seat] = place
        elif any(fold(text) not in _UNTICKED for text in player.values()):
            self.problems.append(note("row-without-player", "this row names no player, so nobody was seated").at(place))

    def _report_unknown(self, sheet: Grid, heading_row: int) -> None:
        """Sign-up sheets have columns of their own, so only a near miss is an error."""
        headings = sheet.rows[heading_row]
        missing = {"table", "game", "large_print", "character", "rules"} - set(map(_key_of, headings.values()))
        passed_over = []
        for column, heading in headings.items():
            if _key_of(heading) or heading == CHECKSUM_KEY:
                continue
            if (near := closest(heading, missing)) and abs(len(fold(near)) - len(fold(heading))) < 2:
                hint = f"Did you mean {near.replace('_', ' ')}?"
                problem = error("unknown-heading", "unknown heading {heading:quoted}", heading=heading, hint=hint)
                self.problems.append(problem.at(sheet.place(heading_row, column)))
            else:
                passed_over.append(heading)
        if passed_over:
            self.problems.append(
                note(
                    "unused-columns",
                    "columns not used: {headings:quoted and}",
                    headings=passed_over[:20],
                    file=sheet.file,
                )
            )


def _table_id(typed: str) -> str:
    return fold(typed).removeprefix("table")


def _game_id(typed: str) -> str:
    try:
        return find_game(typed).id
    except UsageError:
        return fold(typed)
