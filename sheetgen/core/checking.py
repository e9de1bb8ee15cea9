"""Holding a character against the rules of its game."""

from collections.abc import Iterator
from dataclasses import replace

from sheetgen.core.character import Character
from sheetgen.core.nested import leaves
from sheetgen.core.problems import Problem, Severity
from sheetgen.core.ruleset import Budget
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


def _rule_problems(character: Character) -> list[Problem]:
    ruleset, profile = character.ruleset, character.profile
    problems = list(ruleset.check(profile, method_of(character)))
    broken = [index for index, problem in enumerate(problems) if problem.severity == "rule"]
    if broken and profile.method is None:
        for method in list(ruleset.methods)[1:]:
            if all(problem.severity == "note" for problem in ruleset.check(profile, method)):
                first = problems[broken[0]]
                hint = f"{first.hint or ''} The {method} method would allow this: add “method: {method}”."
                problems[broken[0]] = replace(first, hint=hint.strip())
                break
    return problems


def _unknown_names(character: Character) -> Iterator[Problem]:
    ruleset, profile = character.ruleset, character.profile
    if profile.method is not None and profile.method not in ruleset.methods:
        hint = suggest(profile.method, list(ruleset.methods))
        yield Problem(f"{ruleset.title} has no method {quoted(profile.method)}", field="method", hint=hint)
    if profile.overrides:
        derived = leaves(ruleset.derive(profile))
        for path in leaves(profile.overrides):
            if path not in derived:
                hint = suggest(path, list(derived))
                yield Problem(f"{quoted(path)} is not a derived value", field="overrides", hint=hint)


def _unknown_looks(character: Character) -> Iterator[Problem]:
    """Never an error, since another release may draw other features, and a PDF cannot be corrected."""
    profile, features = character.profile, character.ruleset.looks.features
    if not isinstance(profile.portrait, dict):
        return
    severity: Severity = "rule" if profile.version in (None, VERSION) else "note"
    for feature, option in profile.portrait.items():
        if feature not in features:
            hint = suggest(feature, list(features))
            yield Problem(f"portraits have no feature {quoted(feature)}", severity, "portrait", hint)
        elif option not in features[feature]:
            hint = suggest(option, list(features[feature]))
            yield Problem(f"there is no {feature} called {quoted(option)}", severity, "portrait", hint)
