"""Who keeps a character, who is new, and whose character is waiting."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sheetgen.core.character import Character
from sheetgen.core.problems import Problem
from sheetgen.events.assignment import Assignment
from sheetgen.events.model import Event, Seat, Table
from sheetgen.events.owners import is_spare, near_miss_finder, near_miss_note

Status = Literal["kept", "brought", "new"]

_NEAR_MISSES_TOLD = 3


@dataclass(frozen=True)
class Attendee:
    """A player, or a spare, whose seat has no `player`. `near_misses` are waiting characters that may be theirs."""

    table: Table
    seat: Seat
    character: Character
    status: Status
    near_misses: Sequence[Character] = ()


@dataclass(frozen=True)
class RollCall:
    seated: Sequence[Attendee]
    waiting: Sequence[Character]
    """Saved characters that are at no table, other than spares and the retired."""

    def players(self, *statuses: Status) -> list[Attendee]:
        return [each for each in self.seated if each.seat.player and each.status in statuses]

    def notes(self) -> list[Problem]:
        return [
            near_miss_note(each.seat, near) for each in self.seated for near in each.near_misses[:_NEAR_MISSES_TOLD]
        ]


def call_roll(event: Event, assigned: Assignment, saved: Sequence[Character]) -> RollCall:
    at_tables = set(assigned.positions.values())
    others = (character for position, character in enumerate(saved) if position not in at_tables)
    waiting = [character for character in others if not (character.profile.retired or is_spare(character))]
    near_misses = near_miss_finder(waiting)

    def attendee(table: Table, seat: Seat) -> Attendee:
        status: Status = "brought" if seat.brings else "new" if seat in assigned.new else "kept"
        is_newcomer = seat.player and status == "new" and seat not in assigned.positions
        return Attendee(table, seat, assigned.characters[seat], status, near_misses(seat) if is_newcomer else ())

    return RollCall([attendee(table, seat) for table in event.tables for seat in table.seats], waiting)
