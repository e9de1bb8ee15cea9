"""What an adventure needs to know: a place's test in words, and what could give a cat its moment."""

from collections.abc import Mapping

from sheetgen.core.plots import Cue
from sheetgen.core.words import counted, listed

from .derive import present_ranks
from .profile import CatProfile
from .rules import CatRules


def test_words(rules: CatRules, test: Mapping[str, str]) -> str:
    """`test` has `trait`, `difficulty` and perhaps `or`, another trait. House rules may have removed any of them."""
    traits = [rules.traits[key].label for key in (test["trait"], test.get("or")) if key in rules.traits]
    usual = list(rules.difficulties.values())[len(rules.difficulties) // 2]
    difficulty = rules.difficulties.get(test["difficulty"], usual)
    return f"{listed(traits, 'or') or 'Any trait'}, {difficulty.label}: {counted(difficulty.evens, 'even')}"


def cues(rules: CatRules, cat: CatProfile) -> list[Cue]:
    """A plot may name the very duty, reputation or trick. `duty` and `reputation` suit any."""
    reputations = sorted(cat.reputations, key=cat.reputations.__getitem__, reverse=True)
    ranks = present_ranks(rules, cat)
    best_trait = min(ranks, key=lambda trait: rules.steps[ranks[trait]])
    found = [Cue(name) for name in (cat.duty, *reputations[:1]) if name]
    duty = [Cue("duty", {"duty": cat.duty.rstrip(".")})] if cat.duty else []
    trick = [Cue(name) for name in cat.tricks[:1]]
    good_at_magic = rules.steps[ranks[rules.magic.trait]] < rules.steps[rules.starting_spread[-1]]
    found += trick + duty if good_at_magic else duty + trick
    found.append(Cue(best_trait))
    found += [Cue("reputation", {"reputation": name}) for name in reputations[:1]]
    found += [Cue(name) for name in cat.tricks[1:]]
    return [*found, Cue("cat")]
