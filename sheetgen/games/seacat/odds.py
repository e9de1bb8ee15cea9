"""Exact chances of tests and of rolled stats."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from sheetgen.core.dice import Dice
from sheetgen.core.odds import OddsTable
from sheetgen.core.translator import Translator

from .rules import SeacatRules

Edge = Literal["plain", "advantage", "disadvantage"]


def _at_least(rules: SeacatRules, dice: Dice, needed: int, edge: Edge) -> Fraction:
    once = _tails(dice)[min(max(needed, dice.lowest), dice.highest + 1)]
    rolls = rules.tests.advantage_rolls
    return 1 - (1 - once) ** rolls if edge == "advantage" else once**rolls if edge == "disadvantage" else once


@lru_cache(maxsize=16)
def _tails(dice: Dice) -> dict[int, Fraction]:
    """The chance of each total or more, up to the first that is out of reach."""
    chances = dice.chances()
    tails = {dice.highest + 1: Fraction(0)}
    for total in range(dice.highest, dice.lowest - 1, -1):
        tails[total] = tails[total + 1] + chances.get(total, 0)
    return tails


def chance(rules: SeacatRules, modifier: int, target: int, edge: Edge = "plain") -> Fraction:
    """The chance that a test with this modifier comes out over the target."""
    return _at_least(rules, rules.tests.dice, target - modifier + 1, edge)


def score_chances(rules: SeacatRules, edge: Edge = "plain") -> dict[int, Fraction]:
    """The chance of each score for a rolled stat."""
    dice = rules.stat_roll.dice
    return {
        score: _at_least(rules, dice, low, edge) - _at_least(rules, dice, high + 1, edge)
        for score, (low, high) in rules.stat_roll.spans().items()
    }


def odds(rules: SeacatRules, _: Translator) -> list[OddsTable]:
    """Only the names of columns are printed on pages, and so translated."""
    targets = rules.targets.values()
    columns = [f"{_.value(target.name)} {target.number}" for target in targets]

    def rows(modifiers: Iterable[int], edge: Edge) -> dict[str, list[Fraction]]:
        return {f"+{add}": [chance(rules, add, target.number, edge) for target in targets] for add in modifiers}

    stats = range(rules.max_stat + 1)
    best_skill = max(level.bonus for level in rules.levels.values()) * rules.expertise.multiplier
    sums = range(rules.max_stat + best_skill + 1)
    dice, rolls = rules.tests.dice, rules.tests.advantage_rolls
    times = "twice" if rolls == 2 else f"{rolls} times"
    edges: tuple[Edge, ...] = ("plain", "advantage", "disadvantage")
    by_edge = [score_chances(rules, edge) for edge in edges]
    return [
        OddsTable(
            "skilled",
            "Tests with the skill, or needing none",
            "Stat + skill",
            columns,
            rows(sums, "plain"),
            f"{dice} plus the modifier must beat the target; a tie fails.",
        ),
        OddsTable(
            "unskilled",
            "Tests without a needed skill",
            "Stat",
            columns,
            rows(stats, "disadvantage"),
            f"Disadvantage: roll {dice} {times} and keep the lowest.",
        ),
        OddsTable(
            "advantage",
            "Tests with advantage, such as a Perfect Match",
            "Stat + skill",
            columns,
            rows(sums, "advantage"),
            f"Roll {dice} {times} and keep the highest.",
        ),
        OddsTable(
            "stat-roll",
            f"Rolling a stat with {rules.stat_roll.dice}",
            "Score",
            ["Plain", _("Advantage"), _("Disadvantage")],
            {str(score): [chances[score] for chances in by_edge] for score in by_edge[0]},
        ),
    ]
