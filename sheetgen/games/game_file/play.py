"""Losing and gaining whatever a game tracks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sheetgen.core.models import Profile
from sheetgen.core.nested import get_path, merged, set_path
from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.values import to_number
from sheetgen.core.words import listed, match, suggest

from .model import GameFile
from .profile import own_values


@dataclass(frozen=True)
class _Tracked:
    """`path` leads to it inside `now`. It stands at `start` until play changes it."""

    name: str
    path: str
    start: int
    most: int | None


def verbs_of(game: GameFile) -> dict[str, Verb]:
    names = [
        each.name for each in (*game.scores.values(), *game.numbers.values(), *game.derived.values()) if each.track
    ]
    if not (names := [*names, *(track.name for track in game.tracks.values())]):
        return {}
    return {
        "lose": Verb("WHAT [N]", f"Take N, or 1, from {listed(names, 'or')}", _lose),
        "gain": Verb("WHAT [N]", "Add to one of those, up to its full value or its last box", _gain),
    }


def _lose(ruleset: Any, profile: Profile, arguments: Sequence[str], _: TableDice) -> Outcome:
    return _change(ruleset, profile, arguments, -1)


def _gain(ruleset: Any, profile: Profile, arguments: Sequence[str], _: TableDice) -> Outcome:
    return _change(ruleset, profile, arguments, +1)


def _change(ruleset: Any, profile: Any, arguments: Sequence[str], sign: int) -> Outcome:
    tracked = _tracked(ruleset.rules, profile, merged(ruleset.derive(profile), profile.overrides))
    spellings = {key: [each.name] for key, each in tracked.items()}
    if (key := match(arguments[0], spellings)) is None:
        hint = suggest(arguments[0], spellings)
        raise SheetgenError(error("not-tracked", "{name:quoted} is not tracked in play", name=arguments[0], hint=hint))
    what, amount, now = tracked[key], to_number(arguments[1], least=1) if arguments[1:] else 1, profile.now.model_dump()
    before = what.start if (held := get_path(now, what.path)) is None else held
    wanted = before + sign * amount
    after = (
        max(wanted, min(before, 0))
        if sign < 0
        else wanted
        if what.most is None
        else min(wanted, max(what.most, before))
    )
    if after == before:
        raise SheetgenError(error("no-change", "{name} is at {value} already", name=what.name, value=before))
    set_path(now, what.path, after)
    advice = f"{what.name} stops at {after}, which leaves {abs(wanted - after)} over." if after != wanted else ""
    return Outcome(type(profile.now).model_validate(now), f"{what.name}: {before} to {after}", advice)


def _tracked(game: GameFile, profile: Profile, derived: Mapping[str, Any]) -> dict[str, _Tracked]:
    full = {**own_values(game, profile), **derived}
    found = {}
    for key, entry in (game.scores | game.numbers | game.derived).items():
        if entry.track and isinstance(value := full.get(key), int):
            path = f"stats.{key}" if key in game.scores else key
            found[key] = _Tracked(entry.name, path, value, None if entry.track == "unlimited" else value)
    return found | {key: _Tracked(track.name, key, 0, track.boxes) for key, track in game.tracks.items()}
