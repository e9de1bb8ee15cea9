"""The exact chances of risks and fights."""

from fractions import Fraction
from functools import cache
from math import ceil

from sheetgen.core.odds import OddsTable, at_least, exactly, percent
from sheetgen.core.translator import Translator
from sheetgen.core.words import counted

from .rules import CatRules


def _even(rules: CatRules) -> Fraction:
    return Fraction(len(rules.risks.evens), rules.risks.die_sides)


def chance_of_success(rules: CatRules, dice: int, evens: int) -> Fraction:
    return at_least(evens, dice, _even(rules))


def chances(rules: CatRules, dice: int, _: Translator) -> dict[str, str]:
    """A pool's chance at each difficulty, as printed."""
    faces, sides = len(rules.risks.evens), rules.risks.die_sides
    return {key: _.percent(_percent(row.evens, dice, faces, sides)) for key, row in rules.difficulties.items()}


@cache
def _percent(evens: int, dice: int, faces: int, sides: int) -> str:
    return percent(at_least(evens, dice, Fraction(faces, sides)))


def chance_to_scar(rules: CatRules, attack: int, defence: int, scars: int = 1) -> Fraction:
    """The chance that one attack deals so many scars or more."""
    even, margin = _even(rules), ceil(scars / rules.fighting.scars_per_even)
    ways = (
        exactly(parried, defence, even) * at_least(parried + margin, attack, even) for parried in range(defence + 1)
    )
    return sum(ways, Fraction(0))


def tables(rules: CatRules, _: Translator) -> list[OddsTable]:
    """Only the title and columns of the first are printed on a page."""
    difficulties = rules.difficulties.values()
    risks = OddsTable(
        "risks",
        _("Succeeding at a risk"),
        "Dice",
        [_.value(difficulty.label) for difficulty in difficulties],
        {
            str(dice): [chance_of_success(rules, dice, difficulty.evens) for difficulty in difficulties]
            for dice in range(1, rules.odds.max_pool + 1)
        },
        "; ".join(f"{difficulty.label} needs {counted(difficulty.evens, 'even')}" for difficulty in difficulties) + ".",
    )
    drop = rules.scars.per_rank
    return [
        risks,
        _fights(rules, "fights", "Scarring the defender", 1),
        _fights(rules, "rank-drops", f"Dealing {counted(drop, 'scar')} or more in one attack", drop),
    ]


def _fights(rules: CatRules, table_id: str, title: str, scars: int) -> OddsTable:
    pools = range(1, rules.odds.max_fight_pool + 1)
    rows = {str(attack): [chance_to_scar(rules, attack, defence, scars) for defence in pools] for attack in pools}
    note = "Columns are the defender's dice. A tie deals no scars."
    return OddsTable(table_id, title, "Attacker's dice", [str(defence) for defence in pools], rows, note)
