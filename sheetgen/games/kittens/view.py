"""A character as slots show it, and what pages need worked out from the rules."""

from collections.abc import Mapping
from typing import Any

from sheetgen.core.odds import percent
from sheetgen.core.words import fold

from .cards import CardLines, card_lines, card_notes
from .derive import POOLS, carrying_limit, pool_size
from .odds import chance
from .profile import Kitten, SpellNote
from .rules import KittenRules, die_for

Words = Mapping[str, Any]
"""The rules as plain data, where texts have their numbers filled in."""

_MOST_TICKS = 27
_MOST_SHAPES = {"heart": 12, "furrendship": 7}


def reference(rules: KittenRules) -> dict[str, Any]:
    return {
        "listed_skills": listed_skills(rules),
        "shapes": _most_shapes(rules),
        "plain_difficulties": {
            key: row.name for key, row in rules.difficulties.items() if row.successes <= rules.tests.dice
        },
        "difficulty_names": {row.successes: row.name for row in rules.difficulties.values()},
        "forcing_die": die_for(len(rules.forced_spells)),
        "childhood_dice": {key: die_for(len(rows)) for key, rows in rules.grouped_childhoods.items()},
        "example": _example_roll(rules),
    }


def view(
    rules: KittenRules, words: Words, kitten: Kitten, derived: Mapping[str, Any], items: list[str]
) -> dict[str, Any]:
    """`stats` are the scores in force. The boxes for `now` are left for pencil, and `last` is printed small by them."""
    scores, listed = kitten.current_stats, listed_skills(rules)
    skills, spells = known(rules, kitten)
    rows = _spell_rows(words, spells, kitten.spell_notes)
    titles = [f"{row['name']} ({row['roll']})" if row["roll"] else row["name"] for row in rows]
    lines = card_lines(skills, titles, items, has_notes=bool(kitten.notes))
    cattribute = str(derived["cattribute"] or "")
    left = {pool: getattr(kitten.now, pool) for pool in POOLS}
    return {
        "variants": _variants(rules, kitten, lines),
        "childhood": _background(rules, kitten),
        "cattribute": cattribute,
        "cattribute_about": kitten.cattribute_about or usual_cattribute_about(words, kitten.childhood, cattribute),
        "stats": scores,
        "now": kitten.now.model_dump(mode="json") | {"stats": {}} | dict.fromkeys(POOLS),
        "last": {pool: "" if left[pool] is None else f"{left[pool]}/{derived[pool]}" for pool in POOLS},
        "hits": {key: min(score, rules.tests.sides) for key, score in scores.items()},
        "chances": {
            stat: {key: percent(chance(rules, score, row.successes)) for key, row in rules.difficulties.items()}
            for stat, score in scores.items()
        },
        "shapes": {
            pool: min(derived[pool], most)
            for pool, most in _most_shapes(rules).items()
            if isinstance(derived[pool], int)
        },
        "skills": [name for name in skills if name in listed],
        "other_skills": [name for name in skills if name not in listed],
        "spells": rows,
        "carrying_limit": carrying_limit(rules, kitten),
        "brief": {
            "skills": skills,
            "spells": [title for title in titles if title],
            "spellbook": [
                ": ".join(filter(None, [title, row["about"]])) for title, row in zip(titles, rows, strict=True)
            ],
            "nature": _nature(kitten, cattribute),
            "notes": card_notes(kitten.notes or "", lines),
        },
    }


def listed_skills(rules: KittenRules) -> list[str]:
    """Those with a box to tick. Any others are written out."""
    return [row.name for row in rules.skills.values()][:_MOST_TICKS]


def known(rules: KittenRules, kitten: Kitten) -> tuple[list[str], list[str]]:
    """Skills and spells, with those learned in play. A lesson that is neither listed nor noted counts as a skill."""
    magic = {row.name for row in rules.spells.values()} | {note.name for note in kitten.spell_notes}
    skills = [*kitten.skills, *(name for name in kitten.now.learned if name not in magic)]
    spells = [*kitten.spells, *(name for name in kitten.now.learned if name in magic)]
    return list(dict.fromkeys(skills)), list(dict.fromkeys(spells))


def _spell_rows(words: Words, spells: list[str], notes: list[SpellNote]) -> list[dict[str, str]]:
    """A row for each spell, and then for each note that is about none of them."""
    own = {fold(note.name): note.model_dump(exclude={"name"}, exclude_none=True) for note in notes if note.name}
    rows = [usual_spell_row(words, name) | own.get(fold(name), {}) for name in spells]
    others = [note for note in notes if fold(note.name or "") not in map(fold, spells)]
    return rows + [usual_spell_row(words, note.name or "") | note.model_dump(exclude_none=True) for note in others]


def usual_spell_row(words: Words, name: str) -> dict[str, str]:
    spell = next((row for row in words["spells"].values() if row["name"] == name), None)
    if spell is None:
        return {"name": name, "roll": "", "about": ""}
    stat = words["stats"][words["paths"][spell["path"]]["stat"]]
    return {"name": name, "roll": f"{stat['name']} {spell['level']}", "about": spell["about"]}


def usual_cattribute_about(words: Words, childhood: str | None, cattribute: str | None) -> str:
    """What the childhood's Cattribute does, unless the character has another."""
    for row in words["childhoods"].values():
        if fold(row["name"]) == fold(childhood or "") and fold(cattribute or row["cattribute"]) == fold(
            row["cattribute"]
        ):
            return str(row["about"])
    return ""


def _most_shapes(rules: KittenRules) -> dict[str, int]:
    best = dict.fromkeys(rules.stats, rules.creation.max_score)
    return {pool: min(pool_size(getattr(rules, pool), best), _MOST_SHAPES[pool]) for pool in POOLS}


def _example_roll(rules: KittenRules) -> dict[str, Any]:
    """A roll to teach from, with dice under, over and exactly at the ability."""
    sides = rules.tests.sides
    score = max(min(sides // 2, rules.creation.max_score), 1)
    pattern = (max(score - 1, 1), min(score + 2, sides), score, sides)
    faces = [pattern[die % len(pattern)] for die in range(rules.tests.dice)]
    ability = next(iter(rules.stats.values())).name
    return {"ability": ability, "score": score, "faces": faces, "successes": sum(face <= score for face in faces)}


def _variants(rules: KittenRules, kitten: Kitten, card: CardLines | None) -> dict[str, str]:
    """An extra's pages drop what is meant for players, unless it has been given something of the kind."""
    only_extra = kitten.is_extra and not any(
        (kitten.player, kitten.trait, kitten.cattribute, kitten.cattribute_about, kitten.now.xp)
    )
    limit = carrying_limit(rules, kitten)
    sheet = "extra" if only_extra else "" if limit == rules.creation.items else str(limit)
    return {
        "sheet": sheet,
        "half": sheet,
        "tent": "player" if kitten.player else "extra" if only_extra else "",
        "card": " ".join(map(str, card)) if card else "",
    }


def _nature(kitten: Kitten, cattribute: str) -> list[str]:
    """The lines beside the portrait on a card. Personality shows only where nothing else does."""
    if kitten.now.injuries:
        lines = [", ".join(filter(None, [kitten.trait, cattribute])), "; ".join(kitten.now.injuries)]
    elif kitten.trait or cattribute:
        lines = [kitten.trait or "", cattribute]
    else:
        lines = [kitten.personality or ""]
    return [line for line in lines if line]


def _background(rules: KittenRules, kitten: Kitten) -> str:
    """An extra's tier stands where a Kitten's childhood does."""
    tier = rules.tiers[kitten.tier].name if kitten.tier in rules.tiers else kitten.tier
    return ", ".join(filter(None, [kitten.childhood, tier and f"{tier} extra"]))
