"""Pydantic's errors, reworded by type for people who do not program."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from sheetgen.core.problems import Problem, error
from sheetgen.core.records import Trail

_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "bool": "yes or no",
    "string": "text",
    "list": "a list",
    "tuple": "a list",
    "dict": "a map of keys and values",
    "model": "a map of keys and values",
}
_WORDING = {
    "missing": ("missing", "is missing"),
    "extra_forbidden": ("unknown-key", "is not a known key"),
    "value_error": ("invalid", "{error}"),
    "literal_error": ("unknown-choice", "must be {expected}"),
    "greater_than_equal": ("too-small", "must be {ge} or more"),
    "greater_than": ("too-small", "must be more than {gt}"),
    "less_than_equal": ("too-large", "must be {le} or less"),
    "less_than": ("too-large", "must be less than {lt}"),
    "too_short": ("too-few-entries", "needs {min_length} or more entries"),
    "too_long": ("too-many-entries", "can have at most {max_length} entries"),
    "string_too_long": ("too-long", "can have at most {max_length} letters"),
    "string_too_short": ("empty", "cannot be empty"),
}


def reworded(invalid: ValidationError) -> Iterator[tuple[Trail, Problem]]:
    """Each fault, with the keys that lead to it."""
    for fault in invalid.errors():
        trail = tuple(fault["loc"])
        yield trail, _problem(fault).within(field=".".join(map(str, trail)) or None)


def _problem(fault: Any) -> Problem:
    if fault["type"] in _WORDING:
        code, message = _WORDING[fault["type"]]
        return error(code, message, **{key: str(value) for key, value in fault.get("ctx", {}).items()})
    if kind := _EXPECTED.get(fault["type"].partition("_")[0]):
        return error("wrong-kind", "expected {kind}, but found {value:quoted}", kind=kind, value=fault["input"])
    return error("invalid", "cannot be {value:quoted}", value=fault["input"])
