"""Problems as the command line words them. Only here does advice name flags and commands.

Each module has two tables by code, of templates that are filled in with the problem's values and `file`: `MESSAGES`
replace the message, and `HINTS` follow the problem's own hint. An entry may also be a function of the problem.
"""

from collections.abc import Callable
from dataclasses import replace

from sheetgen.cli.advice import events, files, games, printing
from sheetgen.core.problems import Problem
from sheetgen.core.words import filled_in

_MESSAGES = {**events.MESSAGES, **files.MESSAGES, **games.MESSAGES, **printing.MESSAGES}
_HINTS = {**events.HINTS, **files.HINTS, **games.HINTS, **printing.HINTS}


def advised(problem: Problem) -> Problem:
    message = _worded(_MESSAGES.get(problem.code), problem) or problem.message
    hints = [problem.hint, _worded(_HINTS.get(problem.code), problem), games.other_method(problem)]
    return replace(problem, message=message, hint=" ".join(filter(None, hints)) or None)


def _worded(entry: str | Callable[[Problem], str] | None, problem: Problem) -> str:
    if callable(entry):
        return entry(problem)
    return filled_in(entry, {"file": problem.file, **problem.values}) if entry else ""
