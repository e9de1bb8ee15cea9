"""Holding a cat against the rules: strictly as it was made, and only for sense as it is now."""

from collections.abc import Iterator

from sheetgen.core.dice import Dice
from sheetgen.core.problems import Problem, broken_rule, note
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import Spellings, closest, match

from .create import swaps_allowed
from .injuries import read_scar
from .profile import OddCat
from .rules import OddCatsRules


def check(rules: OddCatsRules, cat: OddCat, method: str) -> Iterator[Problem]:
    # A referee may give a foe any scores, and any gift.
    if method != "foe":
        for key, score in cat.stats.items():
            yield from _unrollable(rules.creation.stat_dice, rules.label(key), score, f"stats.{key}")
        yield from _unrollable(rules.creation.hp_dice, rules.hp.label, cat.hp, "hp")
    yield from _against_the_dice(rules, cat, method)
    if method != "foe" and cat.gift and not match(cat.gift, rules.gift_spellings):
        yield _invented(cat.gift, "gifts", rules.gift_spellings, "gift")
    yield from _state_of_play(rules, cat)


def ledger(rules: OddCatsRules, cat: OddCat, method: str) -> list[Budget]:
    swaps = _swaps_made(cat) if cat.rolled else None
    return [] if swaps is None else [Budget("swaps made", swaps, swaps_allowed(rules, method))]


def _unrollable(dice: Dice, label: str, score: int, field: str) -> Iterator[Problem]:
    if not dice.lowest <= score <= dice.highest:
        yield broken_rule(
            "unrollable-score",
            "{label} is {score}, but {dice} rolls {dice.lowest} to {dice.highest}",
            field=field,
            hint="This is the score at creation, before anything that play changed.",
            label=label,
            score=score,
            dice=dice,
        )


def _swaps_made(cat: OddCat) -> int | None:
    """The fewest swaps that turn the rolls into the scores, or None if none do."""
    rolls, scores = tuple(cat.rolled.values()), tuple(cat.stats.get(key, -1) for key in cat.rolled)
    return _fewest_swaps(rolls, scores) if sorted(rolls) == sorted(scores) else None


def _fewest_swaps(rolls: tuple[int, ...], scores: tuple[int, ...]) -> int:
    if rolls == scores:
        return 0
    if rolls[0] == scores[0]:
        return _fewest_swaps(rolls[1:], scores[1:])
    rests = ((*rolls[1:at], rolls[0], *rolls[at + 1 :]) for at, roll in enumerate(rolls) if roll == scores[0])
    return 1 + min(_fewest_swaps(rest, scores[1:]) for rest in rests)


def _against_the_dice(rules: OddCatsRules, cat: OddCat, method: str) -> Iterator[Problem]:
    swaps, allowed = _swaps_made(cat), swaps_allowed(rules, method)
    hint = "Put the scores back, or clear the rolled ones if the referee allows the change."
    if swaps is None:
        yield broken_rule(
            "not-the-rolls",
            "the scores are {scores:and}, but the dice gave {rolls:and}",
            field="stats",
            hint=hint,
            scores=[cat.stats.get(key, "nothing") for key in cat.rolled],
            rolls=list(cat.rolled.values()),
        )
    elif swaps > allowed:
        budget = Budget("swaps made", swaps, allowed)
        yield broken_rule("over-budget", "{budget}", field="stats", hint=hint, budget=budget)


def _state_of_play(rules: OddCatsRules, cat: OddCat) -> Iterator[Problem]:
    pairs = {f"stats.{key}": (rules.label(key), cat.current_stats[key], top) for key, top in cat.max_stats.items()}
    for path, (label, score, top) in {**pairs, "hp": (rules.hp.label, cat.current_hp, cat.max_hp)}.items():
        if score > top:
            yield note(
                "now-above-max",
                "{label} is now {score}, above its max of {top}",
                field=f"now.{path}",
                hint="If an injury raised it, raise its max too.",
                label=label,
                score=score,
                top=top,
                path=path,
            )
    for text in cat.now.injuries:
        if (scar := read_scar(rules, text)).row is None:
            yield _invented(scar.name, "injuries", {row.name: () for row in rules.injuries.values()}, "now.injuries")
    for text in cat.now.conditions:
        if not match(text, rules.condition_spellings):
            yield _invented(text, "conditions", rules.condition_spellings, "now.conditions")


def _invented(text: str, table: str, known: Spellings, field: str) -> Problem:
    hint = f"Did you mean {near}?" if (near := closest(text, known)) else "It is printed as you wrote it."
    return note(
        "not-in-rules", "{text:quoted} is not among the {table}", field=field, hint=hint, text=text, table=table
    )
