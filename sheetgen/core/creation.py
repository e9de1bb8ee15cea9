"""Making characters: what is set is kept, and the rest is rolled around it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from sheetgen.core.catalogues import ENGLISH
from sheetgen.core.character import Character, Source
from sheetgen.core.checking import check_character, unknown_method
from sheetgen.core.identity import with_new_uid
from sheetgen.core.models import Profile
from sheetgen.core.nested import merged
from sheetgen.core.problems import Problem, SheetgenError, UsageError
from sheetgen.core.record_reader import read
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Draft, Ruleset
from sheetgen.core.streams import Stream
from sheetgen.core.validation import reworded
from sheetgen.core.version import VERSION
from sheetgen.core.words import match

UNREPEATED_NAMES = 200


@dataclass(frozen=True)
class Maker:
    """Makes the characters of one seed. Their scores depend only on the seat and the attempt."""

    ruleset: Ruleset[Any, Any]
    seed: int | str
    method: str
    given: Mapping[str, Any] = field(default_factory=dict)
    choices: Mapping[str, Any] = field(default_factory=dict)
    folder: Path | None = None
    """What a given portrait's path is relative to."""
    language: str = ENGLISH
    """Of the names. It changes nothing else."""

    @cached_property
    def _names(self) -> Sequence[str]:
        names = self.ruleset.names_in(self.language, self.method)
        return Stream(self.seed, self.ruleset.id, "names").shuffled(dict.fromkeys(names))

    def _name(self, seat: int | str, attempt: int) -> str:
        if attempt or isinstance(seat, str):
            return self._stream(seat, attempt, "name").pick(self._names)
        lap, place = divmod(seat - 1, len(self._names))
        # A short list of the user's own names is stretched by numbering.
        return f"{self._names[place]} {lap + 1}" if lap and seat <= UNREPEATED_NAMES else self._names[place]

    def make_party(self, count: int, after_each: Callable[[], None] = lambda: None) -> list[Character]:
        """The first seats, each made knowing those before it. `after_each` may raise, to stop."""
        characters: list[Character] = []
        profiles: list[Profile] = []
        for seat in range(1, count + 1):
            characters.append(self.make(seat, party=profiles))
            profiles.append(characters[-1].profile)
            after_each()
        return characters

    def _stream(self, seat: int | str, attempt: int, purpose: str) -> Stream:
        return Stream(self.seed, self.ruleset.id, seat, attempt, purpose)

    def make(
        self, seat: int | str, attempt: int = 0, *, judged: bool = True, face: int = 0, party: Sequence[Profile] = ()
    ) -> Character:
        """As `roll`, and with a `uid`, which a roll that may be thrown away does not need."""
        return with_new_uid(self.roll(seat, attempt, judged=judged, face=face, party=party))

    def roll(
        self, seat: int | str, attempt: int = 0, *, judged: bool = True, face: int = 0, party: Sequence[Profile] = ()
    ) -> Character:
        """`seat` is a number from 1, or a player's id. Later attempts are other rolls for the same seat.

        Unless it is `judged`, a character whose settings break a rule is returned all the same. Each `face` is
        another portrait for the same roll. A game may steer its flavour away from the `party` so far.
        """
        ruleset = self.ruleset
        dice, flavour = self._stream(seat, attempt, "dice"), self._stream(seat, attempt, "flavour")
        data = merged(self.given, ruleset.create(Draft(self.method, self.given, self.choices, dice, flavour, party)))
        data.setdefault("name", self._name(seat, attempt))
        data |= {"method": self.method, "seed": self.seed, "version": VERSION}
        data["number" if isinstance(seat, int) else "id"] = seat
        if ruleset.looks.features and isinstance(chosen := data.get("portrait", {}), dict):
            fixed = {**ruleset.fixed_looks(data), **chosen}
            stream = self._stream(seat, attempt, f"looks {face}" if face else "looks")
            picked = ruleset.looks.pick(stream, fixed, data.get("looks"))
            data["portrait"] = picked | chosen
            data.setdefault("looks", ruleset.looks.describe(picked))
        try:
            character = Character(ruleset, ruleset.profile_model.model_validate(data), Source(folder=self.folder))
        except ValidationError as error:
            raise SheetgenError(problem for _, problem in reworded(error)) from None
        if judged and (self.given or self.choices):
            _refuse_if_illegal(character)
        return character


def prepare(
    ruleset: Ruleset[Any, Any],
    seed: int | str,
    method: str | None = None,
    settings: Mapping[str, Any] | None = None,
    folder: Path | None = None,
    language: str = ENGLISH,
) -> Maker:
    """A maker for a method and `--set` values as the user typed them."""
    known = match(method, ruleset.methods.keys()) if method else next(iter(ruleset.methods))
    if known is None:
        raise UsageError(unknown_method(ruleset, str(method)))
    own = ruleset.choice_fields.children
    settable = tuple(child for child in ruleset.fields.children if not child.about.recorded)
    typed = _with_deep_keys(settings or {}, {child.key for child in settable if child.kind == "any"})
    reading = read(replace(ruleset.fields, children=settable + own), Record(typed), whole=False)
    if reading.problems:
        raise SheetgenError(reading.problems)
    choices = {child.key: reading.data.pop(child.key) for child in own if child.key in reading.data}
    return Maker(ruleset, seed, known, reading.data, choices, folder, language)


def _with_deep_keys(settings: Mapping[str, Any], free_maps: set[str]) -> dict[str, Any]:
    """Gathers settings such as "portrait.coat" into their map, whose keys no field lists."""
    gathered: dict[str, Any] = {}
    for key, value in settings.items():
        outer, dot, inner = key.partition(".")
        if dot and outer in free_maps and isinstance(gathered.setdefault(outer, {}), dict):
            gathered[outer] = {**gathered[outer], inner: value}
        else:
            gathered[key] = value
    return gathered


def _refuse_if_illegal(character: Character) -> None:
    broken: list[Problem] = [problem for problem in check_character(character) if problem.severity != "note"]
    if broken:
        raise SheetgenError(replace(problem, severity="error", character=None) for problem in broken)
