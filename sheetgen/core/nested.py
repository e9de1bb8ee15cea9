"""Dotted paths into plain data, and laying one map over another."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any


def get_path(data: Any, path: str) -> Any:
    """The value at a path such as "skills.0.name", or None."""
    for key, index in _steps(path):
        if isinstance(data, dict):
            data = data.get(key)
        elif index is not None and isinstance(data, (list, tuple)) and index < len(data):
            data = data[index]
        else:
            return None
    return data


@lru_cache(maxsize=4096)
def _steps(path: str) -> Sequence[tuple[str, int | None]]:
    return [(key, int(key) if key.isdecimal() and len(key) < 10 else None) for key in path.split(".")]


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
