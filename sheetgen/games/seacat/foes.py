"""A foe's numbers."""

from sheetgen.core.foes import Boxes, FoeBlock

from .rules import SeacatRules
from .tables import FoeLevel, SeacatFoe


def numbers_of(rules: SeacatRules, foe: SeacatFoe) -> FoeLevel:
    """Those of its level, and its own where it has them."""
    own = {key: getattr(foe, key) for key in ("life", "defense", "morale", "bonus", "damage")}
    return rules.foe_levels[str(foe.level)].model_copy(
        update={key: value for key, value in own.items() if value is not None}
    )


def foe_block(rules: SeacatRules, foe: SeacatFoe) -> FoeBlock:
    numbers = numbers_of(rules, foe)
    shown = {
        "Level": str(foe.level),
        "Defense": str(numbers.defense),
        "Bonus": f"{numbers.bonus:+}",
        "Damage": str(numbers.damage),
        "Morale": str(numbers.morale),
    }
    return FoeBlock(shown, (Boxes("Life", numbers.life),))
