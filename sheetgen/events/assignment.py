"""Giving every seat its character: the one brought, the one saved, or a new one rolled around those."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sheetgen.core.character import Character, character_of
from sheetgen.core.checking import check_character
from sheetgen.core.creation import Maker, prepare
from sheetgen.core.identity import is_same_character, with_new_uid
from sheetgen.core.problems import Problem, SheetgenError, collecting, error, note, raise_errors
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold
from sheetgen.events.model import Event, Seat, Table, identity
from sheetgen.events.owners import namesake_notes, owner_of, spelling_notes
from sheetgen.events.table_rules import with_rules_of
from sheetgen.formats.content import exists
from sheetgen.formats.pictures import picture_of
from sheetgen.games import Game
from sheetgen.games.edited_games import following, is_of_other_version
from sheetgen.generate.fair_party import FairParty
from sheetgen.generate.rolling import usable_seed
from sheetgen.storage.loading import read_paths


@dataclass
class Assignment:
    seed: int | str
    characters: dict[Seat, Character] = field(default_factory=dict)
    """As they are printed."""
    new: dict[Seat, Character] = field(default_factory=dict)
    positions: dict[Seat, int] = field(default_factory=dict)
    """Where a seat's character stands among the saved. If the seat is also in `new`, that one was rerolled."""
    moved: dict[int, Game] = field(default_factory=dict)
    """By position, the saved characters that take their table's edited game."""
    inputs: list[Path] = field(default_factory=list)
    notes: list[Problem] = field(default_factory=list)

    @property
    def rerolled(self) -> dict[Seat, int]:
        return {seat: position for seat, position in self.positions.items() if seat in self.new}


def assign_characters(
    event: Event,
    saved: Sequence[Character],
    matches: Mapping[str, int],
    reroll: Collection[Seat] = (),
    after_each: Callable[[], None] = lambda: None,
) -> Assignment:
    """`matches` is from `match_saved`. `after_each` is called for each new character, and may raise to stop."""
    earlier = (character.profile.seed for character in saved if character.profile.seed is not None)
    assigned = Assignment(usable_seed(event.seed or next(earlier, None)))
    at_tables = set(matches.values())
    waiting = [each for position, each in enumerate(saved) if position not in at_tables and each.in_play]
    problems: list[Problem] = []
    for seat in event.seats:
        position = matches.get(seat.id)
        with collecting(problems, seat.place):
            if seat.brings:
                brought = _brought(seat, seat.brings, assigned)
                assigned.characters[seat] = _seated(brought, seat, assigned.notes)
                if position is not None and is_same_character(brought, saved[position]):
                    assigned.positions[seat] = position
            elif position is not None:
                assigned.positions[seat] = position
                if seat not in reroll:
                    assigned.notes += spelling_notes(seat, saved[position])
                    assigned.notes += namesake_notes(seat, saved[position].profile.player, waiting)
                    kept = following(saved[position], type(seat.ruleset), assigned.notes)
                    if kept is not saved[position]:
                        assigned.moved[position] = type(seat.ruleset)
                    assigned.characters[seat] = _seated(kept, seat, assigned.notes)
    for table in event.tables:
        if not problems:
            for _ in _roll_for(event, table, assigned, saved, problems):
                after_each()
    if problems:
        raise SheetgenError(dict.fromkeys(problems))
    assigned.notes += _shared_names(event, assigned)
    return assigned


def _brought(seat: Seat, path: Path, assigned: Assignment) -> Character:
    if not exists(path):
        message, hint = "there is no file {path:quoted}", "Give its path, starting from the event's folder."
        raise SheetgenError(error("no-such-file", message, path=str(path), field="character", hint=hint))
    loaded = read_paths([path], type(seat.ruleset))
    raise_errors(loaded.problems)
    assigned.inputs += loaded.files
    found = loaded.characters
    if len(found) > 1:
        found = [each for each in found if identity(owner_of(each) or "") == identity(seat.id)]
        found = [each for each in found if each.game == seat.ruleset.id] or found
        found = [each for each in found if each.in_play] or found
    if len(found) != 1:
        message = "{name} holds several characters, and {count} of them are {player}’s"
        hint = f"Give just one of them “player: {seat.id}”."
        count = len(found) or "none"
        problem = error("unclear-character", message, name=path.name, count=count, player=seat.id, hint=hint)
        raise SheetgenError(problem.within(field="character"))
    [character] = found
    if character.game != seat.ruleset.id:
        message, own = "{name} is from {own}, and this table plays {game}", character.ruleset.title
        problem = error("character-of-other-game", message, name=character.name, own=own, game=seat.ruleset.title)
        raise SheetgenError(problem.within(field="character"))
    assigned.notes += [each for each in loaded.notes if each.character in (None, character.name)]
    return character


def _seated(character: Character, seat: Seat, notes: list[Problem]) -> Character:
    """A standing character as it is printed: under its player's name, and the table's rules on top of its own."""
    keeps_own_game = is_of_other_version(character, type(seat.ruleset))
    ruleset = character.ruleset if keeps_own_game else with_rules_of(character.ruleset.house_rules, seat.ruleset)
    data = _pronouns_of(seat) | character.to_dict() | ({"player": seat.player} if seat.player else {})
    seated = replace(character_of(ruleset, data, character.source.place), source=character.source)
    problems = [problem for problem in check_character(seated) if problem.severity != "note"]
    raise_errors(problems)
    notes += problems
    notes += [each.at(character.source.place, character.name) for each in _surprises(character, seat)]
    return seated


def _pronouns_of(seat: Seat) -> dict[str, str]:
    return {"pronouns": seat.pronouns} if seat.pronouns else {}


def _surprises(character: Character, seat: Seat) -> Iterator[Problem]:
    """Where a standing character is not what the event expects."""
    own, asked = ([each.as_given for each in owner.ruleset.house_rules] for owner in (character, seat))
    differing = [*(each for each in own if each not in asked), *(each for each in asked if each not in own)]
    if names := list(dict.fromkeys(each.name for each in differing)):
        message = "differs from the table in {rules:quoted and}, and is printed with the table’s rules on top"
        hint = "Play is recorded by the rules in this file, so bring them into line."
        yield note("rules-differ", message, rules=names, field="rules", hint=hint)
    if character.is_dead:
        message = "is dead, and is printed for {player} all the same"
        yield note("brought-dead" if seat.brings else "character-dead", message, player=seat.id)
    wishes = {"name": seat.choices.get("name"), **_pronouns_of(seat)}
    for key, wish in wishes.items():
        if wish and (has := character.to_dict().get(key)) and fold(str(wish)) != fold(has):
            message = "stays {has:quoted}, though the event gives {wish:quoted} for {player}"
            hint = "The event only steers a new character. Change this one in its file."
            yield note("wish-too-late", message, has=has, wish=wish, player=seat.id, field=key, hint=hint)


def _roll_for(
    event: Event, table: Table, assigned: Assignment, saved: Sequence[Character], problems: list[Problem]
) -> Iterator[Seat]:
    """Yields each seat once it is filled. Players come first, so that no spare takes a niche from one of them."""

    def maker_for(who: Seat | Table) -> Maker:
        return prepare(who.ruleset, assigned.seed, table.method, who.choices, event.folder, who.style.language)

    def standing(seats: Sequence[Seat]) -> list[Character]:
        return [assigned.characters[seat] for seat in seats if seat in assigned.characters]

    asked_for = [str(seat.choices["name"]) for seat in event.seats if "name" in seat.choices]
    with collecting(problems, table.place):
        maker = maker_for(table)
        for seats, party, spares in ((table.players, table.players, table.spares), (table.spares, table.seats, ())):
            if not (empty := [seat for seat in seats if seat not in assigned.characters]):
                continue
            names = [*asked_for, *(character.name for character in (*saved, *assigned.characters.values()))]
            fair = FairParty(maker, standing(party), names, standing(spares)) if table.fair else None
            others = [character.profile for character in standing(table.seats)]
            for seat in empty:
                with collecting(problems, seat.place):
                    own, key, attempt = maker_for(seat), identity(seat.id), _first_attempt(seat, saved)
                    rolled = fair.add(key, attempt, own) if fair else own.make(key, attempt, party=others)
                    assigned.characters[seat] = assigned.new[seat] = _given_to(seat, rolled)
                    others.append(rolled.profile)
                yield seat
            if fair and empty[0].player:
                assigned.notes += [each.within(field=table.name) for each in fair.shortfalls()]


def _given_to(seat: Seat, rolled: Character) -> Character:
    pronouns = {} if rolled.to_dict().get("pronouns") else _pronouns_of(seat)
    profile = rolled.profile.model_copy(update={"id": seat.id, "player": seat.player or None, **pronouns})
    character = with_new_uid(Character(rolled.ruleset, profile, replace(rolled.source, place=seat.place)))
    # A picture that cannot be read must not get into the saved file.
    picture_of(character)
    return character


def _first_attempt(seat: Seat, saved: Sequence[Character]) -> int:
    """A seat that had a character before starts from other rolls, which follow from that character."""
    before = [each.to_dict() for each in saved if identity(each.profile.id or "") == identity(seat.id)]
    before = [data for data in before if data["game"] == seat.ruleset.id]
    return Stream(before).die(10**9) if before else 0


def _shared_names(event: Event, assigned: Assignment) -> Iterator[Problem]:
    """A note when a new character has the name of another at its table, or was asked to have anyone's."""
    namesakes: dict[str, list[Seat]] = {}
    for seat in event.seats:
        namesakes.setdefault(fold(assigned.characters[seat].name), []).append(seat)
    for seats in namesakes.values():
        if len(seats) < 2 or assigned.new.keys().isdisjoint(seats):
            continue
        is_at_one_table = any(len(set(seats).intersection(table.seats)) > 1 for table in event.tables)
        if is_at_one_table or any("name" in seat.choices for seat in seats):
            message = "{players:and} each have a character called {name:quoted}"
            name = assigned.characters[seats[0]].name
            yield note("same-name", message, players=[seat.id for seat in seats], name=name, file=event.file)
