"""A table goes on under the rules that its saved characters have, whether or not they are asked for again."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, locating, note
from sheetgen.core.ruleset import Ruleset
from sheetgen.events.model import Event, Seat, Table
from sheetgen.games import ruleset_for

_Held = list[list[HouseRules]]
"""For each of some characters, the rules that it has and that the event does not ask for."""


def follow_saved_rules(event: Event, saved: Mapping[str, Character], notes: list[Problem]) -> Event:
    """`saved` has each seat's character, by the seat's id.

    A table takes up the rules that half of its characters have. One that has none yet takes up those that all the
    characters of its game have.
    """
    held = {table: _held(table.players, saved) or _held(table.spares, saved) for table in event.tables}
    tables = []
    for table in event.tables:
        if own := held[table]:
            rules = _shared(own, len(own) / 2)
        else:
            others = [each for other in event.tables if other.ruleset.id == table.ruleset.id for each in held[other]]
            rules = _unasked(_shared(others, len(others)), table.ruleset)
        if rules:
            message = "{table} plays by {rules:quoted and}, as the saved characters do"
            names = [each.as_given.name for each in rules]
            notes.append(note("rules-followed", message, table=table.name, rules=names))
        tables.append(_under(table, rules) if rules else table)
    return replace(event, tables=tables)


def with_rules_of(own: Sequence[HouseRules], ruleset: Ruleset[Any, Any]) -> Ruleset[Any, Any]:
    """The ruleset with a character's `own` rules too, in their order. Of two with one name, the ruleset's is newer."""
    if not _unasked(own, ruleset):
        return ruleset
    return ruleset_for(type(ruleset), [*(_asked_for(each, ruleset) or each for each in own), *ruleset.house_rules])


def _asked_for(rules: HouseRules, ruleset: Ruleset[Any, Any]) -> HouseRules | None:
    return next(filter(rules.is_version_of, ruleset.house_rules), None)


def _unasked(rules: Iterable[HouseRules], ruleset: Ruleset[Any, Any]) -> list[HouseRules]:
    return [each for each in rules if not _asked_for(each, ruleset)]


def _held(seats: Sequence[Seat], saved: Mapping[str, Character]) -> _Held:
    return [_unasked(saved[seat.id].ruleset.house_rules, seat.ruleset) for seat in seats if seat.id in saved]


def _shared(held: _Held, least: float) -> list[HouseRules]:
    met = {repr(each): each for rules in held for each in rules}.values()
    return [each for each in met if sum(each in rules for rules in held) >= least]


def _under(table: Table, rules: Sequence[HouseRules]) -> Table:
    def joined(ruleset: Ruleset[Any, Any]) -> Ruleset[Any, Any]:
        return with_rules_of([*table.ruleset.house_rules, *rules], ruleset)

    with locating(table.place, "rules"):
        return replace(
            table,
            ruleset=joined(table.ruleset),
            players=[replace(seat, ruleset=joined(seat.ruleset)) for seat in table.players],
            spares=[replace(seat, ruleset=joined(seat.ruleset)) for seat in table.spares],
        )
