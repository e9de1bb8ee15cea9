"""Reading a game file, with all of its mistakes at once."""

import copy
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, get_args

from pydantic import BaseModel, ValidationError

from sheetgen.core.models import Model
from sheetgen.core.problems import Place, Problem, SheetgenError, error, locating
from sheetgen.core.records import Record, Trail
from sheetgen.core.validation import reworded
from sheetgen.core.values import is_empty, to_text
from sheetgen.core.words import closest, fold, listed
from sheetgen.formats.documents import FILE_KEYS

from .faults import faults_of
from .model import GameFile, Item, Row

_NOT_FOR_FILES = ("rulings", "foes")
_OTHER_SPELLINGS = {"color": "colour", "stats": "scores", "description": "about"}
_KEYED_BY_WORD = ("scores", "methods", "numbers", "derived", "picks", "tracks", "add")
_MOST_PROBLEMS = 100


def is_game_file(data: Mapping[str, Any]) -> bool:
    """Also true of one with mistakes, so that they are told as a game's."""
    keys = {fold(key) for key in data}
    of_games = keys & {"scores", "numbers", "picks", "methods"}
    return not keys & {"game", "characters", "name"} and bool(of_games or keys >= {"id", "title"})


def read_game(record: Record) -> GameFile:
    """Raises SheetgenError. A part that is faulty by itself is left out, so that the rest can still be checked."""
    places: dict[Trail, Place] = {}
    problems: list[Problem] = []
    own = {key: value for key, value in record.data.items() if fold(key) not in FILE_KEYS}
    data = _tidied(own, GameFile, (), (), record, places, problems)
    located = Record(data, record.place, places)
    left_out: list[Trail] = []
    game = None
    while game is None and len(problems) < _MOST_PROBLEMS:
        try:
            game = GameFile.model_validate(data)
        except ValidationError as invalid:
            faults = [(_as_typed(trail, places), trail, problem) for trail, problem in reworded(invalid)]
            meant = {(*at, each.values["near"]) for each in problems if (at := each.values.get("inside")) is not None}
            problems += [_placed(each, at, located) for at, trail, each in faults if trail not in meant]
            left_out += [trail[:2] for _, trail, _ in faults]
            data = _without(data, [trail for _, trail, _ in faults])
    for trail, problem in faults_of(game) if game else ():
        if not _follows_from(problem, left_out):
            problems.append(_placed(problem, _as_typed(trail, places), located))
    if problems or game is None:
        raise SheetgenError(sorted(dict.fromkeys(problems), key=lambda each: each.line or 0)[:_MOST_PROBLEMS])
    return game


def _tidied(
    raw: Any,
    model: Any,
    typed: Trail,
    trail: Trail,
    record: Record,
    places: dict[Trail, Place],
    problems: list[Problem],
) -> Any:
    """The data with keys as the model spells them, and without unknown or empty ones. Fills `places`."""
    places[trail] = record.locate(typed)
    if isinstance(raw, list):
        inner = _model_in(model.model_fields["rows"].annotation) if model and "rows" in model.model_fields else model
        return [
            _tidied(item, inner, (*typed, at), (*trail, at), record, places, problems)
            for at, item in enumerate(raw)
            if not is_empty(item)
        ]
    if not isinstance(raw, dict):
        try:
            with locating(places[trail], _dotted(trail)):
                return to_text(raw)
        except SheetgenError as raised:
            problems += raised.problems
            return "?"
    tidy: dict[str, Any] = {}
    for key, value in raw.items():
        own, inner, is_keyed = _meaning(str(key), model, trail)
        if own is None:
            problems.append(_unknown_key(str(key), model, trail).at(record.locate((*typed, key))))
        elif is_empty(value) and own == "colour":
            hint = 'Put it in quotes, as in "#5a3d8a": after a bare # the rest of a line is not read.'
            problems.append(error("empty", "is empty", field=own, hint=hint).at(record.locate((*typed, key))))
        elif is_keyed and isinstance(value, dict):
            places[(*trail, own)] = record.locate((*typed, key))
            tidy[own] = {}
            for name, entry in value.items():
                word = name.lower() if own in _KEYED_BY_WORD else name
                at = (*typed, key, name), (*trail, own, word)
                tidy[own][word] = _tidied(name if is_empty(entry) else entry, inner, *at, record, places, problems)
        elif not is_empty(value):
            tidy[own] = _tidied(value, inner, (*typed, key), (*trail, own), record, places, problems)
    if model and "name" in model.model_fields and model.model_fields["name"].is_required() and len(trail) == 2:
        # An entry that gives no name is called after its key.
        tidy.setdefault("name", str(trail[-1]).replace("_", " ").capitalize())
    return tidy


def _meaning(key: str, model: Any, trail: Trail) -> tuple[str | None, Any, bool]:
    """The model's key for one that was typed, the model below it, and whether that comes in a map of free keys."""
    if model is None:
        return key, None, False
    own = _OTHER_SPELLINGS.get(fold(key), fold(key))
    if own not in _keys_of(model):
        return key if model is Item else None, None, False
    annotation = model.model_fields[own].annotation
    return own, _model_in(annotation), getattr(annotation, "__origin__", None) is dict


def _keys_of(model: type[BaseModel]) -> list[str]:
    return [key for key in model.model_fields if key not in _NOT_FOR_FILES]


def _model_in(annotation: Any) -> Any:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _unknown_key(key: str, model: type[BaseModel], trail: Trail) -> Problem:
    near = closest(key, _keys_of(model))
    hint = f"Did you mean {near}?" if near else f"The keys here are {listed(_keys_of(model))}."
    values = {"key": key, "near": near, "inside": trail}
    return error("unknown-key", "unknown key {key:quoted}", field=_dotted(trail), hint=hint, **values)


def _as_typed(trail: Trail, places: Mapping[Trail, Place]) -> Trail:
    """A table that was typed as a list has its rows at indexes, not under `rows` and a number from 1."""
    if trail[:1] != ("tables",) or len(trail) < 4 or trail[:4] in places or not str(trail[3]).isdecimal():
        return trail
    rows = trail[:3] if trail[:3] in places else trail[:2]
    return (*rows, int(trail[3]) - 1, *trail[4:])


def _placed(problem: Problem, trail: Trail, record: Record) -> Problem:
    hint = problem.hint or ("Add it." if problem.code == "missing" else None)
    return replace(problem, field=_dotted(trail), hint=hint).at(record.locate(trail))


def _dotted(trail: Trail) -> str | None:
    return ".".join(key for key in trail if isinstance(key, str)) or None


def _without(data: dict[str, Any], trails: list[Trail]) -> dict[str, Any]:
    """A faulty row becomes a plain one, so that it leaves no gap. Any other faulty entry goes."""
    data = copy.deepcopy(data)
    for trail in trails:
        section = data.get(str(trail[0])) if trail else None
        rows = _rows_at(data, trail)
        if trail and trail[0] in ("id", "title"):
            data[str(trail[0])] = "game"
        elif rows is not None and not isinstance(rows.get(str(trail[3])), Model):
            rows[str(trail[3])] = Row(name=f"Row {trail[3]}")
        elif len(trail) > 1 and isinstance(section, dict) and trail[0] != "test":
            section.pop(trail[1], None)
        elif trail:
            data.pop(str(trail[0]), None)
    return data


def _rows_at(data: dict[str, Any], trail: Trail) -> dict[str, Any] | None:
    if len(trail) < 4 or trail[0] != "tables" or not isinstance(table := data["tables"].get(trail[1]), dict):
        return None
    return table["rows"] if isinstance(table.get("rows"), dict) else None


def _follows_from(problem: Problem, left_out: list[Trail]) -> bool:
    """Whether it is only the result of leaving a faulty part out."""
    sections = {trail[0] for trail in left_out if trail}
    if problem.code in ("unknown-name", "unknown-table"):
        name = problem.values["name"]
        whole_sections = any(
            len(trail) == 1 for trail in left_out if trail[:1] in (("tables",), ("scores",), ("numbers",), ("derived",))
        )
        of_items = name.startswith("items.") and bool(sections & {"items", "tables"})
        return whole_sections or of_items or any(trail[1:] == (name,) for trail in left_out)
    if problem.code in ("no-scores", "values-and-scores", "unspendable"):
        return "scores" in sections
    return problem.code == "empty-game" and bool(sections & {"scores", "numbers", "picks"})
