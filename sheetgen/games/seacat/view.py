"""A hero in the shapes that its sheets show."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from sheetgen.core.translator import Translator

from .derive import skill_bonuses, times_taken
from .foes import is_foe
from .profile import Hero
from .rules import SeacatRules
from .slots import slot_rows
from .tables import Weapon
from .weapons import weapon_in_hand

_SKILLS_ON_A_TENT = 3
_SKILLS_LISTED_SINGLY = 4


def view(rules: SeacatRules, hero: Hero, derived: Mapping[str, Any], _: Translator) -> dict[str, Any]:
    """The boxes for present scores are left for pencil, and `last` has what was recorded, to print small beside them.

    `scores` and `life_score` are for small layouts: the full value, or "now/full" where damage has lowered it.
    """
    rows = _skill_rows(rules, hero, derived, _)
    weapon, full_stats = weapon_in_hand(rules, hero), hero.full_stats
    damaged = {key: score for key, score in hero.now.stats.items() if score < full_stats[key]}
    shown = {
        "current_level": hero.current_level,
        "bonus": _signed(derived["bonus"]),
        "stats": full_stats,
        "now": hero.now.model_dump(mode="json") | {"stats": {}, "life": None},
        "last": {"stats": damaged, "life": hero.now.life},
        "armor": hero.current_armor or None,
        "weapon": weapon,
        "slot_rows": slot_rows(rules, hero, _),
        "attack": _signed(derived["attack"]),
        "scores": {key: _out_of(damaged.get(key), full) for key, full in full_stats.items()},
        "life_score": _out_of(hero.now.life, derived["life"]),
        "skill_rows": rows,
        "skill_groups": _skills_in_brief(rows, _),
        "skill_lines": _skills_in_brief(rows, _),
        "skill_summary": _first_skills(hero, _),
        "variants": {
            "tent": "player" if hero.player else "",
            "card": "notes" if hero.notes else "",
            "half": "veteran" if len(rows) > _SKILLS_LISTED_SINGLY else "",
        },
        "study_rows": [{"name": name, "successes": count} for name, count in hero.now.studying.items()],
    }
    if is_foe(rules, hero) and weapon == rules.unarmed.name and not {"attack", "damage"} & set(hero.overrides):
        # A monster's teeth are in its notes, and bare hands would contradict them.
        shown |= {"weapon": None, "attack": None, "derived": {**derived, "damage": None}}
    return shown


def _signed(value: Any) -> str:
    return f"{value:+}" if type(value) is int else str(value)


def _out_of(now: int | None, full: Any) -> str:
    return str(full) if now in (None, full) else f"{now}/{full}"


def _skill_rows(rules: SeacatRules, hero: Hero, derived: Mapping[str, Any], _: Translator) -> list[dict[str, Any]]:
    """One row for each skill, however often it was taken. `rank` says in words what `expert` marks."""
    bonuses = {row["name"]: row["bonus"] for row in skill_bonuses(rules, hero)}
    # An override may have put anything in place of the list.
    if isinstance(listed := derived["skill_bonuses"], list):
        bonuses |= {str(row.get("name")): row["bonus"] for row in listed if isinstance(row, dict) and "bonus" in row}
    picks = rules.expertise.picks
    return [
        {
            "name": _.value(name) if times in (1, picks) else f"{_.value(name)} \N{MULTIPLICATION SIGN}{times}",
            "rank": _("(expert)") if times >= picks else None,
            "bonus": _signed(bonuses[name]),
            "expert": times >= picks,
        }
        for name, times in times_taken(hero.all_skills).items()
    ]


def _first_skills(hero: Hero, _: Translator) -> str:
    names = [_.value(name) for name in times_taken(hero.all_skills)]
    first, more = ", ".join(names[:_SKILLS_ON_A_TENT]), len(names) - _SKILLS_ON_A_TENT
    return _("{skills} and {count} more", skills=first, count=more) if more > 0 else first


def _skills_in_brief(rows: Sequence[Mapping[str, Any]], _: Translator) -> list[str]:
    """Each skill with its bonus. A veteran's many skills are gathered by bonus."""
    if len(rows) <= _SKILLS_LISTED_SINGLY:
        return [f"{row['name']} {row['bonus']}" for row in rows]
    groups: dict[str, list[str]] = {}
    for row in sorted(rows, key=lambda row: not row["expert"]):
        groups.setdefault(row["bonus"], []).append(row["name"])
    return [
        _("{skills}: {bonus} each", skills=", ".join(names), bonus=bonus) if names[1:] else f"{names[0]} {bonus}"
        for bonus, names in groups.items()
    ]


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}\N{EN DASH}{high}"


def _bonus_bands(rules: SeacatRules) -> list[dict[str, Any]]:
    """Each run of levels that share a bonus."""
    runs = [(bonus, list(levels)) for bonus, levels in groupby(range(rules.max_level + 1), rules.bonus)]
    return [{"bonus": bonus, "levels": _span(levels[0], levels[-1])} for bonus, levels in runs]


def _weapons_by_damage(rules: SeacatRules, _: Translator) -> list[dict[str, Any]]:
    """The rows of the table of weapons, from the weakest."""
    weapons = sorted(
        (rules.unarmed, *rules.weapons.values()), key=lambda weapon: weapon.damage.lowest + weapon.damage.highest
    )
    rows: dict[str, list[Weapon]] = {}
    for weapon in weapons:
        rows.setdefault(str(weapon.damage), []).append(weapon)
    return [
        {
            "damage": _.dice(damage),
            "weapons": [weapon.model_dump(mode="json") | {"name": _.value(weapon.name)} for weapon in alike],
        }
        for damage, alike in rows.items()
    ]


def reference(rules: SeacatRules, _: Translator) -> dict[str, Any]:
    return {
        "stat_rolls": {str(score): _span(*rolls) for score, rolls in rules.stat_roll.spans().items()},
        "bonus_bands": _bonus_bands(rules),
        "weapons_by_damage": _weapons_by_damage(rules, _),
        "fight_stats": {
            "melee": _.value(rules.stat_name(rules.attacks.melee.stat)),
            "ranged": _.value(rules.stat_name(rules.attacks.ranged.stat)),
            "initiative": _.value(rules.stat_name(rules.initiative.stat)),
        },
    }
