"""A hero in the shapes that its sheets show."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from sheetgen.core.odds import percent

from .derive import skill_bonuses, times_taken
from .odds import chance
from .profile import Hero
from .rules import SeacatRules
from .tables import Target

_SKILLS_ON_A_TENT = 3
_LINES_ON_A_CARD = 4


def view(rules: SeacatRules, hero: Hero, derived: Mapping[str, Any]) -> dict[str, Any]:
    """`scores` and `life_score` are for small layouts: the full value, or "now/full" where play has changed it."""
    rows = _skill_rows(rules, hero, derived)
    groups = _skill_groups(rows)
    names = list(times_taken(hero.all_skills))
    bonus = derived["bonus"] if type(derived["bonus"]) is int else rules.bonus(hero.current_level)
    more = len(names) - _SKILLS_ON_A_TENT
    return {
        "current_level": hero.current_level,
        "bonus": _signed(derived["bonus"]),
        "armor": hero.armor or None,
        "scores": {key: _out_of(hero.now.stats.get(key), full) for key, full in hero.stats.items()},
        "life_score": _out_of(hero.now.life, derived["life"]),
        "chances": {key: _chances(rules, score, bonus) for key, score in hero.current_stats.items()},
        "skill_rows": rows,
        "skill_groups": groups,
        "skill_lines": groups if len(rows) > _LINES_ON_A_CARD else [f"{row['bonus']} {row['name']}" for row in rows],
        "skill_summary": ", ".join(names[:_SKILLS_ON_A_TENT]) + (f" and {more} more" if more > 0 else ""),
    }


def _signed(value: Any) -> str:
    return f"{value:+}" if type(value) is int else str(value)


def _out_of(now: int | None, full: Any) -> str:
    return str(full) if now in (None, full) else f"{now}/{full}"


def _usual_target(rules: SeacatRules) -> Target:
    """The target that a hero's printed chances are for: the moderate one, or else the middle one."""
    return rules.targets.get("moderate") or list(rules.targets.values())[len(rules.targets) // 2]


def _chances(rules: SeacatRules, score: int, bonus: int) -> dict[str, str]:
    target = _usual_target(rules).number
    return {
        "skilled": percent(chance(rules, score + bonus, target)),
        "plain": percent(chance(rules, score, target)),
        "unskilled": percent(chance(rules, score, target, "disadvantage")),
    }


def _skill_rows(rules: SeacatRules, hero: Hero, derived: Mapping[str, Any]) -> list[dict[str, Any]]:
    """One row for each skill, however often it was taken. `rank` says in words what `expert` marks."""
    bonuses = {row["name"]: row["bonus"] for row in skill_bonuses(rules, hero)}
    # An override may have put anything in place of the list.
    if isinstance(listed := derived["skill_bonuses"], list):
        bonuses |= {str(row.get("name")): row["bonus"] for row in listed if isinstance(row, dict) and "bonus" in row}
    picks = rules.expertise.picks
    return [
        {
            "name": name if times in (1, picks) else f"{name} \N{MULTIPLICATION SIGN}{times}",
            "rank": "(expert)" if times >= picks else None,
            "bonus": _signed(bonuses[name]),
            "expert": times >= picks,
        }
        for name, times in times_taken(hero.all_skills).items()
    ]


def _skill_groups(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """The skills at their shortest: each bonus once, then all that have it."""
    groups: dict[str, list[str]] = {}
    for row in sorted(rows, key=lambda row: not row["expert"]):
        groups.setdefault(row["bonus"], []).append(row["name"])
    return [f"{bonus} {', '.join(names)}" for bonus, names in groups.items()]


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}\N{EN DASH}{high}"


def _bonus_bands(rules: SeacatRules) -> list[dict[str, Any]]:
    """Each run of levels that share a bonus."""
    runs = [(bonus, list(levels)) for bonus, levels in groupby(range(rules.max_level + 1), rules.bonus)]
    return [{"bonus": bonus, "levels": _span(levels[0], levels[-1])} for bonus, levels in runs]


def reference(rules: SeacatRules) -> dict[str, Any]:
    return {
        "usual_target": _usual_target(rules).model_dump(mode="json"),
        "stat_rolls": {str(score): _span(*rolls) for score, rolls in rules.stat_roll.spans().items()},
        "bonus_bands": _bonus_bands(rules),
    }
