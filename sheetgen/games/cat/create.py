"""Rolling a cat around whatever is given."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, factorial, prod
from typing import Any

from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.core.ruleset import Draft
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold

from .cat_names import joined
from .rules import CatRules
from .spreads import Spread, how_to_build, in_words, legal_spreads, spread_of
from .tricks import with_more_tricks

Completions = dict[int, dict[Spread, int]]
"""By lives spent: the ranks left for the open traits, and in how many ways they can be laid out."""

# A Best trait draws several times the reputations of a Good one.
_LEANING = 4


class Creator:
    """Makes cats under one set of rules, remembering what it has enumerated."""

    def __init__(self, rules: CatRules) -> None:
        self._rules = rules
        self._legal = legal_spreads(rules)
        self._completions: dict[Spread, Completions] = {}

    def create(self, draft: Draft) -> dict[str, Any]:
        flavour, stream = self._rules.flavour, draft.flavour
        stats = self._stats(draft)
        reputations = self._reputations(draft, stats)
        start, manner = stream.pick(flavour.cat_name_starts), stream.pick(flavour.manners)
        words = {
            "cat_name": joined(start, stream.pick(flavour.cat_name_ends or [""])),
            "duty": stream.pick(flavour.duties),
            "personality": f"{manner}; {stream.pick(flavour.quirks)}." if flavour.quirks else manner,
        }
        if flavour.kinds:
            words["kind"] = stream.pick(flavour.kinds)
        unset = {key: text for key, text in words.items() if key not in draft.given}
        # Drawn last, so that the table of tricks changes nothing else about a seed's cat.
        best_trait = min(stats, key=lambda trait: self._rules.steps[stats[trait]])
        tricks = with_more_tricks(self._rules, draft.given.get("tricks", []), best_trait, draft.party, stream)
        return {"stats": stats, "reputations": reputations, "tricks": tricks, **unset}

    def _stats(self, draft: Draft) -> dict[str, str]:
        rules, dice = self._rules, draft.dice
        given: Mapping[str, str] = draft.given.get("stats", {})
        given = {**self._rank_for_magic(draft), **given}
        fixed = spread_of(rules, given.values())
        completions = self._completions_of(fixed)
        spent = draft.choices.get("lives_spent")
        if not completions or (spent is not None and spent not in completions):
            raise SheetgenError(_impossible(rules, fixed, spent, list(completions)))
        if spent is None:
            spent = self._lives_to_spend(draft, completions)
        rest = dice.shuffled(dice.weighted(completions[spent]))
        return {trait: given.get(trait) or rest.pop() for trait in rules.traits}

    def _rank_for_magic(self, draft: Draft) -> dict[str, str]:
        """A rank high enough to hold any magic points given under `now`, if some legal cat has one."""
        rules, magic, now = self._rules, self._rules.magic, draft.given.get("now", {})
        stats, spent = draft.given.get("stats", {}), draft.choices.get("lives_spent")
        if magic.trait in stats or now.get("magic_points", 0) <= magic.base_points:
            return {}
        costs = {spent} if spent is not None else set(range(rules.lives.start - now.get("lives", 0) + 1))
        drops = now.get("scars", {}).get(magic.trait, 0) // rules.scars.per_rank
        enough = [
            rank
            for rank, scarred in zip(rules.ladder, rules.ladder[drops:], strict=False)
            if magic.base_points + magic.rank_bonus.get(scarred, 0) >= now["magic_points"]
            and costs & self._completions_of(spread_of(rules, [rank, *stats.values()])).keys()
        ]
        return {magic.trait: draft.dice.pick(enough)} if enough else {}

    def _completions_of(self, fixed: Spread) -> Completions:
        if fixed not in self._completions:
            found: Completions = {}
            for spread, cost in self._legal.items():
                if Counter(fixed) <= Counter(spread):
                    rest = Counter(spread) - Counter(fixed)
                    layouts = factorial(rest.total()) // prod(map(factorial, rest.values()))
                    found.setdefault(cost, {})[tuple(rest.elements())] = layouts
            self._completions[fixed] = found
        return self._completions[fixed]

    def _lives_to_spend(self, draft: Draft, completions: Completions) -> int:
        """Leaves the cat any lives that it was given under `now`."""
        rules = self._rules
        spare = rules.lives.start - draft.given.get("now", {}).get("lives", 0)
        weights = {cost: rules.pregens.lives_spent_weights.get(cost, 1) for cost in completions if cost <= spare}
        return draft.dice.weighted(weights) if any(weights.values()) else min(completions)

    def _reputations(self, draft: Draft, stats: Mapping[str, str]) -> dict[str, int]:
        """The given ones stand, legal or not, for the check that follows creation to judge."""
        rules, stream = self._rules, draft.flavour
        reputations: dict[str, int] = dict(draft.given.get("reputations", {}))
        taken = {fold(name) for name in reputations}
        groups = rules.flavour.reputations
        # A group that is not a trait draws as the weakest trait does.
        dice = {trait: rules.ranks[rank].dice for trait, rank in stats.items()}
        weakest = min(dice.values())
        weights = {key: float(dice.get(key, weakest) ** _LEANING or 1) for key, names in groups.items() if names}
        points = self._split(draft.dice, rules.creation.reputation_points - sum(reputations.values()), len(reputations))
        # The highest reputation is for something that the cat does best.
        leading = [key for key in weights if dice.get(key) == max(dice.values())]
        while points and weights:
            group = stream.pick(leading) if leading else stream.weighted(weights)
            leading = []
            name = _unused(stream, groups[group], taken)
            if name is None:
                del weights[group]
                continue
            taken.add(fold(name))
            reputations[name] = points.pop()
            weights[group] /= 2
        self._share_out(sum(points), reputations, draft.given.get("reputations", {}))
        return reputations

    def _split(self, dice: Stream, points: int, already: int) -> list[int]:
        """Ranks that add up to the points, lowest first."""
        if points <= 0:
            return []
        most = self._rules.creation.max_reputation_rank
        fewest = ceil(points / most)
        room = min(points, self._rules.pregens.max_reputations - already)
        ranks = [1] * dice.between(fewest, max(fewest, room))
        for _ in range(points - len(ranks)):
            ranks[dice.pick([index for index, rank in enumerate(ranks) if rank < most])] += 1
        return sorted(ranks)

    def _share_out(self, points: int, reputations: dict[str, int], given: Mapping[str, int]) -> None:
        """When a short list of names runs out, its points go to the reputations already rolled."""
        for name, rank in reputations.items():
            if points and name not in given:
                reputations[name] = min(rank + points, self._rules.creation.max_reputation_rank)
                points -= reputations[name] - rank


def _impossible(rules: CatRules, fixed: Spread, spent: int | None, possible: list[int]) -> Problem:
    """Why no new cat has these ranks, having spent so many lives."""
    ranks, hint = in_words(rules, fixed), how_to_build(rules)
    if not possible:
        message = "no new cat has {ranks} among its traits"
        return error("impossible-ranks", message, field="stats", hint=hint, ranks=ranks)
    message = (
        "a cat with {ranks} cannot have spent {spent:#life/lives}, only {possible:or}"
        if fixed
        else "a new cat cannot have spent {spent:#life/lives}, only {possible:or}"
    )
    return error(
        "impossible-lives", message, field="lives_spent", hint=hint, ranks=ranks, spent=spent, possible=possible
    )


def _unused(stream: Stream, names: Sequence[str], taken: set[str]) -> str | None:
    if fold(name := stream.pick(names)) not in taken:
        return name
    free = [other for other in names if fold(other) not in taken]
    return stream.pick(free) if free else None
