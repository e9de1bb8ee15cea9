"""Rolling a new cat around what was set."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Any

from sheetgen.core.dice import Dice
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Draft
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold, match, suggest

from .profile import OddCat
from .rules import Flavour, OddCatsRules

# Short of certain, so that there are still cats whose one great score is the weird one.
_TAKES_A_GOOD_SWAP = 0.8
_SUITED_GIFT_WEIGHT = 4
_SUITED_TEMPER = 0.6


def all_names(flavour: Flavour) -> list[str]:
    # A doubled letter at the join, as in "Newttail", is hard to read.
    pairs = [(start, end) for start in flavour.name_starts for end in flavour.name_ends]
    readable = [(start, end) for start, end in pairs if start[-1] != end[0]]
    return flavour.names or [start + end for start, end in readable or pairs]


def leading_stat(stats: Mapping[str, int]) -> str:
    return max(stats, key=stats.__getitem__)


def find_stat(rules: OddCatsRules, typed: str, field: str | None = None) -> str:
    if key := match(typed, rules.stat_spellings):
        return key
    hint = suggest(typed, rules.stat_spellings)
    raise SheetgenError(
        error("unknown-attribute", "{typed:quoted} is not an attribute", field=field, hint=hint, typed=typed)
    )


def swaps_allowed(rules: OddCatsRules, method: str) -> int:
    return rules.creation.swaps if method == "swap" else 0


def create(rules: OddCatsRules, draft: Draft) -> dict[str, Any]:
    # Every die is thrown, set or not, so that setting one score leaves the other rolls as they were.
    thrown = {key: rules.creation.stat_dice.roll(draft.dice) for key in rules.stats}
    hp = rules.creation.hp_dice.roll(draft.dice)
    given = draft.given.get("stats", {})
    rolled = {key: score for key, score in thrown.items() if key not in given}

    if draft.choices:
        _refuse_impossible_swaps(rules, draft)
    if best := draft.choices.get("best"):
        if best in given:
            given = _swapped(given, best, leading_stat(given))
        rolled = _rolled_so_that_best_leads(rules, rolled, given, best, draft.dice)
        placed = _swapped(rolled, best, leading_stat(rolled)) if best in rolled else rolled
    elif typed := draft.choices.get("swap"):
        pair = _pair(rules, typed)
        placed = _swapped({**rolled, **given}, *pair) if pair else rolled
        if given.keys() & pair:
            # A typed score is no roll, so only the dice that stayed in place are recorded.
            rolled = {key: roll for key, roll in rolled.items() if key not in pair}
    else:
        placed = _swapped_sensibly(rules, rolled, swaps_allowed(rules, draft.method), draft.dice)

    scores = {**given, **placed}
    stats = {key: scores[key] for key in rules.stats}
    flavour = _flavour(rules, draft, leading_stat(stats))
    kept = {key: draft.given.get(key, value) for key, value in {"hp": hp, **flavour}.items()}
    return {"stats": stats, "rolled": rolled, **kept}


def _flavour(rules: OddCatsRules, draft: Draft, leading: str) -> dict[str, str]:
    flavour, stream = rules.flavour, draft.flavour
    suited = flavour.tempers_by_stat.get(leading)
    temper = stream.pick(suited if suited and stream.chance(_SUITED_TEMPER) else flavour.tempers)
    own_lines = flavour.personalities
    personality = stream.pick(own_lines) if own_lines else f"{temper}; {stream.pick(flavour.habits)}."
    picked = {"clan": stream.pick(flavour.clans), "personality": personality}
    if draft.method == "foe":
        return picked | {"motive": stream.pick(flavour.motives)}
    weights = {gift.name: _SUITED_GIFT_WEIGHT if gift.suits == leading else 1 for gift in rules.gifts.values()}
    gift, motive = stream.weighted(weights), stream.pick(flavour.ambitions)
    if gift in (taken := _gifts_taken(rules, draft.party)):
        gift = stream.weighted({name: weight for name, weight in weights.items() if name not in taken})
    return picked | {"gift": gift, "motive": motive}


def _gifts_taken(rules: OddCatsRules, party: Sequence[OddCat]) -> set[str | None]:
    """Once there are as many cats as gifts, the gifts are all free again."""
    this_round = party[len(party) - len(party) % len(rules.gift_spellings) :]
    return {cat.gift for cat in this_round}


def _swapped(scores: Mapping[str, int], first: str, second: str) -> dict[str, int]:
    return {**scores, first: scores[second], second: scores[first]}


def _swapped_sensibly(rules: OddCatsRules, scores: dict[str, int], swaps: int, dice: Stream) -> dict[str, int]:
    """Swaps only to gain damage or Armor."""

    def worth(spread: Mapping[str, int]) -> int:
        return sum(steps.bonus(spread[steps.stat]) for steps in (rules.damage, rules.armor) if steps.stat in spread)

    for _ in range(swaps):
        others = [_swapped(scores, *pair) for pair in combinations(scores, 2)]
        worths = [worth(other) for other in others]
        most = max(worths, default=0)
        if most <= worth(scores) or not dice.chance(_TAKES_A_GOOD_SWAP):
            break
        scores = dice.pick([other for other, gain in zip(others, worths, strict=True) if gain == most])
    return scores


def _refuse_impossible_swaps(rules: OddCatsRules, draft: Draft) -> None:
    best, swap = draft.choices.get("best"), draft.choices.get("swap")
    if best and swap:
        hint = "Set only one of them."
        raise SheetgenError(error("swap-and-best", "swap and best each say which rolls change places", hint=hint))
    if (best or (swap and _pair(rules, swap))) and not swaps_allowed(rules, draft.method):
        field = "best" if best else "swap"
        if not rules.creation.swaps:
            raise SheetgenError(error("no-swap-in-rules", "these rules allow no swap", field=field))
        hint = "Use the swap method."
        raise SheetgenError(
            error(
                "no-swap-in-method", "the {method} method allows no swap", field=field, hint=hint, method=draft.method
            )
        )


def _pair(rules: OddCatsRules, typed: Sequence[str]) -> list[str]:
    """The two stats named, or nothing for "none"."""
    if fold("".join(typed)) in ("none", "no", "false"):
        return []
    pair = []
    for part in re.split(r"[,/+&]|\band\b|\bwith\b", ",".join(typed)):
        words = [part] if match(part, rules.stat_spellings) else part.split()
        pair += [find_stat(rules, word, field="swap") for word in words]
    if len(pair) != 2 or pair[0] == pair[1]:
        hint = f"Write it like {','.join(list(rules.stats)[:2])}, or none."
        raise SheetgenError(error("not-two-attributes", "needs two different attributes", field="swap", hint=hint))
    return pair


def _rolled_so_that_best_leads(
    rules: OddCatsRules, rolled: dict[str, int], given: Mapping[str, int], best: str, stream: Stream
) -> dict[str, int]:
    """Rolls again where a score that was set would keep `best` from being the highest."""
    if not given:
        return rolled
    dice, rival = rules.creation.stat_dice, leading_stat(given)
    top = min(max(given[rival], dice.lowest), dice.highest)
    if best not in given:
        enough = max(rolled.values()) >= top
        return rolled if enough else rolled | {best: _roll_between(dice, top, dice.highest, stream)}
    return {key: roll if roll <= top else _roll_between(dice, dice.lowest, top, stream) for key, roll in rolled.items()}


def _roll_between(dice: Dice, low: int, high: int, stream: Stream) -> int:
    return stream.weighted({total: float(chance) for total, chance in dice.chances().items() if low <= total <= high})
