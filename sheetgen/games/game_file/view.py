"""A character of a file's game as the slots of a page show it, and back."""

from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.models import Profile
from sheetgen.core.odds import percent
from sheetgen.core.words import fold

from .check import load_of
from .model import GameFile, Item, Row
from .odds import test_chance
from .profile import own_values, picked
from .values import item_called

_WORKED_OUT = ("chances", "picked", "carried", "about")


def view(game: GameFile, profile: Profile, derived: Mapping[str, Any], carried: Sequence[str]) -> dict[str, Any]:
    own, now = own_values(game, profile), profile.now.model_dump()  # type: ignore[attr-defined]
    for key, number in game.numbers.items():
        if number.track == "unlimited" and now[key] is None:
            now[key] = own[key]
    current = own | {key: now[key] for key in game.numbers if now.get(key) is not None} | now.get("stats", {})
    items = [(name, item_called(game, name)) for name in carried]
    load = load_of(game, profile, carried)
    test = game.test
    return {
        **{key: own[key] for key in game.numbers},
        "now": now,
        "derived": {key: int(value) if isinstance(value, bool) else value for key, value in derived.items()},
        "chances": {key: percent(test_chance(test, current[key])) for key in game.scores or game.numbers if test},
        "picked": _texts(game, profile),
        "carried": [{"item": item_words(item, name), "slots": item.slots if load else None} for name, item in items],
        "about": {
            "items": [item_words(item, name) for name, item in items],
            "room": load and load.allowed,
            "filled": load and load.spent,
        },
    }


def unview(game: GameFile, edits: Mapping[str, Any]) -> dict[str, Any]:
    """What follows from a pick or an item is left out."""
    changes = {key: value for key, value in edits.items() if key.partition(".")[0] not in _WORKED_OUT}
    if "carried" in edits:
        names = {fold(item_words(item)): item.name for item in game.catalogue.values()}
        typed = [row["item"] for row in edits["carried"] if row.get("item")]
        changes["items"] = [names.get(fold(words), words) for words in typed]
    return changes


def item_words(item: Item, name: str = "") -> str:
    """Its name, and its own numbers in brackets."""
    own = ", ".join(f"{key.replace('_', ' ')} {value}" for key, value in item.own.items())
    return f"{name or item.name} ({own})" if own else name or item.name


def plain_text(row: Row | None) -> str:
    """A slot has one font and no paragraphs."""
    return " ".join(row.text.replace("**", "").split()) if row else ""


def _texts(game: GameFile, profile: Profile) -> dict[str, Any]:
    texts: dict[str, Any] = {}
    for key, pick in game.picks.items():
        found = [plain_text(game.tables[pick.table].by_name.get(fold(name))) for name in picked(profile, key)]
        texts[key] = _without_empty_end(found) if pick.count > 1 else "".join(found)
    also = [plain_text(game.further_rows.get(fold(name))) for name in getattr(profile, "also", ())]
    return texts | {"also": _without_empty_end(also)}


def _without_empty_end(texts: list[str]) -> list[str]:
    while texts and not texts[-1]:
        texts.pop()
    return texts
