"""What cards and handouts work out from the rules."""

from typing import Any

from .injuries import improvement_in_brief, improvement_now, sub_roll_results, what_happens_later
from .rules import HP, Injury, OddCatsRules, Steps


def reference(rules: OddCatsRules) -> dict[str, Any]:
    """`scores` has each attribute and then HP, with the keys of their slots."""
    stats = [
        {"key": key, "max": f"stats.{key}", "now": f"now.stats.{key}", "dice": str(rules.creation.stat_dice)}
        | stat.model_dump(include={"label", "name", "about"})
        for key, stat in rules.stats.items()
    ]
    hp = {"key": HP, "max": HP, "now": f"now.{HP}", "dice": str(rules.creation.hp_dice)}
    return {
        "scores": [*stats, hp | rules.hp.model_dump(include={"label", "name", "about"})],
        "damage_steps": _steps_in_words(rules, rules.damage, "+"),
        "armor_steps": _steps_in_words(rules, rules.armor, ""),
        "damage_dice": {score: str(rules.damage.dice_at(score)) for score in sorted(rules.damage.bonus_at)},
        "armor_values": dict(sorted(rules.armor.bonus_at.items())),
        "injuries": [_injury(rules, row, injury) for row, injury in sorted(rules.injuries.items())],
    }


def _injury(rules: OddCatsRules, row: int, injury: Injury) -> dict[str, Any]:
    sub_roll = injury.sub_roll and {
        "label": injury.sub_roll.label,
        "die": f"d{len(injury.sub_roll.faces)}",
        "results": sub_roll_results(rules, injury.sub_roll),
    }
    return injury.model_dump(include={"name", "effect", "origin", "footnote", "condition"}) | {
        "row": row,
        "sub_roll": sub_roll,
        "dice": injury.improvement and str(injury.improvement.dice),
        "now": improvement_now(rules, injury),
        "later": what_happens_later(rules, injury),
        "brief": improvement_in_brief(rules, injury),
    }


def _steps_in_words(rules: OddCatsRules, steps: Steps, sign: str) -> str:
    """Such as "+1 at STR 13, +2 at 16"."""
    return ", ".join(
        f"{sign}{steps.bonus_at[score]} at {'' if place else rules.label(steps.stat) + ' '}{score}"
        for place, score in enumerate(sorted(steps.bonus_at))
    )
