"""A fight between a party and a foe, played to its end by the printed rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.core.dice import Dice, DieSource
from sheetgen.core.foes import Fight

from .profile import OddCat
from .rules import OddCatsFoe, OddCatsRules

# House rules can give Armor that no die gets through. Such a fight counts as lost.
_MOST_ROUNDS = 50


@dataclass(eq=False, slots=True)
class Fighter:
    """Damage and Armor follow the current scores, unless they are stated."""

    stats: dict[str, int]
    hp: int
    damage: Dice | None = None
    armor: int | None = None
    big: bool = False
    effect: str | None = None
    advantage: bool = False
    out: bool = False


Side = Sequence[Fighter]


def fight(rules: OddCatsRules, party: Sequence[OddCat], foe: OddCatsFoe, dice: DieSource) -> Fight:
    """Every cat hisses first, and nobody runs. A scar changes nothing until the fight is over."""
    cats = [Fighter(cat.current_stats, cat.current_hp) for cat in party]
    foes = [
        Fighter(foe.scores(rules), foe.hp, foe.damage, foe.armor, foe.big, foe.effect, foe.effect == "ambush")
        for _ in range(foe.count)
    ]
    for cat in cats:
        cat.advantage = dice.die(rules.saves.sides) <= cat.stats[rules.fight.hiss_stat]
    stamina, rounds = _stamina(rules, cats), 0
    while standing(cats) and standing(foes) and rounds < _MOST_ROUNDS:
        play_round(rules, standing(cats), standing(foes), dice)
        rounds += 1
    won = bool(standing(cats)) and not standing(foes)
    return Fight(won, rounds, harm=1 - _stamina(rules, cats) / max(stamina, 1))


def standing(side: Side) -> list[Fighter]:
    return [fighter for fighter in side if not fighter.out]


def _stamina(rules: OddCatsRules, side: Side) -> int:
    return sum(fighter.hp + fighter.stats[rules.critical.stat] for fighter in standing(side))


def play_round(rules: OddCatsRules, cats: Side, foes: Side, dice: DieSource) -> None:
    """Both sides roll their damage before either takes any."""
    cat_hitters, foe_hitters = who_hits(rules, cats, foes, dice)
    blows = [
        (hitters[0], max(die.roll(dice) for die in _damage_dice(rules, hitters, side, others)), others)
        for hitters, side, others in ((cat_hitters, cats, foes), (foe_hitters, foes, cats))
        if hitters
    ]
    for hitter, damage, others in blows:
        for target in _targets(hitter, others, dice, spread=others is cats):
            take_hit(rules, target, damage, dice, through_armor=hitter.effect == "pierce")


def who_hits(rules: OddCatsRules, cats: Side, foes: Side, dice: DieSource) -> tuple[Side, Side]:
    cat_passes, foe_passes = _passes(rules, cats, dice), _passes(rules, foes, dice)
    if not cat_passes and not foe_passes:
        return cats, foes
    if cat_passes and foe_passes and rules.fight.mode == "contested":
        cat_gap, foe_gap = min(cat_passes.values()), min(foe_passes.values())
        return list(cat_passes) if cat_gap <= foe_gap else [], list(foe_passes) if foe_gap <= cat_gap else []
    return list(cat_passes), list(foe_passes)


def _passes(rules: OddCatsRules, side: Side, dice: DieSource) -> dict[Fighter, int]:
    """Those who pass a save with their better score, and by how much."""
    gaps = {}
    for fighter in side:
        roll = min(dice.die(rules.saves.sides) for _ in range(rules.advantage.dice if fighter.advantage else 1))
        gaps[fighter] = max(fighter.stats[key] for key in rules.fight.stats) - roll
        fighter.advantage = False
    return {fighter: gap for fighter, gap in gaps.items() if gap >= 0}


def _damage_dice(rules: OddCatsRules, hitters: Side, side: Side, others: Side) -> list[Dice]:
    if _swarms(rules, side, others):
        return [rules.swarm.dice]
    if _swarms(rules, others, side):
        return [rules.swarm.cornered_dice]
    return [hitter.damage or rules.damage.dice_at(hitter.stats[rules.damage.stat]) for hitter in hitters]


def _swarms(rules: OddCatsRules, side: Side, others: Side) -> bool:
    return len(side) >= rules.swarm.size and len(others) == 1 and not others[0].big


def _targets(hitter: Fighter, others: Side, dice: DieSource, spread: bool) -> Side:
    """Players finish one foe before the next. A referee spreads the hits about."""
    first = dice.die(len(others)) - 1 if spread else 0
    in_turn = [*others[first:], *others[:first]]
    return in_turn[: 2 if hitter.effect == "sweep" else 1]


def take_hit(rules: OddCatsRules, target: Fighter, roll: int, dice: DieSource, through_armor: bool = False) -> None:
    armor = rules.armor.bonus(target.stats[rules.armor.stat]) if target.armor is None else target.armor
    damage = roll if through_armor else max(roll - armor, 0)
    beyond_hp = damage - target.hp
    target.hp = max(target.hp - damage, 0)
    if beyond_hp > 0:
        score = target.stats[rules.critical.stat] = max(target.stats[rules.critical.stat] - beyond_hp, 0)
        target.out = dice.die(rules.saves.sides) > score
