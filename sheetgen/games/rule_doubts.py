"""House rules that can be used, but that probably do not do what their writer meant."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from typing import Any

from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Place, Problem, note
from sheetgen.core.records import Trail
from sheetgen.core.words import fold, index_spellings
from sheetgen.games import Game

_NEARLY = 0.8


def doubts_about(rules: HouseRules, game: Game) -> list[Problem]:
    """Notes on a house-rules file. Rules that are built in or were stored with characters are past doubting."""
    if rules.built_in or rules.stored:
        return []
    base = game.base_rules()
    if rules.notes or _changes(rules.rules, base):
        return [
            problem.at(rules.record.locate(trail)) for trail, problem in _near_misses(rules.rules, base, ("rules",))
        ]
    hint = "Lines that start with # are not read, and the others say what the game says already."
    unchanged = note("rules-change-nothing", "the house rules {name:quoted} change nothing", name=rules.name, hint=hint)
    return [unchanged.at(Place(rules.record.place.file))]


def _changes(new: Any, old: Any) -> bool:
    if isinstance(new, Mapping):
        return any(_changes(value, old.get(key) if isinstance(old, Mapping) else None) for key, value in new.items())
    if isinstance(new, list) and isinstance(old, list):
        return len(new) != len(old) or any(
            _changes(*pair) or _changes(*pair[::-1]) for pair in zip(new, old, strict=True)
        )
    return str(new) != str(old)


def _near_misses(new: Mapping[str, Any], old: Mapping[str, Any], trail: Trail) -> Iterator[tuple[Trail, Problem]]:
    # A row that the file names too, perhaps to remove it, is one that its writer knows of.
    others = index_spellings({key: _names(row) for key, row in old.items() if key not in new})
    for key, value in new.items():
        if isinstance(value, Mapping) and isinstance(old.get(key), Mapping):
            yield from _near_misses(value, old[key], (*trail, key))
        elif key not in old and value is not None and key[:1].isalpha():
            near = get_close_matches(fold(key), others, 1, _NEARLY) or [*({*map(fold, _names(value))} & others.keys())]
            if near:
                meant, field = others[min(near)], ".".join(map(str, trail[1:]))
                message = "{key:quoted} was added as a new row, beside {near:quoted}"
                hint = f"To change that row instead, write {meant}."
                yield (*trail, key), note("nearly-a-key", message, key=key, near=meant, field=field, hint=hint)


def _names(row: Any) -> list[str]:
    if not isinstance(row, Mapping):
        return []
    aliases = row.get("aliases")
    return [str(name) for name in [row.get("name"), *(aliases if isinstance(aliases, list) else ())] if name]
