"""Exact chances in the 3D6 System."""

from fractions import Fraction
from math import comb

from sheetgen.core.odds import OddsTable, at_least

from .rules import KittenRules


def chance(rules: KittenRules, score: int, successes: int, dice: int | None = None) -> Fraction:
    """The chance of so many successes or more, by default on a plain roll."""
    sides = rules.tests.sides
    return at_least(successes, dice or rules.tests.dice, Fraction(min(score, sides), sides))


def odds_tables(rules: KittenRules) -> list[OddsTable]:
    tests = rules.tests
    rolls = {
        "tests": ("Plain roll", tests.dice),
        "advantage": ("With advantage", tests.advantage),
        "disadvantage": ("With disadvantage", tests.disadvantage),
    }
    titles = {key: f"{label} ({dice}d{tests.sides})" for key, (label, dice) in rolls.items()}
    difficulties = rules.difficulties.values()
    tables = [
        OddsTable(
            key,
            titles[key],
            "Ability",
            [row.name for row in difficulties],
            {
                str(score): [chance(rules, score, row.successes, dice) for row in difficulties]
                for score in range(rules.creation.min_score, rules.creation.max_score + 1)
            },
            f"Before any re-roll or {rules.furrendship.name}.",
        )
        for key, (_, dice) in rolls.items()
    ]
    boons = {titles[key]: [_alike(tests.boon_match, dice, tests.sides)] for key, (_, dice) in rolls.items()}
    return [*tables, OddsTable("boons", f"A boon: {tests.boon_match} dice alike", "Roll", ["Chance"], boons)]


def _alike(match: int, dice: int, sides: int) -> Fraction:
    """The chance that some face shows `match` times or more."""
    # misses[n] counts the ways for n dice to show only the faces so far, each too seldom.
    misses = [1] + [0] * dice
    for _ in range(sides):
        misses = [sum(comb(n, k) * misses[n - k] for k in range(min(match, n + 1))) for n in range(dice + 1)]
    return 1 - Fraction(misses[dice], sides**dice)
