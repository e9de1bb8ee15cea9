"""A character as slots show it, and what pages need worked out from the rules."""

from collections.abc import Mapping
from typing import Any

from sheetgen.core.odds import percent
from sheetgen.core.table_dice import table_die
from sheetgen.core.words import fold

from .cards import CardLines, card_lines, card_notes
from .derive import POOLS, carrying_limit, pool_size
from .foes import attack_roll
from .odds import chance
from .profile import Kitten, SpellNote
from .rules import KittenRules
from .wording import Words

_MOST_TICKS = 27
_MOST_SHAPES = {"heart": 12, "furrendship": 7}


def reference(words: Words) -> dict[str, Any]:
    rules, _ = words.rules, words._
    short_skills = {words.skill(row.name): words.skill(row.name, "sheet") for row in rules.skills.values()}
    skills = list(short_skills) if _.is_english else sorted(short_skills, key=fold)
    listed = {words.skill(name) for name in listed_skills(rules)}
    difficulties = {key: row["name"] for key, row in words.printed["difficulties"].items()}
    return {
        "listed_skills": [skill for skill in skills if skill in listed],
        "skills": skills,
        "short_skills": short_skills,
        "shapes": _most_shapes(rules),
        "plain_difficulties": {
            key: difficulties[key] for key, row in rules.difficulties.items() if row.successes <= rules.tests.dice
        },
        "difficulty_names": {row.successes: difficulties[key] for key, row in rules.difficulties.items()},
        "short_catfights": {key: words.short_catfight(key) for key in rules.catfights},
        "injury_die": table_die(len(rules.injuries), _),
        "forcing_die": table_die(len(rules.forced_spells), _),
        "childhood_dice": {key: table_die(len(rows), _) for key, rows in rules.grouped_childhoods.items()},
        "example": _example_roll(rules),
    }


def view(words: Words, kitten: Kitten, derived: Mapping[str, Any], items: list[str]) -> dict[str, Any]:
    """`stats` and `scores` are those in force. The boxes for `now` are left for pencil, with `last` small by them."""
    rules, _ = words.rules, words._
    scores, listed = kitten.current_stats, listed_skills(rules)
    skills, spells = known(rules, kitten)
    rows = _spell_rows(words, spells, kitten.spell_notes)
    titles = [f"{row['name']} ({row['roll']})" if row["roll"] else row["name"] for row in rows]
    skill_names = [words.skill(name) for name in skills]
    lines = card_lines(skill_names, titles, [_.value(item) for item in items], kitten.notes or "")
    cattribute = str(derived["cattribute"] or "")
    left = {pool: getattr(kitten.now, pool) for pool in POOLS}
    last = {pool: "" if left[pool] is None else f"{left[pool]}/{derived[pool]}" for pool in POOLS}
    return {
        "variants": _variants(rules, kitten, derived, lines),
        "childhood": _background(words, kitten),
        "cattribute": _.value(cattribute),
        "cattribute_about": kitten.cattribute_about or words.cattribute_about(kitten.childhood, cattribute),
        "personality": kitten.personality and words.personality(kitten.personality),
        "stats": scores,
        "scores": scores,
        "now": kitten.now.model_dump(mode="json") | {"stats": {}} | dict.fromkeys(POOLS),
        "last": last,
        "hits": {key: min(score, rules.tests.sides) for key, score in scores.items()},
        "chances": {
            stat: {
                key: _.percent(percent(chance(rules, score, row.successes))) for key, row in rules.difficulties.items()
            }
            for stat, score in scores.items()
        },
        "shapes": {
            pool: min(derived[pool], most)
            for pool, most in _most_shapes(rules).items()
            if isinstance(derived[pool], int)
        },
        "skills": [words.skill(name) for name in skills if name in listed],
        "other_skills": [words.skill(name) for name in skills if name not in listed],
        "spells": rows,
        "attacks": {key: attack_roll(words, key, scores, skills) for key in rules.catfights},
        "carrying_limit": carrying_limit(rules, kitten),
        "brief": {
            **{pool: last[pool] or derived[pool] for pool in POOLS},
            "skills": skill_names,
            "spells": [title for title in titles if title],
            "spellbook": [
                _("{name}: {about}", name=title, about=row["about"])
                if title and row["about"]
                else title or row["about"]
                for title, row in zip(titles, rows, strict=True)
            ],
            "nature": _nature(words, kitten, _.value(cattribute)),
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
    rows = [words.spell_row(name) | own.get(fold(name), {}) for name in spells]
    others = [note for note in notes if fold(note.name or "") not in map(fold, spells)]
    return rows + [words.spell_row(note.name or "") | note.model_dump(exclude_none=True) for note in others]


def _most_shapes(rules: KittenRules) -> dict[str, int]:
    best = dict.fromkeys(rules.stats, rules.creation.max_score)
    return {pool: min(pool_size(getattr(rules, pool), best), _MOST_SHAPES[pool]) for pool in POOLS}


def _example_roll(rules: KittenRules) -> dict[str, Any]:
    """A roll to teach from, with dice under, over and exactly at the ability."""
    sides = rules.tests.sides
    score = max(min(sides // 2, rules.creation.max_score), 1)
    pattern = (max(score - 1, 1), min(score + 2, sides), score, sides)
    faces = [pattern[die % len(pattern)] for die in range(rules.tests.dice)]
    return {"score": score, "faces": faces, "successes": sum(face <= score for face in faces)}


def _variants(rules: KittenRules, kitten: Kitten, derived: Mapping[str, Any], card: CardLines | None) -> dict[str, str]:
    """An extra's pages drop what is meant for players, unless it has been given something of the kind.

    A sheet is "played" once play has changed a score. Its main figures are then `scores`, so that on every form, old
    or new, an edit to `stats` is an edit to the scores at creation.
    """
    from_play = (kitten.now.xp, kitten.now.injuries, derived["furrendship"])
    only_extra = kitten.is_extra and not any(
        (kitten.player, kitten.trait, kitten.cattribute, kitten.cattribute_about, *from_play)
    )
    limit = carrying_limit(rules, kitten)
    sheet = "extra" if only_extra else "" if limit == rules.creation.items else str(limit)
    return {
        "sheet": f"{sheet} played".strip() if kitten.now.stats else sheet,
        "half": sheet,
        "tent": "player" if kitten.player else "extra" if only_extra else "",
        "card": " ".join([*map(str, card or ()), *(["extra"] if only_extra else [])]),
    }


def _nature(words: Words, kitten: Kitten, cattribute: str) -> list[str]:
    """The lines beside the portrait on a card. Personality shows only where nothing else does."""
    trait = words._.value(kitten.trait or "")
    if kitten.now.injuries:
        lines = [", ".join(filter(None, [trait, cattribute])), words._.joined(map(words._.value, kitten.now.injuries))]
    elif trait or cattribute:
        lines = [trait, cattribute]
    else:
        lines = [words.personality(kitten.personality or "")]
    return [line for line in lines if line]


def _background(words: Words, kitten: Kitten) -> str:
    """An extra's tier stands where a Kitten's childhood does."""
    return ", ".join(filter(None, [words._.value(kitten.childhood), kitten.tier and words.extra(kitten.tier)]))
