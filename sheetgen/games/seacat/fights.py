"""A fight played to its end by the printed rules, to learn how dangerous a foe is.

The heroes stand and fight, all strike the most hurt foe, and spend a hero die on Life as soon as they have lost half.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from sheetgen.core.dice import Dice
from sheetgen.core.foes import Fight
from sheetgen.core.streams import Stream

from .derive import attack, defense, life_limit, unless_overridden
from .foes import numbers_of
from .profile import Hero
from .rules import SeacatRules
from .tables import SeacatFoe
from .weapons import kind_of_attack, read_weapon

# Under house rules in which nobody can win, the party gives up.
_MOST_ROUNDS = 50


@dataclass
class _Fighter:
    """A hero in the fight. The numbers are those that it began with, and `drained` counts what its stats have lost."""

    stats: dict[str, int]
    full_life: int
    life: int
    defense: int
    attack_stat: str
    attack: int
    damage: Dice
    fatigue: int
    hero_dice: int
    drained: dict[str, int]

    def score(self, stat: str) -> int:
        return self.stats.get(stat, 0) - self.lost(stat)

    def lost(self, stat: str) -> int:
        return self.drained.get(stat, 0)


def _fighter(rules: SeacatRules, hero: Hero) -> _Fighter:
    blow, life = attack(rules, hero), life_limit(rules, hero)
    return _Fighter(
        stats=hero.current_stats,
        full_life=life,
        life=life,
        defense=unless_overridden(hero, "defense", defense(rules, hero)),
        attack_stat=kind_of_attack(rules, read_weapon(rules, blow.weapon)).stat,
        attack=unless_overridden(hero, "attack", blow.bonus),
        damage=blow.damage or rules.unarmed.damage,
        fatigue=hero.now.fatigue or 0,
        hero_dice=min(1, rules.hero_dice_held(hero.current_level)),
        drained={},
    )


class _Fight:
    def __init__(self, rules: SeacatRules, party: Sequence[Hero], foe: SeacatFoe, dice: Stream) -> None:
        self.rules, self.foe, self.dice = rules, foe, dice
        self.numbers = numbers_of(rules, foe)
        self.heroes = [_fighter(rules, hero) for hero in party]
        self.foe_lives = [self.numbers.life] * foe.count
        self.morale_tested = False

    def standing(self) -> list[_Fighter]:
        return [hero for hero in self.heroes if hero.life > 0 and hero.fatigue < len(self.rules.fatigue)]

    def play_round(self, first: bool) -> None:
        heroes, foes, initiative = self.standing(), len(self.foe_lives), self.rules.initiative
        ours = initiative.dice.roll(self.dice) + max(hero.score(initiative.stat) for hero in heroes)
        theirs = initiative.dice.roll(self.dice) + self.numbers.bonus
        if theirs > ours or (first and self.foe.ambush):
            self.foes_act(foes)
            self.heroes_act(self.standing())
        else:
            self.heroes_act(heroes)
            # On a tie both sides act at once, so a foe that has just fallen still strikes.
            self.foes_act(foes if theirs == ours else len(self.foe_lives))

    def heroes_act(self, heroes: Sequence[_Fighter]) -> None:
        for hero in heroes:
            weakened = hero.lost(hero.attack_stat)
            if self.foe_lives and self.test_roll(hero) + hero.attack - weakened > self.numbers.defense:
                self.hurt_foe(max(hero.damage.roll(self.dice) - weakened, 0))

    def test_roll(self, hero: _Fighter) -> int:
        tired = hero.fatigue and any(step.disadvantage for step in self.rules.fatigue_steps(hero.fatigue))
        rolls = self.rules.tests.advantage_rolls if tired else 1
        return min(self.rules.tests.dice.roll(self.dice) for _ in range(rolls))

    def hurt_foe(self, damage: int) -> None:
        self.foe_lives[0] -= damage
        if self.foe_lives[0] <= 0:
            del self.foe_lives[0]
        if not self.morale_tested and 2 * sum(self.foe_lives) <= self.numbers.life * self.foe.count:
            self.morale_tested = True
            if self.rules.morale.dice.roll(self.dice) > self.numbers.morale:
                self.foe_lives = []

    def foes_act(self, foes: int) -> None:
        self.foe_lives = [min(life + self.foe.mends, self.numbers.life) for life in self.foe_lives]
        for _ in range(foes * self.foe.attacks):
            if heroes := self.standing():
                hero = self.target(heroes)
                guard = hero.defense - hero.lost(self.rules.defense.stat)
                if self.rules.tests.dice.roll(self.dice) + self.numbers.bonus > guard:
                    self.hurt_hero(hero)

    def target(self, heroes: Sequence[_Fighter]) -> _Fighter:
        luck = self.rules.luck
        if self.foe.mindless and self.dice.die(luck.out_of) <= luck.attacked_first:
            return min(heroes, key=lambda hero: hero.score(luck.stat))
        return self.dice.pick(heroes)

    def hurt_hero(self, hero: _Fighter) -> None:
        damage = max(self.numbers.damage.roll(self.dice), 0)
        if damage > hero.life:
            hero.fatigue += 1
        hero.life = max(hero.life - damage, 0)
        if hero.hero_dice and 2 * hero.life <= hero.full_life:
            hero.hero_dice -= 1
            hero.life = min(hero.life + self.rules.hero_dice.dice.roll(self.dice), hero.full_life)
        stat = self.foe.drains
        if stat is None or stat not in hero.stats:
            return
        if hero.score(stat):
            hero.drained[stat] = hero.lost(stat) + 1
        else:
            hero.fatigue += 1


def _health(rules: SeacatRules, heroes: Sequence[_Fighter]) -> float:
    """Their Life, and what their hero dice would heal on average."""
    die = rules.hero_dice.dice
    return sum(hero.life + hero.hero_dice * (die.lowest + die.highest) / 2 for hero in heroes)


def fight(rules: SeacatRules, party: Sequence[Hero], foe: SeacatFoe, dice: Stream) -> Fight:
    played = _Fight(rules, party, foe, dice)
    rounds, full = 0, _health(rules, played.heroes)
    while played.foe_lives and played.standing() and rounds < _MOST_ROUNDS:
        rounds += 1
        played.play_round(first=rounds == 1)
    left = _health(rules, played.standing())
    return Fight(won=left > 0 and not played.foe_lives, rounds=rounds, harm=1 - left / max(full, 1))
