"""The bases of every game's rules and characters."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from sheetgen.core.words import Spellings, match

Origin = Literal["source", "borrowed", "ruling", "house"]
Danger = Literal["nuisance", "trouble", "threat", "menace", "terror"]


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)


class Row(Model):
    """A table row that says whose it is. One that house rules add or change becomes `house` by itself."""

    origin: Origin = "house"


class Ruling(Row):
    """A footnote on something that is not the author's. `{a.path}` in the text quotes the rules data."""

    text: str


class Foe(Row):
    """What the foes of every game have. A game adds its own numbers."""

    name: Annotated[str, Field(min_length=1, max_length=60)]
    danger: Danger | None = None
    """Left out, it comes from seeded fights."""
    count: Annotated[int, Field(ge=1, le=6)] = 1
    """How many come together."""
    wants: str = ""
    move: str = ""
    peace: str = ""
    """How to deal with it without a fight."""
    picture: str | None = None
    """The id of a drawing, where that is not the foe's own id."""


class Rules(Model):
    """The numbers, tables and words of one game. House rules change these keys, so they are public."""

    credit: str
    rulings: dict[str, Ruling] = {}
    foes: Mapping[str, Foe] = {}


@dataclass(frozen=True)
class About:
    """Describes a key of a character, for reading files, `--set`, spreadsheets, schemas and forms.

    The functions are given the game's rules.
    """

    label: str | Callable[[Any], str]
    aliases: tuple[str, ...] = ()
    help: str = ""
    choices: Callable[[Any], Spellings | Iterable[str]] | None = None
    """The known values. One of them in any spelling is stored as it is written here."""
    open: bool = False
    """Values outside `choices` are kept as typed, and left for `check` to judge."""
    keys: Callable[[Any], Spellings] | None = None
    """Makes a map into a group with these keys. The first spelling of each is its label."""
    beside_name: bool = False
    """The keys of this group may also stand at the top, as spreadsheet columns do."""
    bounds: Callable[[Any], tuple[int, int]] | None = None
    """The usual range of a number, offered by forms. `check` judges what lies outside it."""
    least: int = 0
    """A smaller number is an error."""
    long: bool = False
    recorded: bool = False
    """Written by sheetgen and not chosen, so `--set` and forms leave it out."""


class LogEntry(Model):
    change: Annotated[str, About("Change")]
    date: Annotated[str | None, About("Date")] = None
    note: Annotated[str | None, About("Note")] = None
    before: Annotated[dict[str, Any] | None, About("Before", help="`now` as it was, for undo")] = None
    was: Annotated[dict[str, Any] | None, About("Was", help="Other keys as they were, for undo")] = None
    was_empty: Annotated[list[str], About("Was empty", help="Keys that undo clears")] = []
    batch: Annotated[int | None, About("Batch", help="The same on lines written for several at once")] = None
    returned: Annotated[str | None, About("Returned", help="Marks the copy that an update brought in")] = None
    added: Annotated[bool, About("Added", help="An update added the character, and undo takes it out")] = False
    form: Annotated[str | None, About("Form", help="Marks the form, however often it is filled in")] = None
    edits: Annotated[list[str], About("Edits", help="Marks each value that had been typed in the form")] = []

    def __str__(self) -> str:
        line = f"{self.date}: {self.change}" if self.date else self.change
        return f"{line} ({self.note})" if self.note else line


class Profile(Model):
    """The keys that characters of every game have. A game adds `stats`, `now`, `rolled` and its own."""

    name: Annotated[str, About("Name", ("character name", "character", "hero"))]
    player: Annotated[str | None, About("Player", ("player name", "played by"))] = None
    pronouns: Annotated[str | None, About("Pronouns", ("pronoun",), "Printed beside the name")] = None
    id: Annotated[str | None, About("Id", help="The player's id in an event", recorded=True)] = None
    looks: Annotated[str | None, About("Looks", ("appearance", "description"))] = None
    personality: Annotated[str | None, About("Personality", ("manner",))] = None
    notes: Annotated[str | None, About("Notes", ("note", "comments"), long=True)] = None
    portrait: Annotated[
        dict[str, str] | str | None,
        About("Portrait", ("picture", "photo"), "A drawing's features, the path of a picture, or none"),
    ] = None
    overrides: Annotated[dict[str, Any], About("Overrides", help="Derived values to replace")] = {}
    taken: Annotated[list[str], About("Taken", ("loot",), "Items gained in play", recorded=True)] = []
    dropped: Annotated[list[str], About("Dropped", help="Items of creation that are gone", recorded=True)] = []
    retired: Annotated[bool, About("Retired", help="No longer in play", recorded=True)] = False
    log: Annotated[list[LogEntry], About("Log", ("history",), recorded=True)] = []
    method: Annotated[str | None, About("Method", recorded=True)] = None
    seed: Annotated[int | str | None, About("Seed", recorded=True)] = None
    number: Annotated[int | None, About("Number", help="Its place in the seed's batch", recorded=True)] = None
    version: Annotated[str | None, About("Version", help="The release that rolled it", recorded=True)] = None
    uid: Annotated[str | None, About("Uid", help="By which it is known again in any file", recorded=True)] = None

    def items_after_play(self, starting: Iterable[str]) -> list[str]:
        """These items, without those that were dropped and with those that were taken."""
        items = list(starting)
        for item in self.dropped:
            if known := match(item, items):
                items.remove(item if item in items else known)
        return items + self.taken
