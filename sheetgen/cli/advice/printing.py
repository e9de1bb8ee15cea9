"""Advice on pages and their options."""

import re
from collections.abc import Callable

from sheetgen.core.problems import Problem


def _as_typed(option: str) -> str:
    """ "layout=half" is typed as --layout half. What is not the name of an option, such as "a deck", stays."""
    if option == "from_file":
        return "--from"
    named = re.fullmatch(r"([a-z_]+)(?:=(.+))?", option)
    return f"--{named[1].replace('_', '-')} {named[2] or ''}".strip() if named else option


def _clash(problem: Problem) -> str:
    first, second = _as_typed(problem.values["first"]), _as_typed(problem.values["second"])
    return f"{first} cannot be combined with {second}: {problem.values['why']}"


MESSAGES: dict[str, str | Callable[[Problem], str]] = {"options-clash": _clash}

HINTS: dict[str, str | Callable[[Problem], str]] = {
    "card-too-full": "The sizes are --card-size poker, tarot and index.",
    "too-many-sheets": "Or add --split, for a PDF each.",
    **dict.fromkeys(
        ("no-pango", "pango-incomplete", "pango-unusable"),
        "Or write HTML (-o NAME.html) and print that from a browser.",
    ),
}
