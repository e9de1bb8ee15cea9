"""What an adventure needs to know: a place's test in words, and what could give a cat its moment."""

from collections.abc import Mapping

from sheetgen.core.plots import Cue
from sheetgen.core.translator import Translator

from .derive import present_ranks
from .profile import CatProfile
from .rules import CatRules


def test_words(rules: CatRules, test: Mapping[str, str], _: Translator) -> str:
    """`test` has `trait` and `difficulty`, and perhaps `or`, another trait. House rules may have removed any of them.

    It has `failure: scars` if it is dangerous.
    """
    traits = [_.value(rules.traits[key].label) for key in (test["trait"], test.get("or")) if key in rules.traits]
    usual = list(rules.difficulties.values())[len(rules.difficulties) // 2]
    difficulty = rules.difficulties.get(test["difficulty"], usual)
    words = {
        "traits": _.listed(traits, "or") or _("Any trait"),
        "difficulty": _.value(difficulty.label),
        "evens": _.ngettext("{count} even", "{count} evens", difficulty.evens),
    }
    if test.get("failure") == "scars":
        return _("{traits}, {difficulty}: {evens}, or take scars", **words)
    return _("{traits}, {difficulty}: {evens} (not dangerous)", **words)


def cues(rules: CatRules, cat: CatProfile, _: Translator) -> list[Cue]:
    """The most personal first. A plot may name the very duty, reputation or trick; `duty` and `reputation` suit any."""
    famous_for = sorted(cat.reputations, key=cat.reputations.__getitem__, reverse=True)[:1]
    steps = {trait: rules.steps[rank] for trait, rank in present_ranks(rules, cat).items()}
    duty = [Cue("duty", {"duty": _.value(cat.duty).rstrip(".")})] if cat.duty else []
    tricks = [Cue(name) for name in cat.tricks]
    is_good_at_magic = steps[rules.magic.trait] < rules.steps[rules.starting_spread[-1]]
    return [
        *(Cue(name) for name in (cat.duty, *famous_for) if name),
        *(tricks[:1] + duty if is_good_at_magic else duty + tricks[:1]),
        Cue(min(steps, key=steps.__getitem__)),
        *(Cue("reputation", {"reputation": _.value(name)}) for name in famous_for),
        *tricks[1:],
        Cue("cat"),
    ]
