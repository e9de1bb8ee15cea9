"""Edits to a sheet's slots, as edits to the hero."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.translator import Translator
from sheetgen.core.values import to_number
from sheetgen.core.words import fold, match

from .derive import skill_bonuses, without_thousands_marks
from .profile import Hero
from .rules import SeacatRules
from .slots import items_in, weapon_apart

_TIMES = re.compile(r"\s*(?:(?:\N{MULTIPLICATION SIGN}|\bx)\s*([1-9]\d?)|\(\s*expert\s*\))$", re.IGNORECASE)

Rows = Sequence[Mapping[str, Any]]


def unview(rules: SeacatRules, edits: Mapping[str, Any], hero: Hero | None, _: Translator) -> dict[str, Any]:
    # Older forms have boxes of chances, which follow from the scores.
    changes = {key: value for key, value in edits.items() if not key.startswith("chances.")}
    for key in [key for key in changes if key.startswith("last.")]:
        changes.setdefault(key.replace("last.", "now.", 1), changes.pop(key))
    for key in ("bonus", "attack"):
        if key in changes:
            changes[f"derived.{key}"] = changes.pop(key)
    if "slot_rows" in changes:
        weapon = changes.get("weapon", weapon_apart(rules, hero) if hero else "")
        changes["items"] = items_in(changes.pop("slot_rows"), weapon or "", _)
    if hero:
        changes = _lasting_edits(changes, hero)
    if "study_rows" in changes:
        changes["now.studying"] = _studies(changes.pop("study_rows"))
    if "current_level" in changes:
        changes |= _level_edits(changes.pop("current_level"), hero)
    if isinstance(changes.get("now.experience"), str):
        changes["now.experience"] = without_thousands_marks(changes["now.experience"])
    if "now.armor" in changes:
        changes["now.armor"] = changes["now.armor"] or 0
    if changes.get("now.fatigue") == 0:
        changes["now.fatigue"] = None
    if "skill_rows" in changes:
        rows = [_read_row(rules, row, _) for row in changes.pop("skill_rows")]
        changes |= _pick_edits(rules, [name for row in rows for name in [row["name"]] * row["times"]], hero)
        changes |= _bonus_edits(rules, rows, hero, _number(changes.get("derived.bonus")))
    return changes


def _lasting_edits(changes: Mapping[str, Any], hero: Hero) -> dict[str, Any]:
    """A box that shows a lasting change from play edits that change, and not the value at creation."""
    kept_under = {f"stats.{stat}": f"now.full_stats.{stat}" for stat in hero.changed_stats}
    kept_under |= {key: f"now.{key}" for key in ("weapon", "armor") if getattr(hero.now, key) is not None}
    edits: dict[str, Any] = {}
    for stat, full in hero.changed_stats.items():
        # A rise that is held as a present score must outlast an edit to either box.
        if hero.now.stats.get(stat) == full and {f"stats.{stat}", f"now.stats.{stat}"} & set(changes):
            edits |= {f"now.full_stats.{stat}": full, f"now.stats.{stat}": None}
    return edits | {kept_under.get(key, key): value for key, value in changes.items()}


def _studies(rows: Rows) -> dict[str, int]:
    if not all(row.get("name") for row in rows):
        hint = "Name the skill, or clear the ticks."
        raise SheetgenError(error("unnamed-skill", "successes in study are ticked, but no skill is named", hint=hint))
    return {row["name"]: row.get("successes") or 0 for row in rows}


def _number(typed: Any) -> int | None:
    try:
        return to_number(typed)
    except SheetgenError:
        return None


def _level_edits(typed: str, hero: Hero | None) -> dict[str, Any]:
    """A higher level was reached in play. Any other corrects the starting level."""
    level = _number(typed)
    if hero and (level is None or level > hero.level):
        return {"now.level": typed}
    return {"level": typed, "now.level": None}


def _read_row(rules: SeacatRules, row: Mapping[str, Any], _: Translator) -> dict[str, Any]:
    name, bonus = row.get("name") or "", row.get("bonus") or ""
    times = rules.expertise.picks if row.get("expert") else 1
    if suffix := _TIMES.search(name):
        name, times = name[: suffix.start()], int(suffix[1] or rules.expertise.picks)
    if not name:
        hint = "Name it, or clear the whole line."
        if bonus:
            raise SheetgenError(
                error("unnamed-skill", "a skill has the bonus {bonus:quoted} but no name", hint=hint, bonus=bonus)
            )
        raise SheetgenError(error("unnamed-skill", "a skill has a star but no name", hint=hint))
    listed = (match(spelling, rules.skill_spellings()) for spelling in (name, *_.in_english(name)))
    return {"name": next(filter(None, listed), name), "times": times, "bonus": bonus}


def _pick_edits(rules: SeacatRules, picks: Sequence[str], hero: Hero | None) -> dict[str, Any]:
    """Picks stay where they were. New ones fill any gap in the starting skills, and the rest were learned."""
    if hero is None:
        return {"skills": list(picks)}
    spellings = {fold(name): name for name in picks}
    unplaced = Counter(map(fold, picks))
    skills: list[str] = []
    learned: list[str] = []
    for before, kept in ((hero.skills, skills), (hero.now.learned, learned)):
        for key in map(fold, before):
            if unplaced[key]:
                unplaced[key] -= 1
                kept.append(spellings[key])
    new = [spellings[key] for key in unplaced.elements()]
    room = max(rules.skill_picks(hero.level) - len(skills), 0)
    return {"skills": skills + new[:room], "now.learned": learned + new[room:]}


def _bonus_edits(rules: SeacatRules, rows: Rows, hero: Hero | None, new_bonus: int | None) -> dict[str, Any]:
    """A bonus that was left as printed goes on following the rules, and one for a lost skill goes with it."""
    printed = {fold(row["name"]): row["bonus"] for row in skill_bonuses(rules, hero)} if hero else {}
    typed = {fold(row["name"]): row for row in rows}
    edits: dict[str, Any] = {f"derived.bonus_in.{key}": None for key in printed if key not in typed}
    for key, row in typed.items():
        number = _number(row["bonus"])
        if key and (key not in printed or number != printed[key]):
            multiplier = rules.expertise.multiplier if row["times"] >= rules.expertise.picks else 1
            follows = new_bonus is not None and number == new_bonus * multiplier
            edits[f"derived.bonus_in.{key}"] = None if follows else row["bonus"]
    return edits
