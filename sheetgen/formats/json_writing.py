"""Plain data as JSON that is short enough to read again, and easy to edit."""

import json
from collections.abc import Mapping
from typing import Any

compact = json.JSONEncoder(ensure_ascii=False).encode


def to_json(data: Mapping[str, Any]) -> str:
    """Each key of the file, and of the maps in its lists, has a line. Deeper values stay on that line."""
    return "{\n" + ",\n".join(f"  {compact(key)}: {_value(value)}" for key, value in data.items()) + "\n}\n"


def _value(value: Any) -> str:
    if not (value and isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        return compact(value)
    return "[\n" + ",\n".join(map(_entry, value)) + "\n  ]"


def _entry(entry: Mapping[str, Any]) -> str:
    return "    {\n" + ",\n".join(f"      {compact(key)}: {compact(item)}" for key, item in entry.items()) + "\n    }"
