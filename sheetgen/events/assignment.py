"""Giving every seat its character: the one brought, the one saved, or a new one dealt around those."""

import re
import warnings
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.core.character import Character, character_of
from sheetgen.core.checking import check_character
from sheetgen.core.creation import Maker, prepare
from sheetgen.core.problems import Place, Problem, SheetgenError, SheetgenWarning, raise_errors
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold, listed, quoted
from sheetgen.events.model import Event, Seat, Table, identity
from sheetgen.formats.content import exists
from sheetgen.formats.pictures import picture_of
from sheetgen.games import ruleset_for
from sheetgen.generate.fair_party import FairParty
from sheetgen.generate.rolling import usable_seed
from sheetgen.storage.loading import read_paths

_SPARE_ID = re.compile(r".+, spare \d+")


@dataclass
class Cast:
    """`dealt` holds the new characters, and `replaced` the place among the saved of each one that was rerolled."""

    seed: int | str
    characters: dict[Seat, Character] = field(default_factory=dict)
    dealt: dict[Seat, Character] = field(default_factory=dict)
    replaced: dict[Seat, int] = field(default_factory=dict)
    inputs: list[Path] = field(default_factory=list)


def cast_event(event: Event, saved: Sequence[Character], reroll: Collection[Seat] = ()) -> Cast:
    earlier = (character.profile.seed for character in saved if character.profile.seed is not None)
    cast = Cast(usable_seed(event.seed or next(earlier, None)))
    owned = _by_owner(saved)
    problems: list[Problem] = []
    for seat in (seat for table in event.tables for seat in table.seats):
        position = owned.get((identity(seat.id), seat.ruleset.id))
        with _reporting(problems, seat.place):
            if seat.brings:
                cast.characters[seat] = _seated(_brought(seat, seat.brings, cast.inputs), seat)
            elif position is not None and seat in reroll:
                cast.replaced[seat] = position
            elif position is not None:
                cast.characters[seat] = _seated(saved[position], seat)
    for table in event.tables:
        if not problems:
            _deal(event, table, cast, saved, problems)
    if problems:
        raise SheetgenError(dict.fromkeys(problems))
    return cast


def owner_of(character: Character) -> str | None:
    """A spare goes to whoever is typed in as its player."""
    known_as, player = character.profile.id, character.profile.player
    return known_as if known_as and not (player and _SPARE_ID.fullmatch(known_as)) else player


def _by_owner(saved: Sequence[Character]) -> dict[tuple[str, str], int]:
    owned: dict[tuple[str, str], int] = {}
    for position, character in enumerate(saved):
        owner = owner_of(character)
        if owner and (first := owned.setdefault((identity(owner), character.game), position)) != position:
            message = f"belongs to {quoted(owner)}, who already has {saved[first].name} in this game"
            problem = Problem(message, hint="Give one of them another id, or move it to another file.")
            raise SheetgenError(problem.at(character.source.place, character.name))
    return owned


def _brought(seat: Seat, path: Path, inputs: list[Path]) -> Character:
    if not exists(path):
        hint = "Give the path of a character's file, starting from the event's folder."
        raise SheetgenError(Problem(f"there is no file {quoted(path)}", field="character", hint=hint))
    loaded = read_paths([path], seat.ruleset.id)
    raise_errors(loaded.problems)
    inputs += loaded.files
    found = loaded.characters
    if len(found) > 1:
        found = [each for each in found if identity(owner_of(each) or "") == identity(seat.id)]
        found = [each for each in found if each.game == seat.ruleset.id] or found
    if len(found) != 1:
        message = f"{path.name} holds several characters, and {len(found) or 'none'} of them are {seat.id}’s"
        raise SheetgenError(Problem(message, field="character", hint=f"Give just one of them “player: {seat.id}”."))
    if found[0].game != seat.ruleset.id:
        message = f"{found[0].name} is from {found[0].ruleset.title}, and this table plays {seat.ruleset.title}"
        raise SheetgenError(Problem(message, field="character"))
    for note in loaded.notes:
        if note.character in (None, found[0].name):
            warnings.warn(str(note), SheetgenWarning, stacklevel=2)
    return found[0]


def _seated(character: Character, seat: Seat) -> Character:
    """A standing character as it is printed: under its player's name, and the table's rules on top of its own."""
    own, asked = character.ruleset.house_rules, seat.ruleset.house_rules
    names = {fold(overlay.name) for overlay in asked}
    kept = [overlay for overlay in own if fold(overlay.name) not in names]
    ruleset = ruleset_for(type(character.ruleset), [*kept, *asked])
    data = character.to_dict() | ({"player": seat.player} if seat.player else {})
    seated = replace(character_of(ruleset, data, character.source.place), source=character.source)
    problems = [problem for problem in check_character(seated) if problem.severity != "note"]
    raise_errors(problems)
    if differing := [*kept, *(overlay for overlay in asked if overlay not in own)]:
        message = f"differs from the table in {listed(quoted(each.name) for each in differing)}, and is printed with it"
        hint = "`sheetgen record` follows the rules in this file, so bring them into line."
        problems.append(Problem(message, field="rules", hint=hint).at(character.source.place, character.name))
    for problem in problems:
        warnings.warn(str(problem), SheetgenWarning, stacklevel=2)
    return seated


def _deal(event: Event, table: Table, cast: Cast, saved: Sequence[Character], problems: list[Problem]) -> None:
    """Players come first, so that no spare takes a niche from one of them."""

    def maker_for(who: Seat | Table) -> Maker:
        return prepare(who.ruleset, cast.seed, table.method, who.choices, event.folder)

    def standing(seats: Sequence[Seat]) -> list[Character]:
        return [cast.characters[seat] for seat in seats if seat in cast.characters]

    with _reporting(problems, table.place):
        maker = maker_for(table)
        for seats, party, bench in ((table.players, table.players, table.spares), (table.spares, table.seats, ())):
            if not (empty := [seat for seat in seats if seat not in cast.characters]):
                continue
            names = [character.name for character in (*saved, *cast.characters.values())]
            dealer = FairParty(maker, standing(party), names, standing(bench)) if table.fair else None
            for seat in empty:
                with _reporting(problems, seat.place):
                    own, attempt = maker_for(seat), _first_attempt(seat, saved)
                    key = identity(seat.id)
                    rolled = dealer.deal(key, attempt, own) if dealer else own.make(key, attempt)
                    profile = rolled.profile.model_copy(update={"id": seat.id, "player": seat.player or None})
                    source = replace(rolled.source, place=seat.place)
                    cast.characters[seat] = cast.dealt[seat] = Character(rolled.ruleset, profile, source)
                    # A picture that cannot be read must not get into the saved file.
                    picture_of(cast.dealt[seat])
            if dealer and empty[0].player and (shortfall := dealer.shortfall()):
                warnings.warn(f"{table.name}: {shortfall}", SheetgenWarning, stacklevel=2)


def _first_attempt(seat: Seat, saved: Sequence[Character]) -> int:
    """A seat that was dealt before starts from other rolls, which follow from what it was dealt then."""
    before = [each.to_dict() for each in saved if identity(each.profile.id or "") == identity(seat.id)]
    before = [data for data in before if data["game"] == seat.ruleset.id]
    return Stream(before).die(10**9) if before else 0


@contextmanager
def _reporting(problems: list[Problem], place: Place) -> Iterator[None]:
    try:
        yield
    except SheetgenError as error:
        problems += [problem if problem.file else problem.at(place) for problem in error.problems]
