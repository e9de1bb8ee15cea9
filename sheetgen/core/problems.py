"""What is wrong, and where. A problem is data: a code, its values and its place."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Literal

from sheetgen.core.words import filled_in

Severity = Literal["error", "rule", "note"]


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a user's file. Lines count from 1; a cell reads like "B4"."""

    file: str | None = None
    line: int | None = None
    cell: str | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """An `error` stops the work, a `rule` is a broken game rule, and a `note` is only worth knowing.

    Make one with `error`, `broken_rule` or `note`. Logic goes by `code` and `values`, never by the words. Those name
    no flag or button: each front end adds its own advice, by code.
    """

    message: str
    severity: Severity = "error"
    field: str | None = None
    hint: str | None = None
    character: str | None = None
    file: str | None = None
    line: int | None = None
    cell: str | None = None
    code: str = "other"
    values: Mapping[str, Any] = dataclasses.field(default_factory=dict, compare=False)

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.cell)

    def at(self, place: Place, character: str | None = None) -> Problem:
        """The same problem, located."""
        return replace(self, file=place.file, line=place.line, cell=place.cell, character=character or self.character)

    def within(self, place: Place | None = None, field: str | None = None, character: str | None = None) -> Problem:
        """The same problem, with whichever of these it does not know yet."""
        known = replace(self, field=self.field or field, character=self.character or character)
        return known if self.file or place is None else known.at(place)

    def to_dict(self) -> dict[str, str | int | None]:
        return {key.name: getattr(self, key.name) for key in dataclasses.fields(self) if key.name != "values"}

    def __str__(self) -> str:
        position = f"cell {self.cell}" if self.cell else f"line {self.line}" if self.line else None
        where = ", ".join(part for part in (self.file, position) if part)
        text = ": ".join(part for part in (where, self.character, self.field, self.message) if part)
        if not self.hint:
            return text
        return f"{text} {self.hint}" if text.endswith((".", "?")) else f"{text}. {self.hint}"


def error(
    code: str,
    message: str,
    /,
    *,
    field: str | None = None,
    hint: str | None = None,
    file: str | None = None,
    **values: Any,
) -> Problem:
    """`message` is a literal template for `filled_in`, such as "has no verb {verb:quoted}". `hint` is plain text."""
    return Problem(filled_in(message, values), "error", field, hint, file=file, code=code, values=values)


def broken_rule(code: str, message: str, /, **details: Any) -> Problem:
    """Takes what `error` does."""
    return replace(error(code, message, **details), severity="rule")


def note(code: str, message: str, /, **details: Any) -> Problem:
    """Takes what `error` does."""
    return replace(error(code, message, **details), severity="note")


class SheetgenError(Exception):
    """Bad input, or a page that cannot be printed faithfully. `problems` lists everything that was found."""

    def __init__(self, problems: str | Problem | Iterable[Problem], hint: str | None = None) -> None:
        if isinstance(problems, str):
            problems = Problem(problems, hint=hint)
        self.problems = (problems,) if isinstance(problems, Problem) else tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(SheetgenError):
    """An unknown name or value for an option, or options that cannot be honoured together."""


class SheetgenWarning(UserWarning):
    """The work was done, but the user should know this."""


def raise_errors(problems: Iterable[Problem]) -> None:
    """Stops at errors, and lets broken rules and notes pass."""
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise SheetgenError(errors)


@contextmanager
def collecting(
    problems: list[Problem], place: Place | None = None, field: str | None = None, character: str | None = None
) -> Iterator[None]:
    """Adds what is raised inside to `problems`, saying where it happened, so that the work can go on."""
    try:
        yield
    except SheetgenError as raised:
        problems += [problem.within(place, field, character) for problem in raised.problems]


@contextmanager
def locating(place: Place | None = None, field: str | None = None, character: str | None = None) -> Iterator[None]:
    """Raises again what is raised inside, saying where it happened. That makes it bad input, never bad usage."""
    try:
        yield
    except SheetgenError as raised:
        raise SheetgenError(problem.within(place, field, character) for problem in raised.problems) from None
