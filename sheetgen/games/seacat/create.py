"""Making a hero around what is given."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any

from sheetgen.core.problems import Problem, SheetgenError, broken_rule, error
from sheetgen.core.ruleset import Budget, Draft
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold

from .derive import times_taken
from .rules import SeacatRules
from .tables import Weapon
from .weapons import kind_of_attack, skills_for, slots_taken

POINT_BUY, ROLLED = "point-buy", "d20"

_KITS_CARRIED = 3
_TRY_ROLLING = f"Or use the {ROLLED} method, which has no budget."


def create(rules: SeacatRules, draft: Draft) -> dict[str, Any]:
    """Flavour is drawn as if nothing but the scores were set, so that setting one thing changes no other."""
    hero: dict[str, Any] = (
        {"stats": _bought_stats(rules, draft)} if draft.method == POINT_BUY else _rolled_stats(rules, draft)
    )
    given, flavour, stats = draft.given, draft.flavour, hero["stats"]
    level = _level(rules, given)
    rolled_skills = _more_skills(rules, flavour, stats, [], rules.skill_picks(level))
    manner, quirk = flavour.pick(rules.flavour.manners), flavour.pick(rules.flavour.quirks)
    keepsakes = [flavour.pick(rules.flavour.keepsakes)] if rules.flavour.keepsakes else []
    liked_weapons = flavour.shuffled(rules.weapons.values())
    skills = _skills(rules, draft, stats, rolled_skills)
    weapon = given.get("weapon") or _weapon(rules, stats, skills, liked_weapons)
    return hero | {
        "level": level,
        "skills": skills,
        "personality": given.get("personality", f"{manner}; {quirk}."),
        "weapon": weapon,
        "items": _items(rules, given.get("items", []), _kit(rules, skills) + keepsakes, stats, weapon),
    }


@lru_cache(maxsize=4096)
def count_spreads(stats: int, points: int, most: int) -> int:
    """The ways to spend exactly these points on so many stats."""
    if not stats:
        return int(points == 0)
    return sum(count_spreads(stats - 1, points - score, most) for score in range(min(most, points) + 1))


def _bought_stats(rules: SeacatRules, draft: Draft) -> dict[str, int]:
    """One of the legal spreads that keep the given scores, each as likely as any other."""
    for key in ("advantage", "disadvantage"):
        if draft.choices.get(key):
            raise SheetgenError(
                error(
                    "not-for-this-method",
                    "{method} rolls no dice, so it has no {key}",
                    field=key,
                    hint=f"Use the {ROLLED} method.",
                    method=POINT_BUY,
                    key=key,
                )
            )
    stats: dict[str, int] = dict(draft.given.get("stats", {}))
    budget, most = rules.creation.points, rules.creation.max_stat
    for key, score in stats.items():
        if score > most:
            raise SheetgenError(
                replace(score_too_high(rules, key, score, f"Lower it. {_TRY_ROLLING}"), severity="error")
            )
    free = [key for key in rules.stats if key not in stats]
    left = budget - sum(stats.values())
    if left < 0:
        spent = Budget("points spent", budget - left, budget)
        raise SheetgenError(
            error("over-budget", "{budget}", field="stats", hint=f"Lower a stat. {_TRY_ROLLING}", budget=spent)
        )
    if left > most * len(free):
        raise SheetgenError(
            error(
                "under-budget",
                "with these scores, at most {most} of {points} points can be spent",
                field="stats",
                hint=f"Raise a stat. {_TRY_ROLLING}",
                most=budget - left + most * len(free),
                points=budget,
            )
        )
    # Count through the spreads in order, as far as the one that the die names.
    place = draft.dice.die(count_spreads(len(free), left, most)) - 1
    for done, key in enumerate(free, 1):
        score = 0
        while place >= (spreads := count_spreads(len(free) - done, left - score, most)):
            place -= spreads
            score += 1
        stats[key] = score
        left -= score
    return {key: stats[key] for key in rules.stats}


def _rolled_stats(rules: SeacatRules, draft: Draft) -> dict[str, Any]:
    given = draft.given.get("stats", {})
    dice = rules.stat_roll.dice
    # Every stat draws all of its dice, so that a choice about one leaves the others' rolls alone.
    rolls = {key: [dice.roll(draft.dice) for _ in range(rules.tests.advantage_rolls)] for key in rules.stats}
    better, worse = _paired(rules, draft)
    kept = {
        key: max(roll) if key in better else min(roll) if key in worse else roll[0]
        for key, roll in rolls.items()
        if key not in given
    }
    stats = {key: given[key] if key in given else rules.stat_roll.score(kept[key]) for key in rules.stats}
    return {"stats": stats, "rolled": kept, "advantage": better, "disadvantage": worse}


def _paired(rules: SeacatRules, draft: Draft) -> tuple[list[str], list[str]]:
    """The stats with advantage and with disadvantage, the shorter list filled up from the others."""
    better, worse = (list(dict.fromkeys(draft.choices.get(key, ()))) for key in ("advantage", "disadvantage"))
    if not (better or worse):
        return better, worse
    if both := [rules.stats[key].name for key in better if key in worse]:
        raise SheetgenError(
            error(
                "advantage-and-disadvantage",
                "{stats:and} cannot be rolled with both advantage and disadvantage",
                field="advantage",
                hint="Give the disadvantage to another stat.",
                stats=both,
            )
        )
    if 2 * len(better) > len(rules.stats):
        raise SheetgenError(
            error(
                "unpaid-advantage",
                "{better:#stat} with advantage would need as many others with disadvantage",
                field="advantage",
                hint=f"Choose at most {len(rules.stats) // 2}.",
                better=len(better),
            )
        )
    others = draft.dice.shuffled(key for key in rules.stats if key not in better + worse)
    # A score that was set is not rolled, so it is the last choice for a partner.
    others.sort(key=lambda key: key in draft.given.get("stats", {}))
    if len(better) < len(worse):
        return better + others[: len(worse) - len(better)], worse
    return better, worse + others[: len(better) - len(worse)]


def _level(rules: SeacatRules, given: Mapping[str, Any]) -> int:
    """The level given, or else the lowest that has a pick for every skill given."""
    level: int | None = given.get("level")
    if level is None:
        wanted = len(given.get("skills", ()))
        return next((level for level in range(len(rules.levels)) if rules.skill_picks(level) >= wanted), 0)
    if level > rules.max_level:
        raise SheetgenError(
            error(
                "no-such-level",
                "there is no level {level}",
                field="level",
                hint=f"Choose from 0 to {rules.max_level}.",
                level=level,
            )
        )
    return level


def _skills(rules: SeacatRules, draft: Draft, stats: Mapping[str, int], rolled: list[str]) -> list[str]:
    """The skills that were set, which take the places of the last ones rolled."""
    skills: list[str] = list(draft.given.get("skills", ()))
    learned: list[str] = draft.given.get("now", {}).get("learned", [])
    spare = list(rolled)
    for name in skills:
        if name in spare:
            spare.remove(name)
    for name in spare:
        if len(skills) < len(rolled) and (skills + learned).count(name) < rules.expertise.picks:
            skills.append(name)
    return skills + _more_skills(rules, draft.flavour, stats, skills + learned, len(rolled) - len(skills))


def _more_skills(
    rules: SeacatRules, stream: Stream, stats: Mapping[str, int], known: list[str], count: int
) -> list[str]:
    """Picks that lean towards the hero's best stats, and now and then make an expert."""
    picked: list[str] = []
    taken = times_taken(known)
    talent: dict[str | None, int] = {None: 4, **{key: (1 + score) ** 2 for key, score in stats.items()}}
    fresh = {name: talent[skill.leans_on] for name, skill in rules.skill_list.items() if name not in taken}
    while len(picked) < count:
        improvable = [name for name, times in taken.items() if times < rules.expertise.picks]
        if improvable and (not fresh or stream.die(100) <= rules.flavour.expert_percent):
            name = stream.pick(improvable)
        elif fresh:
            name = stream.weighted(fresh)
            del fresh[name]
        else:
            raise SheetgenError(
                error(
                    "no-skills-left",
                    "every listed skill is already learned in full",
                    field="skills",
                    hint="Set the skills as well.",
                )
            )
        picked.append(name)
        taken[name] = taken.get(name, 0) + 1
    return picked


def _weapon(rules: SeacatRules, stats: Mapping[str, int], skills: list[str], liked: list[Weapon]) -> str | None:
    """The first that suits the hero best: a fighter's weapon for a fighter, and else one for the better stat."""

    def suitability(weapon: Weapon) -> tuple[bool, bool, int, bool]:
        skilled = bool(skills_for(rules, weapon, skills))
        return (
            skilled,
            weapon.dealt_to == "fighters",
            stats.get(kind_of_attack(rules, weapon).stat, 0),
            not weapon.ranged,
        )

    allowed = [
        weapon
        for weapon in liked
        if weapon.dealt_to == "anyone" or (weapon.dealt_to == "fighters" and skills_for(rules, weapon, skills))
    ]
    fitting = [weapon for weapon in allowed if weapon.slots <= _slots(rules, stats)]
    return max(fitting, key=suitability).name if fitting else None


def _slots(rules: SeacatRules, stats: Mapping[str, int]) -> int:
    return rules.item_slots.base + stats[rules.item_slots.stat]


def _kit(rules: SeacatRules, skills: list[str]) -> list[str]:
    rows = (rules.skill_list.get(name) for name in dict.fromkeys(skills))
    return [row.kit for row in rows if row and row.kit][:_KITS_CARRIED]


def _items(
    rules: SeacatRules, given: list[str], kit: list[str], stats: Mapping[str, int], weapon: str | None
) -> list[str]:
    """The items that were set, and then as much of the kit as there are slots for."""
    items = list(given)
    room = _slots(rules, stats) - slots_taken(rules, [weapon] if weapon else [])
    for item in kit:
        if fold(item) not in map(fold, items) and slots_taken(rules, [*items, item]) <= room:
            items.append(item)
    return items


def score_too_high(rules: SeacatRules, key: str, score: int, hint: str) -> Problem:
    message = "{stat} is {score}, and {method} allows at most {most}"
    values = {"stat": rules.stats[key].name, "score": score, "method": POINT_BUY, "most": rules.creation.max_stat}
    return broken_rule("score-too-high", message, field=f"stats.{key}", hint=hint, **values)
