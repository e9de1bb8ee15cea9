"""What happens to a cat in play: scars, healing, lives, style, magic and sleep."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number
from sheetgen.core.words import counted, match, suggest

from .derive import fate, full, present_ranks
from .profile import CatProfile, trait_spellings
from .rules import CatRules

Game = Ruleset[CatRules, CatProfile]

_NO_LIMIT = 10**9


def scar(game: Game, cat: CatProfile, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    trait = _trait(rules, arguments[0])
    count = to_number(arguments[1], 1) if arguments[1:] else _lowest_odd(rules, cat, trait, dice)
    label = rules.traits[trait].label
    if not count:
        return Outcome(cat.now, f"No scars on {label}: no die was odd")
    after = _with_scars(rules, cat, trait, cat.now.scars.get(trait, 0) + count)
    change = f"{counted(count, 'scar')} on {label}{_rank_change(rules, cat, after, trait)}"
    rank = rules.ranks[present_ranks(rules, after)[trait]]
    rolls = f"rolls {counted(rank.dice, 'die', 'dice')}" if rank.dice else "cannot be rolled"
    advice = f"{label} has {counted(after.now.scars[trait], 'scar')} and {rolls}. {_fate(rules, after)}"
    return Outcome(after.now, change, advice.strip())


def heal(game: Game, cat: CatProfile, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    trait = _trait(rules, arguments[0])
    label, scars = rules.traits[trait].label, cat.now.scars.get(trait, 0)
    count = min(to_number(arguments[1] if arguments[1:] else rules.scars.healed_per_scene, 1), scars)
    if not count:
        raise SheetgenError(error("no-scars", "{name} has no scars on {trait}", name=cat.name, trait=label))
    after = _with_scars(rules, cat, trait, scars - count)
    return Outcome(after.now, f"Healed {counted(count, 'scar')} on {label}{_rank_change(rules, cat, after, trait)}")


def life(game: Game, cat: CatProfile, arguments: Sequence[str], dice: TableDice) -> Outcome:
    lives = full(game.rules, cat, "lives") if cat.now.lives is None else cat.now.lives
    if lives < 1:
        raise SheetgenError(error("no-lives", "{name} has no lives left to spend", name=cat.name))
    after = _changed(cat, lives=lives - 1)
    return Outcome(after.now, f"Spent a life: {lives - 1} left", _fate(game.rules, after))


def style(game: Game, cat: CatProfile, arguments: Sequence[str], dice: TableDice) -> Outcome:
    points = to_number(arguments[0], -_NO_LIMIT)
    if not points:
        hint = "Give the points gained, or those spent with a minus."
        raise SheetgenError(error("no-change", "0 style points change nothing", hint=hint))
    return _add_style(cat, points)


def spend(game: Game, cat: CatProfile, arguments: Sequence[str], dice: TableDice) -> Outcome:
    pools = {"style": ["style points"], "magic": ["magic points", "mp"]}
    pool, points = match(arguments[0], pools), to_number(arguments[1], 1)
    if pool is None:
        hint = suggest(arguments[0], pools)
        raise SheetgenError(error("unknown-pool", "{name:quoted} cannot be spent", hint=hint, name=arguments[0]))
    if pool == "style":
        return _add_style(cat, -points)
    held = _magic_held(game.rules, cat)
    if points > held:
        message = "{name} has {held:#magic point}, and cannot spend {points}"
        raise SheetgenError(error("too-little-magic", message, name=cat.name, held=held, points=points))
    after = _changed(cat, magic_points=held - points)
    return Outcome(after.now, f"Spent {counted(points, 'magic point')}: {held - points} left")


def rest(game: Game, cat: CatProfile, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    hours = to_number(arguments[0], 1) if arguments else _NO_LIMIT
    most = full(rules, cat, "magic_points")
    points = min(_magic_held(rules, cat) + hours * rules.magic.points_per_hour_asleep, most)
    now = cat.now if cat.now.magic_points is None else _changed(cat, magic_points=points).now
    slept = f"Slept {counted(hours, 'hour')}" if arguments else "Had a long sleep"
    healing = f"{rules.scars.healed_per_scene} as each scene starts and {rules.scars.healed_per_week} for each week"
    advice = f"Sleep heals no scars. Heal {healing}." if any(cat.now.scars.values()) else ""
    return Outcome(now, f"{slept}: {points} of {most} magic points", advice)


def _trait(rules: CatRules, typed: str) -> str:
    spellings = trait_spellings(rules)
    if trait := match(typed, spellings):
        return trait
    hint = suggest(typed, spellings)
    raise SheetgenError(error("unknown-trait", "there is no trait called {name:quoted}", hint=hint, name=typed))


def _lowest_odd(rules: CatRules, cat: CatProfile, trait: str, dice: TableDice) -> int:
    """The scars from a failed risk: from all the dice given, or else from a roll of the trait's own."""
    pool = len(dice.unused) or rules.ranks[present_ranks(rules, cat)[trait]].dice
    if not pool:
        label, hint = rules.traits[trait].label, "Give the number of scars."
        raise SheetgenError(error("no-dice", "{trait} has no dice to roll", hint=hint, trait=label))
    faces = [dice.die(rules.risks.die_sides) for _ in range(pool)]
    return min((face for face in faces if face not in rules.risks.evens), default=0)


def _changed(cat: CatProfile, **now: Any) -> CatProfile:
    return cat.model_copy(update={"now": cat.now.model_copy(update=now)})


def _with_scars(rules: CatRules, cat: CatProfile, trait: str, count: int) -> CatProfile:
    """Also lets go of any magic points that a lower rank cannot hold."""
    scars = cat.now.scars | {trait: count}
    after = _changed(cat, scars={key: scars[key] for key in rules.traits if scars.get(key)})
    if after.now.magic_points is None:
        return after
    return _changed(after, magic_points=min(after.now.magic_points, full(rules, after, "magic_points")))


def _rank_change(rules: CatRules, before: CatProfile, after: CatProfile, trait: str) -> str:
    old, new = (rules.ranks[present_ranks(rules, cat)[trait]].label for cat in (before, after))
    return f": {old} to {new}" if old != new else ""


def _add_style(cat: CatProfile, points: int) -> Outcome:
    held = cat.now.style or 0
    if held + points < 0:
        message = "{name} has {held:#style point}, and cannot spend {points}"
        raise SheetgenError(error("too-little-style", message, name=cat.name, held=held, points=-points))
    change = f"{'Gained' if points > 0 else 'Spent'} {counted(abs(points), 'style point')}: {held + points} in hand"
    return Outcome(_changed(cat, style=held + points).now, change)


def _magic_held(rules: CatRules, cat: CatProfile) -> int:
    return full(rules, cat, "magic_points") if cat.now.magic_points is None else cat.now.magic_points


def _fate(rules: CatRules, cat: CatProfile) -> str:
    verdict = fate(rules, cat)
    return f"{rules.death.label}: {verdict}. {rules.death.advice}".strip() if verdict else ""


VERBS = {
    "scar": Verb("TRAIT [N]", "Take so many scars, or as many as the lowest odd die of the failed roll", scar),
    "heal": Verb("TRAIT [N]", "Heal so many scars, or as many as a new scene heals", heal),
    "life": Verb("", "Spend a life", life),
    "style": Verb("N", "Gain style points; a negative number spends them", style),
    "spend": Verb("style|magic N", "Spend style points or magic points", spend),
    "rest": Verb("[HOURS]", "Sleep to regain magic points: all of them, unless hours are given", rest),
}
