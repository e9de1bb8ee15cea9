"""Holding a character against the rules of creation, and its history against sense."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sheetgen.core.problems import Problem, broken_rule, note
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import closest, fold, suggest

from . import faults
from .allowance import Allowance, extra_allowance, kitten_allowance
from .derive import POOLS, carrying_limit, ceiling, items_of
from .profile import Kitten, learnable
from .rules import KittenRules, by_name

_LEDGER_WORDS = {"skills": "skills chosen", "spells": "spells chosen", "items": "items carried"}


def check(rules: KittenRules, kitten: Kitten, method: str) -> Iterator[Problem]:
    is_extra = _as_extra(kitten, method)
    yield from _extra(rules, kitten) if is_extra else _kitten(rules, kitten)
    for stat, score in kitten.stats.items():
        if not rules.creation.min_score <= score <= rules.creation.max_score:
            yield faults.score_out_of_range(rules, stat, score)
    yield from _extra_budgets(rules, kitten) if is_extra else _budgets(rules, kitten, method)
    yield from _lessons(rules, kitten, may_invent=is_extra)
    yield from _history(rules, kitten)


def overloaded(rules: KittenRules, kitten: Kitten, carried: Sequence[str]) -> Iterator[Problem]:
    """Too many items from the start break a rule of creation instead."""
    limit = carrying_limit(rules, kitten)
    if not kitten.is_extra and len(carried) > limit >= len(items_of(rules, kitten)):
        yield note(
            "over-carrying-limit",
            "carries {count} Purr-ecious items, and the limit is {limit}",
            field="taken",
            hint="Leave something behind, or give it to a friend.",
            count=len(carried),
            limit=limit,
        )


def ledger(rules: KittenRules, kitten: Kitten, method: str) -> dict[str, Budget]:
    """Each budget, by the key that spends it."""
    allowance = _allowance(rules, kitten, method)
    lines = {"stats": Budget("points spent", sum(kitten.stats.values()), allowance.points)}
    held = {"skills": kitten.skills, "spells": kitten.spells, "items": items_of(rules, kitten)}
    for key, span in allowance.picks.items():
        if held[key] or key != "items":
            lines[key] = Budget(_LEDGER_WORDS[key], len(held[key]), span.nearest(len(held[key])))
    return lines


def _as_extra(kitten: Kitten, method: str) -> bool:
    return method == "foe" or (kitten.tier is not None and kitten.method is None)


def _allowance(rules: KittenRules, kitten: Kitten, method: str) -> Allowance:
    if not _as_extra(kitten, method):
        return kitten_allowance(rules, rules.childhood_named(kitten.childhood))
    points = sum(kitten.stats.values())
    nearest = min(rules.tiers.values(), key=lambda tier: abs(tier.points - points))
    return extra_allowance(rules.tiers.get(kitten.tier or "", nearest))


def _budgets(rules: KittenRules, kitten: Kitten, method: str) -> Iterator[Problem]:
    for key, line in ledger(rules, kitten, method).items():
        left = line.allowed - line.spent
        if left < 0:
            yield broken_rule("over-budget", "{budget}", field=key, hint=f"Take away {-left}.", budget=line)
        elif left and key == "items" and kitten.items:
            # Items get lost and given away, so too few break no rule.
            yield note("under-budget", "{budget}", field=key, hint=f"Add {left} more.", budget=line)
        elif left and key != "items":
            yield broken_rule("under-budget", "{budget}", field=key, hint=f"Add {left} more.", budget=line)


def _extra_budgets(rules: KittenRules, extra: Kitten) -> Iterator[Problem]:
    """The Storyteller writes down only what an extra needs, so it is held to no more than a stated tier."""
    if extra.tier in rules.tiers:
        yield from (problem for problem in _budgets(rules, extra, "foe") if problem.code == "over-budget")


def _lessons(rules: KittenRules, kitten: Kitten, may_invent: bool) -> Iterator[Problem]:
    """With `may_invent`, an unknown name is a fault only if it looks like a slip of the pen."""
    skills, spells = by_name(rules.skills), by_name(rules.spells)
    for name in dict.fromkeys(kitten.skills):
        if name not in skills and (not may_invent or closest(name, skills)):
            hint = suggest(name, skills)
            yield broken_rule(
                "unknown-skill", "there is no skill called {name:quoted}", field="skills", hint=hint, name=name
            )
    for name in dict.fromkeys(kitten.spells):
        if name not in spells and (not may_invent or closest(name, spells)):
            hint = suggest(name, spells)
            yield broken_rule(
                "unknown-spell", "there is no spell called {name:quoted}", field="spells", hint=hint, name=name
            )
    for key, chosen, known in (("skills", kitten.skills, skills), ("spells", kitten.spells, spells)):
        for name, count in Counter(chosen).items():
            if count > 1 and name in known:
                yield broken_rule(
                    "chosen-twice", "{name} is chosen more than once", field=key, hint="Pick another.", name=name
                )


def _kitten(rules: KittenRules, kitten: Kitten) -> Iterator[Problem]:
    if kitten.tier is not None:
        yield faults.tier_on_a_kitten()
    yield from _childhood(rules, kitten)
    if kitten.trait is None:
        hint = f"Pick one such as {rules.traits[0]}, or invent one."
        yield broken_rule("no-trait", "a Kitten needs a trait", field="trait", hint=hint)
    elif kitten.trait not in rules.traits and (near := closest(kitten.trait, rules.traits)):
        hint = f"Did you mean {near}?"
        yield note(
            "invented-trait", "{name:quoted} counts as an invented trait", field="trait", hint=hint, name=kitten.trait
        )


def _childhood(rules: KittenRules, kitten: Kitten) -> Iterator[Problem]:
    if not kitten.childhood:
        hint = suggest("", by_name(rules.childhoods))
        yield broken_rule("no-childhood", "a Kitten needs a childhood", field="childhood", hint=hint)
        return
    childhood = rules.childhood_named(kitten.childhood)
    if childhood is None:
        yield faults.unknown_childhood(rules, kitten.childhood)
        return
    if kitten.cattribute and childhood.cattribute and fold(childhood.cattribute) not in fold(kitten.cattribute):
        yield broken_rule(
            "wrong-cattribute",
            "{childhood} gives {usual}, not {typed:quoted}",
            field="cattribute",
            hint="Leave it out to have the childhood's.",
            childhood=childhood.name,
            usual=childhood.cattribute,
            typed=kitten.cattribute,
        )
    rolled = kitten.rolled
    if rolled and rolled.group and rolled.row and rules.childhood_rolled(rolled.group, rolled.row) != childhood:
        yield note(
            "not-as-rolled",
            "a roll of {group} and {row} does not give {childhood}",
            field="rolled",
            hint="Choosing is allowed: remove the record of the roll.",
            group=rolled.group,
            row=rolled.row,
            childhood=childhood.name,
        )


def _extra(rules: KittenRules, extra: Kitten) -> Iterator[Problem]:
    if extra.tier is not None and extra.tier not in rules.tiers:
        yield faults.unknown_tier(rules, extra.tier)
    if extra.childhood is not None:
        hint = "Remove it, or make this one a Kitten."
        yield broken_rule("childhood-on-an-extra", "extras have no childhood", field="childhood", hint=hint)


def _history(rules: KittenRules, kitten: Kitten) -> Iterator[Problem]:
    now, low, high = kitten.now, rules.creation.min_score, rules.creation.max_score
    for stat, score in now.stats.items():
        if not low <= score <= high:
            hint = f"Abilities usually stay from {low} to {high}."
            yield note("unusual-score", "is now {score}", field=f"now.stats.{stat}", hint=hint, score=score)
    for pool in POOLS:
        left, most = getattr(now, pool), ceiling(rules, kitten, pool)
        if left is not None and left > most:
            yield note(
                "over-maximum",
                "{left} {pool} is more than the maximum of {most}",
                field=f"now.{pool}",
                hint="Lower it, or raise the maximum.",
                left=left,
                pool=getattr(rules, pool).name,
                most=most,
            )
    known = learnable(rules)
    for name, count in Counter(now.learned).items():
        if name not in known:
            hint = suggest(name, known)
            yield note(
                "unknown-lesson", "{name:quoted} is no skill or spell", field="now.learned", hint=hint, name=name
            )
        elif count > 1 or name in kitten.skills or name in kitten.spells:
            hint = "Learning it again adds nothing."
            yield note("already-known", "{name} was known already", field="now.learned", hint=hint, name=name)
