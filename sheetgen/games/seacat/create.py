"""Making a hero around what is given."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Budget, Draft
from sheetgen.core.streams import Stream

from .derive import times_taken
from .rules import SeacatRules

POINT_BUY, ROLLED = "point-buy", "d20"

_KITS_CARRIED = 3
_TRY_ROLLING = f"Or use the {ROLLED} method, which has no budget."


def create(rules: SeacatRules, draft: Draft) -> dict[str, Any]:
    hero: dict[str, Any] = (
        _rolled_stats(rules, draft) if draft.method == ROLLED else {"stats": _bought_stats(rules, draft)}
    )
    hero["level"] = _level(rules, draft.given)
    hero["skills"] = _skills(rules, draft, hero["stats"], rules.skill_picks(hero["level"]))
    manner, quirk = draft.flavour.pick(rules.flavour.manners), draft.flavour.pick(rules.flavour.quirks)
    hero["personality"] = draft.given.get("personality", f"{manner}; {quirk}.")
    hero["items"] = draft.given.get("items", _items(rules, draft.flavour, hero["stats"], hero["skills"]))
    return hero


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
                error(
                    "score-too-high",
                    "{stat} is {score}, and {method} allows at most {most}",
                    field=f"stats.{key}",
                    hint=f"Lower it. {_TRY_ROLLING}",
                    stat=rules.stats[key].name,
                    score=score,
                    method=POINT_BUY,
                    most=most,
                )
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


def _skills(rules: SeacatRules, draft: Draft, stats: Mapping[str, int], picks: int) -> list[str]:
    skills: list[str] = list(draft.given.get("skills", ()))
    taken = times_taken(skills + draft.given.get("now", {}).get("learned", []))
    talent: dict[str | None, int] = {None: 4, **{key: (1 + score) ** 2 for key, score in stats.items()}}
    fresh = {name: talent[skill.leans_on] for name, skill in rules.skill_list.items() if name not in taken}
    while len(skills) < picks:
        improvable = [name for name, times in taken.items() if times < rules.expertise.picks]
        if improvable and (not fresh or draft.flavour.die(100) <= rules.flavour.expert_percent):
            name = draft.flavour.pick(improvable)
        elif fresh:
            name = draft.flavour.weighted(fresh)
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
        skills.append(name)
        taken[name] = taken.get(name, 0) + 1
    return skills


def _items(rules: SeacatRules, stream: Stream, stats: Mapping[str, int], skills: list[str]) -> list[str]:
    rows = (rules.skill_list.get(name) for name in dict.fromkeys(skills))
    items = [row.kit for row in rows if row and row.kit][:_KITS_CARRIED]
    if rules.flavour.keepsakes:
        items.append(stream.pick(rules.flavour.keepsakes))
    return items[: rules.item_slots.base + stats[rules.item_slots.stat]]
