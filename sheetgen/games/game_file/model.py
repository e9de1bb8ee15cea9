"""The keys of a game file. Users' files hold them, so none is ever renamed or removed."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, Field, field_validator, model_validator

from sheetgen.core.models import Model, Rules
from sheetgen.core.words import closest, fold

from .formulas import Formula
from .rolls import Roll, results_of

MOST_ROWS = 200
MOST_SLOTS = 24

Name = Annotated[str, Field(min_length=1, max_length=60)]
Line = Annotated[str, Field(max_length=120)]
Text = Annotated[str, Field(max_length=2000)]
Amount = Annotated[int, Field(ge=-10_000, le=10_000)]


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


TableNames = Annotated[list[Name], BeforeValidator(_as_list), Field(max_length=20)]


class Named(Model):
    """The name alone will do for an entry that has nothing else."""

    name: Name

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, raw: Any) -> Any:
        return raw if isinstance(raw, dict | list | Model) else {"name": raw}


class Score(Named):
    about: Line = ""
    track: bool = False


class Method(Model):
    dice: Roll | None = None
    swaps: Annotated[int, Field(ge=0, le=12)] = 0
    points: Amount | None = None
    min: Amount = 0
    max: Amount | None = None
    values: Annotated[list[Amount], Field(max_length=12)] = []

    @model_validator(mode="after")
    def _is_one_way(self) -> Self:
        if [self.dice is not None, self.points is not None, bool(self.values)].count(True) != 1:
            raise ValueError("needs exactly one of dice, points and values")
        if self.swaps and self.dice is None:
            raise ValueError("has swaps, which go only with dice")
        if self.points is None and (self.min or self.max is not None):
            raise ValueError("has a min or max, which go only with points")
        return self

    def results(self, scores: int) -> Sequence[int]:
        """What one of so many scores can be, from the lowest. Empty for a budget that cannot be spent."""
        if self.points is None:
            return self.dice.results if self.dice else sorted(set(self.values))
        others = scores - 1
        most = self.points - others * self.min if self.max is None else self.max
        return range(max(self.min, self.points - others * most), min(most, self.points - others * self.min) + 1)


class Number(Named):
    about: Line = ""
    roll: Roll | None = None
    value: Amount | None = None
    track: Literal["unlimited"] | bool = False

    @field_validator("track", mode="wrap")
    @classmethod
    def _one_message(cls, raw: Any, validate: Any) -> Any:
        try:
            return validate(raw)
        except ValueError:
            raise ValueError("must be true, false or unlimited") from None

    @model_validator(mode="after")
    def _has_a_start(self) -> Self:
        if (self.roll is None) == (self.value is None):
            raise ValueError("needs either a roll or a value")
        return self

    @property
    def results(self) -> Sequence[int]:
        return self.roll.results if self.roll else [self.value or 0]


class Derived(Named):
    about: Line = ""
    formula: Formula
    track: bool = False


class Pick(Named):
    table: Name
    count: Annotated[int, Field(ge=1, le=12)] = 1
    when: Formula | None = None
    by: Formula | None = None
    """Gives the result to look up, in place of a roll."""
    take: Formula | None = None
    """How many of the row's items are kept. All, without it."""


class Item(Named):
    """Any further key is a number or dice of its own, such as `armor: 1` or `damage: d8`."""

    model_config = ConfigDict(extra="allow")
    slots: Annotated[int, Field(ge=0, le=MOST_SLOTS)] = 1

    @model_validator(mode="after")
    def _own_values_are_numbers(self) -> Self:
        if len(self.own) > 6:
            raise ValueError("can have at most 6 numbers of its own")
        for key, value in self.own.items():
            if closest(key, ["slots"]):
                raise ValueError(f"has {key!r}: did you mean slots?")
            if not key.isidentifier() or len(key) > 20:
                raise ValueError(f"has {key[:40]!r}, which is not a short word such as armor")
            if not re.fullmatch(r"[+-]?[0-9]{1,4}|[0-9d+/ -]{0,9}d[0-9][0-9d+/ -]{0,9}", value):
                raise ValueError(f"has {key[:40]!r}, which is not name or slots, nor a whole number or dice of its own")
        return self

    @property
    def own(self) -> dict[str, str]:
        return {key.lower(): str(value) for key, value in (self.model_extra or {}).items()}

    @property
    def numbers(self) -> dict[str, int]:
        return {"slots": self.slots} | {key: int(value) for key, value in self.own.items() if "d" not in value}

    @property
    def is_bare(self) -> bool:
        return self.slots == 1 and not self.own


Items = Annotated[list[Item], BeforeValidator(_as_list), Field(max_length=30)]


class Row(Named):
    text: Annotated[str, Field(max_length=400)] = ""
    items: Items | None = None
    add: dict[str, Amount] = {}
    rolls: TableNames = []

    @property
    def is_plain(self) -> bool:
        """It gives nothing but itself."""
        return self.items is None and not self.rolls

    def is_noted(self, for_items: bool) -> bool:
        """Whether a character lists it under `also`, when a further roll gives it."""
        return bool(self.add or self.text or (self.is_plain and not for_items))


class Table(Model):
    """A list of rows stands for a table whose rows are equally likely."""

    name: Name | None = None
    roll: Roll | None = None
    rows: Annotated[dict[str, Row], Field(min_length=1, max_length=MOST_ROWS)]
    deck: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, raw: Any) -> Any:
        table = {"rows": raw} if isinstance(raw, list) else raw
        if isinstance(table, dict) and isinstance(table.get("rows"), list):
            return table | {
                "rows": dict(zip(cls.keys_for(table["rows"], table.get("roll")), table["rows"], strict=True))
            }
        return table

    @staticmethod
    def keys_for(rows: Sequence[Any], roll: Any) -> list[str]:
        """Rows in a list take the results of the roll in turn, if there is one for each. Or they count from 1."""
        with suppress(ValueError):
            if len(results := Roll.parse(roll).results) == len(rows):
                return [*map(str, results)]
        return [str(number + 1) for number in range(len(rows))]

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        """By the key of each row."""
        if self.roll is None:
            return dict.fromkeys(self.rows, Fraction(1, len(self.rows)))
        rolled = self.roll.chances()
        return {
            key: sum((rolled.get(result, Fraction()) for result in results_of(key)), Fraction()) for key in self.rows
        }

    @cached_property
    def by_name(self) -> dict[str, Row]:
        """By folded name."""
        return {fold(row.name): row for row in self.rows.values()}

    def row_at(self, result: int) -> Row | None:
        return next((row for key, row in self.rows.items() if result in results_of(key)), None)

    @cached_property
    def weights(self) -> dict[str, float]:
        """The chance of each name, which may stand in several rows."""
        weights: dict[str, float] = {}
        for key, row in self.rows.items():
            name = self.by_name[fold(row.name)].name
            weights[name] = weights.get(name, 0) + float(self.chances[key])
        return weights


class Kit(Model):
    slots: Formula | None = None
    start: Items = []
    rolls: TableNames = []
    """Tables that everyone rolls on for items. There, a row with only a name is that item."""

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, raw: Any) -> Any:
        return {"start": raw} if isinstance(raw, list) else raw


class Track(Named):
    about: Line = ""
    boxes: Annotated[int, Field(ge=1, le=20)]


class Test(Model):
    name: Name = "Test"
    roll: Roll
    succeeds: Formula

    @field_validator("roll")
    @classmethod
    def _has_few_results(cls, roll: Roll) -> Roll:
        if len(roll.results) > MOST_ROWS:
            raise ValueError(f"can have at most {MOST_ROWS} different results")
        return roll


class Paragraph(Model):
    title: Name
    text: Text


class GameFile(Rules):
    id: Annotated[str, Field(max_length=40)]
    title: Name
    credit: Annotated[str, Field(max_length=140)] = ""
    colour: str = "#30506b"
    look: Literal["storybook", "woodcut", "playful", "cosmic"] = "storybook"
    portraits: Literal["none", "cats", "kittens", "travellers"] = "none"
    picture: str | None = None
    """The path of a picture for the title. Once the file is read, the ruleset has it as `title_picture`."""
    scores: Annotated[dict[str, Score], Field(max_length=12)] = {}
    methods: Annotated[dict[str, Method], Field(max_length=8)] = {}
    numbers: Annotated[dict[str, Number], Field(max_length=12)] = {}
    derived: Annotated[dict[str, Derived], Field(max_length=12)] = {}
    picks: Annotated[dict[str, Pick], Field(max_length=20)] = {}
    tables: Annotated[dict[str, Table], Field(max_length=60)] = {}
    items: Kit | None = None
    tracks: Annotated[dict[str, Track], Field(max_length=8)] = {}
    test: Test | None = None
    rules: Annotated[list[Paragraph], Field(max_length=40)] = []
    names: Annotated[list[Name], Field(max_length=500)] = []
    surnames: Annotated[list[Name], Field(max_length=100)] = []

    @field_validator("id")
    @classmethod
    def _is_a_plain_word(cls, id: str) -> str:
        if not re.fullmatch(r"[^\W_]+(?:[-_][^\W_]+)*", id):
            raise ValueError("must be letters and digits with hyphens between, such as lantern-moths")
        return id.lower()

    @field_validator("colour")
    @classmethod
    def _is_a_colour(cls, colour: str) -> str:
        from PIL import ImageColor

        typed = f"#{colour}" if re.fullmatch(r"[0-9A-Fa-f]{6}", colour) else colour.replace(" ", "")
        try:
            red, green, blue, *_ = ImageColor.getrgb(typed)
        except ValueError:
            raise ValueError('must be a name such as teal, or written like "#5a3d8a" with the quotes') from None
        return f"#{min(red, 255):02x}{min(green, 255):02x}{min(blue, 255):02x}"

    @cached_property
    def ways(self) -> dict[str, Method]:
        """The methods, or 3d6 in order for a game that gives none."""
        return self.methods or {"roll": Method.model_validate({"dice": "3d6"})}

    @cached_property
    def catalogue(self) -> dict[str, Item]:
        """Every item, by folded name. A bare name stands for the item that is described elsewhere."""
        rows = (row for table in self.tables.values() for row in table.rows.values())
        items = [*(self.items.start if self.items else ()), *(item for row in rows for item in row.items or ())]
        return {fold(item.name): item for item in sorted(items, key=lambda item: not item.is_bare)}

    @property
    def has_items(self) -> bool:
        return self.items is not None or bool(self.catalogue)

    @cached_property
    def item_keys(self) -> list[str]:
        """Each KEY that a formula can name as `items.KEY`."""
        return list(dict.fromkeys(["slots", *(key for item in self.catalogue.values() for key in item.numbers)]))

    @property
    def item_tables(self) -> list[str]:
        return self.items.rolls if self.items else []

    @cached_property
    def further_rows(self) -> dict[str, Row]:
        """The rows that a character can have under `also`, by folded name."""
        return {fold(row.name): row for _, _, row in self.noted_rows()}

    def noted_rows(self) -> Iterator[tuple[str, str, Row]]:
        """Those rows, each after the key of its table and its own."""
        picked = [self.tables[pick.table] for pick in self.picks.values() if pick.table in self.tables]
        of_picks = [name for table in picked for row in table.rows.values() for name in row.rolls]
        for for_items, first in ((False, of_picks), (True, self.item_tables)):
            for name in self._reached_from(first):
                rows = self.tables[name].rows
                yield from ((name, key, row) for key, row in rows.items() if row.is_noted(for_items))

    def _reached_from(self, first: Sequence[str]) -> list[str]:
        reached, waiting = [], list(first)
        while waiting:
            if (name := waiting.pop()) in self.tables and name not in reached:
                reached.append(name)
                waiting += [further for row in self.tables[name].rows.values() for further in row.rolls]
        return reached

    def table_name(self, key: str) -> str:
        return self.tables[key].name or key.replace("_", " ").replace("-", " ").capitalize()
