"""Advice on the games' rules."""

from collections.abc import Callable

from sheetgen.core.problems import Problem

MESSAGES: dict[str, str | Callable[[Problem], str]] = {}

HINTS: dict[str, str | Callable[[Problem], str]] = {
    "now-above-max": "That is the key now.max.{path}.",
    "not-the-rolls": "They are under the key rolled.",
    "too-many-picks": "That is the key now.learned.",
    "life-above-full": "That is the key overrides.life.",
    "not-as-rolled": "That is under the key now.stats.",
    "scarred-rank": "They go under the key now.scars.",
    "too-many-points": "Or allow more with “overrides: {{{key}: {held}}}”.",
}


def other_method(problem: Problem) -> str:
    """How to choose the method that would allow a broken rule, in the kind of file that breaks it."""
    if (method := problem.values.get("other_method")) is None or problem.file is None:
        return ""
    if problem.cell:
        return f"Write {method} in a column headed Method."
    return f"Add “method: {method}”." if problem.line else ""
