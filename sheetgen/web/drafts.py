"""A character in the making. Unlike `roll`, it always comes to someone, with whatever is wrong listed beside them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.checking import check_character
from sheetgen.core.creation import Maker, prepare
from sheetgen.core.nested import merged
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.web.budgets import Spending, overspending, spending_of, with_lowest_scores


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
        except SheetgenError as raised:
            problems += (replace(problem, field=path) for problem in raised.problems)
    maker = prepare(ruleset, seed, method, readable)
    try:
        character = maker.make(1, judged=False)
    except SheetgenError as raised:
        character, refusals = _despite_refusal(maker, readable, raised)
        problems += refusals
        # The dice must not add to a debt.
        character = min(character, with_lowest_scores(character, maker.given), key=overspending)
    told = {problem.field for problem in problems}
    problems += (replace(each, character=None) for each in check_character(character) if each.field not in told)
    return Sketch(character, problems, spending_of(character, maker))


def _despite_refusal(maker: Maker, settings: dict[str, Any], raised: SheetgenError) -> tuple[Character, list[Problem]]:
    """Rolls around as many settings as go together, and then lays the others on top."""
    ruleset, kept = maker.ruleset, dict[str, Any]()
    character = Maker(ruleset, maker.seed, maker.method).make(1)
    problems = {problem.field: replace(problem, severity="rule") for problem in raised.problems}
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
        return character, list(raised.problems)


def _overlaid(character: Character, given: Mapping[str, Any]) -> Character:
    data = merged(character.profile.model_dump(), given)
    return replace(character, profile=character.ruleset.profile_model.model_validate(data))
