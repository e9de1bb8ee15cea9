"""What happens to a hero in play."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number, to_text
from sheetgen.core.words import counted, fold, match, quoted, suggest

from .check import spelling_hint
from .derive import life_limit, times_taken
from .profile import Hero
from .rules import SeacatRules

Game = Ruleset[SeacatRules, Hero]

_LOG_LETTERS = 69


def _with(hero: Hero, **changes: Any) -> Hero:
    return hero.model_copy(update={"now": hero.now.model_copy(update=changes)})


def _outcome(hero: Hero, change: str, *advice: str | None) -> Outcome:
    line = " ".join(change.split())
    line = line if len(line) <= _LOG_LETTERS else f"{line[: _LOG_LETTERS - 1]}…"
    return Outcome(hero.now, line, " ".join(filter(None, advice)))


def _life(rules: SeacatRules, hero: Hero) -> int:
    return life_limit(rules, hero) if hero.now.life is None else hero.now.life


def _tired(rules: SeacatRules, hero: Hero, steps: int) -> tuple[Hero, str, str]:
    """The hero further along the fatigue track, with words for the log and for the referee."""
    before, life = hero.now.fatigue or 0, _life(rules, hero)
    fatigue = min(before + steps, len(rules.fatigue))
    hero = _with(hero, fatigue=fatigue)
    if life > (limit := life_limit(rules, hero)):
        hero = _with(hero, life=limit)
    reached = rules.fatigue_steps(fatigue)
    advice = " ".join(f"{step.name}: {step.effect}" if step.effect else f"{step.name}." for step in reached[before:])
    return hero, f"fatigue {fatigue} ({reached[-1].name})", advice or "The fatigue track goes no further."


def damage(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    spellings = {"life": ["hp", "hit points"], **rules.stat_spellings()}
    key = match(arguments[0], spellings)
    if key is None:
        raise SheetgenError(
            error(
                "unknown-stat",
                "{word:quoted} is neither a stat nor Life",
                hint=suggest(arguments[0], spellings),
                word=arguments[0],
            )
        )
    amount = to_number(arguments[1], least=1)
    is_stat = key in rules.stats
    name, before = (rules.stats[key].name, hero.current_stats[key]) if is_stat else ("Life", _life(rules, hero))
    after = max(before - amount, 0)
    hero = _with(hero, stats=hero.now.stats | {key: after}) if is_stat else _with(hero, life=after)
    change = f"{amount} damage: {name} {before} to {after}" if before else f"{amount} damage at {name} 0"
    warning = None
    if not after:
        warning = f"More {name} damage will cause fatigue." if is_stat else "Out of Life, and so out of play."
    if amount <= before:
        return _outcome(hero, change, warning)
    hero, tiredness, effects = _tired(rules, hero, 1)
    return _outcome(hero, f"{change}; {tiredness}", effects, warning)


def fatigue(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    steps = to_number(arguments[0], least=1) if arguments else 1
    if (hero.now.fatigue or 0) >= len(game.rules.fatigue):
        raise SheetgenError(
            error(
                "fatigue-at-end",
                "{name} is already at the end of the fatigue track",
                hint="Only rest changes that.",
                name=hero.name,
            )
        )
    hero, tiredness, effects = _tired(game.rules, hero, steps)
    return _outcome(hero, f"Tired: {tiredness}", effects)


def rest(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    before = hero.now.fatigue or 0
    after = max(min(before, len(game.rules.fatigue)) - game.rules.rest.fatigue_steps, 0)
    raised = {key: score for key, score in hero.now.stats.items() if score > hero.stats[key]}
    hero = _with(hero, stats=raised, life=None, fatigue=after or None)
    limit = life_limit(game.rules, hero)
    if limit < life_limit(game.rules, _with(hero, fatigue=None)):
        hero = _with(hero, life=limit)
    change = f"Rested: stats restored, Life {limit}" + (f", fatigue {before} to {after}" if before != after else "")
    return _outcome(hero, change, f"Fatigue is still at step {after}." if after else None)


def level(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    if hero.current_level >= rules.max_level:
        raise SheetgenError(
            error(
                "highest-level",
                "{name} cannot rise further: the highest level is {level}",
                name=hero.name,
                level=rules.max_level,
            )
        )
    reached = hero.current_level + 1
    risen = _with(hero, level=reached)
    if hero.now.life is not None:
        risen = _with(risen, life=hero.now.life + life_limit(rules, risen) - life_limit(rules, hero))
    picks = rules.advancement.skills_per_level
    return _outcome(
        risen,
        f"Reached level {reached}: bonus +{rules.bonus(reached)}, full Life {life_limit(rules, risen)}",
        f"Choose {counted(picks, 'more skill')}, to record with “learn”." if picks else None,
        "An override in the file still fixes Life or the bonus." if {"life", "bonus"} & set(hero.overrides) else None,
    )


def learn(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    if rules.simple_skills:
        raise SheetgenError(
            error("no-skills-to-learn", "under these rules a hero has a profession, and no skills to learn")
        )
    typed = to_text(" ".join(arguments))
    if not typed:
        raise SheetgenError(
            error("unnamed-skill", "the skill has no name", hint="Name one from the list, or invent one.")
        )
    skill = match(typed, rules.skill_spellings()) or match(typed, hero.all_skills) or typed
    times = 1 + sum(count for name, count in times_taken(hero.all_skills).items() if fold(name) == fold(skill))
    if times > rules.expertise.picks:
        raise SheetgenError(
            error(
                "already-expert",
                "{name} is already an expert in {skill:quoted}",
                hint="Learn something else.",
                name=hero.name,
                skill=skill,
            )
        )
    hint = spelling_hint(rules, skill) if times == 1 else None
    return _outcome(
        _with(hero, learned=[*hero.now.learned, skill]),
        f"Became an expert in {skill}" if times == rules.expertise.picks else f"Learned {skill}",
        f"{quoted(skill)} is not on the list, so it counts as invented. {hint}" if hint else None,
    )


VERBS = {
    "damage": Verb("STAT|life N", "Lose points of a stat or of Life; going below 0 brings fatigue", damage),
    "rest": Verb("", "Take a full rest: restore stats and Life, and ease fatigue", rest),
    "level": Verb("", "Rise one level", level),
    "learn": Verb("SKILL…", "Gain a skill, listed or invented, or become an expert in one", learn),
    "fatigue": Verb("[N]", "Move along the fatigue track, as some spells and effects demand", fatigue),
}
