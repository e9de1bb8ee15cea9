"""Finding the characters in a data file, before their keys are understood."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from sheetgen.core.catalogues import KIT
from sheetgen.core.problems import Place, Problem, SheetgenError, collecting, error, note
from sheetgen.core.records import Record
from sheetgen.core.translator import english_for
from sheetgen.core.values import from_cell, is_empty
from sheetgen.core.words import closest, fold
from sheetgen.formats.checksums import CHECKSUM_KEY, is_stat_blocks
from sheetgen.formats.documents import FILE_KEYS, check_format, key_for, read_documents
from sheetgen.formats.grids import Grid
from sheetgen.formats.kinds import kind_of, read_grids
from sheetgen.formats.tree import Node
from sheetgen.games import Game, all_games, ruleset_for
from sheetgen.games.game_file import is_game_file
from sheetgen.games.stored_rules import STORED_KEYS, StoredRules, is_stored

GAME_KEYS = ("game", "system", "gamesystem", "gamename")
_SHARED_KEYS = (*GAME_KEYS, "rules")
"""Beside `characters`, these stand for every character that lacks its own."""
_TOP_KEYS = ("characters", *_SHARED_KEYS, *FILE_KEYS, *map(fold, STORED_KEYS))
_SIGNUP_KEYS = {*_SHARED_KEYS, "player", "id", "method", "notes", "pronouns"}


class NotCharacters(SheetgenError):
    """The file is sound, but holds something else. In a folder, it is passed over."""


@dataclass
class Contents:
    """What one file holds: a record for each character, and what is stored beside them."""

    records: list[Record] = field(default_factory=list)
    stored: StoredRules = field(default_factory=StoredRules)
    problems: list[Problem] = field(default_factory=list)
    is_table: bool = False
    foreign_headings: list[str] = field(default_factory=list)
    """Those of a spreadsheet that are in another language than English."""
    attachment: Callable[[str], bytes | None] | None = None
    """Gives the pictures inside a PDF, by name."""


def read_contents(file: str, content: bytes, game: Game | None = None) -> Contents:
    """For YAML, JSON and spreadsheets. The keys of `game` count as headings too."""
    if not content.strip():
        raise NotCharacters(error("empty-file", "is empty", file=file))
    if is_stat_blocks(content):
        hint = "Use the file that they were made from."
        raise NotCharacters(
            error("is-stat-blocks", "holds stat blocks, which cannot be read back", hint=hint, file=file)
        )
    contents = Contents(is_table=kind_of(file, content) == "table")
    if contents.is_table:
        _from_grids(file, read_grids(file, content, contents.problems), contents, game)
    else:
        for document in read_documents(file, content, contents.problems):
            _from_document(document, contents)
    if not contents.records and all(problem.severity == "note" for problem in contents.problems):
        raise _no_characters(file)
    return contents


def is_known_key(key: str, game: Game | None = None) -> bool:
    games = filter(None, [game, *all_games()])
    return fold(key) in _SHARED_KEYS or any(ruleset_for(each).fields.find(key) for each in games)


def _is_translated_key(key: str, game: Game | None) -> bool:
    return any(ruleset_for(each).fields.find_translated(key) for each in filter(None, [game, *all_games()]))


def _shared_key(heading: str) -> str | None:
    """Which of them a heading in another language, such as "Jeu" or "Regeln", stands for."""
    return next((key for key in map(fold, english_for(heading, KIT)) if key in _SHARED_KEYS), None)


def _no_characters(file: str | None) -> NotCharacters:
    return NotCharacters(error("no-characters", "holds no characters", file=file))


def _from_document(document: Node, contents: Contents) -> None:
    if isinstance(document.data, list):
        _from_list(document, contents, {})
        return
    record = document.record()
    keys = {fold(key): key for key in record.data}
    check_format(record)
    if "characters" not in keys:
        _refuse_other_kinds(record, keys)
    _read_stored(document, contents.stored)
    if "characters" not in keys:
        contents.records.append(record)
        return
    hint = "Beside “characters” stand only format, game, rules, games and house_rules. Is it indented too little?"
    contents.problems += [_unknown_key(record, key, hint) for folded, key in keys.items() if folded not in _TOP_KEYS]
    shared = {folded: record.data[keys[folded]] for folded in _SHARED_KEYS if folded in keys}
    characters = document.part(keys["characters"])
    if isinstance(characters.data, list):
        _from_list(characters, contents, shared)
    elif characters.data:
        problem = error("not-a-list", "expected a list", field="characters", hint="Start each character with a dash.")
        contents.problems.append(problem.at(characters.place))


def _unknown_key(record: Record, key: str, hint: str) -> Problem:
    return error("unknown-key", "unknown key {key:quoted}", key=key, hint=hint).at(record.locate((key,)))


def _refuse_other_kinds(record: Record, keys: dict[str, str]) -> None:
    file = record.place.file
    if is_game_file(keys):
        raise NotCharacters(error("is-a-game", "is a game, not a file of characters", file=file))
    if "tables" in keys:
        raise NotCharacters(error("is-an-event", "is an event, not a file of characters", file=file))
    has_list_of_notes = isinstance(record.data.get(keys.get("notes", "")), list)
    if ("rules" in keys or has_list_of_notes) and "stats" not in keys:
        rules = record.data.get(keys.get("rules", ""))
        has_only_their_keys = keys.keys() <= {"game", "name", "about", "rules", "notes", *FILE_KEYS}
        if isinstance(rules, dict) or (rules is None and has_only_their_keys):
            raise NotCharacters(error("is-house-rules", "holds house rules, not characters", file=file))
    if "schema" in keys and keys.keys() & {"properties", "defs"}:
        raise NotCharacters(error("is-a-schema", "is a schema, not a file of characters", file=file))
    for key, value in record.data.items():
        if isinstance(value, list) and value and isinstance(value[0], dict) and closest(key, ["characters"]):
            raise SheetgenError(_unknown_key(record, key, "Did you mean characters?"))
    if keys.keys().isdisjoint(("name", *GAME_KEYS)) and not any(map(is_known_key, list(record.data)[:100])):
        raise _no_characters(file)


def _from_list(characters: Node, contents: Contents, shared: dict[str, Any]) -> None:
    for index, item in enumerate(characters.data):
        if item is None:
            continue
        with collecting(contents.problems):
            record = characters.part(index).record()
            lacking = {key: value for key, value in shared.items() if key_for(record, key) is None}
            contents.records.append(replace(record, data={**lacking, **item}) if lacking else record)
            _read_stored(characters.part(index), contents.stored)


def _read_stored(holder: Node, stored: StoredRules) -> None:
    for key in STORED_KEYS:
        if (written := key_for(holder.record(), key)) is None or (items := holder.part(written)).data is None:
            continue
        if not is_stored(key, items.data):
            continue
        for item in map(items.part, range(len(items.data))) if isinstance(items.data, list) else [items]:
            stored.read(key, item.record())


def _heading_row(grid: Grid, is_heading: Callable[[str], bool]) -> int | None:
    row = grid.heading_row(is_heading)
    return row if row is not None and sum(map(is_heading, grid.rows[row].values())) > 1 else None


def _from_grids(file: str, grids: list[Grid], contents: Contents, game: Game | None) -> None:
    @lru_cache(maxsize=1024)
    def is_english(text: str) -> bool:
        return len(text) < 100 and (fold(text) == "format" or is_known_key(text, game))

    @lru_cache(maxsize=1024)
    def is_in_any_language(text: str) -> bool:
        return is_english(text) or (len(text) < 100 and bool(_shared_key(text) or _is_translated_key(text, game)))

    rosters = 0
    for grid in grids:
        is_heading = is_english if _heading_row(grid, is_english) is not None else is_in_any_language
        if (row := _heading_row(grid, is_heading)) is not None:
            headings = grid.rows[row]
            others = (text for text in headings.values() if text != CHECKSUM_KEY and not is_english(text))
            foreign = list(filter(is_in_any_language, others))
            contents.foreign_headings += foreign
            for column, text in headings.items():
                if text in foreign and (key := _shared_key(text)) and key not in map(fold, headings.values()):
                    headings[column] = key
            known = {fold(text) for text in grid.rows[row].values() if is_heading(text)}
            if len(grids) == 1 and "player" in known and known <= _SIGNUP_KEYS:
                raise NotCharacters(error("is-a-sign-up", "lists players, but no characters", file=file))
            rosters += 1
            contents.records += grid.records(row, is_heading, contents.problems)
        elif grid.sheet:
            message = "the sheet {sheet:quoted} has no headings of characters, and was not read"
            contents.problems.append(note("sheet-not-read", message, sheet=grid.sheet, file=file))
    if not rosters:
        hint = "Put a character in each row, under headings such as Name, Game and each stat."
        raise NotCharacters(error("no-headings", "has no row of headings that sheetgen knows", hint=hint, file=file))
    for record in contents.records:
        for key in STORED_KEYS:
            if (
                (heading := key_for(record, key)) is not None
                and is_stored(key, cell := record.data[heading])
                and not is_empty(cell)
            ):
                _read_stored_cell(key, from_cell(cell), record.locate((heading,)), contents.stored)


def _read_stored_cell(key: str, items: Any, place: Place, stored: StoredRules) -> None:
    for item in items if isinstance(items, list) else [items]:
        if not isinstance(item, dict):
            hint = "Name rule options in a column headed “rules”."
            problem = error("not-stored-rules", "is not house rules as sheetgen stores them", hint=hint)
            raise SheetgenError(problem.at(place))
        stored.read(key, Record(item, place))
