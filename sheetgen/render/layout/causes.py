"""Why something does not fit on its page, and whose words it is that must be shortened."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from sheetgen.core.problems import Place, Problem

_TELLING_LENGTH = 6
"""Fewer letters may be in two texts by chance."""


class TypedText(NamedTuple):
    """One of a character's values."""

    text: str
    character: str
    field: str
    place: Place


class Causes(NamedTuple):
    """All that a user has put on some pages. `others` are phrases such as "the house rules “ours”"."""

    typed: tuple[TypedText, ...] = ()
    others: tuple[str, ...] = ()

    def explain(self, problem: Problem, *texts: str) -> Problem:
        """`texts` are those that did not fit. If a character has one of them, the problem is placed there."""
        if own := [typed for typed in self.typed if any(_is_part_of(text, typed.text) for text in texts)]:
            longest = max(own, key=lambda typed: len(typed.text))
            return replace(problem, field=longest.field, hint="Shorten it.").at(longest.place, longest.character)
        suspects = [*self.others, *(["what these characters have"] if self.typed else [])]
        if not suspects:
            return replace(problem, hint="Only the game’s own text is on this page.")
        return replace(problem, hint=f"Shorten {', or '.join(suspects)}.")


def texts_in(value: Any, field: str = "") -> Iterator[tuple[str, str]]:
    """Each text in plain data, with its dotted key. The items of a list go by the list's key."""
    parts: Iterable[tuple[str, Any]] = ()
    if isinstance(value, str):
        yield field, value
    elif isinstance(value, dict):
        parts = ((f"{field}.{key}".lstrip("."), item) for key, item in value.items())
    elif isinstance(value, list | tuple):
        parts = ((field, item) for item in value)
    for key, item in parts:
        yield from texts_in(item, key)


def _is_part_of(printed: str, typed: str) -> bool:
    shorter, longer = sorted(("".join(filter(str.isalnum, text.casefold())) for text in (printed, typed)), key=len)
    # A line may also hold the template's own words, but then most of it must be the character's.
    return len(shorter) >= _TELLING_LENGTH and shorter in longer and 2 * len(typed) > len(printed)
