"""Filling the placeholders in a plot's sentences."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.nested import get_path

_PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")
_SENTENCE_START = re.compile(r"(^|[.!?][”’]?\s+|“)$")


@dataclass(frozen=True)
class Wording:
    """The words of one adventure, by placeholder."""

    roles: Mapping[str, str]
    """The plot's own, which may hold placeholders in turn."""
    rules: Mapping[str, Any]
    typed: Mapping[str, str] = field(default_factory=dict)
    """Names and other text that people gave, which is never changed."""
    plain: Mapping[str, str] = field(default_factory=dict)
    """Words that are ready but for a capital."""

    def adding(self, *, typed: Mapping[str, str], plain: Mapping[str, str]) -> "Wording":
        return replace(self, typed=typed, plain=plain)

    def sentence(self, text: str) -> str:
        return self._filled(text, capital=True)

    def phrase(self, text: str) -> str:
        """For the middle of a sentence."""
        return self._filled(text, capital=False)

    def _filled(self, text: str, capital: bool) -> str:
        def word(found: re.Match[str]) -> str:
            if found[1] in self.typed:
                return self.typed[found[1]]
            value = self._value(found[1])
            starts = _SENTENCE_START.search(text[: found.start()]) and (capital or found.start())
            return value[:1].upper() + value[1:] if starts else value

        return _PLACEHOLDER.sub(word, text)

    def _value(self, key: str) -> str:
        if key in self.plain:
            return self.plain[key]
        if key in self.roles:
            return self.phrase(self.roles[key])
        if (value := get_path({"rules": self.rules}, key)) is None:
            raise KeyError(key)
        return str(value)
