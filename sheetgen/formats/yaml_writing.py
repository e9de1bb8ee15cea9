"""Plain data as compact YAML. PyYAML's representer is many times slower than writing the text."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

_WIDTH = 240
_WORDS_WITH_MEANING = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"}
_NEEDS_QUOTES = re.compile(r": | #|[: ]$")
_NEEDS_QUOTES_IN_BRACKETS = re.compile(r"[,\[\]{}:?#]")
_ESCAPES = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
_LONGEST_SIMPLE_KEY = 200
_COLLECTIONS = (dict, list, tuple)


def to_yaml(data: Mapping[str, Any]) -> str:
    """A key on each line. A list or map of scalars stays on the line of its key."""
    return _block(data, "")


def inline(value: Any, bracketed: bool = False) -> str:
    """Any value on one line, meaning the same to every YAML reader."""
    if isinstance(value, str):
        return _text(value, bracketed)
    if isinstance(value, dict):
        pairs = [_pair(key, item) if type(item) is str else _any_pair(key, item) for key, item in value.items()]
        return "{" + ", ".join(pairs) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join([inline(item, True) for item in value]) + "]"
    if isinstance(value, float):
        return re.sub(r"^(-?\d+)e", r"\1.0e", repr(value))
    return "null" if value is None else str(value).lower()


def _block(data: Mapping[str, Any], indent: str) -> str:
    lines = []
    for key, value in data.items():
        if type(value) is str:
            lines.append(_text_line(indent, key, value))
            continue
        start = _start(indent, key)
        if not isinstance(value, _COLLECTIONS) or not value:
            lines.append(f"{start} {inline(value)}\n")
        elif _is_flat(value) and len(line := inline(value)) <= _WIDTH:
            lines.append(f"{start} {line}\n")
        elif isinstance(value, dict):
            lines.append(f"{start}\n{_block(value, indent + '  ')}")
        else:
            lines.append(f"{start}\n")
            lines += [list_item(item, indent + "  ") for item in value]
    return "".join(lines)


def _is_flat(collection: Any) -> bool:
    return set(map(type, collection.values() if isinstance(collection, dict) else collection)).isdisjoint(_COLLECTIONS)


def list_item(item: Any, indent: str) -> str:
    if isinstance(item, dict) and item:
        return f"{indent}- {_block(item, indent + '  ')[len(indent) + 2 :]}"
    return f"{indent}- {inline(item)}\n"


@lru_cache(maxsize=1024)
def _start(indent: str, key: object) -> str:
    text = _text(str(key), False)
    return f"{indent}{text}:" if len(text) <= _LONGEST_SIMPLE_KEY else f"{indent}? {text}\n{indent}:"


@lru_cache(maxsize=4096)
def _text_line(indent: str, key: object, text: str) -> str:
    if "\n" in text and text == text.strip() and text.replace("\n", "").isprintable():
        lines = "".join(f"{indent}  {line}\n" if line else "\n" for line in text.split("\n"))
        return f"{_start(indent, key)} |-\n{lines}"
    return f"{_start(indent, key)} {_text(text, False)}\n"


def _any_pair(key: object, value: Any) -> str:
    text = _text(str(key), True)
    written = str(value) if type(value) is int else inline(value, True)
    return f"{'' if len(text) <= _LONGEST_SIMPLE_KEY else '? '}{text}: {written}"


_pair = lru_cache(maxsize=4096)(_any_pair)


@lru_cache(maxsize=4096)
def _text(text: str, bracketed: bool) -> str:
    if (
        text[:1].isalpha()
        and text.isprintable()
        and text.lower() not in _WORDS_WITH_MEANING
        and not _NEEDS_QUOTES.search(text)
        and not (bracketed and _NEEDS_QUOTES_IN_BRACKETS.search(text))
    ):
        return text
    if text.isprintable():
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(letter: str) -> str:
    if letter in _ESCAPES or letter.isprintable():
        return _ESCAPES.get(letter, letter)
    return f"\\u{ord(letter):04x}" if ord(letter) <= 0xFFFF else f"\\U{ord(letter):08x}"
