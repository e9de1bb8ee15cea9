"""Spreads of ranks, and what they cost in lives. A spread has one rank for each trait, highest first."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations_with_replacement

from sheetgen.core.words import listed

from .rules import CatRules

Spread = tuple[str, ...]


def spread_of(rules: CatRules, ranks: Iterable[str]) -> Spread:
    """Sorts ranks into a spread. An unknown one counts as the lowest."""
    lowest = len(rules.ladder) - 1
    return tuple(rules.ladder[step] for step in sorted(rules.steps.get(rank, lowest) for rank in ranks))


def _upgrades(rules: CatRules, spread: Spread) -> list[str]:
    """Every rank that a trait was raised to on its way up from the starting spread."""
    pairs = zip(spread, rules.starting_spread, strict=False)
    return [up for rank, start in pairs for up in rules.ladder[rules.steps[rank] : rules.steps[start]]]


def lives_spent(rules: CatRules, spread: Spread) -> int:
    return sum(rules.creation.upgrade_costs.get(rank, 0) for rank in _upgrades(rules, spread))


def is_reachable(rules: CatRules, spread: Spread) -> bool:
    """Whether upgrades alone lead to this spread, at any price."""
    starts = rules.starting_spread
    return (
        len(spread) == len(starts)
        and all(rules.steps[rank] <= rules.steps[start] for rank, start in zip(spread, starts, strict=True))
        and all(rank in rules.creation.upgrade_costs for rank in _upgrades(rules, spread))
    )


def legal_spreads(rules: CatRules) -> dict[Spread, int]:
    """Every spread that a new cat may have with its cost, the cheapest first."""
    spreads = combinations_with_replacement(rules.ladder, len(rules.traits))
    costs = {spread: lives_spent(rules, spread) for spread in spreads if is_reachable(rules, spread)}
    affordable = (spread for spread, cost in costs.items() if cost <= rules.creation.max_lives_spent)
    return {spread: costs[spread] for spread in sorted(affordable, key=costs.__getitem__)}


def fewest_lives(rules: CatRules, ranks: Iterable[str]) -> int | None:
    """The cost of the cheapest new cat with these ranks among its traits, if there is one."""
    wanted = Counter(ranks)
    return next((cost for spread, cost in legal_spreads(rules).items() if wanted <= Counter(spread)), None)


def in_words(rules: CatRules, spread: Spread) -> str:
    return listed(f"{count} {rules.ranks[rank].label}" for rank, count in Counter(spread).items())


def how_to_build(rules: CatRules) -> str:
    """The creation rule, as a hint."""
    creation = rules.creation
    start = f"A cat starts with {in_words(rules, rules.starting_spread)}"
    prices = [f"{cost} to reach {rules.ranks[rank].label}" for rank, cost in creation.upgrade_costs.items()]
    if not (prices and creation.max_lives_spent):
        return f"{start}."
    return f"{start}. Raising a trait one rank costs lives: {listed(prices)}, and {creation.max_lives_spent} at most."
