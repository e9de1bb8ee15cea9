"""Reading an event file or a sign-up sheet, with everything that is wrong with it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import Any

from sheetgen.core.catalogues import known_language
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.nested import leaves
from sheetgen.core.problems import Place, Problem, SheetgenError, collecting, error
from sheetgen.core.values import to_flag, to_items, to_text
from sheetgen.core.words import match, suggest
from sheetgen.documents.options import refuse
from sheetgen.documents.pages_for_packs import Style, check_printable, checked_logo
from sheetgen.events.levels import Level, read_levels
from sheetgen.events.model import Event, Seat, Table, identity, table_name
from sheetgen.events.seating import EarlierSeats, seat_players
from sheetgen.events.signups import read_signups
from sheetgen.formats.content import read_bytes, typed_path
from sheetgen.formats.documents import key_for, read_record
from sheetgen.formats.kinds import kind_of
from sheetgen.games import Game, find_game, ruleset_for
from sheetgen.games.decks import decks_of
from sheetgen.games.game_file import is_game_file
from sheetgen.games.house_rules import OF_ANOTHER_GAME, RuleFinder, RuleName

MOST_SEATS = 1_000
"""Players, spares and blanks together."""
MOST_TABLES = 200

_LEAN = {"deck": False, "blanks": 0}
_OF_STYLE = ("paper", "mono", "large_print")
_FEW_PLAYERS = 6
"""So few are ticked off on the cover, and get no register of their own."""


def read_event(
    file: str,
    content: bytes,
    folder: Path | None,
    style: Style,
    overrides: Mapping[str, Any],
    rules: Sequence[RuleName] = (),
    columns: Mapping[str, str] | None = None,
    earlier: EarlierSeats | None = None,
) -> Event:
    """`overrides` replace keys at the top of the event, and `rules` add to its own. `columns` is for sign-ups."""
    problems: list[Problem] = []
    top = _top_level(file, content, columns or {}, "table_size" in overrides, problems)
    top.values |= overrides
    if top.values.get("lean"):
        top.values = _LEAN | top.values
    if top.players:
        top.tables.append(Level({}, {}, top.players[0].place, players=top.players, is_unseated=True))
    top.tables = [table.below(top) for table in top.tables]
    if sum(len(table.players) for table in top.tables) > MOST_SEATS:
        raise _too_many_seats(Place(file))
    if size := top.values.get("table_size"):
        top.tables = seat_players(top.tables, size, earlier or EarlierSeats(), problems)
    if len(top.tables) > MOST_TABLES:
        message = "has more tables than the limit of {most} in an event"
        raise SheetgenError(error("too-many-tables", message, most=MOST_TABLES, file=file))
    if not top.tables and not any(problem.severity == "error" for problem in problems):
        raise SheetgenError(error("no-tables", "has no tables", file=file))
    event = _Reader(top, folder, style, rules, problems).event(file)
    if errors := [problem for problem in dict.fromkeys(problems) if problem.severity != "note"]:
        raise SheetgenError(sorted(errors, key=lambda problem: (problem.file != file, problem.line or 0)))
    return replace(event, notes=list(dict.fromkeys(problems)))


def _top_level(
    file: str, content: bytes, columns: Mapping[str, str], will_seat: bool, problems: list[Problem]
) -> Level:
    kind = kind_of(file, content)
    if kind == "pdf":
        raise SheetgenError(error("not-an-event", "is a PDF, not an event", file=file))
    if not content.strip():
        raise SheetgenError(error("not-an-event", "is empty", file=file))
    if kind == "table":
        top = read_levels(read_signups(file, content, columns, will_seat, problems), problems)
        return replace(top, tables=[replace(table, is_unseated="name" not in table.values) for table in top.tables])
    refuse(columns, "column", "an event file", "only a sign-up sheet has columns")
    record = read_record(file, content)
    if is_game_file(record.data):
        raise SheetgenError(error("is-a-game", "is a game, not an event", file=file))
    if key_for(record, "characters") or key_for(record, "stats"):
        raise SheetgenError(error("characters-for-event", "holds characters, not an event", file=file))
    return read_levels(record, problems)


def _too_many_seats(place: Place) -> SheetgenError:
    message = "brings the players, spares and blanks to more than the limit of {most:,} in an event"
    return SheetgenError(error("too-many-seats", message, most=MOST_SEATS, hint="Split it into several.").at(place))


@dataclass
class _Reader:
    top: Level
    folder: Path | None
    style: Style
    given_rules: Sequence[RuleName]
    problems: list[Problem]
    _seats: dict[str, Place] = field(default_factory=dict)
    _tables: dict[str, Place] = field(default_factory=dict)
    _logo_files: list[Path] = field(default_factory=list)
    _games: dict[str, Game] = field(default_factory=dict)
    _count: int = 0
    _misfits: dict[int, Problem | None] = field(default_factory=dict)
    """For each of the whole event's rules, by number, why it fits no table so far."""

    def __post_init__(self) -> None:
        self._named_here, self._named_by_caller = (
            RuleFinder(folder, games_in_use=self._games_in_use) for folder in (self.folder, Path())
        )

    def _games_in_use(self) -> Iterator[Game]:
        for name in dict.fromkeys(level.values.get("game", "") for level in self.top.tables):
            with suppress(SheetgenError):
                yield self._game(name)

    def _game(self, name: str) -> Game:
        if name not in self._games:
            self._games[name] = find_game(name, self.folder)
        return self._games[name]

    def event(self, file: str) -> Event:
        top = self.top
        found = (self._table(number, level) for number, level in enumerate(top.tables, 1))
        tables = [table for table in found if table]
        self.problems += filter(None, self._misfits.values())
        self.problems += [*self._named_here.notes, *self._named_by_caller.notes]
        stem = re.sub(r"[-_\s]+", " ", PurePath(file).stem).strip()
        duplex, cover = top.values.get("duplex"), top.values.get("cover", True)
        return Event(
            title=self._printable(top, "title") or stem[:1].upper() + stem[1:],
            date=self._printable(top, "date"),
            seed=top.values.get("seed"),
            duplex=None if duplex == "none" else duplex,
            cover=cover,
            register=top.values.get("register", cover and sum(len(table.players) for table in tables) > _FEW_PLAYERS),
            is_lean=top.values.get("lean", False),
            logo=self._logo(),
            style=self._style(top),
            tables=tables,
            file=file,
            folder=self.folder,
            inputs=[*self._logo_files, *self._named_here.files, *self._named_by_caller.files],
        )

    def _table(self, number: int, level: Level) -> Table | None:
        name = table_name(self._printable(level, "name") or str(number))
        self._claim(self._tables, name, level.at("name"), "table", "Give each table a name of its own.")
        spares, blanks = level.values.get("spares", 0), level.values.get("blanks", 1)
        self._count += len(level.players) + spares + blanks
        if self._count > MOST_SEATS:
            raise _too_many_seats(level.place)
        with collecting(self.problems, level.at("game"), "game"):
            if "game" not in level.values:
                raise SheetgenError(error("missing", "is missing", hint=f"Say what {name} plays."))
            game = self._game(level.values["game"])
            ruleset = ruleset_for(game, [*self._event_rules(game), *self._own_rules(game, level)])
            spare = Seat("", "", ruleset, self._style(level), level.parts, level.at("spares"), level.choices)
            return Table(
                name=name,
                referee=self._printable(level, "referee"),
                ruleset=ruleset,
                style=spare.style,
                parts=level.parts,
                place=level.place,
                decks=self._decks(game, level),
                players=[self._seat(player.below(level), spare) for player in level.players if "name" in player.values],
                spares=[replace(spare, id=f"{name}, spare {count}") for count in range(1, spares + 1)],
                blanks=blanks,
                fair=level.values.get("fair", True),
                method=level.values.get("method"),
                choices=level.choices,
                has_adventure=level.values.get("adventure", False),
            )
        return None

    def _seat(self, level: Level, like: Seat) -> Seat:
        name, game = self._printable(level, "name"), type(like.ruleset)
        known_as = self._printable(level, "id") or name
        self._claim(self._seats, known_as, level.at("name"), "player", "Give each of them an id, such as “Sam B”.")
        ruleset = ruleset_for(game, [*like.ruleset.house_rules, *self._own_rules(game, level)])
        choices = leaves(like.choices) | leaves(level.choices)
        return Seat(
            id=known_as,
            player=name,
            ruleset=ruleset,
            style=self._style(level),
            parts=level.parts,
            place=level.place,
            choices=choices,
            brings=self._brings(level),
            pronouns=self._printable(level, "pronouns"),
            has_log=level.values.get("log", False),
        )

    def _logo(self) -> bytes | None:
        if typed := self.top.values.get("logo"):
            with collecting(self.problems, self.top.at("logo"), "logo"):
                self._logo_files.append(self._path(typed))
                return checked_logo(read_bytes(self._logo_files[-1]))
        return None

    def _brings(self, level: Level) -> Path | None:
        if path := level.values.get("character"):
            with collecting(self.problems, level.at("character"), "character"):
                if level.choices:
                    message, hint = "cannot go with choices for a new character", "Change the character's own file."
                    raise SheetgenError(error("brought-and-chosen", message, hint=hint))
                return self._path(path)
        return None

    def _path(self, typed: str) -> Path:
        if self.folder is None:
            raise SheetgenError(error("path-not-followed", "{path:quoted} did not come with the file", path=typed))
        return typed_path(self.folder, typed)

    def _style(self, level: Level) -> Style:
        style = replace(self.style, **{key: level.values[key] for key in _OF_STYLE if key in level.values})
        with collecting(self.problems, level.at("language"), "language"):
            return replace(style, language=known_language(level.values.get("language", style.language)))
        return style

    def _decks(self, game: Game, level: Level) -> list[str]:
        """`deck` is yes for the game's first deck, no, or a list of names."""
        wanted, known = level.values.get("deck", True), list(decks_of(game))
        try:
            return list(game.decks)[:1] if to_flag(wanted) else []
        except SheetgenError:
            decks = []
        with collecting(self.problems, level.at("deck"), "deck"):
            for name in map(to_text, to_items(wanted)):
                if (deck := match(name, known)) is None:
                    message, hint = "{game} has no deck called {name:quoted}", suggest(name, known)
                    raise SheetgenError(error("unknown-deck", message, game=game.title, name=name, hint=hint))
                decks.append(deck)
        return decks

    def _own_rules(self, game: Game, level: Level) -> list[HouseRules]:
        found = []
        for name in level.rule_names:
            with collecting(self.problems, level.at("rules"), "rules"):
                found.append(self._named_here.find(game, name))
        return found

    def _event_rules(self, game: Game) -> list[HouseRules]:
        """The event's rules apply to the games that they fit, and are a mistake only if they fit none."""
        named: list[tuple[RuleFinder, RuleName, Place | None]]
        named = [(self._named_here, name, self.top.at("rules")) for name in self.top.rule_names]
        named += [(self._named_by_caller, name, None) for name in self.given_rules]
        found = []
        for number, (finder, name, place) in enumerate(named):
            faults: list[Problem] = []
            with collecting(faults, place, "rules"):
                found.append(finder.find(game, name))
                self._misfits[number] = None
            if faults and faults[0].code in OF_ANOTHER_GAME:
                self._misfits.setdefault(number, faults[0])
            else:
                self.problems += faults
        return found

    def _printable(self, level: Level, key: str) -> str:
        text = " ".join(level.values.get(key, "").split())
        with collecting(self.problems, level.at(key), key):
            check_printable(key, text, level.at(key))
        return text

    def _claim(self, taken: dict[str, Place], name: str, place: Place, what: str, hint: str) -> None:
        if first := taken.get(identity(name)):
            message = "there is already a {what} called {name:quoted}, on line {line}"
            self.problems.append(
                error("name-taken", message, what=what, name=name, line=first.line, hint=hint).at(place)
            )
        taken.setdefault(identity(name), place)
