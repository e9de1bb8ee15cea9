"""Text in a game's rules says `{a.path}` to quote another value, so that prose follows house rules."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from sheetgen.core.nested import get_path, leaves
from sheetgen.core.problems import Problem, error
from sheetgen.core.records import Trail
from sheetgen.core.translator import PLACEHOLDER, in_form
from sheetgen.core.words import closest

_QUOTE = re.compile(r"\{([\w.-]+)\}")
_DOTTED_PATH = re.compile(r"[^\W\d]\w*\.[\w.-]+")


def with_quotes_filled(data: Any, rules: Mapping[str, Any]) -> Any:
    if isinstance(data, dict):
        return {key: with_quotes_filled(value, rules) for key, value in data.items()}
    if isinstance(data, list):
        return [with_quotes_filled(item, rules) for item in data]
    if isinstance(data, str) and "{" in data:
        return PLACEHOLDER.sub(lambda quote: _quoted(quote, rules), data)
    return data


def _quoted(quote: re.Match[str], rules: Mapping[str, Any]) -> str:
    value = get_path(rules, quote["name"])
    return quote[0] if value is None else in_form(value, quote["form"], quote["default"])


def dangling_quotes(rules: Mapping[str, Any]) -> Iterator[tuple[Trail, Problem]]:
    """Each quoted path that the rules lack, with the keys of its text. A bare word in braces is only text."""
    for trail, text in _texts(rules, ()):
        for path in _QUOTE.findall(text):
            if _DOTTED_PATH.fullmatch(path) and get_path(rules, path) is None:
                near = closest(path, list(leaves(rules)))
                hint = f"Did you mean {{{near}}}?" if near else "Reword or remove that text."
                message = "quotes {{{path}}}, which is not in the rules"
                yield trail, error("dangling-quote", message, path=path, field=".".join(map(str, trail)), hint=hint)


def _texts(data: Any, trail: Trail) -> Iterator[tuple[Trail, str]]:
    if isinstance(data, str) and "{" in data:
        yield trail, data
    elif isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _texts(value, (*trail, key))
