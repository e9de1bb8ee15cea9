"""Worked examples for the handouts, which stay true under house rules."""

from itertools import cycle, islice, zip_longest
from typing import Any

from sheetgen.core.translator import Translator

from .rules import CatRules


def examples(rules: CatRules, _: Translator) -> dict[str, Any]:
    difficulties = list(rules.difficulties.values())
    task = difficulties[len(difficulties) // 2]
    failure = _roll(rules, task.evens - 1, 2)
    odd_dice = [face for face in failure["dice"] if face not in rules.risks.evens]
    attack, defence = _roll(rules, 3, 1), _roll(rules, 1, 2)
    return {
        "task": {"label": _.value(task.label), "evens": task.evens},
        "success": _roll(rules, task.evens + 1, 2) | {"style": rules.style.points_per_spare_even},
        "failure": failure | {"scars": min(odd_dice, default=0)},
        "fight": {
            "attack": attack,
            "defence": defence,
            "scars": (attack["evens"] - defence["evens"]) * rules.fighting.scars_per_even,
        },
    }


def _roll(rules: CatRules, evens: int, odds: int) -> dict[str, Any]:
    """Dice as they might fall, with so many of each kind."""
    odd_faces = [face for face in range(rules.risks.die_sides, 0, -1) if face not in rules.risks.evens]
    in_turn = zip_longest(islice(cycle(rules.risks.evens), evens), islice(cycle(odd_faces), odds))
    return {"dice": [face for pair in in_turn for face in pair if face is not None], "evens": evens}
