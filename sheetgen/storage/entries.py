"""Finding the characters in a file of any kind, before their keys are understood."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Place, Problem, SheetgenError
from sheetgen.core.records import Record
from sheetgen.core.values import from_cell, is_empty
from sheetgen.core.words import closest, fold, quoted
from sheetgen.formats.documents import FILE_KEYS, check_format, key_for, read_documents
from sheetgen.formats.grids import Grid
from sheetgen.formats.kinds import kind_of, read_grids
from sheetgen.formats.tree import Node
from sheetgen.games import all_games, ruleset_for
from sheetgen.games.house_rule_files import read_overlay

GAME_KEYS = ("game", "system", "gamesystem", "gamename")
_SHARED_KEYS = (*GAME_KEYS, "rules")
"""Beside `characters`, these stand for every character that lacks its own."""
_SIGNUP_KEYS = {*_SHARED_KEYS, "player", "id", "method", "notes"}


class NotCharacters(SheetgenError):
    """The file is sound, but holds something else. In a folder, it is passed over."""


@dataclass
class Entries:
    """What one file holds."""

    records: list[Record] = field(default_factory=list)
    house_rules: list[HouseRules] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    is_table: bool = False
    attachment: Callable[[str], bytes | None] | None = None
    """Gives the pictures inside a PDF, by name."""


def find_entries(file: str, content: bytes) -> Entries:
    """For YAML, JSON and spreadsheets."""
    if not content.strip():
        raise not_characters(file, "is empty")
    entries = Entries(is_table=kind_of(file, content) == "table")
    if entries.is_table:
        _from_tables(file, read_grids(file, content, entries.problems), entries)
    else:
        for document in read_documents(file, content, entries.problems):
            _from_document(document, entries)
    if not entries.records and all(problem.severity == "note" for problem in entries.problems):
        raise not_characters(file, "holds no characters")
    return entries


def not_characters(file: str | None, message: str, hint: str | None = None) -> NotCharacters:
    return NotCharacters(Problem(message, hint=hint, file=file))


def is_known_key(key: str) -> bool:
    return fold(key) in _SHARED_KEYS or any(ruleset_for(game).fields.find(key) for game in all_games())


def _from_document(document: Node, entries: Entries) -> None:
    if isinstance(document.data, list):
        _from_list(document, entries, {})
        return
    record = document.record()
    keys = {fold(key): key for key in record.data}
    check_format(record)
    if "characters" not in keys:
        _refuse_other_kinds(record, keys)
    if "houserules" in keys:
        _from_shelf(document.part(keys["houserules"]), entries)
    if "characters" not in keys:
        entries.records.append(record)
        return
    for folded, key in keys.items():
        if folded not in ("characters", "houserules", *_SHARED_KEYS, *FILE_KEYS):
            hint = "Beside “characters” stand only format, game, rules and house_rules. Is it indented too little?"
            entries.problems.append(Problem(f"unknown key {quoted(key)}", hint=hint).at(record.locate((key,))))
    shared = {folded: record.data[keys[folded]] for folded in _SHARED_KEYS if folded in keys}
    characters = document.part(keys["characters"])
    if isinstance(characters.data, list):
        _from_list(characters, entries, shared)
    elif characters.data:
        message, hint = "expected a list", "Start each character with a dash."
        entries.problems.append(Problem(message, field="characters", hint=hint).at(characters.place))


def _refuse_other_kinds(record: Record, keys: dict[str, str]) -> None:
    file = record.place.file
    if "tables" in keys:
        raise not_characters(file, "is an event, not a file of characters", "Print it with `sheetgen pack`.")
    if "rules" in keys and "stats" not in keys:
        rules = record.data[keys["rules"]]
        if isinstance(rules, dict) or (rules is None and keys.keys() <= {"game", "name", "about", "rules", *FILE_KEYS}):
            raise not_characters(file, "holds house rules, not characters", "Give it with --rules.")
    if "schema" in keys and keys.keys() & {"properties", "defs"}:
        raise not_characters(file, "is a schema, not a file of characters")
    for key, value in record.data.items():
        if isinstance(value, list) and value and isinstance(value[0], dict) and closest(key, ["characters"]):
            problem = Problem(f"unknown key {quoted(key)}", hint="Did you mean characters?")
            raise SheetgenError(problem.at(record.locate((key,))))
    if keys.keys().isdisjoint(("name", *GAME_KEYS)) and not any(map(is_known_key, list(record.data)[:100])):
        raise not_characters(file, "holds no characters", "Start from `sheetgen new GAME`.")


def _from_list(characters: Node, entries: Entries, shared: dict[str, Any]) -> None:
    for index, item in enumerate(characters.data):
        try:
            if item is not None:
                record = characters.part(index).record()
                lacking = {key: value for key, value in shared.items() if key_for(record, key) is None}
                entries.records.append(replace(record, data={**lacking, **item}) if lacking else record)
                if (key := key_for(record, "house_rules")) is not None:
                    _from_shelf(characters.part(index).part(key), entries)
        except SheetgenError as error:
            entries.problems += error.problems


def _from_shelf(shelf: Node, entries: Entries) -> None:
    """`house_rules` is a list of overlays, each as in a file of its own."""
    if shelf.data is not None:
        parts = [shelf.part(index) for index in range(len(shelf.data))] if isinstance(shelf.data, list) else [shelf]
        for part in parts:
            _shelve(part.record(), entries)


def _shelve(record: Record, entries: Entries) -> None:
    overlay = read_overlay(record, None, "house rules", stored=True)
    namesakes = [
        kept for kept in entries.house_rules if (kept.game, fold(kept.name)) == (overlay.game, fold(overlay.name))
    ]
    if not namesakes:
        entries.house_rules.append(overlay)
    elif namesakes != [overlay]:
        problem = Problem(f"two different house rules are called {quoted(overlay.name)}", hint="Rename one.")
        raise SheetgenError(problem.at(record.place))


def _from_tables(file: str, tables: list[Grid], entries: Entries) -> None:
    @lru_cache(maxsize=1024)
    def is_heading(text: str) -> bool:
        return len(text) < 100 and (fold(text) == "format" or is_known_key(text))

    rosters = 0
    for table in tables:
        row = table.heading_row(is_heading)
        if row is not None and sum(map(is_heading, table.rows[row].values())) > 1:
            known = {fold(text) for text in table.rows[row].values() if is_heading(text)}
            if len(tables) == 1 and "player" in known and known <= _SIGNUP_KEYS:
                raise not_characters(file, "lists players, but no characters", "For an event, use `sheetgen pack`.")
            rosters += 1
            entries.records += table.records(row, is_heading, entries.problems)
        elif table.sheet:
            message = f"the sheet {quoted(table.sheet)} has no headings of characters, and was not read"
            entries.problems.append(Problem(message, "note", file=file))
    if not rosters:
        hint = "Put a character in each row, under headings such as Name, Game and each stat."
        raise not_characters(file, "has no row of headings that sheetgen knows", hint)
    for record in entries.records:
        if (key := key_for(record, "house_rules")) is not None and not is_empty(record.data[key]):
            _from_cell(from_cell(record.data[key]), record.locate((key,)), entries)


def _from_cell(stored: Any, place: Place, entries: Entries) -> None:
    for overlay in stored if isinstance(stored, list) else [stored]:
        if not isinstance(overlay, dict):
            hint = "Name rule options in a column headed “rules”, or give a house-rules file with --rules."
            raise SheetgenError(Problem("is not house rules as sheetgen stores them", hint=hint).at(place))
        _shelve(Record(overlay, place), entries)
