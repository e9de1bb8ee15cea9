"""A character as slots show it, and the way back from a filled-in form."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.odds import percent
from sheetgen.core.words import fold, match

from .allowance import kitten_allowance
from .derive import POOLS, items_of, pool_size
from .odds import chance
from .profile import Kitten
from .rules import KittenRules, by_name

_MOST_TICKS = 27
_CARD_LINES = 3
_MOST_SHAPES = {"heart": 12, "furrendship": 7}
_ONLY_SHOWN = ("hits", "chances", "shapes", "scores", "cattribute_about", "brief")
_EXTRA = re.compile(r"(?:(.*),\s*)?([^,]+?)\s+extra", re.IGNORECASE)


def reference(rules: KittenRules) -> dict[str, Any]:
    best = dict.fromkeys(rules.stats, rules.creation.max_score)
    return {
        "listed_skills": _listed_skills(rules),
        "shapes": {pool: min(pool_size(getattr(rules, pool), best), _MOST_SHAPES[pool]) for pool in POOLS},
        "plain_difficulties": [key for key, row in rules.difficulties.items() if row.successes <= rules.tests.dice],
        "example": _example_roll(rules),
    }


def view(rules: KittenRules, words: Mapping[str, Any], kitten: Kitten, derived: Mapping[str, Any]) -> dict[str, Any]:
    """`words` is the rules as plain data, where texts have their numbers filled in."""
    scores, shared = kitten.current_stats, reference(rules)
    skills, spells = _known(rules, kitten)
    spellbook = [_spell_row(words, name) for name in spells]
    short_spells = [f"{row['name']} ({row['roll']})" if row["roll"] else row["name"] for row in spellbook]
    childhood = words["childhoods"].get(rules.childhood_ids.get(kitten.childhood or ""))
    cattribute = str(derived["cattribute"] or "")
    is_usual = childhood and fold(childhood["cattribute"]) == fold(cattribute)
    return {
        "childhood": _background(rules, kitten),
        "cattribute": cattribute,
        "cattribute_about": childhood["about"] if is_usual else "",
        "scores": scores,
        "hits": {key: min(score, rules.tests.sides) for key, score in scores.items()},
        "chances": {
            stat: {key: percent(chance(rules, score, row.successes)) for key, row in rules.difficulties.items()}
            for stat, score in scores.items()
        },
        "shapes": {
            pool: min(derived[pool], most) for pool, most in shared["shapes"].items() if isinstance(derived[pool], int)
        },
        "skills": [name for name in skills if name in shared["listed_skills"]],
        "other_skills": [name for name in skills if name not in shared["listed_skills"]],
        "spells": spellbook,
        "items": items_of(rules, kitten),
        "brief": {
            "skills": skills,
            "spells": short_spells,
            "spellbook": [": ".join(filter(None, [_spell_needs(row), row["about"]])) for row in spellbook],
            "card_skills": skills if len(skills) <= _CARD_LINES else ["; ".join(skills)],
            "card_spells": (
                [_spell_needs(row) for row in spellbook] if len(spells) < _CARD_LINES else [", ".join(short_spells)]
            ),
            "nature": _nature(kitten, cattribute),
        },
    }


def unview(rules: KittenRules, edits: Mapping[str, Any], kitten: Kitten | None) -> dict[str, Any]:
    changes = {key: None if value == "" else value for key, value in edits.items()}
    changes = {key: value for key, value in changes.items() if key.partition(".")[0] not in _ONLY_SHOWN}
    if "childhood" in changes:
        changes |= _read_background(changes["childhood"] or "", kitten)
    if "cattribute" in changes and kitten and "cattribute" in kitten.overrides:
        changes["derived.cattribute"] = changes.pop("cattribute")
    if "items" in changes:
        changes["items"] = _filled(changes["items"])
    if "now.injuries" in changes:
        changes["now.injuries"] = _split(changes["now.injuries"])
    if changes.keys() & {"skills", "other_skills", "spells"}:
        changes |= _read_lessons(rules, changes, kitten)
        changes.pop("other_skills", None)
    return changes


def _example_roll(rules: KittenRules) -> dict[str, Any]:
    """A roll to teach from, with dice under, over and exactly at the ability."""
    sides = rules.tests.sides
    score = max(min(sides // 2, rules.creation.max_score), 1)
    pattern = (max(score - 1, 1), min(score + 2, sides), score, sides)
    faces = [pattern[die % len(pattern)] for die in range(rules.tests.dice)]
    ability = next(iter(rules.stats.values())).name
    return {"ability": ability, "score": score, "faces": faces, "successes": sum(face <= score for face in faces)}


def _listed_skills(rules: KittenRules) -> list[str]:
    """Those with a box to tick. Any others are written out."""
    return [row.name for row in rules.skills.values()][:_MOST_TICKS]


def _known(rules: KittenRules, kitten: Kitten) -> tuple[list[str], list[str]]:
    """Skills and spells, with those learned in play. A lesson that is on neither list counts as a skill."""
    magic = {row.name for row in rules.spells.values()}
    skills = [*kitten.skills, *(name for name in kitten.now.learned if name not in magic)]
    spells = [*kitten.spells, *(name for name in kitten.now.learned if name in magic)]
    return list(dict.fromkeys(skills)), list(dict.fromkeys(spells))


def _spell_row(words: Mapping[str, Any], name: str) -> dict[str, str]:
    spell = next((row for row in words["spells"].values() if row["name"] == name), None)
    if spell is None:
        return {"name": name, "roll": "", "about": ""}
    stat = words["stats"][words["paths"][spell["path"]]["stat"]]
    return {"name": name, "roll": f"{stat['name']} {spell['level']}", "about": spell["about"]}


def _spell_needs(row: Mapping[str, str]) -> str:
    stat, _, level = row["roll"].rpartition(" ")
    return f"{row['name']} ({stat}, needs {level})" if stat else row["name"]


def _nature(kitten: Kitten, cattribute: str) -> list[str]:
    """What a card has room for: injuries push out the labels, and personality shows only where nothing else does."""
    if kitten.now.injuries:
        return _filled([", ".join(_filled([kitten.trait, cattribute])), "; ".join(kitten.now.injuries)])
    lines = [f"Trait: {kitten.trait}"] if kitten.trait else []
    lines += ["Cattribute:", cattribute] if cattribute else []
    return lines or _filled(kitten.personality)


def _background(rules: KittenRules, kitten: Kitten) -> str:
    """An extra's tier stands where a Kitten's childhood does."""
    tier = rules.tiers[kitten.tier].name if kitten.tier in rules.tiers else kitten.tier
    return ", ".join(filter(None, [kitten.childhood, tier and f"{tier} extra"]))


def _read_background(text: str, kitten: Kitten | None) -> dict[str, Any]:
    if extra := _EXTRA.fullmatch(text.strip()):
        return {"childhood": extra[1] or None, "tier": extra[2]}
    return {"childhood": text or None} | ({"tier": None} if kitten and kitten.tier else {})


def _read_lessons(rules: KittenRules, changes: Mapping[str, Any], kitten: Kitten | None) -> dict[str, Any]:
    """The sheet shows what was chosen at creation and what was learned in play as one list."""
    skills, spells = _known(rules, kitten) if kitten else ([], [])
    listed = _listed_skills(rules)
    ticked = _filled(changes["skills"]) if "skills" in changes else [name for name in skills if name in listed]
    others = _split(changes["other_skills"]) if "other_skills" in changes else [n for n in skills if n not in listed]
    if "spells" in changes:
        spells = _filled([row.get("name") if isinstance(row, Mapping) else row for row in changes["spells"] or ()])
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
