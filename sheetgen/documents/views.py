"""Rulesets as designs, and characters as views."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from sheetgen.core.character import Character, slot_values
from sheetgen.core.models import Profile
from sheetgen.core.odds import OddsTable, percent
from sheetgen.core.problems import locating
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.streams import Stream
from sheetgen.core.translator import Translator
from sheetgen.core.version import VERSION
from sheetgen.formats.pictures import picture_of
from sheetgen.render.character_view import Drawing, Photo, View
from sheetgen.render.remembering import remembered
from sheetgen.render.style import Style
from sheetgen.render.templates.design import Design


class _WhenAsked(Mapping[str, Any]):
    """Many pages never ask for the odds, which take longer to work out than a sheet takes to print."""

    def __init__(self, work_out: Callable[[], Mapping[str, Any]]) -> None:
        self._worked_out = cache(work_out)

    def __getitem__(self, key: str) -> Any:
        return self._worked_out()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._worked_out())

    def __len__(self) -> int:
        return len(self._worked_out())


@remembered(32)
def design_for(ruleset: Ruleset[Any, Any], style: Style) -> Design:
    ruleset = ruleset.in_language(style.language)
    _ = ruleset._
    title = ruleset.page_title
    # A game from a file may be the referee's own.
    is_unofficial = ruleset.definition is None or "unofficial" in ruleset.rules.credit.lower()
    game = {
        "id": ruleset.id,
        "title": title,
        "credit": ruleset.plain_rules["credit"],
        "short_credit": _("{game}, unofficial", game=title) if is_unofficial else title,
        "has_portraits": bool(ruleset.looks.features),
        "house_rules": [house.name for house in ruleset.house_rules],
        "rule_names": ruleset.rule_names,
        "rules_note": _rules_note(ruleset),
        "notes": list(dict.fromkeys(note for house in ruleset.house_rules for note in house.notes)),
    }
    odds = _WhenAsked(lambda: {table.id: _plain_odds(table, _) for table in ruleset.odds()})
    data = {"game": game, "rules": ruleset.plain_rules, "reference": _WhenAsked(ruleset.reference), "odds": odds}
    return Design(ruleset.id, data | {"outline": cache(ruleset.outline)}, style, _, ruleset.theme())


def view_of(character: Character, design: Design) -> View:
    language = design.style.language
    footer = _footer(character.ruleset.in_language(language), character.profile)
    values = slot_values(character, language) | {"footer": footer}
    values.setdefault("variants", _variants(character))
    return View(character.name, values, _picture(character, design, values), character.source.locate)


def blank_view(ruleset: Ruleset[Any, Any]) -> View:
    return View("", dict.fromkeys(ruleset.profile_model.model_fields, "") | {"footer": _footer(ruleset, None)})


def _variants(character: Character) -> dict[str, str]:
    """For the kit's pages. A game that has no items needs room for them only once something is taken in play."""
    loot = "loot" if character.profile.taken and "items" not in character.ruleset.fields.by_key else ""
    card = f"{loot} notes".strip() if character.profile.notes else loot
    return {"tent": "player" if character.profile.player else "", "sheet": loot, "half": loot, "card": card}


def _plain_odds(table: OddsTable, _: Translator) -> dict[str, Any]:
    rows = {
        label: [
            {"fraction": str(chance), "percent": _.percent(percent(chance)), "share": float(chance)}
            for chance in chances
        ]
        for label, chances in table.rows.items()
    }
    return table.to_dict() | {"rows": rows}


def _rules_note(ruleset: Ruleset[Any, Any]) -> str:
    names = ", ".join(ruleset.rule_names)
    return names and ruleset._("house rules: {names}", names=names)


def _footer(ruleset: Ruleset[Any, Any], profile: Profile | None) -> str:
    parts = [f"sheetgen {(profile and profile.version) or VERSION}"]
    if profile and profile.seed is not None:
        _, seed, number = ruleset._, profile.seed, profile.number
        parts.append(
            _("seed {seed}, no. {number}", seed=seed, number=number) if number else _("seed {seed}", seed=seed)
        )
    return " · ".join(filter(None, [*parts, _rules_note(ruleset)]))


def _picture(character: Character, design: Design, values: dict[str, Any]) -> Drawing | Photo | None:
    profile, ruleset = character.profile, character.ruleset
    if isinstance(profile.portrait, str):
        if (content := picture_of(character)) is None:
            return None
        from sheetgen.render.photos import load_photo

        with locating(character.source.locate("portrait"), "portrait", character.name):
            return load_photo(content)
    if foe_picture := values.get("foe_picture"):
        return Drawing((str(design.macros("art/foes.svg")["foe"](foe_picture, design.ink)).strip(),))
    if not ruleset.looks.features:
        return None
    features = profile.portrait or {}
    if not all(features.get(feature) in options for feature, options in ruleset.looks.features.items()):
        # A character typed by hand keeps one face from print to print, which follows its written looks.
        fixed = {**ruleset.fixed_looks(values if design._.is_english else slot_values(character)), **features}
        features = ruleset.looks.pick(Stream(ruleset.id, profile.name), fixed, profile.looks)
    return design.drawing(features)
