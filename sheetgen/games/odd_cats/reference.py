"""What cards and handouts work out from the rules."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.table_dice import table_die
from sheetgen.core.translator import Translator

from .injuries import (
    condition_in_a_sentence,
    improvement_in_brief,
    improvement_now,
    sub_roll_results,
    what_happens_later,
)
from .rules import HP, Injury, OddCatsRules, Score, Steps

_MOST_MOTIVES = 20


def reference(rules: OddCatsRules, names: Sequence[str], _: Translator) -> dict[str, Any]:
    """`scores` has each attribute and then HP, with the keys of their slots. Pictures go by English names."""
    stats = [
        {"key": key, "max": f"stats.{key}", "now": f"now.stats.{key}", "dice": _.dice(rules.creation.stat_dice)}
        | _score(stat, _)
        for key, stat in rules.stats.items()
    ]
    hp = {"key": HP, "max": HP, "now": f"now.{HP}", "dice": _.dice(rules.creation.hp_dice)}
    motive_count = min(len(rules.flavour.motives), _MOST_MOTIVES)
    return {
        "scores": [*stats, hp | _score(rules.hp, _)],
        "fight_stats": _.listed((_.value(rules.label(key)) for key in rules.fight.stats), "or"),
        "damage_steps": _steps_in_words(rules, rules.damage, "+", _),
        "armor_steps": _steps_in_words(rules, rules.armor, "", _),
        "damage_dice": {score: _.dice(rules.damage.dice_at(score)) for score in sorted(rules.damage.bonus_at)},
        "armor_values": dict(sorted(rules.armor.bonus_at.items())),
        "injuries": [_injury(rules, row, injury, _) for row, injury in sorted(rules.injuries.items())],
        "conditions": {
            key: {"in_a_sentence": condition_in_a_sentence(condition, _), "picture": condition.name}
            for key, condition in rules.conditions.items()
        },
        "gift_pictures": {key: gift.name for key, gift in rules.gifts.items()},
        "gift_die": table_die(len(rules.gifts), _),
        "motive_count": motive_count,
        "motive_die": table_die(motive_count, _),
        "names": names,
    }


def _score(score: Score, _: Translator) -> dict[str, str | None]:
    return {"label": _.value(score.label), "name": _.value(score.name), "about": _.value(score.about)}


def _injury(rules: OddCatsRules, row: int, injury: Injury, _: Translator) -> dict[str, Any]:
    sub_roll = injury.sub_roll and {
        "label": _.value(injury.sub_roll.label),
        "die": _.dice(f"d{len(injury.sub_roll.faces)}"),
        "results": sub_roll_results(rules, injury.sub_roll, _),
    }
    return injury.model_dump(include={"origin", "footnote", "condition"}) | {
        "row": row,
        "name": _.value(injury.name),
        "effect": _.value(injury.effect),
        "picture": injury.name,
        "sub_roll": sub_roll,
        "dice": injury.improvement and _.dice(injury.improvement.dice),
        "now": improvement_now(rules, injury, _),
        "later": what_happens_later(rules, injury, _),
        "brief": improvement_in_brief(rules, injury, _),
    }


def _steps_in_words(rules: OddCatsRules, steps: Steps, sign: str, _: Translator) -> str:
    """Such as "+1 at STR 13, +2 at 16"."""
    stat = _.value(rules.label(steps.stat))
    return ", ".join(
        _("{bonus} at {score}", bonus=f"{sign}{steps.bonus_at[score]}", score=score if place else f"{stat} {score}")
        for place, score in enumerate(sorted(steps.bonus_at))
    )
