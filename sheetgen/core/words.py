"""Matching names as people type them, and wording lists and suggestions."""

import difflib
import string
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any

Spellings = Mapping[str, Sequence[str]]
"""Each accepted name, with the other ways to write it."""


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """The form in which two spellings of one name are equal: no case, accents, spaces or punctuation."""
    letters = unicodedata.normalize("NFKD", text.replace("&", "and")).casefold()
    return "".join(letter for letter in letters if letter.isalnum()) or text.strip()


def index_spellings(names: Spellings | Iterable[str]) -> dict[str, str]:
    """Folded spelling to name. A name always wins over another name's alias."""
    aliases = {}
    if isinstance(names, Mapping):
        aliases = {fold(alias): name for name, others in names.items() for alias in others}
    return aliases | {fold(name): name for name in names}


def match(text: str, names: Spellings | Iterable[str]) -> str | None:
    return index_spellings(names).get(fold(text))


def closest(text: str, names: Spellings | Iterable[str]) -> str | None:
    index = index_spellings(names)
    near = difflib.get_close_matches(fold(text[:80]), index, n=1, cutoff=0.7)
    return index[near[0]] if near else None


def suggest(text: str, names: Spellings | Sequence[str]) -> str:
    """A hint for a name that was not recognised."""
    if near := closest(text, names):
        return f"Did you mean {near}?"
    if not names:
        return "There is nothing to choose from here."
    return f"Choose from {listed(names, 'or')}."


def listed(items: Iterable[object], last: str = "and") -> str:
    *first, final = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def quoted(value: object) -> str:
    """A user's value for a message, cut short and free of control codes."""
    text = "".join(letter if letter.isprintable() else " " for letter in str(value)[:61])
    return f"“{text[:59]}…”" if len(text) > 60 else f"“{text}”"


def filled_in(template: str, values: Mapping[str, Any]) -> str:
    """`str.format`, with more formats: `{name:quoted}`, `{names:and}`, `{names:quoted or}`, `{count:#page}`."""
    return _Wording().vformat(template, (), values)


class _Wording(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec.startswith("#"):
            return counted(value, *format_spec[1:].split("/"))
        match format_spec.split():
            case ["quoted"]:
                return quoted(value)
            case ["quoted", "and" | "or" as last]:
                return listed(map(quoted, value), last)
            case ["and" | "or" as last]:
                return listed(value, last)
        return format(value, format_spec)
