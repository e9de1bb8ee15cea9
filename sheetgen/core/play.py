"""What a game needs to apply an event in play to a character."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.models import Model
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.streams import Stream


class TableDice:
    """The dice that were rolled at the table, in order, and then sheetgen's own."""

    def __init__(self, given: Sequence[int], stream: Stream) -> None:
        self.unused = list(given)
        self.rolled_here: list[int] = []
        self._stream = stream

    def die(self, sides: int) -> int:
        if not self.unused:
            self.rolled_here.append(self._stream.die(sides))
            return self.rolled_here[-1]
        face = self.unused.pop(0)
        if not 1 <= face <= sides:
            message = "the next die needed is a d{sides}, which cannot show {face}"
            raise SheetgenError(error("impossible-die", message, sides=sides, face=face))
        return face


@dataclass(frozen=True)
class Outcome:
    """The character's new `now`, a short line for its log, and anything that the referee should do next."""

    now: Model | None
    change: str
    advice: str = ""
    keys: Mapping[str, Any] = field(default_factory=dict)
    """New values for keys outside `now`."""


@dataclass(frozen=True)
class Verb:
    """`usage` names the arguments, as in "TRAIT N"; those in brackets are optional, and "…" takes the rest.

    `apply` is given the ruleset, the profile, the arguments as typed and the dice.
    """

    usage: str
    help: str
    apply: Callable[[Any, Any, Sequence[str], TableDice], Outcome]
