"""The way back from a filled-in form: edits to slots become edits to the character."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.words import fold, match

from .allowance import kitten_allowance
from .derive import POOLS
from .profile import Kitten
from .rules import by_name
from .tables import Named
from .view import known, listed_skills
from .wording import Words

_ONLY_SHOWN = ("hits", "chances", "shapes", "attacks")
_EXTRA = re.compile(r"(.+?)\s+extra", re.IGNORECASE)


def unview(words: Words, edits: Mapping[str, Any], kitten: Kitten | None) -> dict[str, Any]:
    changes = {key: None if value == "" else value for key, value in edits.items()}
    changes = {key: value for key, value in changes.items() if key.partition(".")[0] not in _ONLY_SHOWN}
    _move_present_values(changes, kitten)
    if "childhood" in changes:
        changes |= _read_background(words, changes["childhood"] or "", kitten)
    if changes.get("cattribute_about") and _is_usual_cattribute_about(words, changes, kitten):
        changes["cattribute_about"] = None
    if "cattribute" in changes and kitten and "cattribute" in kitten.overrides:
        changes["derived.cattribute"] = changes.pop("cattribute")
    if "now.injuries" in changes:
        changes["now.injuries"] = _split(changes["now.injuries"])
    if "spells" in changes:
        changes["spell_notes"] = _spell_notes(words, changes["spells"] or (), kitten)
    if changes.keys() & {"skills", "other_skills", "spells"}:
        changes |= _read_lessons(words, changes, kitten)
        changes.pop("other_skills", None)
    return changes


def _move_present_values(changes: dict[str, Any], kitten: Kitten | None) -> None:
    """A score in force that play has changed, and the small "2/5", both stand for `now`. Its own box wins."""
    for key in [key for key in changes if key.startswith("scores.")]:
        stat = key.removeprefix("scores.")
        is_changed = kitten and stat in kitten.now.stats
        changes.setdefault(f"now.stats.{stat}" if is_changed else f"stats.{stat}", changes.pop(key))
    for pool in POOLS:
        if f"last.{pool}" in changes:
            typed = changes.pop(f"last.{pool}")
            changes.setdefault(f"now.{pool}", typed and typed.partition("/")[0])


def _is_usual_cattribute_about(words: Words, changes: Mapping[str, Any], kitten: Kitten | None) -> bool:
    childhood = _english_name(words, changes.get("childhood", kitten and kitten.childhood), words.rules.childhoods)
    cattribute = changes.get("cattribute", kitten and kitten.cattribute)
    return fold(words._.value(changes["cattribute_about"])) == fold(words.cattribute_about(childhood, cattribute))


def _spell_notes(words: Words, rows: Sequence[Mapping[str, str]], kitten: Kitten | None) -> list[dict[str, str]]:
    """What the player wrote about each spell. Words that were printed for another spell in that row are not theirs."""
    rules, notes = words.rules, []
    printed = known(rules, kitten)[1] if kitten else []
    names = [_english_name(words, row.get("name"), rules.spells) for row in rows]
    replaced = [name for name in printed if name not in names]
    for name, row in zip(names, rows, strict=True):
        not_theirs = [words.spell_row(each) for each in (name, *(() if name in printed else replaced))]
        own = {
            key: row[key]
            for key in ("roll", "about")
            if row.get(key) and all(fold(words._.value(row[key])) != fold(each[key]) for each in not_theirs)
        }
        if own or (name and name not in by_name(rules.spells)):
            notes.append({"name": name, **own})
    return notes


def _english_name(words: Words, typed: str | None, table: Mapping[str, Named]) -> str:
    """Of the row that was typed, in either language. Anything else stays as it is."""
    typed, spellings = typed or "", by_name(table)
    return next(filter(None, (match(each, spellings) for each in (typed, *words._.in_english(typed)))), typed)


def _read_background(words: Words, text: str, kitten: Kitten | None) -> dict[str, Any]:
    childhood, _comma, last = text.rpartition(",")
    for tier in words.rules.tiers:
        if fold(last) == fold(words.extra(tier)):
            return {"childhood": childhood or None, "tier": tier}
    if extra := _EXTRA.fullmatch(last.strip()):
        return {"childhood": childhood or None, "tier": extra[1]}
    return {"childhood": text or None} | ({"tier": None} if kitten and kitten.tier else {})


def _read_lessons(words: Words, changes: Mapping[str, Any], kitten: Kitten | None) -> dict[str, Any]:
    """The sheet shows what was chosen at creation and what was learned in play as one list."""
    rules = words.rules
    skills, spells = known(rules, kitten) if kitten else ([], [])
    listed = listed_skills(rules)
    # Each language sorts the boxes in its own way, and the character must not depend on that.
    ticks = [_english_name(words, name, rules.skills) for name in _filled(changes.get("skills", skills))]
    ticked = [name for name in listed if name in ticks]
    others = _split(changes["other_skills"]) if "other_skills" in changes else [n for n in skills if n not in listed]
    if "spells" in changes:
        spells = _filled([row.get("name") for row in changes["spells"] or ()])
    shown = {"skills": [*ticked, *others], "spells": spells}
    for key, names in shown.items():
        shown[key] = list(dict.fromkeys(_english_name(words, name, getattr(rules, key)) for name in names))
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
