"""Exact chances of saves, fights, damage and new scores."""

from fractions import Fraction
from math import ceil
from typing import NamedTuple

from sheetgen.core.dice import Dice
from sheetgen.core.odds import OddsTable

from .rules import OddCatsRules

_MOST_FOE_COLUMNS = 8


class Round(NamedTuple):
    """Who deals damage in one round of a fight."""

    only_you: Fraction
    both: Fraction
    only_foe: Fraction


def save_chance(rules: OddCatsRules, score: int, advantage: bool = False) -> Fraction:
    sides = rules.saves.sides
    return 1 - Fraction(sides - min(max(score, 0), sides), sides) ** (rules.advantage.dice if advantage else 1)


def fight_round(rules: OddCatsRules, yours: int, foes: int, advantage: bool = False) -> Round:
    you_pass, foe_passes = save_chance(rules, yours, advantage), save_chance(rules, foes)
    only_you, only_foe = you_pass * (1 - foe_passes), foe_passes * (1 - you_pass)
    if rules.fight.mode == "contested":
        sides, dice = rules.saves.sides, rules.advantage.dice if advantage else 1
        passing_faces, wins, losses = min(foes, sides), 0, 0
        for roll in range(1, min(yours, sides) + 1):
            ways = (sides - roll + 1) ** dice - (sides - roll) ** dice
            tying_face = foes - (yours - roll)
            wins += ways * min(max(tying_face - 1, 0), passing_faces)
            losses += ways * (passing_faces - min(max(tying_face, 0), passing_faces))
        only_you += Fraction(wins, sides ** (dice + 1))
        only_foe += Fraction(losses, sides ** (dice + 1))
    return Round(only_you, 1 - only_you - only_foe, only_foe)


def tables(rules: OddCatsRules) -> list[OddsTable]:
    return [_saves(rules), *_fights(rules, False), *_fights(rules, True), _damage(rules), _new_scores(rules)]


def _saves(rules: OddCatsRules) -> OddsTable:
    scores = range(1, rules.saves.sides + 1)
    rows = {str(score): [save_chance(rules, score), save_chance(rules, score, True)] for score in scores}
    note = f"Roll the score or less on a d{rules.saves.sides}."
    return OddsTable("saves", "Passing a save", "Score", ["Plain", "Advantage"], rows, note)


def _fights(rules: OddCatsRules, advantage: bool) -> list[OddsTable]:
    dice = rules.creation.stat_dice
    scores = range(dice.lowest, dice.highest + 1)
    step = ceil(len(scores) / _MOST_FOE_COLUMNS)
    foes = sorted(range(dice.highest, dice.lowest - 1, -step))
    rounds = {str(yours): [fight_round(rules, yours, foe, advantage) for foe in foes] for yours in scores}
    hits = {label: [1 - each.only_foe for each in row] for label, row in rounds.items()}
    hurts = {label: [1 - each.only_you for each in row] for label, row in rounds.items()}
    columns, note = [f"Foe {foe}" for foe in foes], "In one round. Often both cats deal damage."
    suffix, when = ("-advantage", ", after a good hiss") if advantage else ("", "")
    return [
        OddsTable(f"you-hit{suffix}", f"You deal damage{when}", "Your score", columns, hits, note),
        OddsTable(f"foe-hits{suffix}", f"You take damage{when}", "Your score", columns, hurts, note),
    ]


def _reaching(dice: Dice, totals: range) -> list[Fraction]:
    chances = dice.chances()
    return [sum((chance for total, chance in chances.items() if total >= least), Fraction(0)) for least in totals]


def _damage(rules: OddCatsRules) -> OddsTable:
    damage, swarm = rules.damage, rules.swarm
    usual = [damage.dice_at(score) for score in sorted({0, *damage.bonus_at})]
    kinds = dict.fromkeys([damage.weak_dice, swarm.cornered_dice, *usual, damage.overwhelming_dice, swarm.dice])
    totals = range(1, max(dice.highest for dice in kinds) + 1)
    rows = dict(zip(map(str, totals), zip(*(_reaching(dice, totals) for dice in kinds), strict=True), strict=True))
    return OddsTable("damage", "Dealing this much or more", "Damage", list(map(str, kinds)), rows, "Before Armor.")


def _new_scores(rules: OddCatsRules) -> OddsTable:
    dice = rules.creation.stat_dice
    scores = range(dice.lowest, dice.highest + 1)
    rows = {str(score): [chance] for score, chance in zip(scores, _reaching(dice, scores), strict=True)}
    return OddsTable("attributes", f"Rolling an attribute on {dice}", "Score", ["This or more"], rows)
