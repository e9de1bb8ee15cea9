"""A character's values in the words of the page's language, for `view` and for its way back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from sheetgen.core.translator import Translator, in_form
from sheetgen.core.words import fold

from .rules import KittenRules


@dataclass(frozen=True)
class Words:
    """Its methods take English names, as a character holds them."""

    rules: KittenRules
    printed: Mapping[str, Any]
    """The rules as pages show them: translated, and with their numbers filled in."""
    _: Translator

    def skill(self, name: str, form: str | None = None) -> str:
        """A translation may give shorter forms, for the `sheet` and for a `foe`."""
        key = next((key for key, row in self.rules.skills.items() if row.name == name), None)
        return name if key is None else in_form(self.printed["skills"][key]["name"], form)

    def spell_row(self, name: str) -> dict[str, str]:
        for key, spell in self.rules.spells.items():
            if spell.name == name:
                ability = self.printed["stats"][self.rules.paths[spell.path].stat]["name"]
                said = self.printed["spells"][key]
                return {"name": said["name"], "roll": f"{ability} {spell.level}", "about": said["about"]}
        return {"name": name, "roll": "", "about": ""}

    def cattribute_about(self, childhood: str | None, cattribute: str | None) -> str:
        """What the childhood's Cattribute does, unless the character has another."""
        for key, row in self.rules.childhoods.items():
            is_usual = not cattribute or fold(cattribute) == fold(row.cattribute)
            if is_usual and fold(row.name) == fold(childhood or ""):
                return str(self.printed["childhoods"][key]["about"])
        return ""

    def extra(self, tier: str) -> str:
        """`tier` is an id, or whatever was typed."""
        return self._("{tier} extra", tier=self.printed["tiers"][tier]["name"] if tier in self.rules.tiers else tier)

    def personality(self, written: str) -> str:
        """A habit that stands without a manner has been given a capital, and the tables have it without."""
        habit = written[:1].lower() + written[1:]
        said: str = self._.value(habit)
        return self._.value(written) if said == habit else said[:1].upper() + said[1:]

    def short_catfight(self, key: str) -> str:
        """Such as "Fang". A translation gives it as the form `short`."""
        name = self.printed["catfights"][key]["name"]
        return in_form(name, "short", name.replace(" Catfight", ""))
