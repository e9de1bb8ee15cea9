"""A game's fields as the controls of the builder."""

from dataclasses import dataclass
from typing import Any

from sheetgen.api.workspace import Member, dice, rows
from sheetgen.core.fields import Field
from sheetgen.core.models import Profile
from sheetgen.core.words import match
from sheetgen.web.wording import label

_MOST_BUTTONS = 10
_MOST_WORD_BUTTONS = 6


@dataclass(frozen=True)
class Control:
    """`value` is what the character has, and `given` what was set, if anything."""

    field: Field
    member: Member
    value: Any
    given: Any
    steers_dice: bool = False

    @property
    def name(self) -> str:
        return f"{'steer' if self.steers_dice else 'key'}.{self.field.path}"

    @property
    def options(self) -> dict[str, str]:
        """The values on offer, each with its label."""
        field = self.field
        if field.kind == "flag":
            return {"yes": "Yes", "no": "No"}
        if field.kind == "number":
            return {score: score for score in self.scores} if len(self.scores) <= _MOST_BUTTONS else {}
        # A choice that is stored as a key has its proper name first among its spellings.
        return {key: next(iter(names), label(key)) if key.islower() else key for key, names in field.choices.items()}

    @property
    def scores(self) -> list[str]:
        bounds = self.field.bounds
        return [str(score) for score in range(bounds[0], bounds[1] + 1)] if bounds else []

    @property
    def widget(self) -> str:
        # A list that offers "none" takes one answer, as a swap does.
        if self.field.kind in ("list", "numbers", "ranks") and "none" not in self.field.choices:
            return "rows" if not self.steers_dice else "ticks" if self.options else "line"
        if self.options and (self.field.kind == "number" or len(self.options) <= _MOST_WORD_BUTTONS):
            return "buttons"
        return "area" if self.field.about.long else "line"

    @property
    def typed(self) -> str:
        """What was set, as its control shows it."""
        text = _as_text(self.given)
        return match(text, self.field.choices) or text if self.widget == "buttons" and text else text

    @property
    def current(self) -> str:
        return _as_text(self.value)

    def rows(self) -> list[rows.Row]:
        return rows.rows_of(self.member, self.field)


@dataclass(frozen=True)
class Section:
    title: str
    controls: list[Control]
    group: Field | None = None


def sections_of(member: Member) -> list[Section]:
    """Who the character is, each group of scores, what steers the dice, and then the game's other keys."""
    values, given = dice.values_of(member.character), dice.given_of(member)

    def controls(fields: list[Field]) -> list[Control]:
        return [Control(key, member, values[key.path], given.get(key.path)) for key in fields if key.path in values]

    keys = [key for key in member.character.ruleset.fields.children if not key.about.recorded and key.key != "now"]
    identity = [key for key in keys if key.key in ("name", "pronouns", "player")]
    story = [key for key in keys if key.key in Profile.model_fields and key not in identity]
    own = [key for key in keys if key.key not in Profile.model_fields]
    words = [key for key in own if key.kind == "text" and not key.choices]
    groups = [Section(key.label, controls([*key.leaves()]), key) for key in own if key.kind == "group"]
    scores = [key for key in own if key.kind == "number" and key.required and groups]
    if scores:
        groups[0].controls.extend(controls(scores))
    steering = [Control(key, member, None, member.choices.get(key.path), True) for key in dice.choices_on_offer(member)]
    sections = [
        Section("Who", controls(identity)),
        *groups,
        Section("Steer the dice", steering),
        Section("Choices", controls([key for key in own if key not in words + scores])),
        Section("Story", controls([*words, *story])),
    ]
    return [section for section in sections if section.controls]


def _as_text(value: Any) -> str:
    if isinstance(value, list):
        return ",".join(map(str, value))
    return "" if value is None else ("no", "yes")[value] if isinstance(value, bool) else str(value)
