"""A Catfight played to its end by the printed rules, to find out how dangerous a foe is.

Everyone attacks with their best ability, and the Kittens all go for the weakest foe. A Kitten who is poor at this kind
of Catfight hinders or helps. One who is nearly out defends, or with claws out tries to flee.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sheetgen.core.dice import DieSource
from sheetgen.core.foes import Fight

from .derive import ceiling, items_of
from .foes import catfight_of, heart_of, skills_of
from .profile import Kitten
from .rules import KittenRules
from .tables import KittenFoe, Rolled

# House rules can leave both sides unable to do harm. The Kittens then give up.
_MOST_TURNS = 30


@dataclass
class Fighter:
    scores: dict[str, int]
    skills: set[str]
    heart: int
    furrendship: int = 0
    rerolls: int = 0
    helped: bool = False
    hindered: bool = False
    blocking: int = 0
    """Enemy successes that it will still cancel this turn."""
    fled: bool = False

    @property
    def is_in(self) -> bool:
        return self.heart > 0 and not self.fled

    def best(self, stats: Iterable[str] = ()) -> int:
        """Its highest score among these abilities, or among all if none is named."""
        return max([self.scores[stat] for stat in stats] or self.scores.values())


class Catfight:
    def __init__(self, rules: KittenRules, party: Sequence[Kitten], foe: KittenFoe, dice: DieSource) -> None:
        self._rules, self._foe, self._dice = rules, foe, dice
        self._kind = catfight_of(rules, foe)
        self._claws_out = self._kind is rules.catfights.get("claw")
        self.kittens = [self._kitten(kitten) for kitten in party]
        scores, skills = {stat: foe.score(stat) for stat in rules.stats}, set(skills_of(rules, foe))
        self.foes = [Fighter(scores, skills, heart_of(rules, foe), rerolls=foe.rerolls) for _ in range(foe.count)]

    def _kitten(self, kitten: Kitten) -> Fighter:
        rules = self._rules
        fighter = Fighter(
            kitten.current_stats,
            {*kitten.skills, *kitten.now.learned},
            heart=ceiling(rules, kitten, "heart"),
            furrendship=ceiling(rules, kitten, "furrendship"),
        )
        if self._claws_out:
            fighter.fled = fighter.furrendship < rules.fighting.claw_cost
            fighter.furrendship -= rules.fighting.claw_cost
            if any(item in rules.flavour.weapons for item in items_of(rules, kitten)):
                fighter.rerolls = rules.fighting.weapon_rerolls
        return fighter

    def play(self) -> Fight:
        full, turns = sum(kitten.heart for kitten in self.kittens), 0
        while self._goes_on() and turns < _MOST_TURNS:
            turns += 1
            self._turn(surprised=self._foe.ambush and turns == 1)
        harm = 1 - sum(kitten.heart for kitten in self.kittens) / max(full, 1)
        return Fight(won=not _still_in(self.foes), rounds=turns, harm=harm)

    def _goes_on(self) -> bool:
        return bool(_still_in(self.kittens) and _still_in(self.foes))

    def _turn(self, surprised: bool) -> None:
        """An aggressive action gives the floor to the Storyteller, who keeps it while the foes attack."""
        waiting = [foe for foe in self.foes for _ in range(self._foe.actions)]
        storytellers_go = surprised
        # Helpers and defenders go first, while the floor still passes among the players.
        for kitten in sorted(self.kittens, key=lambda kitten: (kitten.heart > 1, kitten.best(self._kind.stats))):
            if storytellers_go:
                self._foes_act(waiting)
            if kitten.is_in and self._goes_on():
                storytellers_go = self._act(kitten)
        self._foes_act(waiting)
        for kitten in self.kittens:
            kitten.blocking = 0

    def _act(self, kitten: Fighter) -> bool:
        """Returns whether the action was aggressive."""
        rules = self._rules
        target = min(_still_in(self.foes), key=lambda foe: foe.heart)
        able = [each for each in _still_in(self.kittens) if each.heart > 1 and each.best(self._kind.stats) > 1]
        is_spare = able and not any(each is kitten for each in able)
        if is_spare and kitten.heart == 1 and self._claws_out and (flee := rules.escapes.get("flee")):
            kitten.fled = self.roll(kitten, flee) >= flee.successes
        elif is_spare and kitten.heart == 1 and (defend := rules.actions.get("defend")):
            kitten.blocking = self.roll(kitten, defend) * rules.fighting.blocked
        elif is_spare and not target.hindered and (hinder := rules.actions.get("hinder")):
            target.hindered = self.roll(kitten, hinder) >= rules.fighting.hinder_successes
            return True
        elif is_spare and "help" in rules.actions:
            able[0].helped = True
        else:
            self._attack(kitten, target)
            return True
        return False

    def _attack(self, kitten: Fighter, target: Fighter) -> None:
        spending, successes = self._rules.spending, self.roll(kitten, self._kind)
        left = target.heart - self._damage(successes - self._foe.blocks)
        one_more_wins = left > 0 and self._damage(successes + 1 - self._foe.blocks) >= target.heart
        if one_more_wins and successes < spending.max_successes and kitten.furrendship >= spending.success_cost:
            kitten.furrendship -= spending.success_cost
            left = 0
        target.heart = max(left, 0)

    def _foes_act(self, waiting: list[Fighter]) -> None:
        while waiting and self._goes_on():
            foe = waiting.pop()
            if not foe.is_in:
                continue
            successes, standing = self.roll(foe, self._kind), _still_in(self.kittens)
            for _ in range(min(self._foe.targets, len(standing))):
                kitten = standing.pop(self._dice.die(len(standing)) - 1)
                damage = self._damage(successes - kitten.blocking)
                kitten.blocking = max(kitten.blocking - successes, 0)
                kitten.heart = max(kitten.heart - damage, 0)
                kitten.hindered |= self._foe.hinders and damage > 0

    def _damage(self, successes: int) -> int:
        return max(successes, 0) * self._rules.fighting.damage

    def roll(self, fighter: Fighter, what: Rolled) -> int:
        """The successes of one roll, which uses up any help or hindrance."""
        tests, score = self._rules.tests, fighter.best(what.stats)
        advantage = fighter.helped or any(self._rules.skills[key].name in fighter.skills for key in what.skills)
        count = tests.dice if advantage == fighter.hindered else tests.advantage if advantage else tests.disadvantage
        fighter.helped = fighter.hindered = False
        successes = sum(self._dice.die(tests.sides) <= score for _ in range(count))
        rerolls = min(fighter.rerolls, count - successes) if what is self._kind else 0
        return successes + sum(self._dice.die(tests.sides) <= score for _ in range(rerolls))


def _still_in(side: Sequence[Fighter]) -> list[Fighter]:
    return [fighter for fighter in side if fighter.is_in]
