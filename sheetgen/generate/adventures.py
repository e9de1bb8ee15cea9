"""One evening's adventure: a plot of the game, with its roles filled by the seed."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.models import Profile
from sheetgen.core.plots import Alternative, Plot, PlotPlace, foe_of
from sheetgen.core.problems import SheetgenError, UsageError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.streams import Stream
from sheetgen.core.translator import with_forms
from sheetgen.generate.danger import danger_of, fight_record
from sheetgen.generate.foes import describe_foe
from sheetgen.generate.moments import give_moments
from sheetgen.generate.wording import Wording

LARGEST_PARTY = 12
_SUITABILITY = {"nuisance": 1.0, "trouble": 3.0, "threat": 4.0, "menace": 2.0, "terror": 1.0}
"""How readily a foe of that danger is picked from among a role's alternatives."""
_TOO_MUCH = "terror"


def make_adventure(ruleset: Ruleset[Any, Any], seed: int | str, party: Sequence[Character] = ()) -> dict[str, Any]:
    """Plain data. A party changes only the foes and the moments. Consecutive seeds go through all the plots."""
    if len(party) > LARGEST_PARTY:
        message = "an adventure is for one table of up to {limit} characters, and this party has {count}"
        raise SheetgenError(error("party-too-large", message, limit=LARGEST_PARTY, count=len(party)))
    plots = usable_plots(ruleset)
    order = Stream(ruleset.id, "plots").shuffled(plots)
    plot_id = order[seed % len(order)] if isinstance(seed, int) else Stream(seed, ruleset.id, "plot").pick(order)
    plot, profiles = plots[plot_id], [member.profile for member in party]
    cast = {
        role: _pick(ruleset, alternatives, profiles, Stream(seed, ruleset.id, "role", role))
        for role, alternatives in plot.roles.items()
    }
    try:
        story = tell(ruleset, plot, cast, party, Stream(seed, ruleset.id, "moments"))
    except KeyError as missing:
        message = "the adventure {plot:quoted} needs {needs:quoted}, which these rules lack"
        hint = "Choose another seed, or keep that in the house rules."
        raise SheetgenError(error("plot-needs-rule", message, hint=hint, plot=plot_id, needs=missing.args[0])) from None
    blocks = [describe_foe(ruleset, foe_id, profiles) for foe_id in story["foes"]]
    return {"game": ruleset.id, "seed": seed, "plot": plot_id, **story, "foe_details": blocks}


def usable_plots(ruleset: Ruleset[Any, Any]) -> dict[str, Plot]:
    """The plots as the rule options in force change them, without the foes that house rules have removed."""
    options = [house.name for house in ruleset.house_rules if house.built_in]
    usable = {}
    for plot_id, written in ruleset.plots.plots.items():
        plot = written.changed_by(options)
        roles = {
            role: [each for each in alternatives if foe_of(each) in (None, *ruleset.rules.foes)]
            for role, alternatives in plot.roles.items()
        }
        if all(roles.values()):
            usable[plot_id] = plot.model_copy(update={"roles": roles})
    if not ruleset.plots.plots:
        raise UsageError(error("no-plots", "{game} has no adventures", game=ruleset.title))
    if not usable:
        raise SheetgenError(error("no-foes-for-plots", "each adventure needs a foe that the house rules remove"))
    return usable


def tell(
    ruleset: Ruleset[Any, Any], plot: Plot, cast: Mapping[str, Alternative], party: Sequence[Character], dice: Stream
) -> dict[str, Any]:
    """The plot with these alternatives in its roles. Raises KeyError for a placeholder that has no word."""
    wording = Wording(_words(ruleset, cast), ruleset.plain_rules)
    say = wording.sentence
    places = [_place(ruleset, key, place, cast, wording) for key, place in plot.places.items()]
    return {
        "title": say(plot.title),
        "land": plot.land,
        "hook": say(plot.hook),
        "truth": say(plot.truth),
        "places": places,
        "talk": {key: text if key == "at" else say(with_forms(text)) for key, text in plot.talk.model_dump().items()},
        "twist": say(plot.twist),
        "if_nobody_acts": [say(step) for step in plot.if_nobody_acts],
        "foes": list(dict.fromkeys(foe_id for place in places for foe_id in place["foes"])),
        "reward": say(plot.reward),
        "moments": give_moments(plot, party, wording, dice, ruleset._.language),
    }


def _pick(
    ruleset: Ruleset[Any, Any], alternatives: Sequence[Alternative], party: Sequence[Profile], dice: Stream
) -> Alternative:
    """A foe that would overwhelm this party is passed over, unless all of them would."""
    if len(alternatives) == 1 or not all(map(foe_of, alternatives)):
        return dice.pick(alternatives)
    foe_ids = [str(foe_of(each)) for each in alternatives]
    if not party:
        dangers = [danger_of(ruleset, foe_id) for foe_id in foe_ids]
        return alternatives[dice.weighted({index: _SUITABILITY[danger] for index, danger in enumerate(dangers)})]
    records = [fight_record(ruleset, ruleset.rules.foes[foe_id], party) for foe_id in foe_ids]
    fair = {index: _SUITABILITY[record.danger] for index, record in enumerate(records) if record.danger != _TOO_MUCH}
    return alternatives[dice.weighted(fair) if fair else min(range(len(records)), key=lambda at: records[at].cost)]


def _words(ruleset: Ruleset[Any, Any], cast: Mapping[str, Alternative]) -> dict[str, str]:
    words: dict[str, str] = {}
    for role, alternative in cast.items():
        own = {"name": alternative} if isinstance(alternative, str) else dict(alternative)
        if foe_id := foe_of(alternative):
            own.setdefault("name", f"{{rules.foes.{foe_id}.name}}")
        words |= {f"{role}.{key}": word for key, word in own.items()} | ({role: own["name"]} if "name" in own else {})
    return words


def _place(
    ruleset: Ruleset[Any, Any], key: str, place: PlotPlace, cast: Mapping[str, Alternative], wording: Wording
) -> dict[str, Any]:
    texts = place.model_dump(include={"aloud", "do", "success", "failure", "secret"})
    return {
        "id": key,
        "name": wording.heading(place.name),
        **{name: wording.sentence(text) for name, text in texts.items()},
        "test": ruleset.test_words({name: wording.phrase(value) for name, value in place.test.items()}),
        "symbol": wording.phrase(place.symbol),
        "hidden": place.hidden,
        "storey": place.storey,
        "foes": [foe_id for role in place.foes if (foe_id := foe_of(cast[role]))],
    }
