"""A game file as it was typed, put into the keys and shapes of its model."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, get_args, get_origin

from pydantic import BaseModel

from sheetgen.core.problems import Place, Problem, collecting, error
from sheetgen.core.records import Record, Trail
from sheetgen.core.values import is_empty, to_text
from sheetgen.core.words import closest, fold, listed

from .faults.keys import SECTIONS
from .model import GameFile, Item, Kit, Table

NOT_FOR_FILES = ("rulings", "foes")
"""Keys of every game's rules that a game file does not have."""

_OTHER_SPELLINGS = {"color": "colour", "stats": "scores", "description": "about", "credits": "credit"}
_SMALL_LETTERS = ("look", "portraits", "track")

Shape = type[BaseModel] | None
"""The model of a value, or of each thing in it. None is for plain values."""


def respelled(record: Record, problems: list[Problem]) -> Record:
    """Every value becomes text and keeps its place. A misspelled key is a problem, and is then read as it was meant."""
    speller = _Speller(record, problems)
    return Record(speller.value(record.data, GameFile, (), ()), record.place, speller.places)


def dotted(trail: Trail) -> str | None:
    return ".".join(key for key in trail if isinstance(key, str)) or None


@dataclass
class _Speller:
    """`typed` leads to a value in the file, and `trail` to the same value in the model."""

    record: Record
    problems: list[Problem]
    places: dict[Trail, Place] = field(default_factory=dict)

    def value(self, raw: Any, shape: Shape, typed: Trail, trail: Trail) -> Any:
        self.places[trail] = self.record.locate(typed)
        if isinstance(raw, list) and shape in (Table, Kit):
            key = "rows" if shape is Table else "start"
            return {key: self._field(raw, shape, {}, typed, (*trail, key))}
        if isinstance(raw, list):
            kept = [at for at, item in enumerate(raw) if not is_empty(item)]
            return [self.value(raw[at], shape, (*typed, at), (*trail, new)) for new, at in enumerate(kept)]
        if isinstance(raw, Mapping):
            return self._keys(raw, shape, typed, trail) if shape else {}
        with collecting(self.problems, self.places[trail], dotted(trail)):
            text = to_text(raw)
            text = text.lower() if trail[-1] in _SMALL_LETTERS and len(trail) != 2 else text
            return text if trail[-1] == "text" else " ".join(text.split())
        return "?"

    def _keys(self, raw: Mapping[str, Any], model: type[BaseModel], typed: Trail, trail: Trail) -> dict[str, Any]:
        meant: dict[str, str] = {}
        for key in raw:
            if own := self._key(key, raw, model, typed, trail):
                self._claim(meant, own, key, typed, trail)
        if "colour" in meant and is_empty(raw[meant["colour"]]):
            hint = 'Put it in quotes, as in "#5a3d8a": after a bare # the rest of a line is not read.'
            self._tell(error("empty", "is empty", hint=hint), (*typed, meant["colour"]), ("colour",))
        given = {own: raw[key] for own, key in meant.items() if not is_empty(raw[key])}
        result = {own: self._field(given[own], model, given, (*typed, meant[own]), (*trail, own)) for own in given}
        if len(trail) == 2 and trail[0] in SECTIONS:
            result.setdefault("name", _name_from(str(trail[1])))
        return result

    def _key(self, key: str, raw: Mapping[str, Any], model: type[BaseModel], typed: Trail, trail: Trail) -> str | None:
        known = [own for own in model.model_fields if own not in NOT_FOR_FILES]
        if (own := _OTHER_SPELLINGS.get(fold(key), fold(key))) in known:
            return own
        if model is Item and not is_empty(raw[key]):
            return _as_a_word(key)
        near = closest(key, known) or ("title" if own == "name" and model is GameFile else None)
        hint = f"Did you mean {near}?" if near else f"The keys here are {listed(known)}."
        if trail and is_empty(raw[key]):
            near, hint = None, "If it is the end of a text that has a comma, put that text in quotes."
        self._tell(error("unknown-key", "unknown key {key:quoted}", key=key, hint=hint), (*typed, key), trail)
        return near if near not in set(map(fold, raw)) else None

    def _field(self, raw: Any, model: Any, beside: Mapping[str, Any], typed: Trail, trail: Trail) -> Any:
        """The value of the key of `model` that `trail` ends in."""
        info = model.model_fields.get(trail[-1])
        annotation = info and info.annotation
        shape = _shape_of(annotation)
        self.places[trail] = self.record.locate(typed)
        if model is Table and trail[-1] == "rows" and isinstance(raw, list):
            kept = [at for at, row in enumerate(raw) if not is_empty(row)]
            keys = zip(Table.keys_for(kept, beside.get("roll")), kept, strict=True)
            return {key: self.value(raw[at], shape, (*typed, at), (*trail, key)) for key, at in keys}
        if isinstance(raw, list) and trail == ("scores",) and all(isinstance(name, str) for name in raw):
            return self._entries(dict(zip(raw, raw, strict=True)), shape, typed, trail)
        if isinstance(raw, dict) and get_origin(annotation) is dict:
            return self._entries(raw, shape, typed, trail)
        if shape is Item and not isinstance(raw, list):
            return [self.value(raw, shape, typed, (*trail, 0))]
        return self.value(raw, shape, typed, trail)

    def _entries(self, raw: Mapping[str, Any], shape: Shape, typed: Trail, trail: Trail) -> dict[str, Any]:
        """A map whose keys are the game's own."""
        meant: dict[str, str] = {}
        for key in raw:
            with collecting(self.problems, self.record.locate((*typed, key)), dotted(trail)):
                own = " ".join(to_text(key).split())
                own = _as_a_word(own) if trail[-1] in (*SECTIONS, "add") else own
                self._claim(meant, own.lower() if trail == ("methods",) else own, key, typed, trail)
        entries = {}
        for own, key in meant.items():
            if is_empty(raw[key]) and trail != ("scores",):
                self._tell(error("empty", "is empty", hint="Fill it in, or delete it."), (*typed, key), (*trail, own))
            entry = _name_from(key) if is_empty(raw[key]) else raw[key]
            entries[own] = self.value(entry, shape, (*typed, key), (*trail, own))
        return entries

    def _claim(self, meant: dict[str, str], own: str, key: str, typed: Trail, trail: Trail) -> None:
        if meant.setdefault(own, key) != key:
            message = "{key:quoted} is given twice"
            self._tell(error("given-twice", message, key=own, hint="Keep one."), (*typed, key), trail)

    def _tell(self, problem: Problem, typed: Trail, trail: Trail) -> None:
        self.problems.append(problem.within(self.record.locate(typed), dotted(trail)))


def _shape_of(annotation: Any) -> Shape:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_shape_of, get_args(annotation))), None)


def _as_a_word(key: str) -> str:
    """“Hit points” and “hit-points” are hit_points, which a formula can name."""
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def _name_from(key: str) -> str:
    return key[:1].upper() + key[1:].replace("_", " ")
