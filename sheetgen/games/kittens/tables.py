"""The rows and sections of the rules data."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_serializer

from sheetgen.core.dice import Dice
from sheetgen.core.models import Foe, Model, Row

LONGEST_PERSONALITY = 70
USUAL_FOE_SCORE = 2

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Texts = Annotated[list[Text], Field(min_length=1)]
Phrase = Annotated[Text, StringConstraints(max_length=LONGEST_PERSONALITY)]
Phrases = Annotated[list[Phrase], Field(min_length=1)]
Count = Annotated[int, Field(ge=0, le=100)]
Positive = Annotated[int, Field(ge=1, le=100)]
Small = Annotated[int, Field(ge=1, le=20)]


class Named(Row):
    name: Text
    aliases: list[Text] = []
    about: str = ""

    @property
    def other_names(self) -> list[str]:
        return self.aliases


class Creation(Row):
    points: Count
    min_score: Annotated[int, Field(ge=0, le=20)]
    max_score: Small
    skills: Count
    spells: Count
    items: Count


class Pool(Row):
    """Heart or Furr-endship."""

    name: Text
    stats: list[str]
    bonus: Count = 0


class Tests(Row):
    sides: Annotated[int, Field(ge=2, le=20)]
    dice: Small
    advantage: Small
    disadvantage: Small
    boon_match: Small
    rerolls: Count
    trait_uses: Count
    trait_snags: Count
    trait_gift: Count


class Difficulty(Named):
    successes: Small


class Spending(Row):
    success_cost: Count
    max_successes: Small
    gift_cost: Count
    gift_heart: Count


class Recovery(Named):
    heart: Count = 0
    furrendship: Count = 0


class Experience(Row):
    per_game: Count
    per_goal: Count
    ability_factor: Count
    skill_cost: Count
    spell_cost: Count


class Skill(Named):
    suits: str | None = None
    printed_as: Text | None = None
    """What pages call it. Characters still hold it by `name`."""

    @property
    def other_names(self) -> list[str]:
        return [*self.aliases, self.printed_as] if self.printed_as else self.aliases

    @field_serializer("name")
    def _printed_name(self, name: str) -> str:
        return self.printed_as or name


class ChildhoodGroup(Named):
    rolls: Annotated[list[Positive], Field(min_length=1)]
    party_limit: Positive | None = None


class Childhood(Named):
    """`about` describes the Cattribute."""

    group: str = "common"
    cattribute: str = ""
    items: list[Text] = []
    extra_spells: Count = 0
    extra_items: Count = 0


class Magic(Row):
    free_casts: Count
    recast_heart: Count


class ForcedSpell(Row):
    text: Text
    heart: Count = 0


class SpellPath(Named):
    stat: str


class Spell(Named):
    path: str
    level: Small = 1


class Rolled(Named):
    """Something rolled with any one of these abilities, where any of these skills helps."""

    stats: list[str] = []
    skills: list[str] = []


class Catfight(Rolled):
    way_out: str = ""
    at_zero: str = ""


class Escape(Rolled):
    successes: Small = 2


class Action(Rolled):
    text: str = ""
    any_ability: bool = False
    aggressive: bool = False
    roll: Literal["always", "sometimes", "never"] = "always"


class Fighting(Row):
    damage: Count
    blocked: Count
    weapon_rerolls: Count
    claw_cost: Count
    escalate_cost: Count
    pin_cost: Count
    hinder_successes: Small


class Injury(Named):
    now: str = ""
    later: str = ""
    lasts: Literal["rest", "day", "adventure", "ever"] = "ever"
    days: Dice | None = None
    """Rolled for the days out of action."""
    lose_ability: Count = 0
    lose_heart: Count = 0
    either: bool = False
    """Only one of the two losses is suffered."""
    fatal: bool = False


class Tier(Named):
    points: Count
    skills: Count = 0
    min_spells: Count = 0
    max_spells: Count | None = None
    min_items: Count = 0
    max_items: Count | None = None


class KittenFoe(Foe):
    """An extra with a special move. The keys after `catfight` are what fights know of that move."""

    stats: dict[str, Small] = {}
    """An ability that is left out is `USUAL_FOE_SCORE`."""
    skills: Annotated[list[Text], Field(max_length=6)] = []
    catfight: str = "fang"
    """The kind that it starts."""
    ambush: bool = False
    """It goes before the Kittens."""
    actions: Annotated[int, Field(ge=1, le=6)] = 1
    targets: Small = 1
    """The Kittens that one Attack hits."""
    blocks: Count = 0
    """Successes that it ignores from each Attack."""
    rerolls: Count = 0
    hinders: bool = False
    """An Attack that hurts also hinders."""

    def score(self, stat: str) -> int:
        return self.stats.get(stat, USUAL_FOE_SCORE)


class Flavour(Model):
    names: Texts
    manners: dict[str, Phrases] = {}
    habits: Phrases
    items: Texts
    extra_titles: Annotated[Texts, Field(max_length=300)]
    extra_names: Annotated[Texts, Field(max_length=1000)]
    motives: Phrases
    extra_manners: Phrases
    extra_kinds: Annotated[dict[str, Positive], Field(min_length=1)]
    weapons: list[Text]
