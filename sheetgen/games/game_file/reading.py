"""Reading a game, with all of its mistakes at once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

from pydantic import ValidationError

from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.records import Record, Trail
from sheetgen.core.validation import reworded

from .faults import faults_of
from .model import GameFile
from .spelling import dotted, respelled

MOST_VALUES = 20_000
_MOST_PROBLEMS = 100
_HINTS = {
    "missing": "Add it.",
    "too-many-entries": "Leave some out.",
    "too-few-entries": "Add some.",
    "too-long": "Shorten it.",
    "unknown-choice": "Choose one of those.",
}
_LOOK_IT_UP = "“Game files” in the manual has an example."


def read_game(record: Record, problems: list[Problem]) -> GameFile:
    """Adds each mistake to `problems`. Faulty parts are left out of the result, so that the rest can be checked."""
    if next(islice(_values_in(record.data), MOST_VALUES, None), False):
        message, hint = "has more values than the limit of {most:,} for a game", "Use fewer or shorter tables."
        raise SheetgenError(error("too-many-values", message, most=MOST_VALUES, hint=hint).at(record.place))
    record = respelled(record, problems)
    game, invalid, left_out = _sound_part(dict(record.data))
    between = (fault for fault in faults_of(game) if not _follows_from(*fault, left_out))
    told = {problem.field for problem in problems if problem.code == "empty"}
    for trail, problem in [*invalid, *islice(between, _MOST_PROBLEMS)]:
        if not told & {dotted(trail), dotted(trail[:-1])}:
            hint = problem.hint or _HINTS.get(problem.code, _LOOK_IT_UP)
            problems.append(replace(problem, field=dotted(trail), hint=hint).at(record.locate(trail)))
    return game


def in_order(problems: list[Problem]) -> list[Problem]:
    return sorted(dict.fromkeys(problems), key=lambda problem: problem.line or 0)[:_MOST_PROBLEMS]


def _values_in(data: Any) -> Iterator[bool]:
    """One at a time, since a few YAML aliases can stand for millions."""
    yield True
    for inner in data.values() if isinstance(data, dict) else data if isinstance(data, list) else ():
        yield from _values_in(inner)


def _sound_part(data: dict[str, Any]) -> tuple[GameFile, list[tuple[Trail, Problem]], set[Trail]]:
    """The game without its invalid parts, what was wrong with those, and where they were.

    Leaving a part out can make the one around it invalid. That goes too, but is no further mistake.
    """
    mistakes: list[tuple[Trail, Problem]] = []
    left_out: set[Trail] = set()
    while True:
        try:
            return GameFile.model_validate(data), mistakes, left_out
        except ValidationError as invalid:
            faults = list(reworded(invalid))
        mistakes = mistakes or faults
        # From the end, so that no index shifts before it is used.
        left_out |= {_leave_out(data, trail) for trail in dict.fromkeys(trail for trail, _ in reversed(faults))}


def _leave_out(data: dict[str, Any], trail: Trail) -> Trail:
    """Removes a value or, if it is missing, what should hold it. Returns the trail of whichever went."""
    if trail[0] in ("id", "title"):
        data[str(trail[0])] = "game"
        return trail[:1]
    holder: Any = data
    depth = 0
    while depth + 1 < len(trail) and _has(holder, trail[depth]) and _has(holder[trail[depth]], trail[depth + 1]):
        holder, depth = holder[trail[depth]], depth + 1
    if trail[0] == "tables" and depth == 3:
        # A row that went would leave a gap in its table.
        holder[trail[depth]] = f"Row {trail[depth]}"[:60]
    elif _has(holder, trail[depth]):
        del holder[trail[depth]]
    return trail[: depth + 1]


def _has(holder: Any, key: str | int) -> bool:
    return key in holder if isinstance(holder, dict) else isinstance(holder, list) and key in range(len(holder))


def _follows_from(trail: Trail, problem: Problem, left_out: set[Trail]) -> bool:
    """Whether a fault is only the result of leaving something out."""
    name, sections = str(problem.values.get("name")), {gone[0] for gone in left_out if len(gone) < 3}
    match problem.code:
        case "unknown-table":
            return bool(left_out & {("tables",), ("tables", name)})
        case "unknown-name" if name.startswith("items."):
            return any("items" in gone or gone[0] == "tables" for gone in left_out)
        case "unknown-name":
            return any(left_out & {(section,), (section, name)} for section in ("scores", "numbers", "derived"))
        case "range-without-roll":
            return (*trail, "roll") in left_out
        case "no-scores" | "values-and-scores" | "unspendable" | "too-wide":
            return "scores" in sections or any(gone[:2] == trail for gone in left_out)
        case "empty-game":
            return bool(sections & {"scores", "numbers", "picks"})
    return False
