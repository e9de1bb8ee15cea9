"""Holding a character against the rules of its game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.nested import leaves
from sheetgen.core.problems import Problem, broken_rule, error, note
from sheetgen.core.ruleset import Budget, Ruleset
from sheetgen.core.version import VERSION
from sheetgen.core.words import quoted, suggest


def method_of(character: Character) -> str:
    methods, method = character.ruleset.methods, character.profile.method
    return method if method and method in methods else next(iter(methods))


def ledger_of(character: Character) -> list[Budget]:
    return list(character.ruleset.ledger(character.profile, method_of(character)))


def check_character(character: Character) -> list[Problem]:
    """Everything wrong with a character, each problem placed in its file."""
    problems = [*_rule_problems(character), *_unknown_names(character), *_unknown_looks(character)]
    return [problem.at(character.source.locate(problem.field), character.name) for problem in problems]


def unknown_method(ruleset: Ruleset[Any, Any], method: str) -> Problem:
    hint = suggest(method, list(ruleset.methods))
    return error("unknown-method", "{game} has no method {method:quoted}", game=ruleset.title, method=method, hint=hint)


def _rule_problems(character: Character) -> list[Problem]:
    ruleset, profile = character.ruleset, character.profile
    problems = list(ruleset.check(profile, method_of(character)))
    broken = [index for index, problem in enumerate(problems) if problem.severity == "rule"]
    if broken and profile.method is None:
        for method in list(ruleset.methods)[1:]:
            if all(problem.severity == "note" for problem in ruleset.check(profile, method)):
                first = problems[broken[0]]
                hint = f"{first.hint or ''} The method {quoted(method)} would allow this.".strip()
                problems[broken[0]] = replace(first, hint=hint, values={**first.values, "other_method": method})
                break
    return problems


def _unknown_names(character: Character) -> Iterator[Problem]:
    ruleset, profile = character.ruleset, character.profile
    if profile.method is not None and profile.method not in ruleset.methods:
        yield replace(unknown_method(ruleset, profile.method), field="method")
    if profile.overrides:
        derived = leaves(ruleset.derive(profile))
        for path in leaves(profile.overrides):
            if path not in derived:
                hint = suggest(path, list(derived))
                yield error(
                    "not-derived", "{key:quoted} is not a derived value", key=path, field="overrides", hint=hint
                )


def _unknown_looks(character: Character) -> Iterator[Problem]:
    """Never an error, since another release may draw other features, and a PDF cannot be corrected."""
    profile, features = character.profile, character.ruleset.looks.features
    if not isinstance(profile.portrait, dict):
        return
    report = broken_rule if profile.version in (None, VERSION) else note
    for feature, option in profile.portrait.items():
        if feature not in features:
            hint = suggest(feature, list(features))
            message = "portraits have no feature {feature:quoted}"
            yield report("unknown-feature", message, feature=feature, field="portrait", hint=hint)
        elif option not in features[feature]:
            hint = suggest(option, list(features[feature]))
            message = "there is no {feature} called {option:quoted}"
            yield report("unknown-look", message, feature=feature, option=option, field="portrait", hint=hint)
