"""A character's value as the words that a slot shows."""

from typing import Any


def as_text(value: Any, join: str | None = None) -> str:
    """With `join`, a map of names to numbers shows both. Any other map shows only its values."""
    if isinstance(value, list | tuple):
        return (join or "\n").join(map(as_text, value))
    if isinstance(value, dict) and join and all(type(number) is int for number in value.values()):
        return join.join(f"{name} {number}" for name, number in value.items())
    if isinstance(value, dict):
        return " ".join(as_text(part) for part in value.values() if part is not None and not isinstance(part, bool))
    return "" if value is None else str(value)
