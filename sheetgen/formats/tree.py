"""The lists, maps and text of a YAML or JSON document, each with its line, built within the limits."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.core.records import Record, Trail
from sheetgen.core.words import quoted
from sheetgen.formats.content import raised_at

_NO_KEY: Any = object()
MERGE: Any = object()
"""Stands for YAML's `<<` key."""

_Places = dict[int, dict[Any, Place]]
"""For each list or map, by its identity, the place of each index or key."""


@dataclass(frozen=True)
class Node(Mapping[Trail, Place]):
    """A document or a part of one, which maps trails to places. Every scalar in `data` is text or None."""

    data: Any
    place: Place
    _places: _Places

    def part(self, key: str | int) -> Node:
        return Node(self.data[key], self._places[id(self.data)][key], self._places)

    def record(self) -> Record:
        if not isinstance(self.data, dict):
            found = "a list" if isinstance(self.data, list) else "nothing" if self.data is None else quoted(self.data)
            hint = "Write each as “key: value”, with a space after the colon."
            problem = error("expected-keys", "expected keys with values, but found {found}", found=found, hint=hint)
            raise SheetgenError(problem.at(self.place))
        return Record(self.data, self.place, self)

    def __getitem__(self, trail: Trail) -> Place:
        data, place = self.data, self.place
        for key in trail:
            place = self._places[id(data)][key]
            data = data[key]
        return place

    def __iter__(self) -> Iterator[Trail]:
        for key in self._places.get(id(self.data), ()):
            yield (key,)
            yield from ((key, *trail) for trail in self.part(key))

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Builder:
    """Takes the values of a file in order. Inside a map they are keys and values by turns."""

    def __init__(self, file: str) -> None:
        self.file = file
        self._top: list[Any] = []
        self._places: _Places = {id(self._top): {}}
        self._around: list[tuple[Any, Any, Place]] = []
        self._open: Any = self._top
        self._here = self._places[id(self._top)]
        self._key: Any = _NO_KEY
        self._place = Place(file, 0)
        # Places go by identity, so a map that was merged away must not be freed.
        self._merged: list[Any] = []

    @property
    def depth(self) -> int:
        return len(self._around)

    @property
    def wants_key(self) -> bool:
        return self._key is _NO_KEY and type(self._open) is dict

    def documents(self) -> list[Node]:
        top = Node(self._top, Place(self.file), self._places)
        return [top.part(index) for index, data in enumerate(self._top) if data is not None]

    def add(self, value: Any, line: int) -> None:
        holder, key = self._open, self._key
        if key is not _NO_KEY:
            self._key = _NO_KEY
            if key is MERGE:
                self._merge(value, line)
            else:
                holder[key] = value
            return
        if line != self._place.line:
            self._place = Place(self.file, line)
        if len(holder) >= limits.CHARACTERS:
            raise self.too_many(line)
        if type(holder) is list:
            self._here[len(holder)] = self._place
            holder.append(value)
        elif type(value) is str:
            if value in self._here:
                hint = "Keep one. If a new character starts here, put them in a list, each after a dash."
                raise self.refusal(
                    line,
                    error(
                        "repeated-key",
                        "{key:quoted} is already given on line {line}",
                        key=value,
                        line=self._here[value].line,
                        hint=hint,
                    ),
                )
            self._here[value] = self._place
            self._key = value
        elif value is MERGE:
            self._key = MERGE
        else:
            hint = "Put text that has brackets or braces in quotes."
            raise self.refusal(line, error("key-not-text", "a key must be text", hint=hint))

    def start(self, collection: list[Any] | dict[str, Any], line: int) -> None:
        if self.depth >= limits.DEPTH:
            raise self.too_deep(line)
        self._around.append((self._open, self._key, Place(self.file, line)))
        self._open, self._key = collection, _NO_KEY
        self._here = self._places[id(collection)] = {}

    def end(self) -> Any:
        collection = self._open
        self._open, self._key, place = self._around.pop()
        if type(collection) is dict and len(collection) != len(self._here):
            self._here.update({key: place for key in collection if key not in self._here})
        self._here = self._places[id(self._open)]
        self.add(collection, place.line or 1)
        return collection

    def _merge(self, value: Any, line: int) -> None:
        self._merged.append(value)
        for other in value if isinstance(value, list) else [value]:
            if not isinstance(other, dict):
                raise self.refusal(line, error("bad-merge", "only a map can be merged with <<"))
            self._open.update(other | self._open)

    def too_many(self, line: int | None) -> SheetgenError:
        return self.refusal(
            line,
            error(
                "too-many-entries",
                "has more entries in one list or map than the limit of {most:,}",
                most=limits.CHARACTERS,
            ),
        )

    def too_deep(self, line: int) -> SheetgenError:
        return self.refusal(line, error("too-deep", "is nested deeper than the limit of {most}", most=limits.DEPTH))

    def refusal(self, line: int | None, problem: Problem) -> SheetgenError:
        return raised_at(self.file, line, problem)
