"""Rolling a party, and rolling parts of it again. Nothing here replaces a member who is locked."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.checking import check_character, ledger_of
from sheetgen.core.creation import Maker
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.streams import fresh_seed
from sheetgen.generate.fair_party import FairParty
from sheetgen.workspace.members import Member
from sheetgen.workspace.party import Absent, Party, Rolling
from sheetgen.workspace.rules import under_rules

LARGEST_PARTY = 12

_TRIES_FOR_A_NAME = 20
_TYPED_BESIDE = ("uid", "name", "player")


def roll_members(maker: Maker, is_fair: bool, size: int) -> list[Member]:
    """The party that `roll` gives for this maker's seed."""
    return list(_whole_party(maker.ruleset, maker.seed, maker.method, maker.language, is_fair, size))


def rolled_around(maker: Maker, is_fair: bool, kept: list[Character], positions: Iterable[int]) -> dict[int, Member]:
    """New members for these places, who suit those that are `kept`."""
    # A kept member may have moved, and its number would roll its twin.
    taken = {each.profile.number for each in kept if each.profile.seed == maker.seed}
    others, fair, new = [each.profile for each in kept], FairParty(maker, kept) if is_fair else None, {}
    for position in positions:
        number = next(each for each in count(position + 1) if each not in taken)
        taken.add(number)
        if fair:
            new[position] = Member.rolled(fair.add(number), fair.picks[number][0], maker.language)
            continue
        for attempt in range(_TRIES_FOR_A_NAME):
            new[position] = Member.rolled(maker.make(number, attempt, party=others), attempt, maker.language)
            if all(other.name != new[position].character.name for other in others):
                break
        others.append(new[position].character.profile)
    return new


def reroll(party: Party, position: int | None = None) -> None:
    """One member, or all who are not locked, from a new seed."""
    if position is not None and (member := party.members[position]).is_locked:
        raise SheetgenError(error("member-locked", "{name} is locked", name=member.character.name))
    positions = _unlocked(party) if position is None else [position]
    if not positions:
        raise SheetgenError(error("all-locked", "everyone is locked"))
    _rolling(party).seed = fresh_seed()
    _roll_again(party, positions)


def roll_otherwise(party: Party, **settings: Any) -> None:
    """Changes the `seed`, the `method` or `is_fair`, and rolls all who are not locked by them."""
    party.rolling = _rolling(party).model_copy(update=settings)
    _roll_again(party, _unlocked(party))


def resize(party: Party, size: int) -> None:
    """Those who leave are set aside, the unlocked first, and come back when there is room again."""
    rolling = _rolling(party)
    while len(party.members) > size:
        position = max(_unlocked(party), default=len(party.members) - 1)
        rolling.aside.append(Absent.of(position, party.members.pop(position)))
    while len(party.members) < size and rolling.aside:
        absent = rolling.aside.pop()
        member = _back_in(party, absent)
        # Going back to an earlier seed may have rolled it a second time.
        if member.is_locked or all(each.mark != member.mark for each in party.members):
            party.members.insert(absent.position, member)
    _roll_places(party, range(len(party.members), size))


def switch_rules(party: Party, rules: Sequence[HouseRules], is_on: bool) -> None:
    """Everyone plays by the new rules. An unlocked member is rolled again only if they would have made it otherwise."""
    before, follows_its_seed = party.characters, _is_just_as_rolled(party)
    party.members = [replace(each, character=under_rules(each.character, rules, is_on)) for each in party.members]
    if party.rolling is None:
        return
    unlocked = _unlocked(party)
    if follows_its_seed:
        _roll_again(party, unlocked)
    else:
        _roll_again(party, [at for at in unlocked if _verdict(party.members[at].character) != _verdict(before[at])])


def position_to_keep(party: Party, member_id: str) -> int:
    """For locking or naming a member. One whom a reroll replaced just before is put back."""
    position, rerolled = party.position_of(member_id), party.rolling.rerolled if party.rolling else []
    mark, there = member_id.partition("-")[2], party.members[position]
    absent = next((each for each in rerolled if each.known["mark"] == mark != there.mark), None)
    if absent and not there.is_locked:
        party.members[position] = _back_in(party, absent).with_text("player", there.character.profile.player or "")
        party.leave_seed()
    return position


def shortfalls(party: Party) -> list[Problem]:
    """Where a party that is meant to be fair is not."""
    if party.rolling is None or not party.rolling.is_fair:
        return []
    return list(_shortfalls(_maker(party).ruleset, party.rolling.method, tuple(party.characters)))


@lru_cache(maxsize=16)
def _shortfalls(ruleset: Ruleset[Any, Any], method: str, characters: tuple[Character, ...]) -> list[Problem]:
    return FairParty(Maker(ruleset, 0, method), characters).shortfalls()


def _rolling(party: Party) -> Rolling:
    if party.rolling is None:
        raise SheetgenError(error("not-rolled-here", "these characters were not rolled here"))
    return party.rolling


def _unlocked(party: Party) -> list[int]:
    return [position for position, member in enumerate(party.members) if not member.is_locked]


def _maker(party: Party) -> Maker:
    rolling = _rolling(party)
    return Maker(party.members[0].character.ruleset, rolling.seed, rolling.method, language=party.item.language)


def _is_just_as_rolled(party: Party) -> bool:
    """Nobody is locked, and its seed would give everyone the name that they have."""
    if not (party.rolling and party.rolling.is_from_seed) or any(member.is_locked for member in party.members):
        return False
    whole = roll_members(_maker(party), party.rolling.is_fair, len(party.members))
    return [each.character.name for each in whole] == [each.name for each in party.characters]


def _back_in(party: Party, absent: Absent) -> Member:
    """The party's rules may have changed meanwhile."""
    member, rules = absent.member(), party.members[0].character.ruleset.house_rules
    without = under_rules(member.character, member.character.ruleset.house_rules, is_on=False)
    return replace(member, character=under_rules(without, rules, is_on=True))


def _verdict(character: Character) -> object:
    return ledger_of(character), [problem.code for problem in check_character(character)]


def _roll_again(party: Party, positions: Collection[int]) -> None:
    """A place keeps its player."""
    replaced = {position: party.members[position] for position in positions}
    _roll_places(party, positions)
    for position, member in replaced.items():
        party.members[position] = party.members[position].with_text("player", member.character.profile.player or "")
    _rolling(party).rerolled = [Absent.of(position, member) for position, member in replaced.items()]


def _roll_places(party: Party, positions: Collection[int]) -> None:
    """If those who stay are the seed's own, so are the new ones. Otherwise these are rolled to suit those."""
    rolling, maker = _rolling(party), _maker(party)
    kept = {position: member for position, member in enumerate(party.members) if position not in positions}
    places = range(len(kept) + len(positions))
    rolling.is_from_seed = all(each.character.profile.seed == rolling.seed for each in kept.values())
    if rolling.is_from_seed:
        whole = roll_members(maker, rolling.is_fair, len(places))
        rolling.is_from_seed = all(_as_rolled(member) == _as_rolled(whole[at]) for at, member in kept.items())
    if rolling.is_from_seed:
        new = {position: whole[position] for position in positions}
    else:
        new = rolled_around(maker, rolling.is_fair, [each.character for each in kept.values()], positions)
    party.members = [kept.get(position) or new[position] for position in places]


def _as_rolled(member: Member) -> dict[str, Any]:
    return {key: value for key, value in member.character.to_dict().items() if key not in _TYPED_BESIDE}


@lru_cache(maxsize=16)
def _whole_party(
    ruleset: Ruleset[Any, Any], seed: int | str, method: str, language: str, is_fair: bool, size: int
) -> list[Member]:
    maker = Maker(ruleset, seed, method, language=language)
    if is_fair:
        return list(rolled_around(maker, is_fair, [], range(size)).values())
    return [Member.rolled(character, language=language) for character in maker.make_party(size)]
