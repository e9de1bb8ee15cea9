"""Holding a hero against the rules of creation, and its present state against sense."""

from collections.abc import Iterator

from sheetgen.core.problems import Problem, broken_rule, note
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import closest, counted, fold, listed

from .create import POINT_BUY, ROLLED, score_too_high
from .derive import derive, life_limit, times_taken
from .foes import is_foe
from .profile import Hero
from .rules import SeacatRules
from .weapons import load_of, read_weapon, weapon_in_hand


def _points(rules: SeacatRules, hero: Hero) -> Budget:
    return Budget("points spent", sum(hero.stats.values()), rules.creation.points)


def _picks(rules: SeacatRules, hero: Hero) -> Budget:
    return Budget(f"{rules.skill_word}s chosen", len(hero.skills), rules.skill_picks(hero.level))


def ledger(rules: SeacatRules, hero: Hero, method: str) -> list[Budget]:
    if is_foe(rules, hero):
        return []
    return [_points(rules, hero), _picks(rules, hero)] if method == POINT_BUY else [_picks(rules, hero)]


def check(rules: SeacatRules, hero: Hero, method: str) -> Iterator[Problem]:
    if is_foe(rules, hero):
        yield from _levels(rules, hero)
        yield from _state(rules, hero)
        return
    if method == ROLLED:
        yield from _rollable_stats(rules, hero)
    else:
        yield from _bought_stats(rules, hero)
    yield from _rolls(rules, hero)
    yield from _pairs(rules, hero)
    yield from _levels(rules, hero)
    yield from _skill_count(rules, hero)
    yield from _skill_names(rules, hero)
    yield from _state(rules, hero)
    yield from _gear(rules, hero)


def _bought_stats(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    most = rules.creation.max_stat
    for key, score in hero.stats.items():
        if score > most:
            yield score_too_high(rules, key, score, f"Lower it to {most}.")
    points = _points(rules, hero)
    over = points.spent - points.allowed
    if over > 0:
        yield broken_rule(
            "over-budget", "{budget}", field="stats", hint=f"Take back {counted(over, 'point')}.", budget=points
        )
    elif over < 0:
        yield broken_rule("under-budget", "{budget}", field="stats", hint=f"Spend {-over} more.", budget=points)


def _rollable_stats(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    possible = rules.stat_roll.spans()
    for key, score in hero.stats.items():
        if score not in possible:
            yield broken_rule(
                "impossible-score",
                "{stat} is {score}, which no roll of {dice} gives",
                field=f"stats.{key}",
                hint=f"A rolled stat is {listed(possible, 'or')}.",
                stat=rules.stats[key].name,
                score=score,
                dice=rules.stat_roll.dice,
            )


def _rolls(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    dice = rules.stat_roll.dice
    for key, roll in hero.rolled.items():
        if not dice.lowest <= roll <= dice.highest:
            yield broken_rule(
                "impossible-roll",
                "{dice} cannot roll {roll}",
                field=f"rolled.{key}",
                hint=f"It rolls {dice.lowest} to {dice.highest}.",
                dice=dice,
                roll=roll,
            )
        elif (rolled := rules.stat_roll.score(roll)) != hero.stats.get(key, rolled):
            yield broken_rule(
                "not-as-rolled",
                "{stat} is {score}, but its roll of {roll} gives {rolled}",
                field=f"stats.{key}",
                hint="A change from play belongs in the current score.",
                stat=rules.stats[key].name,
                key=key,
                score=hero.stats[key],
                roll=roll,
                rolled=rolled,
            )


def _pairs(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    better, worse = set(hero.advantage), set(hero.disadvantage)
    if both := [stat.name for key, stat in rules.stats.items() if key in better & worse]:
        yield broken_rule(
            "advantage-and-disadvantage",
            "{stats:and} cannot be rolled with both advantage and disadvantage",
            field="advantage",
            hint="Give the disadvantage to another stat.",
            stats=both,
        )
    elif len(better) > len(worse):
        yield broken_rule(
            "unpaid-advantage",
            "{better:#stat} rolled with advantage, but {worse} with disadvantage",
            field="advantage",
            hint="Each advantage needs a disadvantage on another stat.",
            better=len(better),
            worse=len(worse),
        )


def _levels(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    for field, level in (("level", hero.level), ("now.level", hero.now.level or 0)):
        if level > rules.max_level:
            yield broken_rule(
                "no-such-level",
                "there is no level {level}",
                field=field,
                hint=f"Levels run from 0 to {rules.max_level}.",
                level=level,
            )
    if hero.current_level < hero.level:
        yield broken_rule(
            "level-below-start",
            "level {level} is below the starting level of {start}",
            field="now.level",
            hint="Raise it, or leave it out.",
            level=hero.current_level,
            start=hero.level,
        )


def _skill_count(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    picks = _picks(rules, hero)
    short = picks.allowed - picks.spent
    if short < 0:
        hint = f"Drop {-short}. Anything gained in play counts as learned."
        yield broken_rule("too-many-picks", "{budget}", field="skills", hint=hint, budget=picks)
    elif short:
        run_together = any("," in skill for skill in hero.skills)
        hint = "Put semicolons between them, not commas." if run_together else f"Choose {short} more."
        if picks.spent < rules.creation.skills:
            yield broken_rule("too-few-skills", "{budget}", field="skills", hint=hint, budget=picks)
        else:
            # The picks that levels bring are a ruling, and may wait for a teacher.
            yield note("unused-skill-picks", "{budget}", field="skills", hint=hint, budget=picks)


def _skill_names(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    most = rules.expertise.picks
    at_creation = {fold(name): times for name, times in times_taken(hero.skills).items()}
    for name, times in times_taken(hero.all_skills).items():
        early = at_creation.get(fold(name), 0)
        if times > most:
            yield broken_rule(
                "skill-taken-too-often",
                "{skill:quoted} is taken {times} times, and {most} already make an expert",
                field="skills" if early > most else "now.learned",
                hint="Choose something else.",
                skill=name,
                times=times,
                most=most,
            )
        if hint := spelling_hint(rules, name):
            yield note(
                "invented-skill",
                "{skill:quoted} is not on the list, so it counts as invented",
                field="skills" if early else "now.learned",
                hint=hint,
                skill=name,
            )


def spelling_hint(rules: SeacatRules, skill: str) -> str | None:
    """Advice for an invented skill that looks like a slip for a listed one."""
    if skill in rules.skill_list or fold(skill) in map(fold, rules.invented_skills):
        return None
    stem = fold(skill).replace("expert", "").removesuffix("x2").removesuffix("2")
    near = closest(stem, rules.skill_spellings())
    if near and stem != fold(skill):
        return f"For an expert, list {near} {rules.expertise.picks} times."
    return f"Did you mean {near}?" if near else None


def weapon_hint(rules: SeacatRules, weapon: str) -> str:
    """Advice for a weapon whose damage is not known."""
    near = closest(weapon, rules.weapon_spellings())
    return f"Did you mean {near}?" if near else "Put its die after it, as in “Ray gun d8 ranged”."


def _state(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    now = hero.now
    for key, score in (now.full_stats | now.stats).items():
        name, field = rules.stats[key].name, f"now.stats.{key}" if key in now.stats else f"now.full_stats.{key}"
        if score > rules.max_stat:
            yield broken_rule(
                "score-too-high",
                "{stat} is now {score}, and no stat goes above {most}",
                field=field,
                hint="Lower it.",
                stat=name,
                score=score,
                most=rules.max_stat,
            )
        elif score > (full := (hero.stats | now.full_stats).get(key, score)):
            yield note(
                "score-raised",
                "{stat} is now {score}, above the {full} it began with",
                field=field,
                hint="Rest keeps it.",
                stat=name,
                score=score,
                full=full,
            )
    if now.life is not None and now.life > (limit := life_limit(rules, hero)):
        yield broken_rule(
            "life-above-full",
            "Life is now {life}, above the most of {most}",
            field="now.life",
            hint="Lower it, or raise the full Life.",
            life=now.life,
            most=limit,
        )
    if (now.fatigue or 0) > len(rules.fatigue):
        yield broken_rule(
            "fatigue-past-track",
            "fatigue is {fatigue}, but the track has {steps:#step}",
            field="now.fatigue",
            hint=f"Lower it to {len(rules.fatigue)}.",
            fatigue=now.fatigue,
            steps=len(rules.fatigue),
        )
    if (now.hero_dice or 0) > (held := rules.hero_dice_held(hero.current_level)):
        yield note(
            "too-many-hero-dice",
            "{dice} hero dice, and a hero of level {level} holds {most}",
            field="now.hero_dice",
            dice=now.hero_dice,
            level=hero.current_level,
            most=held,
        )


def _gear(rules: SeacatRules, hero: Hero) -> Iterator[Problem]:
    slots = hero.overrides.get("item_slots", derive(rules, hero)["item_slots"])
    if isinstance(slots, int) and (load := load_of(rules, hero)) > slots:
        yield note(
            "overloaded",
            "the load takes {load:#slot}, and there are {slots}",
            field="items",
            hint="Small things may share a slot; the rest need a mule.",
            load=load,
            slots=slots,
        )
    weapon = weapon_in_hand(rules, hero)
    if read_weapon(rules, weapon) is None and "damage" not in hero.overrides:
        yield note(
            "weapon-without-die",
            "{weapon:quoted} is not on the list, so its damage is left blank",
            field="now.weapon" if hero.now.weapon else "weapon",
            hint=weapon_hint(rules, weapon),
            weapon=weapon,
        )
