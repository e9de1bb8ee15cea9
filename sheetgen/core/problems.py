"""What is wrong, and where."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from typing import Literal

Severity = Literal["error", "rule", "note"]


@dataclass(frozen=True, slots=True)
class Place:
    """A position in a user's file. Lines count from 1; a cell reads like "B4"."""

    file: str | None = None
    line: int | None = None
    cell: str | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """An `error` stops the work, a `rule` is a broken game rule, and a `note` is only worth knowing."""

    message: str
    severity: Severity = "error"
    field: str | None = None
    hint: str | None = None
    character: str | None = None
    file: str | None = None
    line: int | None = None
    cell: str | None = None

    def at(self, place: Place, character: str | None = None) -> Problem:
        """The same problem, located."""
        return replace(self, file=place.file, line=place.line, cell=place.cell, character=character or self.character)

    def to_dict(self) -> dict[str, str | int | None]:
        return asdict(self)

    def __str__(self) -> str:
        position = f"cell {self.cell}" if self.cell else f"line {self.line}" if self.line else None
        where = ", ".join(part for part in (self.file, position) if part)
        text = ": ".join(part for part in (where, self.character, self.field, self.message) if part)
        if not self.hint:
            return text
        return f"{text} {self.hint}" if text.endswith((".", "?")) else f"{text}. {self.hint}"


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
