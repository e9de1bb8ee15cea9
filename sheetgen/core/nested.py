"""Dotted paths into plain data, and laying one map over another."""

from collections.abc import Mapping
from typing import Any


def get_path(data: Any, path: str) -> Any:
    """The value at a path such as "skills.0.name", or None."""
    for key in path.split("."):
        if isinstance(data, dict):
            data = data.get(key)
        elif data and isinstance(data, (list, tuple)) and key.isdigit() and int(key) < len(data):
            data = data[int(key)]
        else:
            return None
    return data


def set_path(data: dict[str, Any], path: str, value: Any) -> None:
    """Set the value at a path, making the maps on the way."""
    *parents, last = path.split(".")
    for key in parents:
        if not isinstance(data.get(key), dict):
            data[key] = {}
        data = data[key]
    data[last] = value


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """Maps merge, and everything else is replaced."""
    result = dict(base)
    for key, value in over.items():
        below = result.get(key)
        result[key] = merged(below, value) if isinstance(below, dict) and isinstance(value, dict) else value
    return result


def leaves(data: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Every value that is not a map, by its path."""
    found: dict[str, Any] = {}
    for key, value in data.items():
        if isinstance(value, dict):
            found |= leaves(value, f"{prefix}{key}.")
        else:
            found[f"{prefix}{key}"] = value
    return found
