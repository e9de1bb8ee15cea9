"""House rules: changes that are merged into a game's rules data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from pydantic import ValidationError

from sheetgen.core.models import Rules
from sheetgen.core.nested import get_path, leaves
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.quoted_rules import dangling_quotes
from sheetgen.core.records import Record, Trail
from sheetgen.core.validation import reworded
from sheetgen.core.words import fold, listed, suggest

R = TypeVar("R", bound=Rules)


@dataclass(frozen=True)
class HouseRules:
    """One set of changes. A built-in one is a rule option; any other travels with the characters made under it."""

    name: str
    game: str
    rules: Mapping[str, Any]
    about: str = field(default="", compare=False)
    built_in: bool = False
    record: Record = field(default_factory=lambda: Record({}), compare=False, repr=False)
    """Where it was written. Trails start with "rules"."""
    stored: bool = field(default=False, compare=False)
    """It was found beside characters, and not in a file of its own."""
    notes: tuple[str, ...] = ()
    """Rules in words, for the handouts."""

    @property
    def as_given(self) -> "HouseRules":
        """Under its first name. A file that stores two versions of "Ours" calls the second "Ours (2)". A year stays."""
        return replace(self, name=re.sub(r" \(\d{1,3}\)$", "", self.name)) if self.stored else self

    def is_version_of(self, other: "HouseRules") -> bool:
        return fold(other.name) in (fold(self.name), fold(self.as_given.name))


def apply_house_rules(model: type[R], base: Mapping[str, Any], house_rules: Sequence[HouseRules]) -> R:
    """Merges each set into the data in turn, and validates the result whole."""
    data = dict(base)
    problems: list[Problem] = []
    for house in house_rules:
        data = _merged(data, house.rules, (), house, problems)
    try:
        rules = model.model_validate(data)
    except ValidationError as invalid:
        problems += [blamed(trail, problem, base, house_rules) for trail, problem in reworded(invalid)]
    else:
        # Characters that were stored with such a fault still open. It stops them only from being printed.
        if not all(house.stored or house.built_in for house in house_rules):
            problems += quote_problems(rules, house_rules)
    if problems:
        raise SheetgenError(problems)
    return rules


def quote_problems(rules: Rules, house_rules: Sequence[HouseRules]) -> list[Problem]:
    """Each `{a.path}` that leads nowhere, placed in the house rules that wrote it or took its value away."""
    if not house_rules:
        return []
    return [
        blamed(trail, problem, {}, house_rules) for trail, problem in dangling_quotes(rules.model_dump(mode="json"))
    ]


def _merged(
    base: Mapping[str, Any], changes: Mapping[str, Any], trail: Trail, house: HouseRules, problems: list[Problem]
) -> dict[str, Any]:
    """Maps merge, scalars and lists replace, and null removes."""
    result = dict(base)
    for raw_key, value in changes.items():
        key = str(raw_key)
        below = result.get(key)
        if value is None and key not in result:
            path = ".".join(map(str, (*trail, key)))
            hint = suggest(key, list(base))
            problem = error("nothing-to-remove", "there is nothing of that name to remove", field=path, hint=hint)
            problems.append(problem.at(house.record.locate(("rules", *trail, key))))
        elif value is None:
            del result[key]
        elif isinstance(value, Mapping):
            result[key] = _merged(below if isinstance(below, dict) else {}, value, (*trail, key), house, problems)
        elif value is not below:
            # As text, because pydantic would take true for the number 1.
            result[key] = str(value).lower() if isinstance(value, bool) else value
    if isinstance(base.get("origin"), str) and "origin" not in changes and not house.built_in and result != base:
        result["origin"] = "house"
    return result


def blamed(trail: Trail, problem: Problem, base: Mapping[str, Any], house_rules: Sequence[HouseRules]) -> Problem:
    """Places a fault in the last set of house rules that reaches furthest towards it."""
    if not house_rules:
        return problem

    def reach(house: HouseRules) -> int:
        paths = (".".join(map(str, trail[: length + 1])) for length in range(len(trail)))
        return sum(get_path(house.rules, path) is not None for path in paths)

    culprit = max(reversed(house_rules), key=reach)
    siblings = get_path(base, ".".join(map(str, trail[:-1]))) if len(trail) > 1 else base
    if trail and siblings and isinstance(siblings, dict) and trail[-1] not in siblings:
        deeper = [path for path in leaves(siblings) if path.endswith(f".{trail[-1]}")]
        hint = f"Did you mean {listed(deeper[:3], 'or')}?" if deeper else suggest(str(trail[-1]), list(siblings))
        problem = replace(problem, hint=hint)
    return problem.at(culprit.record.locate(("rules", *trail)))
