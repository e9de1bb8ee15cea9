"""A character in the making. Unlike `roll`, it always comes to someone, with whatever is wrong listed beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.checking import check_character, ledger_of
from sheetgen.core.creation import Maker, prepare
from sheetgen.core.fields import Kind
from sheetgen.core.nested import bury, dig, merged
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.ruleset import Budget, Ruleset


@dataclass(frozen=True)
class Spending:
    """`by_hand` is the part of the budget that was chosen. The dice spend the rest."""

    budget: Budget
    by_hand: int


@dataclass(frozen=True)
class Sketch:
    character: Character
    problems: list[Problem]
    ledger: list[Spending]


def sketch(ruleset: Ruleset[Any, Any], seed: int | str, method: str, settings: Mapping[str, Any]) -> Sketch:
    """`settings` are by dotted path, as with `--set`."""
    problems: list[Problem] = []
    readable = {}
    for path, value in settings.items():
        try:
            prepare(ruleset, seed, method, {path: value})
            readable[path] = value
        except SheetgenError as error:
            problems += (replace(problem, field=path) for problem in error.problems)
    maker = prepare(ruleset, seed, method, readable)
    try:
        character = maker.make(1, judged=False)
    except SheetgenError as error:
        character, refusals = _despite_refusal(maker, readable, error)
        problems += refusals
        # The dice must not add to a debt.
        character = min(character, _at_least(character, maker.given, "number"), key=_overspending)
    told = {problem.field for problem in problems}
    problems += (replace(each, character=None) for each in check_character(character) if each.field not in told)
    return Sketch(character, problems, _ledger(character, maker.given))


def _despite_refusal(maker: Maker, settings: dict[str, Any], error: SheetgenError) -> tuple[Character, list[Problem]]:
    """Rolls around as many settings as go together, and then lays the others on top."""
    ruleset, kept = maker.ruleset, dict[str, Any]()
    character = Maker(ruleset, maker.seed, maker.method).make(1)
    problems = {problem.field: replace(problem, severity="rule") for problem in error.problems}
    for path, value in settings.items():
        try:
            character = prepare(ruleset, maker.seed, maker.method, kept | {path: value}).make(1, judged=False)
            kept[path] = value
        except SheetgenError as refusal:
            # A referee may allow a broken rule, but a choice about the dice that had no effect would mislead.
            if path in maker.choices:
                problems.pop(refusal.problems[0].field, None)
                problems[path] = replace(refusal.problems[0], field=path)
    try:
        return _overlaid(character, maker.given), list(problems.values())
    except ValueError:
        return character, list(error.problems)


def _overlaid(character: Character, given: Mapping[str, Any]) -> Character:
    data = merged(character.profile.model_dump(), given)
    return replace(character, profile=character.ruleset.profile_model.model_validate(data))


def _at_least(character: Character, given: Mapping[str, Any], *kinds: Kind) -> Character:
    """The character with the lowest scores, or the shortest lists, wherever those were left to the dice."""
    before, data = character.profile.model_dump(), character.profile.model_dump()
    for key in character.ruleset.fields.leaves():
        if key.kind not in kinds or key.about.recorded or key.path.startswith("now."):
            continue
        chosen = dig(given, key.path)
        if key.kind != "number":
            bury(data, key.path, chosen or ({} if key.kind == "ranks" else []))
        elif key.bounds and key.required and chosen is None:
            bury(data, key.path, key.bounds[0])
    changed = {key: value for key, value in data.items() if value != before[key]}
    return replace(character, profile=character.profile.model_copy(update=changed))


def _overspending(character: Character) -> int:
    return sum(max(budget.spent - budget.allowed, 0) for budget in ledger_of(character))


def _ledger(character: Character, given: Mapping[str, Any]) -> list[Spending]:
    bare = _at_least(character, given, "number", "list", "ranks")
    by_hand = {budget.what: budget.spent for budget in ledger_of(bare)}
    return [Spending(budget, by_hand.get(budget.what, budget.spent)) for budget in ledger_of(character)]
