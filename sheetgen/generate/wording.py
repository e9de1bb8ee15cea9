"""Filling the placeholders in a plot's sentences."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.nested import get_path
from sheetgen.core.translator import PLACEHOLDER, in_form, with_forms

_SENTENCE_START = re.compile(r"(^|[.!?](?:[”’“]|\s»)?\s+|(?<!\S)“|„|«\s)$")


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

    def adding(self, *, roles: Mapping[str, str], typed: Mapping[str, str], plain: Mapping[str, str]) -> "Wording":
        return replace(self, roles={**self.roles, **roles}, typed=typed, plain=plain)

    def sentence(self, text: str) -> str:
        return self._filled(text, capital=True)

    def heading(self, text: str) -> str:
        """Of a name that is written for the middle of a sentence."""
        return _capitalised(self.sentence(with_forms(text)))

    def phrase(self, text: str) -> str:
        """For the middle of a sentence."""
        return self._filled(text, capital=False)

    def _filled(self, text: str, capital: bool) -> str:
        def word(found: re.Match[str]) -> str:
            if found[1] in self.typed:
                return in_form(self.typed[found[1]], found["form"], found["default"])
            value = self._value(found[1], found["form"], found["default"])
            starts = _SENTENCE_START.search(text[: found.start()]) and (capital or found.start())
            return _capitalised(value) if starts else value

        return PLACEHOLDER.sub(word, text)

    def _value(self, key: str, form: str | None, default: str | None) -> str:
        if key in self.plain:
            return in_form(self.plain[key], form, default)
        if key in self.roles:
            return self.phrase(in_form(with_forms(self.roles[key]), form, default))
        if (value := get_path({"rules": self.rules}, key)) is None:
            raise KeyError(key)
        return in_form(value, form, default)


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
