"""Reading an event file or a sign-up sheet, with everything that is wrong with it."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Any

from sheetgen.core.arguments import StrPath
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.nested import leaves
from sheetgen.core.problems import Place, Problem, SheetgenError, SheetgenWarning
from sheetgen.core.record_reader import read
from sheetgen.core.records import Record, Trail
from sheetgen.core.values import BadValue, is_empty, to_flag, to_items, to_text
from sheetgen.core.words import fold, match, quoted, suggest
from sheetgen.documents.pages_for_packs import Style, check_printable
from sheetgen.events.keys import keys_of
from sheetgen.events.model import Event, Seat, Table, identity
from sheetgen.events.signups import read_signups
from sheetgen.formats.content import refusal, typed_path
from sheetgen.formats.documents import FILE_KEYS, key_for, read_record
from sheetgen.formats.kinds import kind_of
from sheetgen.games import Game, find_game, rule_option, ruleset_for
from sheetgen.games.house_rules import names_a_file, read_rules_file

MOST_SEATS = 1_000
"""Players, spares and blanks together."""
MOST_TABLES = 200
PARTS = ("handout", "party", "sheets", "reference", "tents")

_NESTED = {"event": "tables", "table": "players", "player": None}
_NOT_PASSED_DOWN = ("name", "rules", "set")
_NO_PATHS = "Pack the event on your own computer, with `sheetgen pack`."


def read_event(
    file: str,
    content: bytes,
    folder: Path | None,
    style: Style,
    overrides: Mapping[str, Any],
    rules: Sequence[StrPath] = (),
    house_rules: Sequence[HouseRules] = (),
) -> Event:
    """`overrides` replace keys at the top of the event, and `rules` add to its own. Notes become warnings.

    `house_rules` are already read, and apply to every table of their game.
    """
    problems: list[Problem] = []
    kind = kind_of(file, content)
    if kind == "pdf" or not content.strip():
        what = "is a PDF, not an event" if kind == "pdf" else "is empty"
        raise refusal(file, what, "Start from `sheetgen new event`.")
    record = read_signups(file, content, problems) if kind == "table" else read_record(file, content)
    if key_for(record, "characters") or key_for(record, "stats"):
        raise refusal(file, "holds characters, not an event", "Print it with `sheetgen print`.")
    event = _Reader(record, folder, style, problems, house_rules).event(overrides, rules)
    if errors := [problem for problem in problems if problem.severity != "note"]:
        raise SheetgenError(
            sorted(dict.fromkeys(errors), key=lambda problem: (problem.file != file, problem.line or 0))
        )
    for note in problems:
        warnings.warn(str(note), SheetgenWarning, stacklevel=2)
    return event


@dataclass(frozen=True)
class _Rule:
    name: str | Path
    place: Place
    folder: Path | None


@dataclass
class _Level:
    """The event, a table or a player, with what it takes over from those above it."""

    values: dict[str, Any]
    places: dict[str, Place]
    place: Place
    rules: list[_Rule] = field(default_factory=list)
    inner: list[tuple[Trail, Any]] = field(default_factory=list)

    def at(self, key: str) -> Place:
        return self.places.get(key, self.place)

    @property
    def parts(self) -> frozenset[str]:
        return frozenset(part for part in PARTS if self.values.get(part, True))

    @property
    def choices(self) -> dict[str, Any]:
        named = {"name": self.values["character_name"]} if "character_name" in self.values else {}
        return {**self.values.get("set", {}), **named}


@dataclass
class _Reader:
    record: Record
    folder: Path | None
    style: Style
    problems: list[Problem]
    house_rules: Sequence[HouseRules]
    _inputs: list[Path] = field(default_factory=list)
    _seats: dict[str, Place] = field(default_factory=dict)
    _tables: dict[str, Place] = field(default_factory=dict)
    _count: int = 0
    _unused: dict[_Rule, Problem | None] = field(default_factory=dict)
    """Why each of the event's own rules fits no table so far."""

    def event(self, overrides: Mapping[str, Any], rules: Sequence[StrPath]) -> Event:
        file = str(self.record.place.file)
        top = self._level("event", (), {k: v for k, v in self.record.data.items() if fold(k) not in FILE_KEYS})
        top.values |= overrides
        top.rules += [_Rule(rule if isinstance(rule, str) else Path(rule), Place(), Path()) for rule in rules]
        if len(top.inner) > MOST_TABLES:
            raise refusal(file, f"has more tables than the limit of {MOST_TABLES} in an event")
        if not top.inner and not any(problem.severity == "error" for problem in self.problems):
            raise refusal(file, "has no tables", "See `sheetgen new event` for an example.")
        tables = [table for number, inner in enumerate(top.inner, 1) if (table := self._table(number, *inner, top))]
        self.problems += [problem for problem in self._unused.values() if problem]
        stem = re.sub(r"[-_\s]+", " ", PurePath(file).stem).strip()
        duplex = top.values.get("duplex")
        return Event(
            title=self._printable(top, "title") or stem[:1].upper() + stem[1:],
            date=self._printable(top, "date"),
            seed=top.values.get("seed"),
            duplex=None if duplex == "none" else duplex,
            cover=top.values.get("cover", True),
            style=self._style(top),
            tables=tables,
            file=file,
            folder=self.folder,
            inputs=self._inputs,
        )

    def _level(self, kind: str, trail: Trail, raw: Any, above: _Level | None = None) -> _Level:
        keys, place = keys_of(kind), self.record.locate(trail)
        raw = raw if isinstance(raw, dict) else {"name": raw}
        nested = [key for key in raw if (found := keys.find(key)) and found.key == _NESTED[kind]]
        own = {key: value for key, value in raw.items() if key not in nested}
        reading = read(keys, Record(own, place, {(key,): self.record.locate((*trail, key)) for key in own}))
        self.problems += reading.problems
        level = _Level(reading.data, reading.places, place)
        if not isinstance(choices := level.values.setdefault("set", {}), dict):
            self._complain(level.at("set"), "set", f"expected keys with values, but found {quoted(choices)}")
            level.values["set"] = {}
        level.rules = [
            _Rule(name.strip(), level.at("rules"), self.folder)
            for names in level.values.get("rules", ())
            for name in ([names] if names_a_file(names) else names.split(","))
            if name.strip()
        ]
        for key in nested:
            with self._reporting(self.record.locate((*trail, key)), _NESTED[kind]):
                level.inner += [((*trail, key, index), item) for index, item in _listed(raw[key])]
        if above:
            level.values = {k: v for k, v in above.values.items() if k not in _NOT_PASSED_DOWN} | level.values
            level.places = above.places | {"name": place} | level.places
        return level

    def _table(self, number: int, trail: Trail, raw: Any, top: _Level) -> Table | None:
        level = self._level("table", trail, raw, top)
        players = [self._level("player", *inner, level) for inner in level.inner]
        name = self._printable(level, "name") or str(number)
        name = f"Table {name}" if name.isdecimal() or (len(name) == 1 and name.isascii()) else name
        self._claim(self._tables, name, level.at("name"), "table", "Give each table a name of its own.")
        spares, blanks = level.values.get("spares", 0), level.values.get("blanks", 1)
        self._count += len(players) + spares + blanks
        if self._count > MOST_SEATS:
            message = f"brings the players, spares and blanks to more than the limit of {MOST_SEATS:,} in an event"
            raise SheetgenError(Problem(message, hint="Split it into several.").at(level.place))
        with self._reporting(level.at("game"), "game"):
            if "game" not in level.values:
                raise BadValue("is missing", f"Say what {name} plays.")
            game = find_game(level.values["game"])
            ruleset = ruleset_for(game, self._overlays(game, level.rules, self._shared_overlays(game, top.rules)))
            spare = Seat("", "", ruleset, self._style(level), level.parts, level.at("spares"), level.choices)
            return Table(
                name=name,
                referee=self._printable(level, "referee"),
                ruleset=ruleset,
                style=spare.style,
                parts=level.parts,
                place=level.place,
                decks=self._decks(game, level),
                players=[self._seat(player, spare) for player in players if "name" in player.values],
                spares=[replace(spare, id=f"{name}, spare {count}") for count in range(1, spares + 1)],
                blanks=blanks,
                fair=level.values.get("fair", True),
                method=level.values.get("method"),
                choices=level.choices,
            )
        return None

    def _seat(self, level: _Level, like: Seat) -> Seat:
        name, game = self._printable(level, "name"), type(like.ruleset)
        known_as = self._printable(level, "id") or name
        self._claim(self._seats, known_as, level.at("name"), "player", "Give each of them an id, such as “id: Sam B”.")
        brings = None
        if path := level.values.get("character"):
            if self.folder is None:
                self._complain(
                    level.at("character"), "character", f"{quoted(path)} did not come with the file", _NO_PATHS
                )
            elif level.choices:
                hint = "Change the character's own file."
                self._complain(level.at("character"), "character", "cannot go with choices for a new character", hint)
            else:
                brings = typed_path(self.folder, path)
        ruleset = ruleset_for(game, self._overlays(game, level.rules, like.ruleset.house_rules))
        choices = leaves(like.choices) | leaves(level.choices)
        return Seat(known_as, name, ruleset, self._style(level), level.parts, level.place, choices, brings)

    def _style(self, level: _Level) -> Style:
        return replace(self.style, **{k: v for k, v in level.values.items() if k in ("paper", "mono", "large_print")})

    def _decks(self, game: Game, level: _Level) -> list[str]:
        wanted = level.values.get("deck", True)
        with suppress(BadValue):
            return list(game.decks)[: to_flag(wanted)]
        decks = []
        with self._reporting(level.at("deck"), "deck"):
            for name in map(to_text, to_items(wanted)):
                if (deck := match(name, [*game.decks])) is None:
                    raise BadValue(f"{game.title} has no deck called {quoted(name)}", suggest(name, [*game.decks]))
                decks.append(deck)
        return decks

    def _overlays(self, game: Game, rules: Sequence[_Rule], below: Sequence[HouseRules]) -> list[HouseRules]:
        overlays = list(below)
        for rule in rules:
            with self._reporting(rule.place, "rules"):
                if (overlay := self._overlay(game, rule)) not in overlays:
                    overlays.append(overlay)
        return overlays

    def _shared_overlays(self, game: Game, rules: Sequence[_Rule]) -> list[HouseRules]:
        """The event's rules apply to the games that they fit, and are a mistake only if they fit none."""
        overlays = [overlay for overlay in self.house_rules if overlay.game == game.id]
        for rule in rules:
            try:
                overlays.append(self._overlay(game, rule))
                self._unused[rule] = None
            except BadValue as bad:
                self._unused.setdefault(rule, Problem(str(bad), field="rules", hint=bad.hint).at(rule.place))
        return [overlay for index, overlay in enumerate(overlays) if overlay not in overlays[:index]]

    def _overlay(self, game: Game, rule: _Rule) -> HouseRules:
        if not names_a_file(rule.name):
            if option := rule_option(game, str(rule.name)):
                return option
            hint = suggest(str(rule.name), [*game.rule_options()])
            raise BadValue(f"{game.title} has no rule option called {quoted(rule.name)}", hint)
        if rule.folder is None:
            raise BadValue(f"{quoted(rule.name)} did not come with the file", _NO_PATHS)
        self._inputs.append(typed_path(rule.folder, str(rule.name)))
        if (overlay := read_rules_file(self._inputs[-1], game)).game != game.id:
            raise BadValue(f"{quoted(rule.name)} is for {overlay.game}, not {game.id}")
        return overlay

    def _printable(self, level: _Level, key: str) -> str:
        text = " ".join(level.values.get(key, "").split())
        with self._reporting(level.at(key), key):
            check_printable(key, text, level.at(key))
        return text

    def _claim(self, taken: dict[str, Place], name: str, place: Place, what: str, hint: str) -> None:
        if first := taken.get(identity(name)):
            self._complain(place, None, f"there is already a {what} called {quoted(name)}, on line {first.line}", hint)
        taken.setdefault(identity(name), place)

    def _complain(self, place: Place, key: str | None, message: str, hint: str | None = None) -> None:
        self.problems.append(Problem(message, field=key, hint=hint).at(place))

    @contextmanager
    def _reporting(self, place: Place, key: str | None) -> Iterator[None]:
        try:
            yield
        except BadValue as bad:
            self._complain(place, key, str(bad), bad.hint)
        except SheetgenError as error:
            self.problems += [each if each.file else replace(each, field=key).at(place) for each in error.problems]


def _listed(raw: Any) -> list[tuple[int, Any]]:
    if isinstance(raw, list):
        return [(index, item) for index, item in enumerate(raw) if not is_empty(item)]
    if isinstance(raw, dict):
        raise BadValue("expected a list", "Start each with a dash.")
    if is_empty(raw):
        return []
    if raw.strip().isdecimal():
        raise BadValue("expected a list of names", f"For characters that nobody has yet, write “spares: {raw}”.")
    if "," in raw and ";" not in raw:
        raise BadValue(f"{quoted(raw)} could be one name or several", "Put a list in square brackets.")
    return list(enumerate(to_items(raw)))
