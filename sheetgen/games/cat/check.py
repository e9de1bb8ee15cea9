"""Judging a cat: its creation by the rules, and what play has changed only for sense."""

from collections.abc import Iterator

from sheetgen.core.problems import Problem, broken_rule, note
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import counted, fold, suggest

from .creatures import foe_picture
from .derive import fate, full
from .profile import CatProfile
from .rules import CatRules
from .spreads import how_to_build, in_words, is_reachable, lives_spent, spread_of


def lives_budget(rules: CatRules, cat: CatProfile) -> Budget:
    spent = lives_spent(rules, spread_of(rules, cat.stats.values()))
    return Budget("lives spent on traits", spent, rules.creation.max_lives_spent)


def reputation_budget(rules: CatRules, cat: CatProfile) -> Budget:
    return Budget("reputation points spent", sum(cat.reputations.values()), rules.creation.reputation_points)


def check(rules: CatRules, cat: CatProfile, is_foe: bool) -> Iterator[Problem]:
    if is_foe:
        yield from (problem for problem in _single_traits(rules, cat) if problem.code == "unknown-rank")
    else:
        yield from _traits(rules, cat)
        yield from _reputations(rules, cat)
    yield from _now(rules, cat)


def _traits(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    if faults := list(_single_traits(rules, cat)):
        yield from faults
        return
    spread = spread_of(rules, cat.stats.values())
    budget = lives_budget(rules, cat)
    ranks, hint = in_words(rules, spread), how_to_build(rules)
    if not is_reachable(rules, spread):
        yield broken_rule("impossible-ranks", "no new cat has {ranks}", field="stats", hint=hint, ranks=ranks)
    elif budget.spent > budget.allowed:
        yield broken_rule("over-budget", "{budget}, for {ranks}", field="stats", hint=hint, budget=budget, ranks=ranks)


def _single_traits(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    floor = rules.starting_spread[-1]
    for trait in rules.traits:
        rank, field = cat.stats.get(trait, ""), f"stats.{trait}"
        if rank not in rules.ranks:
            hint = suggest(rank, rules.ladder)
            yield broken_rule("unknown-rank", "{rank:quoted} is not a rank", field=field, hint=hint, rank=rank)
        elif rules.steps[rank] > rules.steps[floor]:
            label = rules.ranks[rank].label
            hint = f"Give its rank at creation, {rules.ranks[floor].label} or better. Scars are counted apart."
            yield broken_rule("scarred-rank", "no trait starts as {rank}", field=field, hint=hint, rank=label)


def _reputations(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    field, most = "reputations", rules.creation.max_reputation_rank
    seen = set()
    for name, rank in cat.reputations.items():
        if rank > most:
            yield broken_rule(
                "reputation-too-high",
                "{name:quoted} has {rank} points, and {most} is the most for one reputation",
                field=field,
                hint=f"Move {counted(rank - most, 'point')} to another.",
                name=name,
                rank=rank,
                most=most,
            )
        elif rank < 1:
            hint = "Give it one, or leave it out."
            yield note("empty-reputation", "{name:quoted} has no points", field=field, hint=hint, name=name)
        if fold(name) in seen:
            hint = "Keep one of them."
            yield broken_rule("chosen-twice", "{name:quoted} is there twice", field=field, hint=hint, name=name)
        seen.add(fold(name))
    budget = reputation_budget(rules, cat)
    left = budget.allowed - budget.spent
    if left < 0:
        hint = f"Take away {counted(-left, 'point')}."
        yield broken_rule("over-budget", "{budget}", field=field, hint=hint, budget=budget)
    elif left > 0 and not foe_picture(cat):
        hint = f"You can spend {counted(left, 'more point')}."
        yield note("under-budget", "{budget}", field=field, hint=hint, budget=budget)


def _now(rules: CatRules, cat: CatProfile) -> Iterator[Problem]:
    for key, noun, held in (("lives", "lives", cat.now.lives), ("magic_points", "magic points", cat.now.magic_points)):
        if held is not None and held > (most := full(rules, cat, key)):
            yield broken_rule(
                "too-many-points",
                "has {held} of at most {most} {noun}",
                field=f"now.{key}",
                hint="Lower it.",
                key=key,
                noun=noun,
                held=held,
                most=most,
            )
    if verdict := fate(rules, cat):
        field = "now.lives" if cat.now.lives == 0 else "now.scars"
        yield note("death-guideline", "{verdict}", field=field, hint=rules.death.advice or None, verdict=verdict)
