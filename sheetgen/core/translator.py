"""Putting the words of pages into one language. docs/languages.md says how it is used."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from sheetgen.core.catalogues import ENGLISH, KIT, Catalogue, catalogue, key_of, languages
from sheetgen.core.words import fold, listed

PLACEHOLDER = re.compile(r"\{(?P<name>[\w.-]+)(?::(?P<form>\w+)(?:=(?P<default>[^{}]*))?)?\}")
"""`{foe}`, a form of it as `{foe:dative}`, or a form and what stands in for it as `{foe:of=de ~}`."""
DICE = re.compile(r"(?<![^\W\d])(\d*)d(\d+)")

_FORM = re.compile(r"\|(\w+)=")
_ONLY_DICE = re.compile(r"\d*d\d+(?:k[hl]\d+)?(?:\s?[+−-]\s?\d+)?\*?")
_PARTS = "; "


def N_(text: str) -> str:
    """Marks a constant for the catalogue. It is translated where it is used."""
    return text


class Word(str):
    """A translation with further forms, written "der Wolf|acc=den Wolf|dat=dem Wolf"."""

    forms: Mapping[str, str]


def with_forms(written: str) -> str:
    if "|" not in written:
        return written
    plain, *rest = _FORM.split(written)
    word = Word(plain)
    word.forms = dict(zip(rest[::2], rest[1::2], strict=True))
    return word


def in_form(value: object, form: str | None, default: str | None = None) -> str:
    """A word that lacks the form gives `default`, with itself in place of "~"."""
    if form and isinstance(value, Word) and form in value.forms:
        return value.forms[form]
    return str(value) if default is None else default.replace("~", str(value))


def filled(text: str, values: Mapping[str, Any], escape: Callable[[str], str] = str) -> str:
    """Placeholders that have no value stay. Values that are HTML already are not escaped."""

    def value_of(found: re.Match[str]) -> str:
        if found["name"] not in values:
            return found[0]
        value = values[found["name"]]
        formed = in_form(value, found["form"], found["default"])
        return formed if hasattr(value, "__html__") else escape(formed)

    return PLACEHOLDER.sub(value_of, text) if values else text


@dataclass(frozen=True)
class Translator:
    """One language, for one game and the kit. It goes by the name `_`, in Python and in templates."""

    language: str = ENGLISH
    domain: str = KIT

    @property
    def is_english(self) -> bool:
        return self.language == ENGLISH

    def __call__(self, text: str, /, **values: Any) -> str:
        return _filled(with_forms(self.entry(text)), values)

    def pgettext(self, context: str | None, text: str, /, **values: Any) -> str:
        """`context` tells two meanings of one English text apart."""
        return _filled(with_forms(self.entry(text, context)), values)

    def ngettext(self, singular: str, plural: str, count: int, /, **values: Any) -> str:
        """The texts may say `{count}`."""
        return _filled(with_forms(self.plural_entry(singular, plural, count)), {"count": count} | values)

    def entry(self, text: str, context: str | None = None) -> str:
        """As the catalogue has it, with its placeholders and forms."""
        found = None if self.is_english else self._catalogue.entries.get(key_of(text, context))
        return found[0] if found else text

    def plural_entry(self, singular: str, plural: str, count: int, context: str | None = None) -> str:
        found = None if self.is_english else self._catalogue.entries.get(key_of(singular, context))
        if not found:
            return singular if count == 1 else plural
        index = self._plural_index(int(count)) if isinstance(count, int | float) else len(found)
        return found[min(index, len(found) - 1)]

    def value(self, text: Any) -> Any:
        """A character's value, translated if it is from the game's tables, as "Manner; habit." may be in parts."""
        if self.is_english or not isinstance(text, str):
            return text
        table = self._catalogue.table_values
        if text in table:
            return with_forms(table[text])
        stop = "." if text.endswith(".") else ""
        parts = text.removesuffix(".").split(_PARTS)
        if all(part in table for part in parts):
            return self.joined(with_forms(table[part]) for part in parts) + stop
        return text

    def joined(self, parts: Iterable[str]) -> str:
        """With semicolons between them."""
        _ = self
        return _("{first}; {second}", first="", second="").join(parts)

    def listed(self, items: Iterable[object], last: str = "and") -> str:
        """As "a, b and c", or with `last` "or"."""
        parts = list(items)
        if any(hasattr(part, "__html__") for part in parts):
            from markupsafe import Markup, escape

            return Markup(self.listed([str(escape(part)) for part in parts], last))
        if self.is_english:
            return listed(parts, last)
        from babel.lists import format_list

        return format_list([str(part) for part in parts], "or" if last == "or" else "standard", self.language)

    def percent(self, written: str) -> str:
        """From the English way to write it, "45%"."""
        _ = self
        return written if self.is_english or not written.endswith("%") else _("{number}%", number=written[:-1])

    def dice(self, dice: object) -> str:
        """From the English way to write them, "2d6+1". Never for what a person typed."""
        return str(dice) if self.is_english else DICE.sub(rf"\1{self.die_letter}\2", str(dice))

    def if_dice(self, value: Any) -> Any:
        """Changes only a value that is dice and nothing else."""
        return self.dice(value) if isinstance(value, str) and _ONLY_DICE.fullmatch(value) else value

    @property
    def colon(self) -> str:
        """After a label, with any space that goes before it."""
        _ = self
        return _("{label}: {text}", label="", text="").rstrip()

    @property
    def die_letter(self) -> str:
        return self.pgettext("the letter in 2d6", "d")

    def in_english(self, text: str) -> list[str]:
        """Whatever this may be the translation of, however it is spelt."""
        return [] if self.is_english else self._english.get(fold(text), [])

    def english_value(self, text: str) -> str:
        """The reverse of `value`. A translation of several values stays as it is."""
        for stop in ("", "."):
            parts = [text] if not stop else re.split(r"\s*;\s+", text.removesuffix("."))
            found = [self._english_values.get(" ".join(part.replace("'", "’").split())) for part in parts]
            if all(found):
                return _PARTS.join(map(str, found)) + (stop if text.endswith(".") else "")
        return text

    @cached_property
    def _catalogue(self) -> Catalogue:
        kit, own = catalogue(self.language, KIT), catalogue(self.language, self.domain)
        return Catalogue(kit.entries | own.entries, own.table_values, kit.plural_rule)

    @cached_property
    def _plural_index(self) -> Callable[[int], int]:
        import gettext

        return gettext.c2py(self._catalogue.plural_rule)

    @cached_property
    def _english(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for key, texts in self._catalogue.entries.items():
            if len(key) < 100:
                word = with_forms(texts[0])
                for spelling in {word, *getattr(word, "forms", {}).values()}:
                    index.setdefault(fold(spelling), []).append(key.rpartition("\x04")[2])
        return index

    @cached_property
    def _english_values(self) -> dict[str, str]:
        pairs = [
            (" ".join(with_forms(text).split()), english) for english, text in self._catalogue.table_values.items()
        ]
        meanings = Counter(text for text, english in pairs)
        return {text: english for text, english in pairs if meanings[text] == 1}


def _filled(text: str, values: Mapping[str, Any]) -> str:
    """Plain text, unless a template put HTML in it."""
    if any(hasattr(value, "__html__") for value in values.values()):
        from markupsafe import Markup, escape

        return Markup(filled(str(escape(text)), values, escape))
    return filled(text, values)


@cache
def translator(language: str = ENGLISH, domain: str = KIT) -> Translator:
    return Translator(language, domain)


def english_for(text: str, domain: str) -> list[str]:
    """Whatever this may be the translation of, in any language. Ask only about what is not known in English."""
    return [english for language in languages() for english in translator(language, domain).in_english(text)]
