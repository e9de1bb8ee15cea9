"""What the dice give for the keys of a member that nobody has set."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from sheetgen.core.character import Character
from sheetgen.core.checking import check_character, method_of
from sheetgen.core.creation import Maker
from sheetgen.core.fields import Field
from sheetgen.core.models import Profile
from sheetgen.core.nested import get_path, set_path
from sheetgen.core.problems import SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.validation import reworded
from sheetgen.workspace.building.budgets import overspending, with_lowest_scores
from sheetgen.workspace.members import Member

Values = Mapping[str, Any]
"""By dotted key."""


def settable_keys(ruleset: Ruleset[Any, Any]) -> list[Field]:
    """Keys of no fixed shape are left out, and with them `portrait`, which may be a path."""
    keys = (key for key in ruleset.fields.leaves() if not (key.about.recorded or key.path.startswith("now.")))
    return [key for key in keys if key.kind not in ("any", "records")]


def is_score(key: Field) -> bool:
    return key.required and key.path != "name"


def values_of(character: Character) -> dict[str, Any]:
    data = character.profile.model_dump(mode="json")
    return {key.path: get_path(data, key.path) for key in settable_keys(character.ruleset)}


def given_of(member: Member) -> dict[str, Any]:
    if member.given is not None:
        return dict(member.given)
    values = values_of(member.character) | {"portrait": member.character.profile.portrait}
    return {path: value for path, value in values.items() if value is not None}


def maker_for(member: Member, given: Values, choices: Values) -> Maker:
    character, nested = member.character, dict[str, Any]()
    for path, value in given.items():
        set_path(nested, path, value)
    seed = character.name if character.profile.seed is None else character.profile.seed
    return Maker(character.ruleset, seed, method_of(character), nested, choices, language=member.language)


def made(member: Member, given: Values, choices: Values | None = None) -> Character:
    """What its own dice make around these values. Raises SheetgenError if no character can have them all."""
    maker = maker_for(member, given, choices or {})
    return maker.make(member.character.profile.number or 1, member.attempt, judged=False)


def made_anyway(member: Member, given: Values, choices: Values | None = None) -> Character:
    """Rolls around as many of the values as go together, and lays the others on top."""
    try:
        return made(member, given, choices)
    except SheetgenError:
        kept, character = dict[str, Any](), made(member, {})
    for path, value in given.items():
        try:
            character = made(member, kept | {path: value}, choices)
            kept[path] = value
        except SheetgenError:
            continue
    character = with_values(character, {path: value for path, value in given.items() if path not in kept})
    # The dice must not add to a debt.
    return min(character, with_lowest_scores(character, maker_for(member, given, {}).given), key=overspending)


def with_values(character: Character, values: Values) -> Character:
    """None gives a key its default."""
    data = character.profile.model_dump(mode="json")
    for path, value in values.items():
        set_path(data, path, value)
    try:
        profile = type(character.profile).model_validate({key: each for key, each in data.items() if each is not None})
    except ValidationError as invalid:
        raise SheetgenError(problem for _, problem in reworded(invalid)) from None
    return replace(character, profile=profile)


def with_scores_rolled(member: Member) -> Member:
    """Its scores, and the record of their dice, as its seed gives them around those that were set."""
    character, ruleset = member.character, member.character.ruleset
    rolled = made_anyway(member, given_of(member), active_choices(member)).profile.model_dump(mode="json")
    scores = [key.path for key in settable_keys(ruleset) if is_score(key)]
    records = [key.key for key in ruleset.fields.children if key.about.recorded and key.key not in Profile.model_fields]
    values = {path: get_path(rolled, path) for path in (*scores, *records)}
    candidates = [with_values(character, values)]
    if "rolled" in records:
        # The record may also tell of a key that stays as it is, such as a row from a table.
        candidates.append(with_values(character, values | {"rolled": None}))
    return replace(member, character=min(candidates, key=trouble))


def choices_on_offer(member: Member) -> list[Field]:
    """The ways to steer the dice that its method has a use for."""

    def works(key: Field, value: Any) -> bool:
        try:
            made(member, {}, {key.path: [value] if key.kind == "list" else value})
        except SheetgenError:
            return False
        return True

    def samples(key: Field) -> list[Any]:
        return [each for each in key.choices if each != "none"][:3] or [key.bounds[1] if key.bounds else 1]

    return [key for key in member.character.ruleset.choice_fields.leaves() if any(works(key, v) for v in samples(key))]


def active_choices(member: Member) -> dict[str, Any]:
    """The others are remembered, and wait for a method that has a use for them."""
    offered = [key.path for key in choices_on_offer(member)] if member.choices else []
    return {path: value for path, value in member.choices.items() if path in offered}


def trouble(character: Character) -> tuple[int, int, int]:
    """How far it is from being legal: less is better."""
    severities = [problem.severity for problem in check_character(character)]
    return len(severities) - severities.count("note"), overspending(character), severities.count("note")
