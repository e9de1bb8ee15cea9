"""A foe's numbers, and telling a foe from a hero."""

from sheetgen.core.foes import Boxes, FoeBlock
from sheetgen.core.translator import Translator
from sheetgen.core.words import match

from .profile import Hero
from .rules import SeacatRules
from .tables import FoeLevel, SeacatFoe

FOE = "foe"


def is_foe(rules: SeacatRules, hero: Hero) -> bool:
    """Whether a character is the referee's: by its method, or if it has no method or player, by a foe's name."""
    if hero.method or hero.player:
        return hero.method == FOE
    return match(hero.name, {foe.name: foe.aliases for foe in rules.foes.values()}) is not None


def numbers_of(rules: SeacatRules, foe: SeacatFoe) -> FoeLevel:
    """Those of its level, and its own where it has them."""
    own = {key: getattr(foe, key) for key in ("life", "defense", "morale", "bonus", "damage")}
    return rules.foe_levels[str(foe.level)].model_copy(
        update={key: value for key, value in own.items() if value is not None}
    )


def foe_block(rules: SeacatRules, foe: SeacatFoe, _: Translator) -> FoeBlock:
    numbers = numbers_of(rules, foe)
    shown = {
        _("Defense"): str(numbers.defense),
        _("Bonus"): f"{numbers.bonus:+}",
        _("Damage"): _.dice(numbers.damage),
        _("Morale"): str(numbers.morale),
    }
    return FoeBlock(shown, (Boxes(_("Life"), numbers.life),))
