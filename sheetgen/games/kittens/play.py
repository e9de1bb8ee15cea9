"""What happens to a character in play: injuries, rest, experience and what it buys."""

from collections.abc import Sequence
from typing import Any

from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number
from sheetgen.core.words import counted, match, suggest

from .derive import POOLS, ceiling, is_dead, maximum, pool_size
from .profile import Kitten, learnable
from .rules import KittenRules, by_id, by_name
from .tables import Injury, Recovery

Game = Ruleset[KittenRules, Kitten]

_LONGEST_LOG_LINE = 69
_ADVENTURE = "adventure"
# The injuries that each kind of rest ends, by how long they last.
_ENDED_BY = {"lunch": ("rest",), "night": ("rest", "day"), _ADVENTURE: ("rest", "day", "adventure")}


def injury(game: Game, kitten: Kitten, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    _refuse_if_dead(rules, kitten)
    losable = {**by_id(rules.stats), "heart": [rules.heart.name]}
    chosen = match(arguments[0], losable) if arguments else None
    if arguments and not chosen:
        hint = suggest(arguments[0], losable)
        raise SheetgenError(error("unknown-loss", "an injury cannot take {name:quoted}", hint=hint, name=arguments[0]))
    roll = str(dice.die(len(rules.injuries)))
    row, words = rules.injuries[roll], game.plain_rules["injuries"][roll]
    effects, advice = [], [words["now"], words["later"]]
    if row.days:
        days = counted(max(row.days.roll(dice), 0), "day")
        effects.append(f"out {days}")
        advice[0] = advice[0].replace(f"{words['days']} days", days)
    stat = _ability_lost(rules, kitten, row, chosen)
    if stat:
        score = max(kitten.current_stats[stat] - row.lose_ability, rules.creation.min_score)
        kitten = _with_score_lost(rules, kitten, stat, score)
        effects.append(f"{rules.stats[stat].name} now {score}")
        if stat != chosen:
            advice.append(f"It came off {rules.stats[stat].name}. To choose, undo this and name the loss.")
    if row.lose_heart and not (row.either and stat):
        before = maximum(rules, kitten, "heart")
        most = max(before - row.lose_heart, min(before, 1))
        kitten = _with_maximum(rules, kitten, "heart", most)
        effects.append(f"max {rules.heart.name} now {most}")
        if "heart" in kitten.overrides:
            advice.append(f"An override sets {rules.heart.name}, so lower that by hand.")
    kitten = _with(kitten, heart=0, injuries=[*kitten.now.injuries, row.name])
    return _outcome(kitten, row.name, effects, " ".join(filter(None, advice)))


def hurt(game: Game, kitten: Kitten, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, heart = game.rules, game.rules.heart.name
    _refuse_if_dead(rules, kitten)
    lost = to_number(arguments[0], least=1)
    before = ceiling(rules, kitten, "heart") if kitten.now.heart is None else kitten.now.heart
    left = max(before - lost, 0)
    endings = [f"{row['name']}: {row['at_zero']}" for row in game.plain_rules["catfights"].values() if row["at_zero"]]
    advice = "" if left else " ".join(endings)
    return _outcome(_with(kitten, heart=left), f"Lost {lost} {heart}", [f"{left} left"], advice)


def xp(game: Game, kitten: Kitten, arguments: Sequence[str], dice: TableDice) -> Outcome:
    _refuse_if_dead(game.rules, kitten)
    gained = to_number(arguments[0], least=1)
    total = to_number((kitten.now.xp or 0) + gained)
    return _outcome(_with(kitten, xp=total), f"Gained {gained} experience", [f"{total} to spend"])


def buy(game: Game, kitten: Kitten, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, typed, prices = game.rules, " ".join(arguments), game.rules.experience
    _refuse_if_dead(rules, kitten)
    if stat := match(typed, by_id(rules.stats)):
        score, name = kitten.current_stats[stat] + 1, rules.stats[stat].name
        if score > rules.creation.max_score:
            raise SheetgenError(
                error(
                    "at-highest-score",
                    "{ability} cannot rise above {high}",
                    ability=name,
                    high=rules.creation.max_score,
                )
            )
        bought, cost = f"{name} {score}", prices.ability_factor * score
        kitten = _with_score_bought(rules, kitten, stat, score)
    elif lesson := match(typed, learnable(rules)):
        if lesson in (*kitten.skills, *kitten.spells, *kitten.now.learned):
            raise SheetgenError(error("already-known", "{name} was known already", name=lesson))
        bought, cost = lesson, prices.skill_cost if lesson in by_name(rules.skills) else prices.spell_cost
        kitten = _with(kitten, learned=[*kitten.now.learned, lesson])
    else:
        hint = suggest(typed, {**by_name(rules.stats), **learnable(rules)})
        raise SheetgenError(
            error("unknown-lesson", "{name:quoted} is no ability, skill or spell", hint=hint, name=typed)
        )
    saved = kitten.now.xp or 0
    if cost > saved:
        raise SheetgenError(
            error(
                "too-little-experience",
                "{bought} costs {cost} experience, and {name} has {saved}",
                bought=bought,
                cost=cost,
                name=kitten.name,
                saved=saved,
            )
        )
    return _outcome(_with(kitten, xp=saved - cost), f"Bought {bought} for {cost} experience", [])


def rest(game: Game, kitten: Kitten, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules = game.rules
    _refuse_if_dead(rules, kitten)
    kinds = {**by_id(rules.recovery), _ADVENTURE: ["end"]}
    typed = " ".join(arguments) or "night"
    kind = match(typed, kinds)
    if kind is None:
        hint = suggest(typed, kinds)
        raise SheetgenError(error("unknown-rest", "there is no rest called {name:quoted}", hint=hint, name=typed))
    row = rules.recovery.get(kind) or Recovery(name="End of the adventure")
    effects = []
    for pool in POOLS:
        left, most = getattr(kitten.now, pool), ceiling(rules, kitten, pool)
        if left is not None and left < most and (gain := min(getattr(row, pool), most - left)):
            kitten = _with(kitten, **{pool: left + gain})
            effects.append(f"+{gain} {getattr(rules, pool).name}")
    passing = {each.name for each in rules.injuries.values() if each.lasts in _ENDED_BY.get(kind, ())}
    lasting = [name for name in kitten.now.injuries if name not in passing]
    if healed := len(kitten.now.injuries) - len(lasting):
        effects.append(f"{counted(healed, 'injury', 'injuries')} healed")
    return _outcome(_with(kitten, injuries=lasting), row.name, effects)


def _ability_lost(rules: KittenRules, kitten: Kitten, row: Injury, chosen: str | None) -> str | None:
    """The ability that pays for an injury: the chosen one, or else the highest."""
    if not row.lose_ability or (row.either and row.lose_heart and chosen == "heart"):
        return None
    spare = {key: score for key, score in kitten.current_stats.items() if score > rules.creation.min_score}
    if chosen in spare:
        return chosen
    if chosen in rules.stats and spare:
        raise SheetgenError(
            error(
                "at-lowest-score",
                "{ability} cannot drop below {low}",
                hint=f"The roll was {row.name}: name another loss.",
                ability=rules.stats[chosen].name,
                low=rules.creation.min_score,
            )
        )
    return max(spare, key=spare.__getitem__, default=None)


def _with(kitten: Kitten, **changes: Any) -> Kitten:
    return kitten.model_copy(update={"now": kitten.now.model_copy(update=changes)})


def _with_maximum(rules: KittenRules, kitten: Kitten, pool: str, most: int) -> Kitten:
    """Writes a maximum down only where it does not follow from the abilities."""
    unwritten = _with(kitten, max=kitten.now.max.model_copy(update={pool: None}))
    if maximum(rules, unwritten, pool) == most:
        return unwritten
    return _with(kitten, max=kitten.now.max.model_copy(update={pool: most}))


def _with_score_lost(rules: KittenRules, kitten: Kitten, stat: str, score: int) -> Kitten:
    """An injury costs only what its row says, so Heart and Furr-endship stay as they were."""
    injured = _with(kitten, stats=kitten.now.stats | {stat: score})
    for pool in POOLS:
        injured = _with_maximum(rules, injured, pool, maximum(rules, kitten, pool))
    return injured


def _with_score_bought(rules: KittenRules, kitten: Kitten, stat: str, score: int) -> Kitten:
    """Heart and Furr-endship rise too, unless the point only wins back one that was lost without them."""
    grown = _with(kitten, stats=kitten.now.stats | {stat: score})
    was_injured = any(row.lose_ability and row.name in kitten.now.injuries for row in rules.injuries.values())
    for pool in POOLS:
        if stat not in getattr(rules, pool).stats or (pool == "furrendship" and kitten.is_extra):
            continue
        most = maximum(rules, kitten, pool)
        above_sum = most > pool_size(getattr(rules, pool), kitten.current_stats)
        won_back = was_injured and (score <= kitten.stats[stat] or above_sum)
        grown = _with_maximum(rules, grown, pool, most if won_back else most + 1)
    return grown


def _refuse_if_dead(rules: KittenRules, kitten: Kitten) -> None:
    if is_dead(rules, kitten):
        raise SheetgenError(error("dead", "{name} has died", hint="Undo that, or remove the injury.", name=kitten.name))


def _outcome(kitten: Kitten, event: str, effects: Sequence[str], advice: str = "") -> Outcome:
    line = f"{event}: {', '.join(effects)}" if effects else event
    return Outcome(kitten.now, line if len(line) <= _LONGEST_LOG_LINE else f"{line[: _LONGEST_LOG_LINE - 1]}…", advice)


VERBS = {
    "hurt": Verb("N", "Lose Heart, in a Catfight or to a spell", hurt),
    "injury": Verb("[LOSS]", "Roll for 0 Heart in a Claw Catfight; LOSS is the ability, or heart, to give up", injury),
    "xp": Verb("N", "Gain experience", xp),
    "buy": Verb("WHAT…", "Spend experience on an ability, a skill or a spell", buy),
    "rest": Verb("[KIND]", "Recover: night (the default), lunch, nursing, company, or adventure at its end", rest),
}
