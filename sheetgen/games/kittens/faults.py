"""Faults that both making and checking a character can meet. Making one refuses what checking only reports."""

from dataclasses import replace

from sheetgen.core.problems import Problem, SheetgenError, broken_rule
from sheetgen.core.words import suggest

from .rules import KittenRules, by_id, by_name


def refusal(fault: Problem) -> SheetgenError:
    return SheetgenError(replace(fault, severity="error"))


def score_out_of_range(rules: KittenRules, stat: str, score: int) -> Problem:
    return broken_rule(
        "out-of-range",
        "must be from {low} to {high}, but is {score}",
        field=f"stats.{stat}",
        hint="Move some points.",
        low=rules.creation.min_score,
        high=rules.creation.max_score,
        score=score,
    )


def unknown_childhood(rules: KittenRules, name: str) -> Problem:
    hint = suggest(name, by_name(rules.childhoods))
    return broken_rule(
        "unknown-childhood", "there is no childhood called {name:quoted}", field="childhood", hint=hint, name=name
    )


def unknown_tier(rules: KittenRules, name: str) -> Problem:
    hint = suggest(name, by_id(rules.tiers))
    return broken_rule("unknown-tier", "there is no tier called {name:quoted}", field="tier", hint=hint, name=name)


def tier_on_a_kitten() -> Problem:
    hint = "Remove it, or make this one an extra with the foe method."
    return broken_rule("tier-on-a-kitten", "only extras have a tier", field="tier", hint=hint)
