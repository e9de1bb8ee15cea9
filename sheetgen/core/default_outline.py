"""The outline of a game that gives none, worked out from the keys of its characters."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from sheetgen.core.fields import Field
from sheetgen.core.models import Profile
from sheetgen.core.nested import leaves
from sheetgen.core.outline import Entry, Figure, Items, Method, Outline, Row, Table, Track

if TYPE_CHECKING:
    from sheetgen.core.ruleset import Ruleset

_MOST_BOXES = 20
_LINES = 3
_ITEM_ROWS = 8


def default_outline(ruleset: Ruleset[Any, Any], sample: Profile) -> Outline:
    """`sample` is any character of the game. It shows which values are derived."""
    own = [
        field
        for field in ruleset.fields.leaves()
        if field.path.partition(".")[0] not in Profile.model_fields and not field.about.recorded
    ]
    derived = {f"derived.{path}": value for path, value in leaves(ruleset.derive(sample)).items()}
    numbers = {field.path: field for field in own if field.kind == "number"}
    full = [path for path in (*numbers, *derived) if not path.startswith("now.")]
    now_keys = {path: now for path in full if (now := f"now.{path.removeprefix('derived.')}") in numbers}
    figures, tracks = [], [Track(field.path, field.label, 1, is_flag=True) for field in own if field.kind == "flag"]
    for path, field in numbers.items():
        if path in now_keys.values():
            continue
        if path.startswith("now.") and field.bounds and 0 < field.bounds[1] <= _MOST_BOXES:
            tracks.append(Track(path, field.label, field.bounds[1]))
        else:
            figures.append(Figure(path, field.label, now_key=now_keys.get(path, "")))
    entries = [_entry(field) for field in own if field.kind not in ("number", "flag") and field.path != "items"]
    for path, value in derived.items():
        name = _named(path.removeprefix("derived."))
        if type(value) is int:
            figures.append(Figure(path, name, now_key=now_keys.get(path, "")))
        else:
            entries.append(Entry(path, name, choices=[str(value)]))
    return Outline(
        scores=[figure for figure in figures if figure.key.startswith("stats.")],
        numbers=[figure for figure in figures if not figure.key.startswith("stats.")],
        tracks=tracks,
        entries=entries,
        items=Items(_ITEM_ROWS) if "items" in ruleset.fields.by_key else None,
        methods=[Method(words=words) for words in ruleset.methods.values()],
        tables={deck: Table(_named(deck), list(_rows(ruleset.plain_rules.get(deck, ())))) for deck in ruleset.decks},
        chances=next((table.id for table in ruleset.odds()), ""),
    )


def _entry(field: Field) -> Entry:
    count = _LINES if field.kind in ("list", "ranks", "records") or field.about.long else 1
    return Entry(field.path, field.label, count, is_list=field.kind == "list", choices=list(field.choices))


def _rows(data: Any) -> Iterator[Row]:
    """Of a list or map in the rules, whose entries are words, or have a `name` and a `text`."""
    for key, value in data.items() if isinstance(data, Mapping) else enumerate(data, 1):
        if isinstance(value, Mapping):
            yield Row("", str(value.get("name") or _named(str(key))), str(value.get("text") or ""))
        else:
            yield Row("", _named(key), str(value)) if isinstance(key, str) else Row("", str(value))


def _named(key: str) -> str:
    return key.replace("_", " ").replace(".", " ").capitalize()
