"""A game's fields as the controls of a form, and those controls' values as settings."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sheetgen.core.fields import Field
from sheetgen.core.models import Profile
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.words import match
from sheetgen.web.form import Form
from sheetgen.web.wording import label

_MOST_BUTTONS = 10
_MOST_WORD_BUTTONS = 6
_MOST_ROWS = 60


@dataclass(frozen=True)
class Control:
    """The input for one field. Each row of a list has its own name, so that emptying one moves no other."""

    field: Field
    form: Form

    @property
    def name(self) -> str:
        return f"set.{self.field.path}"

    @property
    def has_rows(self) -> bool:
        # A list that offers "none" takes one answer, as a swap does.
        return self.field.kind in ("list", "numbers", "ranks") and "none" not in self.field.choices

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
        if self.has_rows:
            return "rows"
        if self.options and (self.field.kind == "number" or len(self.options) <= _MOST_WORD_BUTTONS):
            return "buttons"
        return "area" if self.field.about.long else "line"

    @property
    def chosen(self) -> str:
        """The option that the typed value stands for, or else that value."""
        typed = self.form[self.name]
        return typed if self.field.kind == "number" else match(typed, self.field.choices) or typed

    def rows(self, value: Any) -> Iterator[tuple[str, str, str]]:
        """Each row's name, and for an empty one what was rolled for it: an item and its rank."""
        typed = self._typed_rows()
        ranks = value if isinstance(value, dict) else {}
        rolled = list(value or ())[len(typed) :] if not ranks else self._unnamed(ranks, typed)
        last = max(typed, default=-1)
        for index in range(_MOST_ROWS):
            item = rolled.pop(0) if rolled and index not in typed else ""
            yield f"{self.name}.{index}", str(item), str(ranks.get(item, ""))
            if index > last and not rolled:
                return

    def setting(self) -> Any:
        """What was typed, in the shape that `--set` takes."""
        if not self.has_rows:
            return self.form[self.name].strip()
        typed = self._typed_rows()
        if self.field.kind != "ranks":
            return list(typed.values())
        lowest = next(iter(self.scores), "1")
        return [{item: self.form[f"{self.name}.{index}.rank"] or lowest} for index, item in typed.items()]

    def _typed_rows(self) -> dict[int, str]:
        return {index: item for index in range(_MOST_ROWS) if (item := self.form[f"{self.name}.{index}"].strip())}

    def _unnamed(self, ranks: dict[str, int], typed: dict[int, str]) -> list[str]:
        named = {match(item, self.field.choices) or item for item in typed.values()}
        return [item for item in ranks if item not in named]


@dataclass(frozen=True)
class Section:
    title: str
    controls: list[Control]
    group: Field | None = None


def sections_of(ruleset: Ruleset[Any, Any], form: Form) -> list[Section]:
    """Who the character is, each group of scores, what steers the dice, and then the game's other keys."""

    def controls(fields: list[Field]) -> list[Control]:
        return [Control(field, form) for field in fields if field.kind not in ("any", "records", "group")]

    # Fields of no fixed shape get no control. That keeps `portrait`, which may be a path, out of reach.
    keys = [key for key in ruleset.fields.children if not key.about.recorded and key.key != "now"]
    identity = [key for key in keys if key.key in ("name", "player")]
    story = [key for key in keys if key.key in Profile.model_fields and key not in identity]
    own = [key for key in keys if key.key not in Profile.model_fields]
    words = [key for key in own if key.kind == "text" and not key.choices]
    groups = [Section(key.label, controls([*key.leaves()]), key) for key in own if key.kind == "group"]
    scores = [key for key in own if key.kind == "number" and key.required and groups]
    if scores:
        groups[0].controls.extend(controls(scores))
    sections = [
        Section("Who", controls(identity)),
        *groups,
        Section("Steer the dice", controls([*ruleset.choice_fields.leaves()])),
        Section("Choices", controls([key for key in own if key not in words + scores])),
        Section("Story", controls([*words, *story])),
    ]
    return [section for section in sections if section.controls]
