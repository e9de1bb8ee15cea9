"""A character's value as the words that a slot shows."""

from typing import Any


def as_text(value: Any, join: str | None = None) -> str:
    """With `join`, a map of names to numbers shows both. Any other map shows only its values."""
    if isinstance(value, list | tuple):
        return (join or "\n").join(map(as_text, value))
    if isinstance(value, dict) and join and all(type(number) is int for number in value.values()):
        return join.join(f"{name} {number}" for name, number in value.items())
    if isinstance(value, dict):
        return " ".join(_parts(value))
    return "" if value is None else str(value)


def as_rows(value: Any) -> str:
    """For a further page, which has no columns to keep the parts of a row apart."""
    rows = value if isinstance(value, list | tuple) else [value]
    return "\n".join(" · ".join(filter(None, _parts(row))) if isinstance(row, dict) else as_text(row) for row in rows)


def _parts(row: dict[str, Any]) -> list[str]:
    return [as_text(part) for part in row.values() if part is not None and not isinstance(part, bool)]
