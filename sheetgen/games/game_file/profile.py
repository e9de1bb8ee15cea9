"""The model of a character, made from its game's file."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import create_model

from sheetgen.core.models import About, Model, Profile
from sheetgen.core.words import Spellings

from .intervals import Interval
from .model import GameFile, Pick
from .values import full_intervals

_LOWEST = -10_000


def profile_model(game: GameFile) -> type[Profile]:
    intervals = full_intervals(game)
    keys: dict[str, Any] = {}
    if game.scores:
        interval = Interval.of(end for key in game.scores for end in intervals[key])
        about = _scores(game, list(game.scores), bounds=lambda _: interval, least=_least(interval))
        keys["stats"] = Annotated[dict[str, int], about], ...
    for key, number in game.numbers.items():
        about = About(number.name, help=number.about, bounds=_always(intervals[key]), least=_least(intervals[key]))
        # A number that nobody rolls need not be typed, so it is None until someone does.
        keys[key] = (Annotated[int, about], ...) if number.roll else (Annotated[int | None, about], None)
    for key, pick in game.picks.items():
        keys[key] = _pick(game, pick)
    if game.has_items:
        names = [item.name for item in game.catalogue.values()]
        about = About("Items", ("inventory", "gear", "equipment"), choices=_always(names), open=True)
        keys["items"] = Annotated[list[str], about], []
    if game.further_rows:
        names = [row.name for row in game.further_rows.values()]
        about = About("Also", help="What further rolls gave, besides items", choices=_always(names), open=True)
        keys["also"] = Annotated[list[str], about], []
    now = _now_model(game)
    keys["now"] = Annotated[now, About("Now", ("current",))], now()
    model: type[Profile] = create_model("Character", __base__=Profile, **keys)
    return model


def choices_model(game: GameFile) -> type[Model]:
    if not any(method.swaps for method in game.ways.values()):
        return Model
    scores = _spellings(game, list(game.scores))
    swap = About("Swap", help="Two scores whose rolls change places", choices=_always(scores))
    best = About("Best", ("highest",), "The score that gets the highest roll", choices=_always(scores))
    return create_model(
        "Choices", __base__=Model, swap=(Annotated[list[str], swap], []), best=(Annotated[str | None, best], None)
    )


def own_values(game: GameFile, profile: Profile) -> dict[str, int]:
    """Its scores and numbers, at full."""
    numbers = {key: getattr(profile, key) for key in game.numbers}
    fixed = {key: game.numbers[key].value or 0 for key, number in numbers.items() if number is None}
    return {**getattr(profile, "stats", {}), **numbers, **fixed}


def picked(profile: Profile, key: str) -> list[str]:
    value = getattr(profile, key, None)
    return list(value) if isinstance(value, list) else [value] if value else []


def _now_model(game: GameFile) -> type[Model]:
    keys: dict[str, Any] = {}
    if tracked := [key for key, score in game.scores.items() if score.track]:
        keys["stats"] = Annotated[dict[str, int], _scores(game, tracked, least=_LOWEST)], {}
    for key, entry in (game.numbers | game.derived).items():
        if entry.track:
            keys[key] = Annotated[int | None, About(entry.name, least=_LOWEST)], None
    for key, track in game.tracks.items():
        about = About(track.name, help="The boxes ticked", bounds=_always((0, track.boxes)))
        keys[key] = Annotated[int, about], 0
    return create_model("Now", __base__=Model, **keys)


def _pick(game: GameFile, pick: Pick) -> tuple[Any, Any]:
    names = list(dict.fromkeys(row.name for row in game.tables[pick.table].rows.values()))
    about = About(pick.name, choices=_always(names), open=True)
    return (Annotated[str | None, about], None) if pick.count == 1 else (Annotated[list[str], about], [])


def _scores(game: GameFile, keys: Sequence[str], **details: Any) -> About:
    aliases = ("stats", "attributes", "abilities")
    return About("Scores", aliases, keys=_always(_spellings(game, keys)), beside_name=True, **details)


def _spellings(game: GameFile, keys: Sequence[str]) -> Spellings:
    return {key: [game.scores[key].name] for key in keys}


def _least(interval: Interval) -> int:
    return min(_LOWEST, interval.low) if interval.low < 0 else 0


def _always(value: Any) -> Any:
    return lambda _: value
