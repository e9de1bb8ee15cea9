"""Judging a cat: its creation by the rules, and what play has changed only for sense."""

from collections.abc import Iterator

from sheetgen.core.problems import Problem
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import counted, fold, quoted, suggest

from .derive import fate, full
from .profile import CatProfile
from .rules import CatRules
from .spreads import how_to_build, in_words, is_reachable, lives_spent, spread_of


def lives_budget(rules: CatRules, cat: CatProfile) -> Budget:
    spent = lives_spent(rules, spread_of(rules, cat.stats.values()))
    return Budget("lives spent on traits", spent, rules.creation.max_lives_spent)


def reputation_budget(rules: CatRules, cat: CatProfile) -> Budget:
    return Budget("reputation points spent", sum(cat.reputations.values()), rules.creation.reputation_points)


def check(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    yield from _traits(rules, cat)
    yield from _reputations(rules, cat)
    yield from _now(rules, cat)


def _traits(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    if faults := list(_single_traits(rules, cat)):
        yield from faults
        return
    spread = spread_of(rules, cat.stats.values())
    budget = lives_budget(rules, cat)
    if not is_reachable(rules, spread):
        yield Problem(f"no new cat has {in_words(rules, spread)}", "rule", "stats", how_to_build(rules))
    elif budget.spent > budget.allowed:
        yield Problem(f"{budget}, for {in_words(rules, spread)}", "rule", "stats", how_to_build(rules))


def _single_traits(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    floor = rules.starting_spread[-1]
    for trait in rules.traits:
        rank, field = cat.stats.get(trait, ""), f"stats.{trait}"
        if rank not in rules.ranks:
            yield Problem(f"{quoted(rank)} is not a rank", "rule", field, suggest(rank, rules.ladder))
        elif rules.steps[rank] > rules.steps[floor]:
            hint = f"Give its rank at creation, {rules.ranks[floor].label} or better, and put scars under now.scars."
            yield Problem(f"no trait starts as {rules.ranks[rank].label}", "rule", field, hint)


def _reputations(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    most = rules.creation.max_reputation_rank
    seen = set()
    for name, rank in cat.reputations.items():
        if rank > most:
            message = f"{quoted(name)} has {rank} points, and {most} is the most for one reputation"
            yield Problem(message, "rule", "reputations", f"Move {counted(rank - most, 'point')} to another.")
        elif rank < 1:
            yield Problem(f"{quoted(name)} has no points", "note", "reputations", "Give it one, or leave it out.")
        if fold(name) in seen:
            yield Problem(f"{quoted(name)} is there twice", "rule", "reputations", "Keep one of them.")
        seen.add(fold(name))
    budget = reputation_budget(rules, cat)
    left = budget.allowed - budget.spent
    if left < 0:
        yield Problem(str(budget), "rule", "reputations", f"Take away {counted(-left, 'point')}.")
    elif left > 0:
        yield Problem(str(budget), "note", "reputations", f"You can spend {counted(left, 'more point')}.")


def _now(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    for key, noun, held in (("lives", "lives", cat.now.lives), ("magic_points", "magic points", cat.now.magic_points)):
        if held is not None and held > (most := full(rules, cat, key)):
            hint = f"Lower it, or allow more with “overrides: {{{key}: {held}}}”."
            yield Problem(f"has {held} of at most {most} {noun}", "rule", f"now.{key}", hint)
    if verdict := fate(rules, cat):
        yield Problem(verdict, "note", "now.lives" if cat.now.lives == 0 else "now.scars", rules.death.advice or None)
