"""Sharing out the lines of a stat card."""

import textwrap
from collections.abc import Sequence
from typing import NamedTuple

_LINES = 10
# Fewer than usually fit, so that wide letters do too.
_LETTERS_IN_A_LINE = 31


class CardLines(NamedTuple):
    """How the lines of a card are shared out."""

    skills: int
    spells: int
    items: int
    notes: int


_USUAL = CardLines(skills=3, spells=4, items=3, notes=0)


def card_lines(skills: Sequence[str], spells: Sequence[str], items: Sequence[str], notes: str) -> CardLines | None:
    """None where the usual card will do, or no other would do better."""
    needed = CardLines(_lines_for(skills), _lines_for(spells), _lines_for(items), notes=0)
    left = _LINES - sum(needed)
    if left > 0 and notes:
        # Each list gets a line of air, if the notes can spare it.
        air = 1 if left - len(_wrapped(notes)) >= sum(map(bool, needed)) else 0
        lists = [lines and lines + air for lines in (needed.skills, needed.spells, needed.items)]
        return CardLines._make([*lists, _LINES - sum(lists)])
    if left >= 0 and any(lines > usual for lines, usual in zip(needed, _USUAL, strict=True)):
        return needed._replace(items=needed.items + left)
    return None


def card_notes(notes: str, lines: CardLines | None) -> str:
    """As much as there is room for. An ellipsis shows where they are cut."""
    if lines is None or not lines.notes:
        return ""
    wrapped = _wrapped(notes)
    if len(wrapped) <= lines.notes:
        return " ".join(notes.split())
    return " ".join(wrapped[: lines.notes]) + "…"


def _lines_for(names: Sequence[str]) -> int:
    return len(_wrapped(", ".join(names)))


def _wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, _LETTERS_IN_A_LINE, break_on_hyphens=False)
