"""The shape of the rules data, and what house rules may make of it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from sheetgen.core.dice import Dice
from sheetgen.core.models import Foe, Model, Row, Rules
from sheetgen.core.words import fold, listed, quoted

HP = "hp"
SUB_ROLL = "sub-roll"
HIGHEST_ROLL = 100
_MIDDLING_SCORE = 10


def _within_reason(dice: Dice) -> Dice:
    if dice.lowest < 1 or dice.highest > HIGHEST_ROLL:
        raise ValueError(f"{dice} rolls {dice.lowest} to {dice.highest}, but must stay within 1 to {HIGHEST_ROLL}")
    return dice


Roll = Annotated[Dice, AfterValidator(_within_reason)]
Text = Annotated[str, Field(min_length=1, max_length=500)]
Word = Annotated[str, Field(min_length=1, max_length=40)]
Amount = Annotated[int, Field(ge=0, le=HIGHEST_ROLL)]
Positive = Annotated[int, Field(ge=1, le=HIGHEST_ROLL)]


class Score(Row):
    label: Word
    name: Word | None = None
    about: str = ""


class Stat(Score):
    aliases: list[Word] = []
    at_zero: str | None = None


class Creation(Row):
    stat_dice: Roll
    hp_dice: Roll
    swaps: Annotated[int, Field(ge=0, le=5)]


class Saves(Row):
    sides: Annotated[int, Field(ge=2, le=HIGHEST_ROLL)]


class Advantage(Row):
    dice: Annotated[int, Field(ge=2, le=10)]


class Steps(Row):
    """A bonus that grows with a stat."""

    stat: str
    bonus_at: dict[Amount, Amount] = {}

    def bonus(self, score: int) -> int:
        reached = [step for step in self.bonus_at if step <= score]
        return self.bonus_at[max(reached)] if reached else 0


class Damage(Steps):
    dice: Roll
    overwhelming_dice: Roll
    weak_dice: Roll

    def dice_at(self, score: int) -> Dice:
        bonus = self.bonus(score)
        return replace(self.dice, bonus=self.dice.bonus + bonus) if bonus else self.dice


class Fight(Row):
    mode: Literal["both-hit", "contested"]
    stats: Annotated[list[str], Field(min_length=1)]
    hiss_stat: str


class Swarm(Row):
    size: Annotated[int, Field(ge=2, le=100)]
    dice: Roll
    cornered_dice: Roll


class Critical(Row):
    stat: str
    condition: str


class Care(Row):
    takes: Word


class Fair(Row):
    spread: Amount
    least_hp: Amount


class Condition(Row):
    name: Word
    text: str = ""
    aliases: list[Word] = []
    stops_recovery: bool = False
    final: bool = False


class SubRoll(Model):
    label: Word = "Roll"
    faces: Annotated[list[Word], Field(min_length=2, max_length=20)]


class Improvement(Model):
    """`score` is "hp", a stat, or "sub-roll" for the stat that the sub-roll picks. `save` must be passed first."""

    dice: Roll
    score: str = HP
    how: Literal["keep-higher", "add", "add-to-max"] = "keep-higher"
    save: str | None = None
    when: Literal["now", "recovery", "critical-save"] = "now"


class Injury(Row):
    name: Word
    effect: Text
    sub_roll: SubRoll | None = None
    condition: str | None = None
    until: Text = "When you recover"
    ends_with_care: bool = False
    on_failure: str | None = None
    """The condition that failing the next critical damage save brings."""
    improvement: Improvement | None = None
    footnote: str | None = None
    """The key of a ruling."""

    @property
    def deferred(self) -> Improvement | None:
        return self.improvement if self.improvement and self.improvement.when != "now" else None

    @property
    def awaits_save(self) -> bool:
        return bool(self.on_failure or (self.improvement and self.improvement.when == "critical-save"))

    @property
    def lingers(self) -> bool:
        return bool(self.condition or self.deferred or self.on_failure)


class Gift(Row):
    name: Word
    text: str = ""
    suits: str | None = None


class OddCatsFoe(Foe):
    """A score that is left out is middling. Damage and Armor follow the scores, unless they are stated."""

    stats: dict[str, Annotated[int, Field(ge=1, le=30)]] = {}
    hp: Annotated[int, Field(ge=1, le=30)] = 4
    armor: Annotated[int, Field(ge=0, le=10)] | None = None
    damage: Roll | None = None
    big: bool = False
    """Cannot be swarmed."""
    effect: Literal["ambush", "pierce", "sweep"] | None = None
    """How its move counts in a fight: advantage at first, hits that ignore Armor, or hits that land on two cats."""
    save: str | None = None
    """The stat that `{save}` names in its `move` and `peace`."""

    def scores(self, rules: "OddCatsRules") -> dict[str, int]:
        return {key: self.stats.get(key, _MIDDLING_SCORE) for key in rules.stats}


class Flavour(Model):
    names: list[Text] = []
    name_starts: Annotated[list[Word], Field(min_length=1, max_length=300)]
    name_ends: Annotated[list[Word], Field(min_length=1, max_length=300)]
    clans: Annotated[list[Text], Field(min_length=1)]
    personalities: list[Text] = []
    tempers: Annotated[list[Text], Field(min_length=1)]
    tempers_by_stat: dict[str, list[Text]] = {}
    habits: Annotated[list[Text], Field(min_length=1)]
    ambitions: Annotated[list[Text], Field(min_length=1)]
    motives: Annotated[list[Text], Field(min_length=1)]


class OddCatsRules(Rules):
    stats: Annotated[dict[str, Stat], Field(min_length=1, max_length=6)]
    hp: Score
    creation: Creation
    saves: Saves
    advantage: Advantage
    damage: Damage
    armor: Steps
    fight: Fight
    swarm: Swarm
    critical: Critical
    care: Care
    fair: Fair
    conditions: dict[str, Condition]
    injuries: Annotated[dict[Positive, Injury], Field(min_length=1)]
    gifts: Annotated[dict[str, Gift], Field(min_length=1, max_length=100)]
    foes: dict[str, OddCatsFoe] = {}
    flavour: Flavour

    @cached_property
    def stat_spellings(self) -> dict[str, list[str]]:
        return {key: [stat.label, stat.name or stat.label, *stat.aliases] for key, stat in self.stats.items()}

    @cached_property
    def condition_spellings(self) -> dict[str, list[str]]:
        return {key: [condition.name, *condition.aliases] for key, condition in self.conditions.items()}

    @cached_property
    def gift_spellings(self) -> dict[str, list[str]]:
        return {gift.name: [key] for key, gift in self.gifts.items()}

    def label(self, key: str) -> str:
        """The printed form of a stat's key or of "hp". Any other text stays as it is."""
        return self.hp.label if key == HP else self.stats[key].label if key in self.stats else key

    def stat_to_save_with(self, key: str | None) -> str:
        """House rules may have removed the stat that a foe or a plot names."""
        return key if key and key in self.stats else self.fight.hiss_stat

    def injury_row(self, hp_lost: int) -> int:
        return max((row for row in self.injuries if row <= hp_lost), default=min(self.injuries))

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        if faults := [*self._dangling_keys(), *self._clashing_names()]:
            raise ValueError("; ".join(faults))
        return self

    def _references(self) -> Iterator[tuple[str, str | None, Mapping[str, object]]]:
        yield "damage.stat", self.damage.stat, self.stats
        yield "armor.stat", self.armor.stat, self.stats
        yield "fight.hiss_stat", self.fight.hiss_stat, self.stats
        yield "critical.stat", self.critical.stat, self.stats
        yield "critical.condition", self.critical.condition, self.conditions
        yield from (("fight.stats", key, self.stats) for key in self.fight.stats)
        yield from ((f"stats.{key}.at_zero", stat.at_zero, self.conditions) for key, stat in self.stats.items())
        yield from ((f"gifts.{key}.suits", gift.suits, self.stats) for key, gift in self.gifts.items())
        for name, foe in self.foes.items():
            # The game's own foes must outlast house rules that remove an attribute.
            if foe.origin == "house":
                yield from ((f"a key of foes.{name}.stats", key, self.stats) for key in foe.stats)
                yield f"foes.{name}.save", foe.save, self.stats
        for row, injury in self.injuries.items():
            yield f"injuries.{row}.condition", injury.condition, self.conditions
            yield f"injuries.{row}.on_failure", injury.on_failure, self.conditions
            yield f"injuries.{row}.footnote", injury.footnote, self.rulings
            if improvement := injury.improvement:
                yield f"injuries.{row}.improvement.save", improvement.save, self.stats
                scores = {**self.stats, HP: self.hp}
                if improvement.score == SUB_ROLL and injury.sub_roll:
                    yield from ((f"injuries.{row}.sub_roll.faces", face, scores) for face in injury.sub_roll.faces)
                else:
                    yield f"injuries.{row}.improvement.score", improvement.score, scores

    def _dangling_keys(self) -> Iterator[str]:
        for path, key, known in self._references():
            if key is not None and key not in known:
                yield f"{path} is {quoted(key)}, but " + (f"must be {listed(known, 'or')}" if known else "none is left")

    def _clashing_names(self) -> Iterator[str]:
        owners = {HP: HP, fold(self.hp.label): HP}
        for key, names in self.stat_spellings.items():
            if not re.fullmatch(r"[a-z][a-z0-9_]*", key):
                yield f"the stat key {quoted(key)} must be a plain lower-case word"
            for name in dict.fromkeys([key, *names]):
                if key == HP or owners.setdefault(fold(name), key) != key:
                    yield f"stats.{key} cannot be called {quoted(name)}, which is taken"
        rows: dict[str, int] = {}
        for row, injury in self.injuries.items():
            if (first := rows.setdefault(fold(injury.name), row)) != row:
                yield f"injuries {first} and {row} are both called {quoted(injury.name)}"
