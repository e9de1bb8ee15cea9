"""Losing and gaining whatever a game tracks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sheetgen.core.models import Profile
from sheetgen.core.nested import get_path, merged, set_path
from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import Problem, SheetgenError, broken_rule, error, note
from sheetgen.core.values import to_number
from sheetgen.core.words import listed, match, suggest

from .model import GameFile
from .profile import own_values


@dataclass(frozen=True)
class _Tracked:
    """`path` leads to it inside `now`."""

    name: str
    path: str
    now: int
    most: int | None


def verbs_of(game: GameFile) -> dict[str, Verb]:
    names = [each.name for each in (game.scores | game.numbers | game.derived).values() if each.track]
    if not (names := [*names, *(track.name for track in game.tracks.values())]):
        return {}
    return {
        "lose": Verb("WHAT [N]", f"Take so many, or 1, from {listed(names, 'or')}", _lose),
        "gain": Verb("WHAT [N]", "Add to one of those, up to its full value or its last box", _gain),
    }


def _lose(ruleset: Any, profile: Profile, arguments: Sequence[str], _: TableDice) -> Outcome:
    return _change(ruleset, profile, arguments, -1)


def _gain(ruleset: Any, profile: Profile, arguments: Sequence[str], _: TableDice) -> Outcome:
    return _change(ruleset, profile, arguments, +1)


def _change(ruleset: Any, profile: Any, arguments: Sequence[str], sign: int) -> Outcome:
    tracked = _tracked(ruleset, profile)
    spellings = {key: [each.name] for key, each in tracked.items()}
    words = list(arguments)
    if words[1:] and words[0].isdecimal():
        # People say “lose 2 warmth” as well.
        words.reverse()
    if (key := match(words[0], spellings)) is None:
        hint = suggest(words[0], spellings)
        raise SheetgenError(error("not-tracked", "{name:quoted} is not tracked in play", name=words[0], hint=hint))
    what = tracked[key]
    wanted = what.now + sign * (to_number(words[1], least=1) if words[1:] else 1)
    after = max(wanted, min(what.now, 0))
    if sign > 0 and what.most is not None:
        after = min(after, max(what.most, what.now))
    if after == what.now:
        raise SheetgenError(error("no-change", "{name} is at {value} already", name=what.name, value=after))
    now = profile.now.model_dump()
    set_path(now, what.path, after)
    advice = f"{what.name} stops at {after}, which leaves {abs(wanted - after)} over." if after != wanted else ""
    return Outcome(type(profile.now).model_validate(now), f"{what.name}: {what.now} to {after}", advice)


def above_full(ruleset: Any, profile: Profile) -> Iterator[Problem]:
    """A track has only so many boxes. Anything else may have been lowered since it was last noted."""
    for key, each in _tracked(ruleset, profile).items():
        if each.most is not None and each.now > each.most:
            report = broken_rule if key in ruleset.rules.tracks else note
            message = "{name} is at {now}, and goes up to {most}"
            yield report("above-full", message, name=each.name, now=each.now, most=each.most, field=f"now.{each.path}")


def _tracked(ruleset: Any, profile: Any) -> dict[str, _Tracked]:
    game: GameFile = ruleset.rules
    full = merged(ruleset.derive(profile), profile.overrides) | own_values(game, profile)
    now = profile.now.model_dump()
    found = {}
    for key, entry in (game.scores | game.numbers | game.derived).items():
        if entry.track and isinstance(value := full.get(key), int):
            path = f"stats.{key}" if key in game.scores else key
            held, most = get_path(now, path), None if entry.track == "unlimited" else value
            found[key] = _Tracked(entry.name, path, value if held is None else held, most)
    return found | {key: _Tracked(track.name, key, now[key], track.boxes) for key, track in game.tracks.items()}
