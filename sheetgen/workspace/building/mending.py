"""After an edit has broken a rule, changing as little as will mend it, and only what came from the dice."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.fields import Field
from sheetgen.core.models import Profile
from sheetgen.workspace.building.dice import (
    given_of,
    is_score,
    made_anyway,
    settable_keys,
    trouble,
    values_of,
    with_scores_rolled,
    with_values,
)
from sheetgen.workspace.members import Member

_MOST_MENDS = 20


def mended(member: Member, before: Member, spare: str = "") -> Member:
    """No worse than it was `before`, if the dice can see to that. The key to `spare` stays as it is."""
    goal = trouble(before.character)
    for _ in range(_MOST_MENDS):
        if (now := trouble(member.character)) <= goal:
            break
        better = (each for each in _alternatives(member, spare) if trouble(each) < now)
        if (character := next(better, None)) is None:
            break
        member = replace(member, character=character)
    return member


def rolled_for(member: Member, key: Field, kept: Any = None) -> Any:
    """What the dice give for one key, with all the others as they are. A list starts from what is `kept`."""
    values = values_of(member.character) | {key.path: kept or None}
    return values_of(made_anyway(member, {path: each for path, each in values.items() if each is not None}))[key.path]


def _alternatives(member: Member, spare: str) -> Iterator[Character]:
    """The smallest changes first."""
    character, given, values = member.character, given_of(member), values_of(member.character)
    if getattr(character.profile, "rolled", None):
        yield with_values(character, {"rolled": None})
    if member.given is None:
        return
    own = [key for key in settable_keys(character.ruleset) if key.path not in Profile.model_fields]
    keys = [key for key in own if key.path != spare and not is_score(key)]
    lists = [key for key in keys if key.kind in ("list", "ranks")]
    for key in keys:
        if key.kind == "number" and key.path not in given:
            yield with_values(character, {key.path: rolled_for(member, key)})
    for key in lists:
        if (shorter := _less(values[key.path], given.get(key.path))) is not None:
            yield with_values(character, {key.path: shorter})
        yield with_values(character, {key.path: rolled_for(member, key, values[key.path])})
    yield with_scores_rolled(member).character
    for key in keys:
        if key.path not in given or key in lists:
            yield with_values(character, {key.path: rolled_for(member, key, given.get(key.path))})


def _less(value: Any, given: Any) -> Any:
    """A list without the last item that was rolled, or ranks with the last such one lowered. None if there is none."""
    rolled = [item for item in value or () if item not in (given or ())]
    if not rolled:
        return None
    if isinstance(value, dict):
        return {item: rank for item, rank in (value | {rolled[-1]: value[rolled[-1]] - 1}).items() if rank}
    last = len(value) - 1 - value[::-1].index(rolled[-1])
    return value[:last] + value[last + 1 :]
