"""Giving every seat its character: the one brought, the one saved, or a new one rolled around those."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.core.character import Character, character_of
from sheetgen.core.checking import check_character
from sheetgen.core.creation import Maker, prepare
from sheetgen.core.problems import Problem, SheetgenError, collecting, error, note, raise_errors
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold
from sheetgen.events.model import Event, Seat, Table, identity
from sheetgen.formats.content import exists
from sheetgen.formats.pictures import picture_of
from sheetgen.games import ruleset_for
from sheetgen.generate.fair_party import FairParty
from sheetgen.generate.rolling import usable_seed
from sheetgen.storage.loading import read_paths

_SPARE_ID = re.compile(r".+, spare \d+")


@dataclass
class Assignment:
    """`new` holds the new characters, and `replaced` the place among the saved of each one that was rerolled."""

    seed: int | str
    characters: dict[Seat, Character] = field(default_factory=dict)
    new: dict[Seat, Character] = field(default_factory=dict)
    replaced: dict[Seat, int] = field(default_factory=dict)
    inputs: list[Path] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)


def assign_characters(event: Event, saved: Sequence[Character], reroll: Collection[Seat] = ()) -> Assignment:
    earlier = (character.profile.seed for character in saved if character.profile.seed is not None)
    assigned = Assignment(usable_seed(event.seed or next(earlier, None)))
    owned = _by_owner(saved)
    problems: list[Problem] = []
    for seat in (seat for table in event.tables for seat in table.seats):
        position = owned.get((identity(seat.id), seat.ruleset.id))
        with collecting(problems, seat.place):
            if seat.brings:
                assigned.characters[seat] = _seated(_brought(seat, seat.brings, assigned), seat, assigned.notes)
            elif position is not None and seat in reroll:
                assigned.replaced[seat] = position
            elif position is not None:
                assigned.characters[seat] = _seated(saved[position], seat, assigned.notes)
    for table in event.tables:
        if not problems:
            _roll_for(event, table, assigned, saved, problems)
    if problems:
        raise SheetgenError(dict.fromkeys(problems))
    return assigned


def owner_of(character: Character) -> str | None:
    """A spare goes to whoever is typed in as its player."""
    known_as, player = character.profile.id, character.profile.player
    return known_as if known_as and not (player and _SPARE_ID.fullmatch(known_as)) else player


def _by_owner(saved: Sequence[Character]) -> dict[tuple[str, str], int]:
    owned: dict[tuple[str, str], int] = {}
    for position, character in enumerate(saved):
        owner = owner_of(character)
        if owner and (first := owned.setdefault((identity(owner), character.game), position)) != position:
            message = "belongs to {owner:quoted}, who already has {other} in this game"
            hint = "Give one of them another id, or move it to another file."
            problem = error("second-character", message, owner=owner, other=saved[first].name, hint=hint)
            raise SheetgenError(problem.at(character.source.place, character.name))
    return owned


def _brought(seat: Seat, path: Path, assigned: Assignment) -> Character:
    if not exists(path):
        hint = "Give the path of a character's file, starting from the event's folder."
        raise SheetgenError(
            error("no-such-file", "there is no file {path:quoted}", path=str(path), field="character", hint=hint)
        )
    loaded = read_paths([path], seat.ruleset.id)
    raise_errors(loaded.problems)
    assigned.inputs += loaded.files
    found = loaded.characters
    if len(found) > 1:
        found = [each for each in found if identity(owner_of(each) or "") == identity(seat.id)]
        found = [each for each in found if each.game == seat.ruleset.id] or found
    if len(found) != 1:
        message = "{name} holds several characters, and {count} of them are {player}’s"
        hint = f"Give just one of them “player: {seat.id}”."
        values = {"name": path.name, "count": len(found) or "none", "player": seat.id}
        raise SheetgenError(error("unclear-character", message, field="character", hint=hint, **values))
    if found[0].game != seat.ruleset.id:
        message = "{name} is from {own}, and this table plays {game}"
        values = {"name": found[0].name, "own": found[0].ruleset.title, "game": seat.ruleset.title}
        raise SheetgenError(error("character-of-other-game", message, field="character", **values))
    assigned.notes += [each for each in loaded.notes if each.character in (None, found[0].name)]
    return found[0]


def _seated(character: Character, seat: Seat, notes: list[Problem]) -> Character:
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
        message = "differs from the table in {rules:quoted and}, and is printed with it"
        hint = "Play is recorded by the rules in this file, so bring them into line."
        problem = note("rules-differ", message, rules=[each.name for each in differing], field="rules", hint=hint)
        problems.append(problem.at(character.source.place, character.name))
    notes += problems
    return seated


def _roll_for(
    event: Event, table: Table, assigned: Assignment, saved: Sequence[Character], problems: list[Problem]
) -> None:
    """Players come first, so that no spare takes a niche from one of them."""

    def maker_for(who: Seat | Table) -> Maker:
        return prepare(who.ruleset, assigned.seed, table.method, who.choices, event.folder)

    def standing(seats: Sequence[Seat]) -> list[Character]:
        return [assigned.characters[seat] for seat in seats if seat in assigned.characters]

    with collecting(problems, table.place):
        maker = maker_for(table)
        for seats, party, spares in ((table.players, table.players, table.spares), (table.spares, table.seats, ())):
            if not (empty := [seat for seat in seats if seat not in assigned.characters]):
                continue
            names = [character.name for character in (*saved, *assigned.characters.values())]
            fair = FairParty(maker, standing(party), names, standing(spares)) if table.fair else None
            for seat in empty:
                with collecting(problems, seat.place):
                    own, attempt = maker_for(seat), _first_attempt(seat, saved)
                    key = identity(seat.id)
                    rolled = fair.add(key, attempt, own) if fair else own.make(key, attempt)
                    profile = rolled.profile.model_copy(update={"id": seat.id, "player": seat.player or None})
                    source = replace(rolled.source, place=seat.place)
                    assigned.characters[seat] = assigned.new[seat] = Character(rolled.ruleset, profile, source)
                    # A picture that cannot be read must not get into the saved file.
                    picture_of(assigned.new[seat])
            if fair and empty[0].player:
                assigned.notes += [each.within(field=table.name) for each in fair.shortfalls()]


def _first_attempt(seat: Seat, saved: Sequence[Character]) -> int:
    """A seat that had a character before starts from other rolls, which follow from that character."""
    before = [each.to_dict() for each in saved if identity(each.profile.id or "") == identity(seat.id)]
    before = [data for data in before if data["game"] == seat.ruleset.id]
    return Stream(before).die(10**9) if before else 0
