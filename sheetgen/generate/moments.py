"""Giving each character a moment at one of an adventure's places."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from sheetgen.core.character import Character
from sheetgen.core.plots import Cue, Plot
from sheetgen.core.streams import Stream
from sheetgen.generate.wording import Wording

# What counts against a moment, where 1 is a step down the character's list of cues.
_SUITS_ANY_PLOT = 2.5
_UNRELATED_PLACE = 1.0
_EACH_OTHER_AT_THE_PLACE = 3.0
_EACH_OTHER_WITH_THE_CUE = 1.0
_ALREADY_USED = 100.0

_NAME_MARK = "\0"
"""Stands for the name, so that pages can set it in bold. No text that people give may hold it."""


class _Option(NamedTuple):
    cost: float
    place: str
    sentence: str
    cue: Cue


def give_moments(
    plot: Plot, party: Sequence[Character], wording: Wording, dice: Stream, language: str
) -> list[dict[str, Any]]:
    """One each, in the party's order. The best match is settled first, and the rest spread out around it."""
    options = {seat: dice.shuffled(_options(plot, member, language)) for seat, member in enumerate(party)}
    chosen: dict[int, _Option] = {}
    while waiting := [(seat, option) for seat in options if seat not in chosen for option in options[seat]]:
        seat, best = min(waiting, key=lambda pair: _cost(pair[1], chosen.values()))
        chosen[seat] = best
    return [_moment(plot, seat, party[seat], chosen[seat], wording) for seat in sorted(chosen)]


def _options(plot: Plot, member: Character, language: str) -> Iterator[_Option]:
    ruleset = member.ruleset.in_language(language)
    general = ruleset.plots.moments
    for rank, cue in enumerate(ruleset.cues(member.profile)):
        for key, place in plot.places.items():
            if cue.key in place.moments:
                yield _Option(rank, key, place.moments[cue.key], cue)
            cost = rank + _SUITS_ANY_PLOT + (0 if cue.key in place.test.values() else _UNRELATED_PLACE)
            yield from (_Option(cost, key, sentence, cue) for sentence in general.get(cue.key, ()))


def _cost(option: _Option, chosen: Iterable[_Option]) -> float:
    return option.cost + sum(
        _EACH_OTHER_AT_THE_PLACE * (other.place == option.place)
        + _EACH_OTHER_WITH_THE_CUE * (other.cue.key == option.cue.key)
        + _ALREADY_USED * (other.sentence == option.sentence)
        for other in chosen
    )


def _moment(plot: Plot, seat: int, member: Character, option: _Option, wording: Wording) -> dict[str, Any]:
    place = plot.places[option.place].name
    own = wording.adding(roles={"place": place}, typed={"hero": _NAME_MARK}, plain=option.cue.words)
    around = own.sentence(option.sentence).split(_NAME_MARK)
    return {
        "character": member.name,
        "seat": seat + 1,
        "place": option.place,
        "text": member.name.join(around),
        "around_name": around,
    }
