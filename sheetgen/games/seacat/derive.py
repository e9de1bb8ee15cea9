"""The values that follow from a hero."""

import math
import re
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from sheetgen.core.nested import leaves
from sheetgen.core.words import fold

from .profile import Hero
from .rules import SeacatRules
from .weapons import Attack, attack_of


def times_taken(skills: Iterable[str]) -> dict[str, int]:
    """How often each skill was taken, under its first spelling."""
    spellings: dict[str, str] = {}
    taken: dict[str, int] = {}
    for skill in skills:
        name = spellings.setdefault(fold(skill), skill)
        taken[name] = taken.get(name, 0) + 1
    return taken


def unless_overridden(hero: Hero, key: str, usual: int) -> int:
    value = hero.overrides.get(key)
    return value if type(value) is int else usual


def level_life(rules: SeacatRules, hero: Hero) -> int:
    return rules.life.base + rules.life.per_level * hero.current_level


def life_limit(rules: SeacatRules, hero: Hero) -> int:
    """The most Life that the hero can have at its present fatigue."""
    life = max(unless_overridden(hero, "life", level_life(rules, hero)), 0)
    for step in rules.fatigue_steps(hero.now.fatigue or 0):
        life = math.ceil(Fraction(life, step.life_divisor))
    return life


def _usual_bonuses(rules: SeacatRules, hero: Hero) -> dict[str, int]:
    bonus = unless_overridden(hero, "bonus", rules.bonus(hero.current_level))
    return {
        fold(name): bonus * (rules.expertise.multiplier if times >= rules.expertise.picks else 1)
        for name, times in times_taken(hero.all_skills).items()
    }


def skill_bonuses(rules: SeacatRules, hero: Hero) -> list[dict[str, Any]]:
    """`overrides.bonus_in.SKILL` changes one skill, and leaves the others to rise with the level."""
    own = {
        fold(path.removeprefix("bonus_in.")): value
        for path, value in leaves(hero.overrides).items()
        if path.startswith("bonus_in.")
    }
    usual = _usual_bonuses(rules, hero)
    return [
        {"name": name, "bonus": own.get(fold(name), usual[fold(name)]), "expert": times >= rules.expertise.picks}
        for name, times in times_taken(hero.all_skills).items()
    ]


def without_thousands_marks(typed: str) -> str:
    """Experience is printed as "1,500", "1.500" or "1 500", so players type it so."""
    return re.sub(r"\D", "", typed) if re.fullmatch(r"\s*\d{1,3}([,.\s]\d{3})+\s*", typed) else typed


def experience(rules: SeacatRules, hero: Hero) -> int:
    """A hero with none recorded has just enough for its level."""
    if hero.now.experience is not None:
        return hero.now.experience
    return rules.experience_for(hero.current_level) or 0


def defense(rules: SeacatRules, hero: Hero) -> int:
    return rules.defense.base + hero.current_stats.get(rules.defense.stat, 0) + hero.current_armor


def attack(rules: SeacatRules, hero: Hero) -> Attack:
    bonuses = {row["name"]: row["bonus"] for row in skill_bonuses(rules, hero) if type(row["bonus"]) is int}
    return attack_of(rules, hero, bonuses)


def derive(rules: SeacatRules, hero: Hero) -> dict[str, Any]:
    stats, bonus = hero.current_stats, rules.bonus(hero.current_level)
    blow = attack(rules, hero)
    return {
        "bonus": bonus,
        "life": level_life(rules, hero),
        "life_limit": life_limit(rules, hero),
        "defense": defense(rules, hero),
        "attack": blow.bonus,
        "damage": str(blow.damage or ""),
        "item_slots": rules.item_slots.base + stats.get(rules.item_slots.stat, 0),
        "skill_bonuses": skill_bonuses(rules, hero),
        "bonus_in": _usual_bonuses(rules, hero),
    }
