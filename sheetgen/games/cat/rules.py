"""The shape of the rules data. Whatever passes here can be rolled, checked and played."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, StringConstraints, ValidationError, field_validator, model_validator

from sheetgen.core.models import Foe, Model, Row, Rules
from sheetgen.core.words import fold, listed, quoted


def _plain_id(key: str) -> str:
    if not key.replace("-", "").replace("_", "").isalnum():
        raise ValueError("an id can hold only letters, digits, - and _")
    return key


Id = Annotated[str, AfterValidator(_plain_id)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], Field(min_length=1)]
Count = Annotated[int, Field(ge=0, le=99)]
Positive = Annotated[int, Field(ge=1, le=99)]
Pool = Annotated[int, Field(ge=1, le=30)]


class Terms(Model):
    referee: Text
    monster: Text
    monsters: Text


class Named(Row):
    label: Text
    aliases: list[Text] = []


class Trait(Named):
    covers: str = ""


class Rank(Named):
    dice: Annotated[int, Field(ge=0, le=20)]
    text: str = ""


class Creation(Row):
    ranks: dict[str, Count]
    upgrade_costs: dict[str, Positive] = {}
    max_lives_spent: Count
    reputation_points: Count
    max_reputation_rank: Positive


class Pregens(Model):
    lives_spent_weights: dict[int, Annotated[int, Field(ge=0, le=10_000)]] = {}
    max_reputations: Positive
    tricks: Annotated[int, Field(ge=0, le=10)]


class Risks(Row):
    die_sides: Annotated[int, Field(ge=2, le=100)]
    evens: Annotated[list[int], Field(min_length=1)]
    """The faces that count as successes."""
    advantage_dice: Count
    dice_per_reputation_rank: Count

    @model_validator(mode="after")
    def _evens_are_faces(self) -> Self:
        if len(set(self.evens)) < len(self.evens) or not all(1 <= face <= self.die_sides for face in self.evens):
            raise ValueError(f"evens must be different faces of a d{self.die_sides}")
        return self


class Difficulty(Row):
    label: Text
    evens: Pool


class Style(Row):
    points_per_spare_even: Count
    evens_per_point: Positive


class Scars(Row):
    per_rank: Annotated[int, Field(ge=1, le=10)]
    healed_per_scene: Count
    healed_per_week: Count


class Fighting(Row):
    attacks_per_round: Positive
    scars_per_even: Positive


class Beating(Row):
    scars_per_die: Annotated[int, Field(ge=1, le=10)]
    fewest_dice: Pool
    """A foe with fewer is beaten."""


class GivingUp(Row):
    scars: Positive


class Lives(Row):
    start: Pool


class LifeUse(Row):
    label: Text
    when: str = ""
    text: str = ""


class Magic(Row):
    trait: str
    base_points: Count
    rank_bonus: dict[str, Count] = {}
    trick_cost: Count
    extra_die_cost: Count
    points_per_hour_asleep: Count


class Trick(Row):
    name: Annotated[Text, Field(max_length=40)]
    suits: str = ""
    """The trait whose best cats are dealt it first."""
    evens: Pool = 2
    text: str = ""
    more: str = ""
    """A further sentence, for its card."""


class Death(Row):
    label: Text
    crippled_traits: Positive
    outcome: Text
    final: bool = True
    """Whether a cat that meets the guideline leaves play."""
    advice: str = ""


class SettingNote(Row):
    text: Text


class Threat(Row):
    label: Text
    dice: Pool
    text: str = ""


class CatFoe(Foe):
    dice: Pool = 4
    attacks: Annotated[int, Field(ge=1, le=6)] | None = None
    """In a round. Left out, as many as a cat has."""
    mends: Annotated[int, Field(ge=0, le=10)] = 0
    """The scars that it heals at the end of each round."""


class Odds(Model):
    max_pool: Pool
    max_fight_pool: Annotated[int, Field(ge=1, le=20)]


class Flavour(Model):
    names: Texts
    cat_name_starts: Texts
    cat_name_ends: list[Text] = []
    kinds: list[Text] = []
    reputations: dict[str, list[Text]]
    manners: Texts
    quirks: list[Text] = []
    duties: Texts


class CatRules(Rules):
    terms: Terms
    traits: Annotated[dict[Id, Trait], Field(min_length=1, max_length=10)]
    ranks: Annotated[dict[Id, Rank], Field(min_length=2, max_length=8)]
    """From the most dice to the fewest."""
    creation: Creation
    pregens: Pregens
    risks: Risks
    difficulties: Annotated[dict[Id, Difficulty], Field(min_length=1, max_length=10)]
    style: Style
    scars: Scars
    fighting: Fighting
    beating: Beating
    giving_up: GivingUp
    lives: Lives
    life_uses: dict[str, LifeUse] = {}
    magic: Magic
    tricks: dict[Id, Trick] = {}
    death: Death
    setting: dict[str, SettingNote] = {}
    threats: dict[str, Threat] = {}
    """Foes in brief, which the referee's handout shows."""
    foes: dict[str, CatFoe] = {}
    odds: Odds
    flavour: Flavour

    @cached_property
    def ladder(self) -> tuple[str, ...]:
        """The ids of the ranks, highest first."""
        return tuple(self.ranks)

    @cached_property
    def steps(self) -> dict[str, int]:
        """How far down the ladder each rank is."""
        return {rank: step for step, rank in enumerate(self.ladder)}

    @cached_property
    def starting_spread(self) -> tuple[str, ...]:
        """One rank for each trait before any upgrade, highest first."""
        return tuple(rank for rank in self.ladder for _ in range(self.creation.ranks.get(rank, 0)))

    @cached_property
    def tricks_by_name(self) -> dict[str, Trick]:
        """By folded name."""
        return {fold(trick.name): trick for trick in self.tricks.values()}

    @model_validator(mode="before")
    @classmethod
    def _threats_are_foes(cls, data: Any) -> Any:
        threats, foes = data.get("threats", {}), data.get("foes", {})
        if not (isinstance(threats, dict) and isinstance(foes, dict)):
            return data
        return {**data, "foes": _with_threats(foes, threats)}

    @field_validator("ranks")
    @classmethod
    def _by_dice(cls, ranks: dict[str, Rank]) -> dict[str, Rank]:
        if len({rank.dice for rank in ranks.values()}) < len(ranks):
            raise ValueError("each rank needs a different number of dice")
        return dict(sorted(ranks.items(), key=lambda item: -item[1].dice))

    @field_validator("difficulties")
    @classmethod
    def _by_evens(cls, difficulties: dict[str, Difficulty]) -> dict[str, Difficulty]:
        return dict(sorted(difficulties.items(), key=lambda item: item[1].evens))

    @field_validator("traits", "ranks", "difficulties")
    @classmethod
    def _told_apart(cls, rows: Mapping[str, Named | Difficulty]) -> Mapping[str, Named | Difficulty]:
        owners: dict[str, str] = {}
        for key, row in rows.items():
            for name in (key, row.label, *(row.aliases if isinstance(row, Named) else ())):
                if owners.setdefault(fold(name), key) != key:
                    raise ValueError(f"{quoted(name)} names both {owners[fold(name)]} and {key}")
        return rows

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        _require("creation.ranks", self.creation.ranks, "ranks", self.ranks)
        _require("creation.upgrade_costs", self.creation.upgrade_costs, "ranks", self.ranks)
        _require("magic.rank_bonus", self.magic.rank_bonus, "ranks", self.ranks)
        _require("magic.trait", [self.magic.trait], "traits", self.traits)
        return self

    @model_validator(mode="after")
    def _budgets_can_be_met(self) -> Self:
        creation = self.creation
        if (dealt := sum(creation.ranks.values())) != len(self.traits):
            raise ValueError(f"creation.ranks must add up to the number of traits, {len(self.traits)}, not {dealt}")
        if creation.max_lives_spent >= self.lives.start:
            raise ValueError(f"creation.max_lives_spent must be less than lives.start, which is {self.lives.start}")
        names = {fold(name) for group in self.flavour.reputations.values() for name in group}
        if len(names) * creation.max_reputation_rank < creation.reputation_points:
            raise ValueError(f"flavour.reputations has too few names to spend {creation.reputation_points} points on")
        return self


def _with_threats(foes: Mapping[str, Any], threats: Mapping[str, Any]) -> dict[str, Any]:
    """A threat gives its name and dice to the foe of the same id. One that house rules add makes a new foe."""
    joined = dict(foes)
    for key, row in threats.items():
        try:
            threat = Threat.model_validate(row)
        except ValidationError:
            continue  # It is reported under `threats`.
        foe = foes.get(key, {} if threat.origin == "house" else None)
        if isinstance(foe, dict):
            joined[key] = {"name": threat.label[:60], "dice": threat.dice, "wants": threat.text, **foe}
            if threat.origin == "house":
                joined[key]["origin"] = "house"
    return {key: foe for key, foe in joined.items() if not _lost_its_threat(foe)}


def _lost_its_threat(foe: Any) -> bool:
    """One of sheetgen's own foes is left without a name when its threat is removed, and so goes too."""
    return isinstance(foe, dict) and foe.get("origin") == "ruling" and "name" not in foe


def _require(path: str, keys: Iterable[str], table: str, rows: Mapping[str, Row]) -> None:
    for key in keys:
        if key not in rows:
            raise ValueError(f"{path} names {quoted(key)}, but the {table} are {listed(rows)}")
