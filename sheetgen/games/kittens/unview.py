"""The way back from a filled-in form: edits to slots become edits to the character."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.words import fold, match

from .allowance import kitten_allowance
from .derive import POOLS
from .profile import Kitten
from .rules import KittenRules, by_name
from .view import Words, known, listed_skills, usual_cattribute_about, usual_spell_row

_ONLY_SHOWN = ("hits", "chances", "shapes")
_EXTRA = re.compile(r"(?:(.*),\s*)?([^,]+?)\s+extra", re.IGNORECASE)


def unview(rules: KittenRules, words: Words, edits: Mapping[str, Any], kitten: Kitten | None) -> dict[str, Any]:
    changes = {key: None if value == "" else value for key, value in edits.items()}
    changes = {key: value for key, value in changes.items() if key.partition(".")[0] not in _ONLY_SHOWN}
    _move_present_values(changes, kitten)
    if "childhood" in changes:
        changes |= _read_background(changes["childhood"] or "", kitten)
    if changes.get("cattribute_about") and _is_usual_cattribute_about(words, changes, kitten):
        changes["cattribute_about"] = None
    if "cattribute" in changes and kitten and "cattribute" in kitten.overrides:
        changes["derived.cattribute"] = changes.pop("cattribute")
    if "now.injuries" in changes:
        changes["now.injuries"] = _split(changes["now.injuries"])
    if "spells" in changes:
        changes["spell_notes"] = _spell_notes(rules, words, changes["spells"] or (), kitten)
    if changes.keys() & {"skills", "other_skills", "spells"}:
        changes |= _read_lessons(rules, changes, kitten)
        changes.pop("other_skills", None)
    return changes


def _move_present_values(changes: dict[str, Any], kitten: Kitten | None) -> None:
    """A main score that play has changed, and the small "2/5", both stand for `now`. Its own box wins."""
    for stat in kitten.now.stats if kitten else ():
        if f"stats.{stat}" in changes:
            changes.setdefault(f"now.stats.{stat}", changes.pop(f"stats.{stat}"))
    for pool in POOLS:
        if f"last.{pool}" in changes:
            typed = changes.pop(f"last.{pool}")
            changes.setdefault(f"now.{pool}", typed and typed.partition("/")[0])


def _is_usual_cattribute_about(words: Words, changes: Mapping[str, Any], kitten: Kitten | None) -> bool:
    childhood = changes.get("childhood", kitten and kitten.childhood)
    cattribute = changes.get("cattribute", kitten and kitten.cattribute)
    return fold(changes["cattribute_about"]) == fold(usual_cattribute_about(words, childhood, cattribute))


def _spell_notes(
    rules: KittenRules, words: Words, rows: Sequence[Mapping[str, str]], kitten: Kitten | None
) -> list[dict[str, str]]:
    """What the player wrote about each spell. Words that were printed for another spell in that row are not theirs."""
    printed = [usual_spell_row(words, name) for name in known(rules, kitten)[1]] if kitten else []
    spellings, notes = by_name(rules.spells), []
    names = [match(row.get("name") or "", spellings) or row.get("name") or "" for row in rows]
    replaced = [row for row in printed if row["name"] not in names]
    for name, row in zip(names, rows, strict=True):
        is_new = all(name != each["name"] for each in printed)
        not_theirs = [usual_spell_row(words, name), *(replaced if is_new else ())]
        own = {
            key: row[key]
            for key in ("roll", "about")
            if row.get(key) and all(fold(row[key]) != fold(each[key]) for each in not_theirs)
        }
        if own or (name and name not in spellings):
            notes.append({"name": name, **own})
    return notes


def _read_background(text: str, kitten: Kitten | None) -> dict[str, Any]:
    if extra := _EXTRA.fullmatch(text.strip()):
        return {"childhood": extra[1] or None, "tier": extra[2]}
    return {"childhood": text or None} | ({"tier": None} if kitten and kitten.tier else {})


def _read_lessons(rules: KittenRules, changes: Mapping[str, Any], kitten: Kitten | None) -> dict[str, Any]:
    """The sheet shows what was chosen at creation and what was learned in play as one list."""
    skills, spells = known(rules, kitten) if kitten else ([], [])
    listed = listed_skills(rules)
    ticked = _filled(changes["skills"]) if "skills" in changes else [name for name in skills if name in listed]
    others = _split(changes["other_skills"]) if "other_skills" in changes else [n for n in skills if n not in listed]
    if "spells" in changes:
        spells = _filled([row.get("name") for row in changes["spells"] or ()])
    shown = {"skills": [*ticked, *others], "spells": spells}
    for key, names in shown.items():
        spellings = by_name(getattr(rules, key))
        shown[key] = list(dict.fromkeys(match(name, spellings) or name for name in names))
    if kitten is None:
        return dict(shown)
    allowance = kitten_allowance(rules, rules.childhood_named(changes.get("childhood", kitten.childhood)))
    learned = [name for name in kitten.now.learned if name in (*shown["skills"], *shown["spells"])]
    lessons = {}
    for key, names in shown.items():
        first: list[str] = getattr(kitten, key)
        kept = [name for name in first if name in names]
        new = [name for name in names if name not in (*first, *learned)]
        room = len(new) if kitten.is_extra else max(len(first), allowance.picks[key].least) - len(kept)
        lessons[key] = kept + new[:room]
        learned += new[room:]
    return lessons | {"now.learned": learned}


def _filled(rows: Sequence[str | None] | str | None) -> list[str]:
    return [row.strip() for row in ([rows] if isinstance(rows, str) else rows or ()) if row and row.strip()]


def _split(text: str | None) -> list[str]:
    return _filled(re.split(r"[;\r\n]", text or ""))
