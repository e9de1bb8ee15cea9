"""A cat in the shapes that its sheets show, and edits to those as edits to the cat."""

import re
from collections.abc import Mapping
from typing import Any

from sheetgen.core.nested import get_path
from sheetgen.core.translator import Translator
from sheetgen.core.words import match

from .cat_names import english_name, translated_name
from .creatures import foe_picture
from .derive import derive, starting_lives
from .odds import chances
from .profile import CatProfile, rank_spellings
from .rules import CatRules
from .tricks import trick_row, written_trick

_ONLY_SHOWN = ("chances.", "drops.", "ranks_to_lose.")
_LARGEST_POOL = 99


def view(rules: CatRules, cat: CatProfile, derived: Mapping[str, Any], _: Translator) -> dict[str, Any]:
    """`standing` is each trait's rank in words. `lives_lost` counts those spent at creation too."""
    lives = derived["lives"] if cat.now.lives is None else cat.now.lives
    drops = {trait: _drops(rules, cat.stats.get(trait, ""), _) for trait in rules.traits}
    trick_rows = [trick_row(rules, written, _) for written in cat.tricks]
    return {
        "cat_name": translated_name(rules.flavour, cat.cat_name, _),
        "standing": {
            trait: _standing(rules, cat.stats.get(trait), str(get_path(derived, f"ranks.{trait}")), _)
            for trait in rules.traits
        },
        "chances": {trait: _chances(rules, get_path(derived, f"dice.{trait}"), _) for trait in rules.traits},
        "drops": drops,
        "ranks_to_lose": {trait: len(below) for trait, below in drops.items()},
        "known_for": [{"name": name, "rank": rank} for name, rank in cat.reputations.items()],
        "renown": [f"{_.value(name)}\N{NO-BREAK SPACE}+{rank}" for name, rank in cat.reputations.items()],
        "trick_rows": trick_rows,
        "trick_names": [row["name"] for row in trick_rows],
        "foe_picture": foe_picture(cat),
        "variants": {"tent": "player" if cat.player else "", "card": "notes" if cat.notes else ""},
        "lives_lost": max(rules.lives.start - lives, 0) if isinstance(lives, int) else 0,
    }


def _standing(rules: CatRules, first: str | None, present: str, _: Translator) -> str:
    if not first:
        return ""
    began, now = (str(_.value(rules.ranks[rank].label)) if rank in rules.ranks else rank for rank in (first, present))
    return began if first == present or first not in rules.ranks else _both_ranks(began, now, _)


def _both_ranks(first: str, present: str, _: Translator) -> str:
    return _("{first}, now {present}", first=first, present=present)


def _chances(rules: CatRules, dice: object, _: Translator) -> dict[str, str]:
    """An override may have put anything in place of the dice."""
    return chances(rules, dice, _) if isinstance(dice, int) and 0 <= dice <= _LARGEST_POOL else {}


def _drops(rules: CatRules, first: str, _: Translator) -> dict[str, str]:
    """The rank and dice that each set of scars leaves a trait with: {"at_3": "Good 3", …}."""
    below = list(rules.ranks.values())[rules.steps.get(first, len(rules.ranks)) + 1 :]
    return {
        f"at_{sets * rules.scars.per_rank}": f"{_.value(rank.label)} {rank.dice or ''}".strip()
        for sets, rank in enumerate(below, 1)
    }


def unview(rules: CatRules, edits: Mapping[str, Any], cat: CatProfile | None, _: Translator) -> dict[str, Any]:
    changes: dict[str, Any] = {
        key: None if value == "" else value for key, value in edits.items() if not key.startswith(_ONLY_SHOWN)
    }
    for trait in rules.traits:
        if f"standing.{trait}" in changes:
            changes |= _rank_edits(rules, trait, changes.pop(f"standing.{trait}") or "", cat, _)
        if cat is None and changes.get(f"derived.dice.{trait}") and not changes.get(f"stats.{trait}"):
            changes[f"stats.{trait}"] = changes.pop(f"derived.dice.{trait}")
        if changes.get(f"now.scars.{trait}") == 0:
            changes[f"now.scars.{trait}"] = None
    if "cat_name" in changes:
        changes["cat_name"] = english_name(rules.flavour, changes["cat_name"], _)
    if "known_for" in changes:
        changes["reputations"] = [*filter(None, map(_reputation, changes.pop("known_for")))] or None
    if "trick_rows" in changes:
        written = (written_trick(rules, row, _) for row in changes.pop("trick_rows"))
        changes["tricks"] = [trick for trick in written if trick] or None
    if isinstance(tricks := changes.get("tricks"), str):
        changes["tricks"] = [line.strip() for line in tricks.splitlines() if line.strip()] or None
    if "lives_lost" in changes:
        changes["now.lives"] = _lives_left(rules, changes.pop("lives_lost"), changes, cat)
    return changes


def _rank_edits(rules: CatRules, trait: str, typed: str, cat: CatProfile | None, _: Translator) -> dict[str, Any]:
    """From a rank, or two as in "Best, now Good"."""
    now = re.escape(_both_ranks("", "", _).strip(", "))
    parts = re.split(rf"[,;\s]*\b(?:now|{now})\b\s*", typed, maxsplit=1, flags=re.IGNORECASE)
    first, *later = (next(iter(_.in_english(part)), part) for part in parts)
    edits: dict[str, Any] = {f"stats.{trait}": first or None}
    if later and later[0]:
        present = match(later[0], rank_spellings(rules)) or later[0]
        if cat is None or present != derive(rules, cat)["ranks"][trait]:
            edits[f"derived.ranks.{trait}"] = present
    return edits


def _reputation(row: Mapping[str, str]) -> str:
    return f"{row.get('name', '')} {row.get('rank', '')}".strip()


def _lives_left(rules: CatRules, lost: int, changes: Mapping[str, Any], cat: CatProfile | None) -> int | None:
    """None where the cat still has all the lives that it began with."""
    stats = dict(cat.stats) if cat else {}
    for trait in rules.traits:
        if f"stats.{trait}" in changes:
            stats[trait] = match(changes[f"stats.{trait}"] or "", rank_spellings(rules)) or ""
    left, at_first = rules.lives.start - lost, starting_lives(rules, stats.values())
    if cat is None:
        # On a blank, the lives that bought ranks are gone whether or not they were crossed off.
        return None if left >= at_first else left
    return None if left == cat.overrides.get("lives", at_first) else left
