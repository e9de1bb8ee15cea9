"""Setting one key of a member, steering its dice, and rolling the rest again."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.checking import check_character, unknown_method
from sheetgen.core.creation import Maker, prepare
from sheetgen.core.fields import Field
from sheetgen.core.nested import get_path
from sheetgen.core.problems import Place, Problem, SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import is_empty
from sheetgen.workspace.building.budgets import Spending, spending_of
from sheetgen.workspace.building.dice import (
    active_choices,
    given_of,
    is_score,
    made,
    made_anyway,
    maker_for,
    settable_keys,
    trouble,
    values_of,
    with_scores_rolled,
    with_values,
)
from sheetgen.workspace.building.faces import face_of, following_its_keys
from sheetgen.workspace.building.mending import mended, rolled_for
from sheetgen.workspace.members import Member

_KEPT_THROUGH_A_REROLL = ("id", "uid", "number", "overrides", "taken", "dropped", "retired", "log", "now")


def new_member(
    ruleset: Ruleset[Any, Any], seed: int | str, method: str, language: str, settings: Mapping[str, Any] | None = None
) -> Member:
    """The character that `roll` gives for these `settings`, even if they break a rule. Each must be readable."""
    maker = prepare(ruleset, seed, method, settings)
    values = {key.path: get_path(maker.given, key.path) for key in settable_keys(ruleset)}
    given = {path: value for path, value in values.items() if value is not None}
    member = Member(Maker(ruleset, seed, maker.method).make(1), given=given, choices=maker.choices, language=language)
    return replace(member, character=made_anyway(member, given, active_choices(member)))


def key_at(member: Member, path: str) -> Field:
    ruleset = member.character.ruleset
    for key in (*settable_keys(ruleset), *ruleset.choice_fields.leaves()):
        if key.path == path:
            return key
    raise SheetgenError(error("unknown-key", "unknown key {key:quoted}", key=path))


def read_value(member: Member, path: str, typed: Any) -> Any:
    """As the character would hold it. None if nothing was typed."""
    if is_empty(typed) or typed == []:
        return None
    maker = prepare(member.character.ruleset, 0, None, {path: typed})
    return maker.choices.get(path, get_path(maker.given, path))


def with_value(member: Member, path: str, typed: str) -> Member:
    """For any key but a list. With nothing typed, it goes back to the dice."""
    key, value = key_at(member, path), read_value(member, path, typed)
    given = {other: each for other, each in (given_of(member) | {path: value}).items() if each is not None}
    after = replace(member, given=given)
    if is_score(key):
        after = _with_score(after, key, value)
    elif value is None and member.given is None and path != "name":
        after = replace(member, character=with_values(member.character, {path: None}))
    else:
        values = {**_followers(member, after, key), path: _from_the_dice(after, key) if value is None else value}
        after = replace(after, character=with_values(member.character, values))
    if member.given is None and value is not None and not member.choices:
        after = replace(after, given=None)
    return following_its_keys(mended(after, member, spare=path), member)


def with_choice(member: Member, path: str, typed: Any) -> Member:
    """Where two choices cannot go together, the newer one wins."""
    key_at(member, path)
    value = read_value(member, path, typed)
    choices = {other: each for other, each in {**member.choices, path: value}.items() if each is not None}
    after = replace(member, given=given_of(member), choices=choices)
    try:
        made(after, {}, active_choices(after))
    except SheetgenError:
        after = replace(after, choices={} if value is None else {path: value})
        made(after, {}, after.choices)
    return mended(with_scores_rolled(after), member)


def with_method(member: Member, method: str) -> Member:
    if method not in member.character.ruleset.methods:
        raise SheetgenError(unknown_method(member.character.ruleset, method))
    changed = member.with_keys(method=method)
    return changed if member.given is None else rolled_again(changed)


def rolled_again(member: Member, seed: int | str | None = None) -> Member:
    """Keeps all that was set, picked or played, and rolls the rest: from this seed, or else from its own."""
    if member.given is None:
        return member
    if seed is not None:
        member = replace(member.with_keys(seed=seed), attempt=0)
    old, given = member.character.profile, given_of(member)
    rolled = made_anyway(member, given, active_choices(member))
    kept = {key: getattr(old, key) for key in _KEPT_THROUGH_A_REROLL if hasattr(old, key)}
    if "portrait" in given:
        kept |= {"portrait": old.portrait, "looks": old.looks}
    return replace(member, character=replace(member.character, profile=rolled.profile.model_copy(update=kept)))


def under_new_rules(member: Member, character: Character) -> Member:
    """`character` is the member's under other rules. What the dice gave follows those, as far as it must."""
    return mended(replace(member, character=character), member)


def problems_of(member: Member) -> list[Problem]:
    """Its broken rules, and any choice that the dice could not follow."""
    problems = [replace(each.at(Place()), character=None) for each in check_character(member.character)]
    if choices := active_choices(member):
        try:
            made(member, given_of(member), choices)
        except SheetgenError as raised:
            told = {problem.field for problem in problems}
            problems += [replace(each, severity="rule") for each in raised.problems if each.field not in told]
    return problems


def spending(member: Member) -> list[Spending]:
    return spending_of(member.character, maker_for(member, given_of(member), active_choices(member)))


def _with_score(member: Member, key: Field, value: Any) -> Member:
    """The other scores stay, unless the dice can do better by the rules."""
    by_dice = with_scores_rolled(member)
    if value is None or active_choices(member):
        return by_dice
    rolls = member.character.to_dict().get("rolled")
    unrolled = {"rolled": {name: roll for name, roll in rolls.items() if name != key.key}} if rolls else {}
    plain = with_values(member.character, {key.path: value, **unrolled})
    return replace(member, character=plain) if trouble(plain) <= trouble(by_dice.character) else by_dice


def _from_the_dice(member: Member, key: Field) -> Any:
    character = member.character
    if key.path == "looks":
        return (
            character.ruleset.looks.describe(face_of(character))
            if isinstance(character.profile.portrait, dict)
            else None
        )
    return rolled_for(member, key)


def _followers(before: Member, after: Member, key: Field) -> dict[str, Any]:
    """A pick from one of the game's lists brings along whatever the dice tie to it, such as a childhood's items."""
    if not key.choices or before.given is None:
        return {}
    values, given = values_of(before.character), given_of(after)
    scores = {each.path: values[each.path] for each in settable_keys(before.character.ruleset) if is_score(each)}
    earlier = {} if values[key.path] is None else {key.path: values[key.path]}
    old, new = (values_of(made_anyway(after, each | scores)) for each in (given | earlier, given))
    open_keys = (path for path in new if path not in (*given, "name", "looks"))
    return {path: new[path] for path in open_keys if new[path] != old[path]}
