"""A foe's numbers, and a fight against it played to its end by the printed rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.core.foes import Boxes, Fight, FoeBlock
from sheetgen.core.streams import Stream
from sheetgen.core.translator import Translator

from .derive import present_ranks
from .profile import CatProfile
from .rules import CatFoe, CatRules

_ATTACKING, _DEFENDING = ("claws", "fangs"), ("coat", "legs")
_LONGEST = 40
"""The rounds after which the cats give up on a foe that they cannot beat."""


def scars_to_beat(rules: CatRules, foe: CatFoe) -> int:
    """One with too few dice to begin with still has to lose one."""
    return max(foe.dice - rules.beating.fewest_dice + 1, 1) * rules.beating.scars_per_die


def attacks_of(rules: CatRules, foe: CatFoe) -> int:
    return foe.attacks or rules.fighting.attacks_per_round


def foe_block(rules: CatRules, foe: CatFoe, _: Translator) -> FoeBlock:
    per_die = rules.beating.scars_per_die
    numbers = {_("Dice"): str(foe.dice), _("Attacks"): str(attacks_of(rules, foe))}
    if foe.mends:
        numbers[_("Heals")] = _("{scars} a round", scars=foe.mends)
    numbers[_("Loses a die")] = _.ngettext("every {count} scar", "every {count} scars", per_die)
    return FoeBlock(numbers, (Boxes(_("Scars"), scars_to_beat(rules, foe), group=per_die),))


@dataclass
class _Fighter:
    attack: int
    defence_rank: int
    """How far down the ladder its defending trait began the fight."""
    scars: int = 0
    """Taken in this fight, all on the defending trait."""


def _fighter(rules: CatRules, cat: CatProfile) -> _Fighter:
    """It attacks with the better of Claws and Fangs, and defends with the better of Coat and Legs."""
    steps = {trait: rules.steps[rank] for trait, rank in present_ranks(rules, cat).items()}

    def best(traits: Sequence[str]) -> int:
        return min((steps[trait] for trait in traits if trait in steps), default=min(steps.values()))

    return _Fighter(rules.ranks[rules.ladder[best(_ATTACKING)]].dice, best(_DEFENDING))


def _defence(rules: CatRules, cat: _Fighter) -> int:
    step = min(cat.defence_rank + cat.scars // rules.scars.per_rank, len(rules.ladder) - 1)
    return rules.ranks[rules.ladder[step]].dice


def fight(rules: CatRules, party: Sequence[CatProfile], foe: CatFoe, dice: Stream) -> Fight:
    """Nobody uses a reputation, a trick, style, a life or a move. The cats go first, and gang up on one foe."""
    beaten_at, gives_up_at = scars_to_beat(rules, foe), rules.giving_up.scars
    even = len(rules.risks.evens) / rules.risks.die_sides

    def scars_dealt(attack: int, defence: int) -> int:
        lead = sum(dice.chance(even) for _ in range(attack)) - sum(dice.chance(even) for _ in range(defence))
        return max(lead, 0) * rules.fighting.scars_per_even

    def dice_left(scars: int) -> int:
        return foe.dice - scars // rules.beating.scars_per_die

    cats = [_fighter(rules, cat) for cat in party]
    standing, foe_scars, rounds = list(cats), [0] * foe.count, 0
    while standing and foe_scars and rounds < _LONGEST:
        rounds += 1
        for cat in standing * rules.fighting.attacks_per_round:
            if foe_scars:
                foe_scars[0] += scars_dealt(cat.attack, dice_left(foe_scars[0]))
                if foe_scars[0] >= beaten_at:
                    del foe_scars[0]
        for scars in foe_scars * attacks_of(rules, foe):
            if standing:
                target = dice.pick(standing)
                target.scars += scars_dealt(dice_left(scars), _defence(rules, target))
                standing = [cat for cat in standing if cat.scars < gives_up_at]
        foe_scars = [max(scars - foe.mends, 0) for scars in foe_scars]
    harm = sum(min(cat.scars, gives_up_at) for cat in cats) / (gives_up_at * len(cats))
    return Fight(won=not foe_scars, rounds=rounds, harm=harm)
