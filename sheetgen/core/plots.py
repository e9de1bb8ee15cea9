"""The stories in a game's `adventures.yaml`. docs/adventures.md says how to write one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from sheetgen.core.models import Model
from sheetgen.core.nested import merged

Land = Literal["town", "garden", "indoors", "theatre", "farm", "forest", "valley", "marsh", "shore", "hills", "steppe"]
Storey = Literal["cellar", "ground", "upstairs", "attic"]
Alternative = str | dict[str, str]
"""One way to fill a role: a name, or words that belong together. The word `foe` is the id of a foe."""


class PlotPlace(Model):
    name: str
    symbol: str
    aloud: str
    do: str
    test: dict[str, str]
    """In the game's own keys, for `Ruleset.test_words`."""
    success: str
    failure: str
    secret: str
    foes: list[str] = []
    """The roles of the foes that are met here."""
    hidden: bool = False
    """Left off the players' map."""
    storey: Storey | None = None
    """Where it lies on an indoor map."""
    moments: dict[str, str] = {}
    """By cue: a sentence for a character who has it."""


class Talk(Model):
    name: str
    at: str
    about: str
    says: str
    wants: str
    knows: str


class Plot(Model):
    title: str
    land: Land
    roles: dict[str, Annotated[list[Alternative], Field(min_length=1)]]
    hook: str
    truth: str
    places: Annotated[dict[str, PlotPlace], Field(min_length=3, max_length=4)]
    talk: Talk
    twist: str
    if_nobody_acts: Annotated[list[str], Field(min_length=1, max_length=3)]
    reward: str
    under: dict[str, dict[str, Any]] = {}
    """By rule option, such as `gentle`: what changes. Maps merge, and the rest is replaced."""

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if self.talk.at not in self.places:
            raise ValueError(f"talk.at names no place: {self.talk.at}")
        met = {role for place in self.places.values() for role in place.foes}
        fought = {role for role, options in self.roles.items() if any(map(foe_of, options))}
        if not met or met != fought:
            raise ValueError("each role with a foe must be under some place's foes, and there must be one or more")
        return self

    def changed_by(self, options: list[str]) -> Plot:
        """The plot under these rule options."""
        data = self.model_dump()
        for option in options:
            data = merged(data, self.under.get(option, {}))
        return Plot.model_validate(data)


class Plots(Model):
    plots: dict[str, Plot] = {}
    moments: dict[str, list[str]] = {}
    """By cue: sentences that suit any plot."""


@dataclass(frozen=True)
class Cue:
    """Something about a character that can give them a moment, such as a duty or a skill."""

    key: str
    words: Mapping[str, str] = field(default_factory=dict)
    """Further placeholders for its sentences, such as {"duty": "the baby"}."""


def foe_of(alternative: Alternative) -> str | None:
    return alternative.get("foe") if isinstance(alternative, dict) else None
