"""The numbered item slots of a sheet, which hold the weapon too."""

from collections.abc import Sequence

from sheetgen.core.translator import Translator
from sheetgen.core.words import fold

from .profile import Hero
from .rules import SeacatRules
from .weapons import slots_taken, weapon_in_hand


def slot_rows(rules: SeacatRules, hero: Hero, _: Translator) -> list[str]:
    """A line for each slot that is filled, so that the empty lines are the room that is left."""
    rows = []
    for item in filter(None, [weapon_apart(rules, hero), *hero.carried]):
        rows += [_.value(item), *[_continued(_)] * (slots_taken(rules, [item]) - 1)]
    return rows


def items_in(rows: Sequence[str], weapon: str, _: Translator) -> list[str]:
    """What the lines of a form hold besides `weapon`."""
    items = [row for row in rows if row and fold(row) != fold(_continued(_))]
    if weapon_row := next((row for row in items if fold(row) == fold(weapon)), None):
        items.remove(weapon_row)
    return items


def weapon_apart(rules: SeacatRules, hero: Hero) -> str:
    """The weapon, if it fills a slot and is not among the items."""
    weapon = weapon_in_hand(rules, hero)
    return weapon if slots_taken(rules, [weapon]) and fold(weapon) not in map(fold, hero.carried) else ""


def _continued(_: Translator) -> str:
    return _.pgettext("an item’s further slot", "(continued)")
