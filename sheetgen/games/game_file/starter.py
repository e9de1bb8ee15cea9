"""A tiny game to start from, and the JSON Schema of game files."""

from pathlib import Path
from typing import Any

from sheetgen.formats.pictures import PICTURE_KEY

from .model import GameFile
from .spelling import NOT_FOR_FILES

_TEXT = {"type": ["string", "number"]}
_NAME_WILL_DO = ("Score", "Item", "Row")
_NAMED_BY_KEY = ("Score", "Number", "Derived", "Pick", "Track")


def game_starter() -> str:
    return Path(__file__).with_name("starter.yaml").read_text(encoding="utf-8")


def game_schema() -> dict[str, Any]:
    """The model's own schema, with the short ways to write things."""
    schema: dict[str, Any] = _with_numbers_as_text(GameFile.model_json_schema())
    parts, keys = schema["$defs"], schema["properties"]
    for key in NOT_FOR_FILES:
        del keys[key]
    keys[PICTURE_KEY] = {"type": "string"}
    keys["scores"] = _either(keys["scores"], _list_of(_TEXT))
    for name in _NAMED_BY_KEY:
        parts[name]["required"].remove("name")
    rows, items = _list_of({"$ref": "#/$defs/Row"}), _list_of({"$ref": "#/$defs/Item"})
    for name, key, short in (
        ("Table", "rows", rows),
        ("Row", "rolls", _TEXT),
        ("Row", "items", items["items"]),
        ("Kit", "rolls", _TEXT),
        ("Kit", "start", items["items"]),
    ):
        parts[name]["properties"][key] = _either(parts[name]["properties"][key], short)
    for name, short in {**dict.fromkeys(_NAME_WILL_DO, _TEXT), "Table": rows, "Kit": items}.items():
        parts[name] = _either(parts[name], short)
    del parts["Foe"], parts["Ruling"]
    return schema | {"title": "A game"}


def _either(*schemas: dict[str, Any]) -> dict[str, Any]:
    return {"anyOf": list(schemas)}


def _list_of(item: dict[str, Any]) -> dict[str, Any]:
    return {"type": "array", "items": item}


def _with_numbers_as_text(schema: Any) -> Any:
    """YAML takes a name such as 1984 for a number."""
    if isinstance(schema, list):
        return [*map(_with_numbers_as_text, schema)]
    if not isinstance(schema, dict):
        return schema
    inner = {key: _with_numbers_as_text(value) for key, value in schema.items()}
    return inner | _TEXT if inner.get("type") == "string" and "enum" not in inner else inner
