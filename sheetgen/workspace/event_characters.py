"""Changing who has which of an event's saved characters, and the rules that they play by."""

from collections.abc import Sequence
from dataclasses import replace

from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.words import fold
from sheetgen.events.model import identity
from sheetgen.events.owners import owner_of
from sheetgen.events.request import PackRequest
from sheetgen.events.roll_call import Attendee, RollCall
from sheetgen.events.saved_characters import give_character
from sheetgen.storage.play import retired
from sheetgen.workspace.event import StoredEvent
from sheetgen.workspace.event_file import Table, set_key
from sheetgen.workspace.items import digest
from sheetgen.workspace.members import Member
from sheetgen.workspace.party import party_of
from sheetgen.workspace.rules import Offer, under_rules


def mark_of(character: Character) -> str:
    return digest(character.to_dict())[:8]


def match_by_hand(event: StoredEvent, seat_id: str, mark: str) -> None:
    """Gives a player the waiting character that has this mark."""
    roll_call = event.plan(PackRequest()).roll_call
    character = next((each for each in roll_call.waiting if mark_of(each) == mark), None)
    if character is None:
        raise SheetgenError(error("not-waiting", "that character is no longer waiting"))
    give_character(event.path, _attendee(roll_call, seat_id).seat, character)


def deal_anew(event: StoredEvent, seat_id: str) -> None:
    """The player's saved character retires, so that the next pack gives them a new one."""
    plan = event.plan(PackRequest())
    position = plan.assigned.positions.get(_attendee(plan.roll_call, seat_id).seat)
    with party_of(event.workspace, event.item) as party:
        if position is not None:
            party.members[position] = Member(retired(party.members[position].character))


def is_asked_for(event: StoredEvent, table: Table, offer: Offer) -> bool:
    return any(_names(name, offer) for name in (*event.file.keys.get("rules", ()), *table.get("rules", ())))


def switch_table_rules(event: StoredEvent, tables: Sequence[Table], offer: Offer, is_on: bool) -> None:
    """For these tables and the characters saved for them, since a table follows the rules that those have."""
    keys = event.file.keys
    if shared := [name for name in keys.get("rules", ()) if _names(name, offer)]:
        set_key(keys, "rules", [name for name in keys["rules"] if name not in shared])
        for table in event.file.tables:
            if (game := event.game_of(table)) and (game.id == offer.rules.game or offer.id in game.rule_options()):
                table["rules"] = [*shared, *table.get("rules", ())]
    for table in tables:
        others = [name for name in table.get("rules", ()) if not _names(name, offer)]
        can_be_named = offer.file or offer.rules.built_in
        set_key(table, "rules", [*others, offer.file or offer.id] if is_on and can_be_named else others)
    with party_of(event.workspace, event.item) as party:
        positions = [at for table in tables for at in saved_at(table, party.characters)]
        if is_on and offer.file:
            positions += _absent_under(event, party.characters, offer.rules)
        for position in positions:
            member = party.members[position]
            party.members[position] = replace(member, character=under_rules(member.character, [offer.rules], is_on))


def _absent_under(event: StoredEvent, saved: Sequence[Character], rules: HouseRules) -> list[int]:
    """Those who wait for another day with a version of these rules, and so must not be left on an older one."""
    seated = {at for table in event.file.tables for at in saved_at(table, saved)}
    waiting = (at for at, character in enumerate(saved) if character.in_play and at not in seated)
    return [at for at in waiting if any(own.is_version_of(rules) for own in saved[at].ruleset.house_rules)]


def saved_at(table: Table, saved: Sequence[Character]) -> list[int]:
    """The positions of the characters that belong to this table's players, and of any spares."""
    seated = {identity(player.get("id") or player.get("name", "")) for player in table.get("players", ())}
    spare = identity(table.get("name", "")) + ", spare "
    owners = enumerate(identity(owner_of(character) or "") for character in saved)
    return [at for at, owner in owners if (owner in seated or spare in owner) and not saved[at].profile.retired]


def _names(name: str, offer: Offer) -> bool:
    return name == offer.file or (offer.rules.built_in and fold(name) == fold(offer.id))


def _attendee(roll_call: RollCall, seat_id: str) -> Attendee:
    for attendee in roll_call.seated:
        if attendee.seat.id == seat_id:
            return attendee
    raise SheetgenError(error("player-gone", "that player is no longer here"))
