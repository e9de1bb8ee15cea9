"""Holding a character against the rules of creation, and its history against sense."""

from collections import Counter
from collections.abc import Iterator

from sheetgen.core.problems import Problem, Severity
from sheetgen.core.ruleset import Budget
from sheetgen.core.words import closest, fold, quoted, suggest

from .allowance import Allowance, extra_allowance, kitten_allowance
from .derive import POOLS, ceiling, items_of
from .profile import Kitten, learnable
from .rules import KittenRules, by_id, by_name

_LEDGER_WORDS = {"skills": "skills chosen", "spells": "spells chosen", "items": "items carried"}


def check(rules: KittenRules, kitten: Kitten, method: str) -> Iterator[Problem]:
    yield from _extra(rules, kitten) if _as_extra(kitten, method) else _kitten(rules, kitten)
    low, high = rules.creation.min_score, rules.creation.max_score
    for key, score in kitten.stats.items():
        if not low <= score <= high:
            yield Problem(f"must be from {low} to {high}, but is {score}", "rule", f"stats.{key}", "Move some points.")
    for key, line in ledger(rules, kitten, method).items():
        if gap := line.allowed - line.spent:
            # Items get lost and given away, so too few break no rule.
            severity: Severity = "note" if key == "items" and gap > 0 else "rule"
            yield Problem(str(line), severity, key, f"Add {gap} more." if gap > 0 else f"Take away {-gap}.")
    for key, noun in (("skills", "skill"), ("spells", "spell")):
        known = by_name(getattr(rules, key))
        for name, count in Counter(getattr(kitten, key)).items():
            if name not in known:
                yield Problem(f"there is no {noun} called {quoted(name)}", "rule", key, suggest(name, known))
            elif count > 1:
                yield Problem(f"{name} is chosen more than once", "rule", key, f"Pick another {noun}.")
    yield from _history(rules, kitten)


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


def _kitten(rules: KittenRules, kitten: Kitten) -> Iterator[Problem]:
    childhood = rules.childhood_named(kitten.childhood)
    if kitten.tier is not None:
        yield Problem("only extras have a tier", "rule", "tier", "Remove it, or write “method: foe”.")
    if childhood is None:
        name = kitten.childhood
        message = f"there is no childhood called {quoted(name)}" if name else "a Kitten needs a childhood"
        yield Problem(message, "rule", "childhood", suggest(name or "", by_name(rules.childhoods)))
    elif kitten.cattribute and childhood.cattribute and fold(childhood.cattribute) not in fold(kitten.cattribute):
        message = f"{childhood.name} gives {childhood.cattribute}, not {quoted(kitten.cattribute)}"
        yield Problem(message, "rule", "cattribute", "Leave it out to have the childhood's.")
    if kitten.trait is None:
        yield Problem("a Kitten needs a trait", "rule", "trait", f"Pick one such as {rules.traits[0]}, or invent one.")
    elif kitten.trait not in rules.traits and (near := closest(kitten.trait, rules.traits)):
        yield Problem(f"{quoted(kitten.trait)} counts as an invented trait", "note", "trait", f"Did you mean {near}?")
    if childhood and (rolled := kitten.rolled) and rolled.group and rolled.row:
        rows = rules.grouped_childhoods.get(rules.groups_by_roll.get(rolled.group, ""), [])
        if rows[rolled.row - 1 : rolled.row] != [childhood]:
            message = f"a roll of {rolled.group} and {rolled.row} does not give {childhood.name}"
            yield Problem(message, "note", "rolled", "Choosing is allowed: remove “rolled”.")


def _extra(rules: KittenRules, extra: Kitten) -> Iterator[Problem]:
    if extra.tier is not None and extra.tier not in rules.tiers:
        hint = suggest(extra.tier, by_id(rules.tiers))
        yield Problem(f"there is no tier called {quoted(extra.tier)}", "rule", "tier", hint)
    if extra.childhood is not None:
        yield Problem("extras have no childhood", "rule", "childhood", "Remove it, or make this one a Kitten.")


def _history(rules: KittenRules, kitten: Kitten) -> Iterator[Problem]:
    now, low, high = kitten.now, rules.creation.min_score, rules.creation.max_score
    for key, score in now.stats.items():
        if not low <= score <= high:
            hint = f"Abilities usually stay from {low} to {high}."
            yield Problem(f"is now {score}", "note", f"now.stats.{key}", hint)
    for pool in POOLS:
        left, most = getattr(now, pool), ceiling(rules, kitten, pool)
        if left is not None and left > most:
            message = f"{left} {getattr(rules, pool).name} is more than the maximum of {most}"
            yield Problem(message, "note", f"now.{pool}", f"Lower it, or set now.max.{pool}.")
    known = learnable(rules)
    for name, count in Counter(now.learned).items():
        if name not in known:
            yield Problem(f"{quoted(name)} is no skill or spell", "note", "now.learned", suggest(name, known))
        elif count > 1 or name in kitten.skills or name in kitten.spells:
            yield Problem(f"{name} was known already", "note", "now.learned", "Learning it again adds nothing.")
