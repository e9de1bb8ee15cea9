"""A character, bound to the rules that it was made under."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.models import Profile
from sheetgen.core.nested import leaves, merged, set_path
from sheetgen.core.problems import Place, SheetgenError
from sheetgen.core.record_reader import read
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translated_data import translated_values, with_texts
from sheetgen.core.validation import reworded
from sheetgen.core.words import match

_SHARED_KEYS = list(Profile.model_fields)
_LEADING_KEYS = ("name", "pronouns", "player", "id")


@dataclass(frozen=True)
class Source:
    """Where a character was read: its own place, and that of each key."""

    place: Place = field(default_factory=Place)
    places: Mapping[str, Place] = field(default_factory=dict)
    folder: Path | None = None
    """What its portrait's path is relative to. With None, no path may be followed."""
    picture: bytes | None = None
    """Its own picture, where that came inside the file."""
    printed: Profile | None = None
    """If it was read from a form, the character that was printed on it."""

    def locate(self, path: str | None) -> Place:
        """The place of a key, of the group around it, or of the first key inside it."""
        inside = (place for key, place in self.places.items() if key.startswith(f"{path}."))
        parent = (path or "").rpartition(".")[0]
        return self.places.get(path or "") or next(inside, None) or (self.locate(parent) if parent else self.place)


@dataclass(frozen=True, eq=False, repr=False)
class Character:
    """One character. Public: `game`, `name`, `derived`, `to_dict()` and `character["stats"]`."""

    ruleset: Ruleset[Any, Any]
    profile: Profile
    source: Source = field(default_factory=Source)

    @property
    def game(self) -> str:
        return self.ruleset.id

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def is_dead(self) -> bool:
        return self.ruleset.is_dead(self.profile)

    @property
    def in_play(self) -> bool:
        return not (self.profile.retired or self.is_dead)

    @property
    def derived(self) -> dict[str, Any]:
        """The values that follow from its scores, after any `overrides`."""
        derived = self.ruleset.derive(self.profile)
        if not self.profile.overrides:
            return derived
        overrides: dict[str, Any] = {}
        for path, value in leaves(self.profile.overrides).items():
            set_path(overrides, path, value)
        return merged(derived, overrides)

    def to_dict(self) -> dict[str, Any]:
        """The character as a file holds it."""
        data = self.profile.model_dump(mode="json", exclude_defaults=True)
        leading = {key: data.pop(key) for key in _LEADING_KEYS if key in data}
        trailing = {key: data.pop(key) for key in _SHARED_KEYS if key in data}
        names = [house.name for house in self.ruleset.house_rules]
        return {"game": self.game, **leading, **data, **trailing, **({"rules": names} if names else {})}

    def __getitem__(self, key: str) -> Any:
        return (self.profile.model_dump(mode="json") | {"rules": []} | self.to_dict())[key]

    # Otherwise Python would loop over a character by asking for the keys 0, 1, 2 and so on.
    __iter__ = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Character) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.game, self.name))

    def __repr__(self) -> str:
        return f"<Character {self.name!r} of {self.game}>"


def slot_values(character: Character, language: str = ENGLISH) -> dict[str, Any]:
    """What the slots of a page can show of a character: its keys, `derived`, and whatever its game adds."""
    profile, derived = character.profile, character.derived
    values = profile.model_dump(mode="json", exclude={"portrait", "log", "overrides"}) | {"derived": derived}
    values["items"] = character.ruleset.carried(profile)
    if language == ENGLISH:
        return values | character.ruleset.view(profile, derived)
    ruleset = character.ruleset.in_language(language)
    _, typed = ruleset._, leaves(profile.overrides)
    values |= ruleset.view(profile, derived)
    values["derived"] = with_texts(values["derived"], lambda text, path: text if path in typed else _.if_dice(text))
    if values["looks"]:
        values["looks"] = ruleset.translated_looks(str(values["looks"]))
    return translated_values(values, ruleset.folder(), _)


def read_character(ruleset: Ruleset[Any, Any], record: Record, folder: Path | None = None) -> Character:
    """The character in a record that no longer has the keys `game`, `rules` and `derived`."""
    reading = read(ruleset.fields, record)
    source = Source(record.place, reading.places, folder)
    problems = reading.problems
    if "method" in reading.data:
        reading.data["method"] = match(reading.data["method"], ruleset.methods.keys()) or reading.data["method"]
    if not problems:
        try:
            return Character(ruleset, ruleset.profile_model.model_validate(reading.data), source)
        except ValidationError as error:
            problems = [problem.at(source.locate(problem.field)) for _, problem in reworded(error)]
    raise SheetgenError(replace(problem, character=reading.data.get("name")) for problem in problems)


def character_of(ruleset: Ruleset[Any, Any], data: Mapping[str, Any], place: Place | None = None) -> Character:
    """The reverse of `Character.to_dict`, under these rules. Problems are reported at `place`."""
    own = {key: value for key, value in data.items() if key not in ("game", "rules")}
    return read_character(ruleset, Record(own, place or Place()))
