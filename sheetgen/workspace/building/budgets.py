"""A character's budgets, split between what was set and what the dice did with the rest."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.checking import ledger_of
from sheetgen.core.creation import Maker
from sheetgen.core.fields import Field
from sheetgen.core.nested import get_path, set_path
from sheetgen.core.ruleset import Budget

_NOTHING: dict[str, Any] = {"number": 0, "list": [], "ranks": {}}


@dataclass(frozen=True)
class Spending:
    budget: Budget
    by_hand: int

    @property
    def by_dice(self) -> int:
        return self.budget.spent - self.by_hand

    @property
    def left(self) -> int:
        """What there is still to set."""
        return self.budget.allowed - self.by_hand

    @property
    def excess(self) -> int:
        return max(self.budget.spent - self.budget.allowed, 0)


def spending_of(character: Character, maker: Maker) -> list[Spending]:
    def only_what_was_set(key: Field) -> Any:
        if key.kind in _NOTHING and (key.required or key.kind != "number"):
            return get_path(maker.given, key.path) or _NOTHING[key.kind]
        return None

    by_hand = {budget.what: budget.spent for budget in ledger_of(_changed(character, only_what_was_set))}
    by_hand |= character.ruleset.spent_by_hand(character.profile, maker.given, maker.choices)
    return [Spending(budget, min(by_hand.get(budget.what, 0), budget.spent)) for budget in ledger_of(character)]


def overspending(character: Character) -> int:
    return sum(Spending(budget, 0).excess for budget in ledger_of(character))


def with_lowest_scores(character: Character, given: Mapping[str, Any]) -> Character:
    """Wherever a score was left to the dice."""

    def lowest(key: Field) -> int | None:
        is_rolled = key.kind == "number" and key.required and get_path(given, key.path) is None
        return key.bounds[0] if is_rolled and key.bounds else None

    return _changed(character, lowest)


def _changed(character: Character, value_for: Callable[[Field], Any]) -> Character:
    """With new values for the keys that are chosen at creation. None leaves one as it is."""
    before, data = character.profile.model_dump(), character.profile.model_dump()
    for key in character.ruleset.fields.leaves():
        if not (key.about.recorded or key.path.startswith("now.")) and (value := value_for(key)) is not None:
            set_path(data, key.path, value)
    changed = {key: value for key, value in data.items() if value != before[key]}
    return replace(character, profile=character.profile.model_copy(update=changed))
