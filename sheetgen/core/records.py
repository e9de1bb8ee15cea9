"""Data as a user wrote it, with the position of each part."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.problems import Place

Trail = tuple[str | int, ...]
"""The keys and list indexes that lead to a value, spelled as in the file."""


class RepeatedHeading(str):
    """The heading of a second column of one name. It equals only itself, so that a record can hold both cells."""

    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__


class FormattedNumber(str):
    """A number as its cell shows it, such as "$1,200". Where a number is wanted, `digits` has it plain."""

    digits: str


@dataclass(frozen=True)
class Record:
    """One character, event or set of house rules, not yet understood. Scalars may all be text."""

    data: Mapping[str, Any]
    place: Place = field(default_factory=Place)
    places: Mapping[Trail, Place] = field(default_factory=dict)

    def locate(self, trail: Trail) -> Place:
        """The place of a value, or else of the nearest thing that holds it."""
        for length in range(len(trail), 0, -1):
            if place := self.places.get(trail[:length]):
                return place
        return self.place

    def without(self, keys: Collection[str]) -> "Record":
        return replace(self, data={key: value for key, value in self.data.items() if key not in keys}) if keys else self


@dataclass(frozen=True)
class FormRecord(Record):
    """A character as a player left it on a form, and as it was `printed` there. A blank had none."""

    printed: Mapping[str, Any] | None = None
