"""The result of holding characters against the rules."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.checking import ledger_of
from sheetgen.core.problems import Problem
from sheetgen.games.catalogue import GameInfo


@dataclass(frozen=True)
class Report:
    """The characters that could be read, and every problem that was found."""

    characters: Sequence[Character]
    problems: Sequence[Problem]
    games: Sequence[GameInfo] = ()
    """Those whose own files were checked, and have no mistakes."""

    @property
    def ok(self) -> bool:
        """Whether there is nothing worse than notes."""
        return all(problem.severity == "note" for problem in self.problems)

    def to_dict(self) -> dict[str, Any]:
        """What `check --json` prints. Each character gains `derived` and `ledger`."""
        return {
            "ok": self.ok,
            "characters": [_described(character) for character in self.characters],
            "problems": [problem.to_dict() for problem in self.problems],
            **({"games": [{"id": game.id, "title": game.title} for game in self.games]} if self.games else {}),
        }


def _described(character: Character) -> dict[str, Any]:
    ledger = [asdict(budget) | {"text": str(budget)} for budget in ledger_of(character)]
    return character.to_dict() | {"derived": character.derived, "ledger": ledger}
