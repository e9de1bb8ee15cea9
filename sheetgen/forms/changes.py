"""Applying what `Ruleset.unview` made of a form's edits to the character that was printed."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import Any

from sheetgen.core.character import character_of
from sheetgen.core.nested import get_path, leaves, set_path
from sheetgen.core.problems import Problem, SheetgenError, collecting
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import is_empty, is_same_value, to_number

_DERIVED = "derived."
_LOWEST = -(10**9)


def changed(ruleset: Ruleset[Any, Any], printed: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """The character as a file would hold it. Raises SheetgenError with every edit that cannot be understood."""
    data = copy.deepcopy(dict(printed))
    for key, value in changes.items():
        if not key.startswith(_DERIVED):
            _put(data, key, value)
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
