"""Holding a hero against the rules of creation, and its present state against sense."""

from collections.abc import Iterator

from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import closest, counted, fold, listed, quoted

from .create import POINT_BUY, ROLLED
from .derive import derive, life_limit, times_taken
from .profile import Hero
from .rules import SeacatRules


def _points(rules: SeacatRules, hero: Hero) -> Budget:
    return Budget("points spent", sum(hero.stats.values()), rules.creation.points)


def _picks(rules: SeacatRules, hero: Hero) -> Budget:
    return Budget(f"{rules.skill_word}s chosen", len(hero.skills), rules.skill_picks(hero.level))


def ledger(rules: SeacatRules, hero: Hero, method: str) -> list[Budget]:
    return [_points(rules, hero), _picks(rules, hero)] if method == POINT_BUY else [_picks(rules, hero)]


def check(rules: SeacatRules, hero: Hero, method: str) -> Iterator[Problem]:
    yield from _rollable_stats(rules, hero) if method == ROLLED else _bought_stats(rules, hero)
    yield from _rolls(rules, hero)
    yield from _pairs(rules, hero)
    yield from _levels(rules, hero)
    yield from _skill_count(rules, hero)
    yield from _skill_names(rules, hero)
    yield from _state(rules, hero)


def _bought_stats(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    most = rules.creation.max_stat
    for key, score in hero.stats.items():
        if score > most:
            message = f"{rules.stats[key].name} is {score}, and {POINT_BUY} allows at most {most}"
            yield Problem(message, "rule", f"stats.{key}", f"Lower it to {most}.")
    points = _points(rules, hero)
    if over := points.spent - points.allowed:
        hint = f"Take back {counted(over, 'point')}." if over > 0 else f"Spend {-over} more."
        yield Problem(str(points), "rule", "stats", hint)


def _rollable_stats(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    possible = rules.stat_roll.spans()
    for key, score in hero.stats.items():
        if score not in possible:
            message = f"{rules.stats[key].name} is {score}, which no roll of {rules.stat_roll.dice} gives"
            yield Problem(message, "rule", f"stats.{key}", f"A rolled stat is {listed(possible, 'or')}.")


def _rolls(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    dice = rules.stat_roll.dice
    for key, roll in hero.rolled.items():
        if not dice.lowest <= roll <= dice.highest:
            hint = f"It rolls {dice.lowest} to {dice.highest}."
            yield Problem(f"{dice} cannot roll {roll}", "rule", f"rolled.{key}", hint)
        elif (score := rules.stat_roll.score(roll)) != hero.stats.get(key, score):
            message = f"{rules.stats[key].name} is {hero.stats[key]}, but its roll of {roll} gives {score}"
            yield Problem(message, "rule", f"stats.{key}", f"Changes from play go under now.stats.{key}.")


def _pairs(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    better, worse = set(hero.advantage), set(hero.disadvantage)
    if both := [stat.name for key, stat in rules.stats.items() if key in better & worse]:
        message = f"{listed(both)} cannot be rolled with both advantage and disadvantage"
        yield Problem(message, "rule", "advantage", "Give the disadvantage to another stat.")
    elif len(better) > len(worse):
        message = f"{counted(len(better), 'stat')} rolled with advantage, but {len(worse)} with disadvantage"
        yield Problem(message, "rule", "advantage", "Each advantage needs a disadvantage on another stat.")


def _levels(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    for field, level in (("level", hero.level), ("now.level", hero.now.level or 0)):
        if level > rules.max_level:
            yield Problem(f"there is no level {level}", "rule", field, f"Levels run from 0 to {rules.max_level}.")
    if hero.current_level < hero.level:
        message = f"level {hero.current_level} is below the starting level of {hero.level}"
        yield Problem(message, "rule", "now.level", "Raise it, or leave it out.")


def _skill_count(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    picks = _picks(rules, hero)
    short = picks.allowed - picks.spent
    if short < 0:
        hint = f"Drop {-short}. Anything gained in play goes under now.learned."
        yield Problem(str(picks), "rule", "skills", hint)
    elif short:
        run_together = any("," in skill for skill in hero.skills)
        hint = "Put semicolons between them, not commas." if run_together else f"Choose {short} more."
        # The picks that levels bring are a ruling, and may wait for a teacher.
        yield Problem(str(picks), "rule" if picks.spent < rules.creation.skills else "note", "skills", hint)


def _skill_names(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    most = rules.expertise.picks
    at_creation = {fold(name): times for name, times in times_taken(hero.skills).items()}
    for name, times in times_taken(hero.all_skills).items():
        early = at_creation.get(fold(name), 0)
        if times > most:
            message = f"{quoted(name)} is taken {times} times, and {most} already make an expert"
            yield Problem(message, "rule", "skills" if early > most else "now.learned", "Choose something else.")
        if hint := spelling_hint(rules, name):
            message = f"{quoted(name)} is not on the list, so it counts as invented"
            yield Problem(message, "note", "skills" if early else "now.learned", hint)


def spelling_hint(rules: SeacatRules, skill: str) -> str | None:
    """Advice for an invented skill that looks like a slip for a listed one."""
    if skill in rules.skill_list or fold(skill) in map(fold, rules.invented_skills):
        return None
    stem = fold(skill).replace("expert", "").removesuffix("x2").removesuffix("2")
    near = closest(stem, rules.skill_spellings())
    if near and stem != fold(skill):
        return f"For an expert, list {near} {rules.expertise.picks} times."
    return f"Did you mean {near}?" if near else None


def _state(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    now = hero.now
    for key, score in now.stats.items():
        name, field = rules.stats[key].name, f"now.stats.{key}"
        if score > rules.max_stat:
            yield Problem(f"{name} is now {score}, and no stat goes above {rules.max_stat}", "rule", field, "Lower it.")
        elif score > (full := hero.stats.get(key, score)):
            yield Problem(f"{name} is now {score}, above the {full} it began with", "note", field, "Rest keeps it.")
    if now.life is not None and now.life > (limit := life_limit(rules, hero)):
        hint = "Lower it, or set a higher full Life as overrides.life."
        yield Problem(f"Life is now {now.life}, above the most of {limit}", "rule", "now.life", hint)
    if (now.fatigue or 0) > len(rules.fatigue):
        message = f"fatigue is {now.fatigue}, but the track has {counted(len(rules.fatigue), 'step')}"
        yield Problem(message, "rule", "now.fatigue", f"Lower it to {len(rules.fatigue)}.")
    slots = hero.overrides.get("item_slots", derive(rules, hero)["item_slots"])
    if isinstance(slots, int) and len(hero.items) > slots:
        message = f"{counted(len(hero.items), 'item')} in {counted(slots, 'slot')}"
        yield Problem(message, "note", "items", "Small things may share a slot; the rest need a mule.")
