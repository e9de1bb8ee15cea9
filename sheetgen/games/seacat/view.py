"""A hero as its sheets show it."""

from collections.abc import Mapping
from typing import Any

from sheetgen.core.words import fold

from .derive import skill_bonuses, times_taken, usual_target
from .profile import Hero
from .rules import SeacatRules

_SKILLS_ON_A_TENT = 4


def view(rules: SeacatRules, hero: Hero, derived: Mapping[str, Any]) -> dict[str, Any]:
    rows = skill_rows(rules, hero, derived)
    names = list(times_taken(hero.all_skills))
    more = len(names) - _SKILLS_ON_A_TENT
    return {
        "current_level": hero.current_level,
        "bonus": signed(derived["bonus"]),
        "skill_rows": rows,
        "skill_line": ", ".join(
            f"{name}\N{NO-BREAK SPACE}{row['bonus']}" for name, row in zip(names, rows, strict=True)
        ),
        "skill_summary": ", ".join(names[:_SKILLS_ON_A_TENT]) + (f" and {more} more" if more > 0 else ""),
    }


def signed(value: Any) -> str:
    return f"{value:+}" if type(value) is int else str(value)


def skill_rows(rules: SeacatRules, hero: Hero, derived: Mapping[str, Any]) -> list[dict[str, str]]:
    """One row for each skill, however often it was taken."""
    bonuses = {row["name"]: row["bonus"] for row in skill_bonuses(rules, hero)}
    # An override may have put anything in place of the list.
    if isinstance(listed := derived["skill_bonuses"], list):
        bonuses |= {str(row.get("name")): row["bonus"] for row in listed if isinstance(row, dict) and "bonus" in row}
    first = set(map(fold, hero.skills))
    return [
        {"name": name + _tag(rules, times, fold(name) not in first), "bonus": signed(bonuses[name])}
        for name, times in times_taken(hero.all_skills).items()
    ]


def _tag(rules: SeacatRules, times: int, learned: bool) -> str:
    if times == rules.expertise.picks:
        return " (expert)"
    if times > 1:
        return f" \N{MULTIPLICATION SIGN}{times}"
    return " (learned)" if learned else ""


def reference(rules: SeacatRules) -> dict[str, Any]:
    spans = rules.stat_roll.spans().items()
    return {
        "usual_target": usual_target(rules).model_dump(mode="json"),
        "stat_rolls": {
            str(score): str(low) if low == high else f"{low}\N{EN DASH}{high}" for score, (low, high) in spans
        },
    }
