"""Putting a view's values into a blank's slots. What does not fit goes on to further pages."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from sheetgen.core.nested import get_path, leaves
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.render.character_view import View
from sheetgen.render.pages.blanks import Blank, blank_of
from sheetgen.render.templates.slots import MarkSlot, TextSlot
from sheetgen.render.text.as_text import as_rows, as_text
from sheetgen.render.text.direction import labelled
from sheetgen.render.text.fitting import FittedText, Paragraph, fit
from sheetgen.render.text.fonts import HAND, Font, MissingLetter, bundled
from sheetgen.render.text.measuring import runs

_SPACES = re.compile(r"[^\S\xa0]{2,}|[^\S\xa0 ]")
_PASSAGE = "continued"
"""The slot of a continuation page that takes what was left over."""


@dataclass
class Filled:
    """One piece, ready for either engine."""

    blank: Blank
    view: View
    texts: list[tuple[TextSlot, FittedText]] = field(default_factory=list)
    marks: list[MarkSlot] = field(default_factory=list)
    continuations: list[Filled] = field(default_factory=list)


def fill(blank: Blank, view: View) -> Filled:
    """Raises SheetgenError, naming character and field, for a letter that no font has."""
    filled, left_over = _fill_slots(blank, view)
    while left_over:
        page = blank_of(blank.design, "continued")
        passage = next(slot for slot in page.texts if slot.key == _PASSAGE)
        fitted = fit(passage.box, tuple(left_over))
        # A heading too long for its slot is cut short there, and is whole in the passage.
        further, _ = _fill_slots(page, view)
        further.texts.append((passage, fitted))
        filled.continuations.append(further)
        left_over = list(fitted.rest)
    return filled


def check_letters(view: View, values: dict[str, Any]) -> None:
    """For pages without slots: raises SheetgenError if no font has some letter in these values."""
    problems = []
    for key, value in leaves(values).items():
        try:
            runs(" ".join(as_text(value).split()), bundled(HAND))
        except MissingLetter as missing:
            problems.append(missing.problem(key).at(view.locate(key), view.name))
    if problems:
        raise SheetgenError(problems)


def _fill_slots(blank: Blank, view: View) -> tuple[Filled, list[Paragraph]]:
    filled = Filled(blank, view)
    left_over: list[Paragraph] = []
    problems: list[Problem] = []

    def carry(label: str, paragraphs: Sequence[Paragraph]) -> None:
        heading = Paragraph(blank.design._("{label}, continued", label=label), blank.design.fonts["bold"])
        left_over.extend([heading, *(Paragraph(text, blank.design.fonts["hand"]) for text, _ in paragraphs)])

    for slot in blank.texts:
        value = get_path(view.values, slot.key)
        if value is None or not (text := value if isinstance(value, str) else as_text(value, slot.join)):
            continue
        try:
            fitted = _set_text(slot, text)
        except MissingLetter as missing:
            problems.append(missing.problem(slot.key).at(view.locate(slot.key), view.name))
            continue
        filled.texts.append((slot, fitted))
        if fitted.rest:
            carry(slot.label, fitted.rest)
    if problems:
        raise SheetgenError(dict.fromkeys(problems))
    for key, marks in blank.marks.items():
        if value := get_path(view.values, key):
            filled.marks += [mark for mark in marks if mark.is_on(value)]
    for key, label, value in _without_room(blank, view):
        check_letters(view, {key: value})
        carry(label, _paragraphs(as_rows(value), blank.design.fonts["hand"]))
    return filled, left_over


def _without_room(blank: Blank, view: View) -> Iterator[tuple[str, str, Any]]:
    """The values that the page has no slot for, the items beyond a list's last row, and what no mark can show."""
    for key, label in blank.further:
        if as_text(value := get_path(view.values, key)):
            yield key, label, value
    for key, (count, slot) in blank.rows.items():
        if isinstance(items := get_path(view.values, key), list) and len(items) > count:
            yield key, slot.label, items[count:]
    for key, marks in blank.marks_alone.items():
        value = get_path(view.values, key)
        if not value or value is True:
            continue
        items = [mark.item for mark in marks]
        if isinstance(value, list):
            if unmarked := [item for item in value if item not in items]:
                yield key, marks[0].label, unmarked
        elif value not in items and not (isinstance(value, int) and value < 0) and items != [None]:
            yield (
                key,
                marks[0].label,
                blank.design._("{count} in all", count=value) if isinstance(value, int) else value,
            )


@lru_cache(maxsize=16384)
def _set_text(slot: TextSlot, text: str) -> FittedText:
    fitted = fit(slot.box, _paragraphs(text, slot.font))
    for paragraph in fitted.rest:
        runs(paragraph.text, paragraph.font)
    return fitted


def _paragraphs(text: str, font: Font) -> tuple[Paragraph, ...]:
    return tuple(Paragraph(labelled(_SPACES.sub(" ", line).strip()), font) for line in text.splitlines())
