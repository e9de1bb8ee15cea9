"""Applying what `Ruleset.unview` made of a form's edits to the character that was printed."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import Any

from sheetgen.core.character import Character, character_of
from sheetgen.core.checking import check_character
from sheetgen.core.common_verbs import item_changes
from sheetgen.core.nested import get_path, leaves, set_path
from sheetgen.core.problems import Problem, SheetgenError, collecting
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import is_empty, is_same_value, to_items, to_number, to_text

_DERIVED = "derived."
_LOWEST = -(10**9)


def changed(ruleset: Ruleset[Any, Any], printed: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """The character as a file would hold it. Raises SheetgenError with every edit that cannot be understood."""
    data = copy.deepcopy(dict(printed))
    for key, value in changes.items():
        if not key.startswith(_DERIVED) and key != "items":
            _put(data, key, value)
    if "items" in changes:
        carried = [to_text(item) for item in to_items(changes["items"] or [])]
        data = _carrying(ruleset, data, carried, is_new="name" not in printed)
    derived = ruleset.derive(character_of(ruleset, data).profile)
    overrides = leaves(data.pop("overrides", {}))
    problems: list[Problem] = []
    for key, value in changes.items():
        if key.startswith(_DERIVED):
            path = key.removeprefix(_DERIVED)
            with collecting(problems, field=key):
                overrides[path] = _override(value, get_path(derived, path))

    if problems:
        raise SheetgenError(problems)
    for path, value in overrides.items():
        _put(data, f"overrides.{path}", value)
    return data


def _carrying(ruleset: Ruleset[Any, Any], data: dict[str, Any], carried: list[str], is_new: bool) -> dict[str, Any]:
    """Items that the character could not have started with were gained or lost in play."""
    before = character_of(ruleset, data)
    in_play = data | item_changes(ruleset.starting_items(before.profile), carried)
    if "items" not in ruleset.fields.by_key or before.profile.taken or before.profile.dropped:
        return in_play
    from_the_start = character_of(ruleset, data | {"items": carried})
    is_legal = _broken_rules(from_the_start) <= _broken_rules(before)
    if is_new or (is_legal and ruleset.carried(from_the_start.profile) == carried):
        return data | {"items": carried}
    return in_play


def _broken_rules(character: Character) -> set[tuple[str, str | None, str]]:
    broken = (problem for problem in check_character(character) if problem.severity != "note")
    return {(problem.code, problem.field, repr(problem.values)) for problem in broken}


def _override(typed: Any, by_the_rules: Any) -> Any:
    """None where the player only retyped what the rules give, since an override would stop following them."""
    if is_empty(typed) or is_same_value(typed, by_the_rules):
        return None
    return to_number(typed, _LOWEST) if type(by_the_rules) is int else typed


def _put(data: dict[str, Any], key: str, value: Any) -> None:
    parent, _, last = key.rpartition(".")
    if not is_empty(value):
        set_path(data, key, value)
    elif isinstance(holder := get_path(data, parent) if parent else data, dict):
        holder.pop(last, None)
