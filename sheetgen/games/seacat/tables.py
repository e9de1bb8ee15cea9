"""The parts of the rules data, each valid by itself."""

from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from sheetgen.core.dice import Dice
from sheetgen.core.models import Foe, Model, Row
from sheetgen.core.words import fold, quoted

T = TypeVar("T")

HIGHEST_SCORE = 20

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Score = Annotated[int, Field(ge=0, le=HIGHEST_SCORE)]
Amount = Annotated[int, Field(ge=0, le=100)]
Count = Annotated[int, Field(ge=1, le=100)]


class Named(Row):
    """A row whose name, if it gives none, comes from its id."""

    name: Text


def _name_rows(rows: Any) -> Any:
    if not isinstance(rows, dict):
        return rows
    return {
        key: {"name": key.replace("_", " ").title()} | row if isinstance(row, dict) else row
        for key, row in rows.items()
    }


def _distinct(rows: dict[str, Named]) -> dict[str, Named]:
    seen: set[str] = set()
    for row in rows.values():
        if fold(row.name) in seen:
            raise ValueError(f"two rows are called {quoted(row.name)}")
        seen.add(fold(row.name))
    return rows


def _in_number_order(rows: dict[str, T]) -> dict[str, T]:
    for key in rows:
        if key not in map(str, range(HIGHEST_SCORE + 1)):
            raise ValueError(f"the rows are numbered from 0 to {HIGHEST_SCORE}, so none can be {quoted(key)}")
    return dict(sorted(rows.items(), key=lambda item: int(item[0])))


NamedRows = Annotated[dict[str, T], BeforeValidator(_name_rows), AfterValidator(_distinct)]
NumberedRows = Annotated[dict[str, T], Field(min_length=1), AfterValidator(_in_number_order)]


class Stat(Named):
    short: str = ""
    aliases: list[Text] = []
    kind: str = ""
    about: str = ""


class Creation(Model):
    points: Amount
    max_stat: Score
    skills: Score


class RolledScore(Row):
    lowest_roll: Annotated[int, Field(ge=-1000, le=3000)]


class StatRoll(Model):
    dice: Dice
    table: NumberedRows[RolledScore]

    @model_validator(mode="after")
    def _covers_every_roll(self) -> "StatRoll":
        starts = [row.lowest_roll for row in self.table.values()]
        if starts != sorted(set(starts)):
            raise ValueError("each score in the table needs a higher lowest_roll than the score before it")
        if starts[0] > self.dice.lowest:
            raise ValueError(f"{self.dice} can roll {self.dice.lowest}, but the table starts at {starts[0]}")
        return self

    def score(self, roll: int) -> int:
        """The score for a roll that the dice can make."""
        return next(int(score) for score, row in reversed(self.table.items()) if roll >= row.lowest_roll)

    def spans(self) -> dict[int, tuple[int, int]]:
        """The lowest and highest roll for each score that the dice can reach."""
        spans: dict[int, tuple[int, int]] = {}
        highest = self.dice.highest
        for score, row in reversed(self.table.items()):
            if (lowest := max(row.lowest_roll, self.dice.lowest)) <= highest:
                spans[int(score)] = (lowest, highest)
                highest = lowest - 1
        return dict(reversed(spans.items()))


class Fair(Model):
    points_from_typical: Amount


class Level(Row):
    bonus: Score
    experience: Annotated[int, Field(ge=0, le=10**8)] | None = None


class Award(Model):
    dice: Dice
    times: Annotated[int, Field(ge=1, le=10_000)]


class Experience(Row):
    sight: Award
    quest: Award


class Advancement(Row):
    skills_per_level: Annotated[int, Field(ge=0, le=5)]


class Expertise(Row):
    picks: Annotated[int, Field(ge=2, le=5)]
    multiplier: Annotated[int, Field(ge=1, le=5)]


class Life(Row):
    base: Count
    per_level: Amount


class StatPlus(Row):
    base: Amount
    stat: str


class HeroDice(Row):
    dice: Dice
    hours: Count
    least_held: Amount


class Luck(Row):
    stat: str
    attacked_first: Amount
    out_of: Count

    @model_validator(mode="after")
    def _is_a_chance(self) -> "Luck":
        if self.attacked_first > self.out_of:
            raise ValueError(f"nothing happens {self.attacked_first} times out of {self.out_of}")
        return self


class KindOfTest(Named):
    roll: Text


class Tests(Model):
    dice: Dice
    advantage_rolls: Annotated[int, Field(ge=2, le=5)]
    kinds: Annotated[NamedRows[KindOfTest], Field(min_length=1)]


class Target(Named):
    number: Annotated[int, Field(ge=0, le=200)]


class Learning(Row):
    stat: str
    target: str
    weeks_per_test: Count
    successes_per_mentor: Count
    successes: Count
    simple_successes: Count
    difficult_successes: Count
    weeks_on_new_level: Annotated[list[Dice], Field(min_length=1)]


class FatigueStep(Named):
    effect: str = ""
    life_divisor: Count = 1
    disadvantage: bool = False
    before: str | None = None


class Rest(Row):
    fatigue_steps: Amount
    life_after_danger: Amount


class Initiative(Row):
    dice: Dice
    stat: str


class KindOfAttack(Row):
    stat: str
    skills: list[Text] = []


class Attacks(Model):
    melee: KindOfAttack
    ranged: KindOfAttack


class Weapon(Named):
    aliases: list[Text] = []
    damage: Dice
    ranged: bool = False
    slots: Score = 1
    dealt_to: Literal["anyone", "fighters", "nobody"] = "anyone"


class Armor(Named):
    least: Score
    most: Score
    slots: Score = 1


class Morale(Row):
    dice: Dice


class FoeLevel(Row):
    life: Count
    defense: Amount
    morale: Amount
    bonus: Score
    damage: Dice


class SeacatFoe(Foe):
    """Its level gives whichever of its numbers it leaves out."""

    aliases: list[Text] = []
    level: Score = 1
    life: Count | None = None
    defense: Amount | None = None
    morale: Amount | None = None
    bonus: Score | None = None
    damage: Dice | None = None
    # What its move does to a fight, so that the danger rating counts it.
    attacks: Annotated[int, Field(ge=1, le=4)] = 1
    ambush: bool = False
    """It goes first in the first round."""
    mends: Score = 0
    """Life regained on each of its turns."""
    drains: str | None = None
    """A hit also takes 1 from this stat."""
    mindless: bool = False
    """It tends to attack the least lucky hero."""


class Skill(Named):
    aliases: list[Text] = []
    about: str = ""
    leans_on: str | None = None
    kit: Text | None = None


class RecipeSizes(Row):
    recipe_stones: Amount
    dose_soaps: Amount


class Example(Named):
    """A recipe or spell that shows what a skill can unlock."""

    effect: Text
    kind: Text = "spell"
    skill: str | None = None
    power: Amount | None = None
    price: str | None = None
    takes: str | None = None
    dice: Dice | None = None
    life_left: Amount | None = None
    revives_on: Count | None = None


def _at_most(letters: int) -> AfterValidator:
    def fitting(text: str) -> str:
        if len(text) > letters:
            raise ValueError(f"has {len(text)} letters, and a sheet has room for {letters}")
        return text

    return AfterValidator(fitting)


class Flavour(Model):
    expert_percent: Amount
    names: Annotated[list[Text], Field(min_length=1)]
    manners: Annotated[list[Annotated[Text, _at_most(24)]], Field(min_length=1)]
    quirks: Annotated[list[Annotated[Text, _at_most(43)]], Field(min_length=1)]
    keepsakes: list[Text]
