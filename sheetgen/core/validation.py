"""Pydantic's errors, reworded by type for people who do not program."""

from collections.abc import Iterator
from typing import Any

from pydantic import ValidationError

from sheetgen.core.problems import Problem
from sheetgen.core.records import Trail
from sheetgen.core.words import quoted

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
    "missing": "is missing",
    "extra_forbidden": "is not a known key",
    "value_error": "{error}",
    "literal_error": "must be {expected}",
    "greater_than_equal": "must be {ge} or more",
    "greater_than": "must be more than {gt}",
    "less_than_equal": "must be {le} or less",
    "less_than": "must be less than {lt}",
    "too_short": "needs {min_length} or more entries",
    "too_long": "can have at most {max_length} entries",
    "string_too_short": "cannot be empty",
}


def reworded(error: ValidationError) -> Iterator[tuple[Trail, Problem]]:
    """Each fault, with the keys that lead to it."""
    for fault in error.errors():
        trail = tuple(fault["loc"])
        yield trail, Problem(_message(fault), field=".".join(map(str, trail)) or None)


def _message(fault: Any) -> str:
    if wording := _WORDING.get(fault["type"]):
        return wording.format(**fault.get("ctx", {}))
    if expected := _EXPECTED.get(fault["type"].partition("_")[0]):
        return f"expected {expected}, but found {quoted(fault['input'])}"
    return f"cannot be {quoted(fault['input'])}"
