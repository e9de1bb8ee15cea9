"""Working out a pack, short of making its pages. Nothing is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sheetgen.core.character import Character
from sheetgen.core.problems import Problem, SheetgenError, error, note
from sheetgen.documents.options import style_of
from sheetgen.events.assignment import Assignment, assign_characters
from sheetgen.events.bundles import Bundle, only_changed, only_for, plan_bundles
from sheetgen.events.event_reader import read_event
from sheetgen.events.last_pack import LastPack
from sheetgen.events.model import Event, Seat, Table, identity
from sheetgen.events.owners import match_saved
from sheetgen.events.request import PackRequest
from sheetgen.events.roll_call import RollCall, call_roll
from sheetgen.events.saved_characters import with_new
from sheetgen.events.seating import EarlierSeats
from sheetgen.events.selection import choose
from sheetgen.events.table_rules import follow_saved_rules
from sheetgen.generate.adventures import LARGEST_PARTY


@dataclass(frozen=True)
class PackPlan:
    event: Event
    assigned: Assignment
    roll_call: RollCall
    bundles: Sequence[Bundle]
    """What is to be printed. Empty if only changes were asked for, and there are none."""
    is_whole: bool
    characters: Sequence[Character]
    """Those of the chosen seats."""
    everyone: Sequence[Character]
    """All that the event carries forward: those at its tables, those who wait, and the retired."""
    to_remember: LastPack
    notes: Sequence[Problem]


def plan_pack(
    file: str,
    content: bytes,
    folder: Path | None,
    request: PackRequest,
    saved: Sequence[Character] = (),
    last: LastPack | None = None,
    after_each_roll: Callable[[], None] = lambda: None,
) -> PackPlan:
    """Paths in the event start from `folder`. With None, no path is followed."""
    earlier = last or LastPack()
    is_whole = not request.only and not (request.changed and last)
    event = read_event(
        file,
        content,
        folder,
        style_of(request.options),
        request.overrides(),
        request.rules,
        request.columns,
        EarlierSeats(earlier.tables, are_fixed=not is_whole),
    )
    notes = list(event.notes)
    matches = match_saved(event.seats, saved)
    standing = {seat.id: saved[matches[seat.id]] for seat in event.seats if seat.id in matches and not seat.brings}
    event = follow_saved_rules(event, standing, notes)
    assigned = assign_characters(event, saved, matches, _to_reroll(event, request.reroll), after_each_roll)
    roll_call = call_roll(event, assigned, saved)
    notes += [*roll_call.notes(), *assigned.notes, *_crowded_adventures(event)]

    adventure_seed = event.seed or earlier.adventure_seed or str(assigned.seed)
    bundles = plan_bundles(event, assigned.characters, adventure_seed)
    chosen = [choose(event, name, assigned.characters) for name in request.only] or event.tables
    if not (bundles := only_for(bundles, chosen)):
        message = "there is nothing to print, since every part is switched off"
        raise SheetgenError(error("nothing-to-print", message, file=file))
    if request.changed and last:
        bundles = only_changed(bundles, last.pieces, bool(event.duplex))
        notes += _moves(event, last)
    elif request.changed:
        notes.append(note("no-last-pack", "has no earlier pack to compare with, so all of it is printed", file=file))

    printed = {bundle.key_of(piece): bundle.digest_of(piece) for bundle in bundles for piece in bundle.pieces}
    to_remember = LastPack(
        tables={identity(seat.id): table.name for table in event.tables for seat in table.players},
        pieces=printed if is_whole else earlier.pieces | printed,
        adventure_seed=adventure_seed,
    )
    characters = [each.character for each in roll_call.seated if each.table in chosen or each.seat in chosen]
    if request.changed:
        characters = [bundle.character for bundle in bundles if bundle.character]
    everyone = _everyone(saved, assigned)
    return PackPlan(event, assigned, roll_call, bundles, is_whole, characters, everyone, to_remember, notes)


def _to_reroll(event: Event, names: Sequence[str]) -> list[Seat]:
    seats = []
    for chosen in (choose(event, name, {}) for name in names):
        if isinstance(chosen, Seat) and chosen.brings:
            message, hint = "{player} brings {name}, which cannot be rerolled", "Remove “character” to roll a new one."
            problem = error("brought-not-rerolled", message, player=chosen.player, name=chosen.brings.name, hint=hint)
            raise SheetgenError(problem.at(chosen.place))
        seats += chosen.seats if isinstance(chosen, Table) else [chosen]
    return seats


def _everyone(saved: Sequence[Character], assigned: Assignment) -> list[Character]:
    brought = [each for seat, each in assigned.characters.items() if seat.brings and seat not in assigned.positions]
    return [*with_new(saved, assigned), *brought]


def _moves(event: Event, last: LastPack) -> list[Problem]:
    message = "{player} has moved from {before} to {table}, and has new pages that say so"
    return [
        note("player-moved", message, player=seat.id, before=before, table=table.name)
        for table in event.tables
        for seat in table.players
        if (before := last.tables.get(identity(seat.id), table.name)) != table.name
    ]


def _crowded_adventures(event: Event) -> list[Problem]:
    message = "the adventure for {table} draws on its first {most} characters only"
    crowded = (table for table in event.tables if table.has_adventure and len(table.players) > LARGEST_PARTY)
    return [note("adventure-party-cut", message, table=table.name, most=LARGEST_PARTY) for table in crowded]
