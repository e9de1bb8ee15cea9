"""What a hero fights with, and what a load weighs."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from sheetgen.core.dice import Dice
from sheetgen.core.words import fold

from .profile import Hero
from .rules import SeacatRules
from .tables import KindOfAttack, Weapon

# German sheets write a d8 as W8, so their players do too.
_DAMAGE = re.compile(r"\b\d{0,2}[dw]\d{1,3}(?:\s*[+-]\s*\d{1,3})?\b", re.IGNORECASE)
_RANGED = re.compile(r"\b(?:ranged|thrown)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Attack:
    """`damage` includes the bonus. It is None for a weapon whose die nobody has said."""

    weapon: str
    bonus: int
    damage: Dice | None


def read_weapon(rules: SeacatRules, text: str) -> Weapon | None:
    """The weapon that some words describe: "Bow", "Horn bow", "Ray gun d8 ranged"."""
    if listed := rules.weapon_list.get(fold(text)):
        return listed
    words = re.findall(r"\w+", _RANGED.sub(" ", _DAMAGE.sub(" ", text)))
    listed = rules.weapon_list.get(fold("".join(words[-2:]))) or rules.weapon_list.get(fold("".join(words[-1:])))
    damage = listed.damage if listed else None
    if stated := _DAMAGE.search(text):
        with suppress(ValueError):
            damage = Dice.parse(stated[0].lower().replace("w", "d"))
    if damage is None:
        return None
    usual = listed or Weapon(name=" ".join(words) or text, damage=str(damage))
    return usual.model_copy(update={"damage": damage, "ranged": usual.ranged or bool(_RANGED.search(text))})


def weapon_in_hand(rules: SeacatRules, hero: Hero) -> str:
    """The hero's weapon, or else the first item that is a listed weapon, or else bare hands."""
    if chosen := hero.now.weapon or hero.weapon:
        return chosen
    carried = (item for item in hero.carried if not _DAMAGE.search(item) and read_weapon(rules, item))
    return next(carried, rules.unarmed.name)


def put_away(rules: SeacatRules, hero: Hero, item: str) -> Hero:
    """If the item is the weapon that the hero chose, the hero with bare hands and that among its items."""
    weapon = hero.now.weapon or hero.weapon
    if not weapon or fold(weapon) != fold(item) or weapon == rules.unarmed.name:
        return hero
    unarmed = hero.model_copy(update={"now": hero.now.model_copy(update={"weapon": rules.unarmed.name})})
    return unarmed if weapon in unarmed.carried else unarmed.model_copy(update={"taken": [*hero.taken, weapon]})


def kind_of_attack(rules: SeacatRules, weapon: Weapon | None) -> KindOfAttack:
    return rules.attacks.ranged if weapon and weapon.ranged else rules.attacks.melee


def skills_for(rules: SeacatRules, weapon: Weapon, skills: Iterable[str]) -> list[str]:
    """Those of the skills that add to an attack with this weapon."""
    fitting = {*map(fold, kind_of_attack(rules, weapon).skills), fold(weapon.name)}
    return [skill for skill in skills if fitting & {fold(skill), *map(fold, skill.split())}]


def attack_of(rules: SeacatRules, hero: Hero, bonuses: Mapping[str, int]) -> Attack:
    """`bonuses` are those of the hero's skills, by name."""
    name = weapon_in_hand(rules, hero)
    weapon = read_weapon(rules, name)
    bonus = hero.current_stats.get(kind_of_attack(rules, weapon).stat, 0)
    if weapon is None:
        return Attack(name, bonus, None)
    bonus += max((bonuses[skill] for skill in skills_for(rules, weapon, bonuses)), default=0)
    return Attack(name, bonus, replace(weapon.damage, bonus=weapon.damage.bonus + bonus))


def slots_taken(rules: SeacatRules, items: Iterable[str]) -> int:
    """An item takes one slot, unless it is a weapon or armor that takes another number."""
    armor = {fold(row.name): row for row in rules.armor.values()}
    rows = (armor.get(fold(item)) or read_weapon(rules, item) for item in items)
    return sum(row.slots if row else 1 for row in rows)


def load_of(rules: SeacatRules, hero: Hero) -> int:
    """The slots that the hero's items and weapon take. A weapon that is also among the items counts once."""
    weapon = weapon_in_hand(rules, hero)
    listed_too = fold(weapon) in map(fold, hero.carried)
    return slots_taken(rules, hero.carried if listed_too else [*hero.carried, weapon])
