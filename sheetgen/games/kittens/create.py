"""Making Kittens and extras around whatever is given."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from sheetgen.core.looks import Looks
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Draft
from sheetgen.core.streams import Stream
from sheetgen.core.words import counted, fold, suggest

from . import faults
from .allowance import Allowance, Span, extra_allowance, kitten_allowance
from .kinds import kind_named
from .odds import chance
from .rules import KittenRules
from .tables import LONGEST_PERSONALITY, Childhood

Weights = dict[str, float]

# Even a hopeless pick keeps some weight, so that every legal character can occur.
_LEAST_WEIGHT = 0.01


class Creator:
    def __init__(self, rules: KittenRules, looks: Looks) -> None:
        self.rules = rules
        self._looks = looks
        self._leanings: dict[tuple[int, ...], tuple[Weights, Weights]] = {}
        self._spare_items = dict.fromkeys(rules.flavour.items, 1.0)

    def create(self, draft: Draft) -> dict[str, Any]:
        return self._extra(draft) if draft.method == "foe" else self._kitten(draft)

    def _kitten(self, draft: Draft) -> dict[str, Any]:
        rules = self.rules
        if "tier" in draft.given:
            raise faults.refusal(faults.tier_on_a_kitten())
        stats = self._stats(draft, rules.creation.points)
        childhood, rolled = self._childhood(draft)
        trait = draft.given.get("trait") or draft.flavour.pick(rules.traits)
        return {
            "childhood": childhood.name,
            "trait": trait,
            "stats": stats,
            **self._picks(draft, stats, kitten_allowance(rules, childhood), childhood.items),
            "personality": _personality(draft, rules.flavour.manners.get(trait, ()), rules.flavour.habits),
            **({"rolled": rolled} if rolled else {}),
        }

    def _extra(self, draft: Draft) -> dict[str, Any]:
        tier = self._tier(draft)
        allowance = extra_allowance(self.rules.tiers[tier])
        stats = self._stats(draft, allowance.points)
        flavour = self.rules.flavour
        return {
            "tier": tier,
            "stats": stats,
            **self._picks(draft, stats, allowance, ()),
            "personality": _personality(draft, flavour.extra_manners, flavour.motives),
            **self._portrait(draft),
        }

    def _portrait(self, draft: Draft) -> dict[str, Any]:
        """An extra may be any animal, unless its looks or its name say which."""
        given = draft.given
        portrait = given.get("portrait", {})
        if not isinstance(portrait, dict) or "kind" in portrait or "looks" in given:
            return {}
        if kind_named(self._looks, given.get("name")):
            return {}
        if portrait:
            return {"portrait": {"kind": "kitten"}}
        drawn = self._looks.features["kind"]
        weights = {kind: float(weight) for kind, weight in self.rules.flavour.extra_kinds.items() if kind in drawn}
        return {"portrait": {"kind": draft.flavour.weighted(weights) if weights else "kitten"}}

    def _spreads_around(self, given: Mapping[str, int], points: int) -> int:
        creation, free = self.rules.creation, len(self.rules.stats) - len(given)
        return _spreads(free, points - sum(given.values()), creation.min_score, creation.max_score)

    def _stats(self, draft: Draft, points: int) -> dict[str, int]:
        """Each legal spread that keeps the given scores is as likely as any other."""
        low, high = self.rules.creation.min_score, self.rules.creation.max_score
        stats = dict(draft.given.get("stats", {}))
        for key, score in stats.items():
            if not low <= score <= high:
                raise faults.refusal(faults.score_out_of_range(self.rules, key, score))
        free = [key for key in self.rules.stats if key not in stats]
        left = points - sum(stats.values())
        if not _spreads(len(free), left, low, high):
            raise SheetgenError(
                error(
                    "impossible-scores",
                    "{spent} of {points} points spent, with {free:#ability/abilities} of {low} to {high} to come",
                    field="stats",
                    hint=f"The abilities must add up to {points}.",
                    spent=points - left,
                    points=points,
                    free=len(free),
                    low=low,
                    high=high,
                )
            )
        for done, key in enumerate(free, 1):
            ways = {score: _spreads(len(free) - done, left - score, low, high) for score in range(low, high + 1)}
            stats[key] = draft.dice.weighted({score: count for score, count in ways.items() if count})
            left -= stats[key]
        return {key: stats[key] for key in self.rules.stats}

    def _childhood(self, draft: Draft) -> tuple[Childhood, dict[str, int] | None]:
        rules, given = self.rules, draft.given
        if name := given.get("childhood"):
            if childhood := rules.childhood_named(name):
                return childhood, None
            raise faults.refusal(faults.unknown_childhood(rules, name))
        if given.keys() & {"cattribute", "spells", "items"}:
            fitting = self._fitting_childhoods(given)
            if len(fitting) < len(rules.childhoods):
                return draft.dice.pick(fitting), None
        group = draft.dice.pick(list(rules.groups_by_roll))
        rows = rules.grouped_childhoods[rules.groups_by_roll[group]]
        row = draft.dice.die(len(rows))
        return rows[row - 1], {"group": group, "row": row}

    def _fitting_childhoods(self, given: Mapping[str, Any]) -> list[Childhood]:
        rows = list(self.rules.childhoods.values())
        if wanted := given.get("cattribute"):
            known = [row.cattribute for row in rows]
            rows = [row for row in rows if fold(row.cattribute) == fold(wanted)]
            if not rows:
                hint = suggest(wanted, known)
                raise SheetgenError(
                    error(
                        "unknown-cattribute",
                        "no childhood gives {name:quoted}",
                        field="cattribute",
                        hint=hint,
                        name=wanted,
                    )
                )
        rows = [row for row in rows if _has_room(kitten_allowance(self.rules, row), given)]
        if not rows:
            raise SheetgenError(
                error(
                    "no-childhood-fits",
                    "no childhood goes with {choices:and}",
                    hint="Set fewer of them.",
                    choices=_choices_made(given),
                )
            )
        return rows

    def _tier(self, draft: Draft) -> str:
        tiers, given = self.rules.tiers, draft.given
        if tier := given.get("tier"):
            if tier not in tiers:
                raise faults.refusal(faults.unknown_tier(self.rules, tier))
            return str(tier)
        fitting = [
            key
            for key, row in tiers.items()
            if self._spreads_around(given.get("stats", {}), row.points) and _has_room(extra_allowance(row), given)
        ]
        if not fitting:
            raise SheetgenError(
                error(
                    "no-tier-fits",
                    "no tier of extra goes with {choices:and}",
                    hint="Set a tier to see what it allows.",
                    choices=_choices_made(given),
                )
            )
        return draft.dice.pick(fitting)

    def _picks(
        self, draft: Draft, stats: Mapping[str, int], allowance: Allowance, own_items: Sequence[str]
    ) -> dict[str, list[str]]:
        picks = {}
        skills, spells = self._leaning(stats)
        for key, weights in (("skills", skills), ("spells", spells), ("items", self._spare_items)):
            count = _count(allowance.picks[key], draft.flavour)
            chosen = list(draft.given.get(key, ()))
            if key == "items":
                held = {fold(item) for item in chosen}
                chosen += [item for item in own_items if fold(item) not in held][: max(count - len(chosen), 0)]
            if len(chosen) < count:
                others = {name: weight for name, weight in weights.items() if name not in chosen} if chosen else weights
                chosen += draft.flavour.sample(others, count - len(chosen))
            picks[key] = chosen
        return picks

    def _leaning(self, stats: Mapping[str, int]) -> tuple[Weights, Weights]:
        """Weights that favour the skills of high abilities, and the spells that are likely to work."""
        rules, spread = self.rules, tuple(stats.values())
        if spread not in self._leanings:
            mean = sum(spread) / len(spread)
            skills = {row.name: stats.get(row.suits or "", mean) ** 2 + _LEAST_WEIGHT for row in rules.skills.values()}
            spells = {}
            for row in rules.spells.values():
                works = float(chance(rules, stats[rules.paths[row.path].stat], row.level))
                spells[row.name] = works * works + _LEAST_WEIGHT
            self._leanings[spread] = skills, spells
        return self._leanings[spread]


def _personality(draft: Draft, manners: Sequence[str], endings: Sequence[str]) -> str:
    if "personality" in draft.given:
        return str(draft.given["personality"])
    ending = draft.flavour.pick(endings)
    if manners:
        line = f"{draft.flavour.pick(manners)}; {ending}"
        if len(line) <= LONGEST_PERSONALITY:
            return line
    return ending[0].upper() + ending[1:]


@cache
def _spreads(abilities: int, points: int, low: int, high: int) -> int:
    """The number of ways to spend exactly these points."""
    if abilities == 0:
        return int(points == 0)
    return sum(_spreads(abilities - 1, points - score, low, high) for score in range(low, min(high, points) + 1))


def _count(span: Span, stream: Stream) -> int:
    """An open-ended span is rolled as its least or one more."""
    most = span.least + 1 if span.most is None else span.most
    return most if most == span.least else stream.between(span.least, most)


def _has_room(allowance: Allowance, given: Mapping[str, Any]) -> bool:
    return all(span.has_room_for(len(given.get(key, ()))) for key, span in allowance.picks.items())


def _choices_made(given: Mapping[str, Any]) -> list[str]:
    choices = [f"{key} {score}" for key, score in given.get("stats", {}).items()]
    choices += [counted(len(given[f"{noun}s"]), noun) for noun in ("skill", "spell", "item") if f"{noun}s" in given]
    if "cattribute" in given:
        choices.append(given["cattribute"])
    return choices
