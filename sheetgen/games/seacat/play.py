"""What happens to a hero in play."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number, to_text
from sheetgen.core.words import counted, fold, match, quoted, suggest

from .check import spelling_hint, weapon_hint
from .derive import attack, defense, experience, life_limit, times_taken, without_thousands_marks
from .profile import Hero
from .rules import SeacatRules
from .weapons import read_weapon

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
    hero = (
        _with(hero, full_stats=hero.changed_stats, stats=hero.now.stats | {key: after})
        if is_stat
        else _with(hero, life=after)
    )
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
    hero = _with(hero, full_stats=hero.changed_stats, stats={}, life=None, fatigue=after or None)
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


def _skill_to_learn(rules: SeacatRules, hero: Hero, arguments: Sequence[str]) -> tuple[str, int]:
    """The skill as it is spelled, and how often the hero will then have taken it."""
    if rules.simple_skills:
        raise SheetgenError(
            error("no-skills-to-learn", "under these rules a hero has a profession, and no skills to learn")
        )
    typed = to_text(" ".join(arguments))
    if not typed:
        raise SheetgenError(
            error("unnamed-skill", "the skill has no name", hint="Name one from the list, or invent one.")
        )
    skill = match(typed, rules.skill_spellings()) or match(typed, [*hero.all_skills, *hero.now.studying]) or typed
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
    return skill, times


def _if_misspelled(rules: SeacatRules, skill: str) -> str | None:
    hint = spelling_hint(rules, skill)
    return f"{quoted(skill)} is not on the list, so it counts as invented. {hint}" if hint else None


def learn(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    skill, times = _skill_to_learn(rules, hero, arguments)
    studying = {name: successes for name, successes in hero.now.studying.items() if fold(name) != fold(skill)}
    return _outcome(
        _with(hero, learned=[*hero.now.learned, skill], studying=studying),
        f"Became an expert in {skill}" if times == rules.expertise.picks else f"Learned {skill}",
        _if_misspelled(rules, skill) if times == 1 else None,
    )


def study(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    skill, _ = _skill_to_learn(rules, hero, arguments)
    successes, needed = hero.now.studying.get(skill, 0) + 1, rules.learning.successes
    if successes >= needed:
        return learn(game, hero, arguments, dice)
    return _outcome(
        _with(hero, studying=hero.now.studying | {skill: successes}),
        f"Study success {successes} of {needed}: {skill}",
        _if_misspelled(rules, skill) if successes == 1 else None,
    )


def xp(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    awards = {"sight": rules.experience.sight, "quest": rules.experience.quest}
    if kind := match(arguments[0], awards.keys()):
        gained = max(awards[kind].dice.roll(dice), 0) * awards[kind].times
    elif arguments[0].isalpha():
        raise SheetgenError(error("unknown-award", "{word:quoted} is not a number, sight or quest", word=arguments[0]))
    else:
        gained = to_number(without_thousands_marks(arguments[0]), least=1)
    total = experience(rules, hero) + gained
    earned = hero.current_level
    while (needed := rules.experience_for(earned + 1)) is not None and total >= needed:
        earned += 1
    return _outcome(
        _with(hero, experience=total),
        f"Gained {gained:,} experience: {total:,} in all",
        f"That is enough for level {earned}: record each rise with “level”." if earned > hero.current_level else None,
    )


def hero_die(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, uses = game.rules, ["gain", "spend", "heal"]
    use = match(arguments[0], uses)
    held, most = hero.now.hero_dice or 0, rules.hero_dice_held(hero.current_level)
    if use is None:
        raise SheetgenError(
            error(
                "unknown-use",
                "{word:quoted} is nothing to do with a hero die",
                hint=suggest(arguments[0], uses),
                word=arguments[0],
            )
        )
    if use == "gain":
        if held >= most:
            return _outcome(hero, f"Gained no hero die: {most} is the most at this level")
        return _outcome(_with(hero, hero_dice=held + 1), f"Gained a hero die: {held + 1} in hand")
    if not held:
        raise SheetgenError(
            error("no-hero-die", "{name} holds no hero die", hint="Record gaining one first.", name=hero.name)
        )
    hero, before = _with(hero, hero_dice=held - 1), _life(rules, hero)
    if use == "spend":
        return _outcome(hero, f"Spent a hero die on a roll: {held - 1} left")
    after = min(before + max(rules.hero_dice.dice.roll(dice), 0), life_limit(rules, hero))
    return _outcome(_with(hero, life=after), f"Spent a hero die: Life {before} to {after}")


def wield(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    typed = to_text(" ".join(arguments))
    weapon = match(typed, game.rules.weapon_spellings()) or typed
    if read_weapon(game.rules, weapon) is None:
        raise SheetgenError(
            error(
                "weapon-without-die",
                "{weapon:quoted} is not on the list, and has no die",
                hint=weapon_hint(game.rules, weapon),
                weapon=weapon,
            )
        )
    armed = _with(hero, weapon=weapon)
    blow = attack(game.rules, armed)
    return _outcome(armed, f"Attack {blow.bonus:+}, damage {blow.damage}, with {weapon}")


def wear(game: Game, hero: Hero, arguments: Sequence[str], dice: TableDice) -> Outcome:
    clad = _with(hero, armor=to_number(arguments[0]))
    return _outcome(clad, f"Armor {hero.current_armor} to {clad.current_armor}: Defense {defense(game.rules, clad)}")


VERBS = {
    "damage": Verb("STAT|life N", "Lose points of a stat or of Life; going below 0 brings fatigue", damage),
    "rest": Verb("", "Take a full rest: restore stats and Life, and ease fatigue", rest),
    "level": Verb("", "Rise one level", level),
    "learn": Verb("SKILL…", "Gain a skill, listed or invented, or become an expert in one", learn),
    "fatigue": Verb("[N]", "Move along the fatigue track, as some spells and effects demand", fatigue),
    "study": Verb("SKILL…", "Count one successful test of study; enough of them teach the skill", study),
    "xp": Verb("N|sight|quest", "Gain experience, or roll it for a dangerous new sight or for progress on a quest", xp),
    "hero-die": Verb("gain|spend|heal", "Gain a hero die, spend one on a roll, or roll one to heal Life", hero_die),
    "wield": Verb(
        "WEAPON…", "Change weapon: a listed one, bare hands, or any with its die, as in Ray gun d8 ranged", wield
    ),
    "wear": Verb("N", "Change the bonus from armor and shield together", wear),
}
