"""What a player changed on one sheet, in the shapes that `Ruleset.unview` takes."""

from __future__ import annotations

import copy
import re
from collections.abc import Sequence
from itertools import groupby
from typing import Any

from sheetgen.core import limits
from sheetgen.core.nested import set_path
from sheetgen.core.problems import Problem, error, note
from sheetgen.core.values import too_long
from sheetgen.forms.description import FieldDescription, SheetDescription
from sheetgen.forms.saved_fields import FormPage

_MEANS_OFF = ("no", "false", "0")
_WORD = re.compile(r"[^\s\dd%+.,/-]")


class Edits:
    """`values` has each changed value by slot key, and `changed` the fields that it came from."""

    def __init__(self, sheet: SheetDescription, layout: Sequence[FieldDescription], page: FormPage) -> None:
        self.problems: list[Problem] = []
        self._sheet = sheet
        self._now = {entry.name: self._read(entry, page) for entry in layout}
        self.changed = [entry for entry in layout if not _is_same(self._now[entry.name], self._printed(entry))]
        self._by_key: dict[str, list[FieldDescription]] = {}
        for entry in layout:
            if entry.kind != "copy":
                self._by_key.setdefault(entry.key, []).append(entry)
        self.values: dict[str, Any] = {}
        for entry in self.changed:
            if entry.kind == "copy":
                message = "was changed on a continuation page, which only repeats what the sheet holds"
                hint = "Change it on the sheet itself."
                self.problems.append(error("continuation-edited", message, field=entry.key, hint=hint))
            elif (key := entry.rows or entry.key) not in self.values:
                self.values[key] = self._rows(key) if entry.rows else self.value(key)
        if isinstance(self.values.get("notes"), str):
            self.values["notes"] = without_log(self.values["notes"], sheet.log)

    def is_own_words(self, entry: FieldDescription) -> bool:
        """Whether a box that was printed empty now has words in it, and not just a number or dice."""
        return entry.kind == "text" and not self._printed(entry) and bool(_WORD.search(self._now[entry.name]))

    def _printed(self, entry: FieldDescription) -> str:
        return _plain(self._sheet.printed.get(entry.name, ""))

    def _read(self, entry: FieldDescription, page: FormPage) -> str:
        printed = self._printed(entry)
        if entry.name not in page.values:
            return printed
        if not entry.states:
            # An older form's notes also hold the log, which does not count against the limit.
            if len(typed := page.values[entry.name]) <= limits.LETTERS + 2 * len(printed):
                return _plain(typed)
            self.problems.append(too_long(typed).within(field=entry.key))
            return printed
        states = [page.values[entry.name], page.shown.get(entry.name, printed)]
        if len(entry.states) == 1:
            states = [next(iter(entry.states)) if state and state.lower() not in _MEANS_OFF else "" for state in states]
        state = next((state for state in states if state != printed), printed)
        if state and state not in entry.states:
            message = "{value:quoted} is not one of its choices"
            self.problems.append(error("unknown-choice", message, value=state, field=entry.key))
            return printed
        return state

    def value(self, key: str) -> Any:
        """A key can be both written out and ticked. Whichever was changed counts."""
        entries = self._by_key[key]
        changed = [entry for entry in entries if entry in self.changed]
        found = []
        for kind, alike in groupby(sorted(changed or entries[:1], key=_kind), _kind):
            if kind in ("count", "list"):
                marks = [entry for entry in entries if entry.kind == kind]
                found.append(self._count(marks) if kind == "count" else self._items(marks))
            else:
                found += map(self._single, alike)
        if len(set(map(str, found))) > 1:
            message = "is changed in two places, to {first:quoted} and to {second:quoted}"
            hint = "Change only one of them."
            self.problems.append(
                error("changed-twice", message, first=found[0], second=found[-1], field=key, hint=hint)
            )
        return found[0]

    def _single(self, entry: FieldDescription) -> Any:
        now = self._now[entry.name]
        return bool(now) if entry.kind == "flag" else entry.states.get(now, now)

    def _ticks(self, marks: Sequence[FieldDescription]) -> dict[Any, bool]:
        ordered = sorted(marks, key=lambda mark: mark in self.changed)
        return {item: bool(self._now[mark.name]) for mark in ordered for item in mark.states.values()}

    def _count(self, marks: Sequence[FieldDescription]) -> int:
        ticks = dict(sorted(self._ticks(marks).items()))
        ticked = sum(ticks.values())
        count: int = list(ticks)[ticked - 1] if ticked else 0
        if not all(list(ticks.values())[:ticked]):
            message = "has a gap before its last tick, and was read as {count} by counting the ticks"
            hint = "For more, tick every box from the first."
            self.problems.append(note("gap-in-ticks", message, count=count, field=marks[0].key, hint=hint))
        return count

    def _items(self, marks: Sequence[FieldDescription]) -> list[Any]:
        """Items that have no mark stay, and so does the order."""
        ticks = self._ticks(marks)
        before = self._sheet.values.get(marks[0].key, [])
        kept = [item for item in (before if isinstance(before, list) else [before]) if ticks.get(item, True)]
        return kept + [
            item for mark in marks for item in mark.states.values() if ticks.pop(item, 0) and item not in kept
        ]

    def _rows(self, key: str) -> list[Any]:
        """Empty rows close up, and items beyond the last row stay."""
        rows = dict(enumerate(copy.deepcopy(self._sheet.values.get(key, []))))
        used: dict[int, bool] = {}
        for cell, entries in self._by_key.items():
            if entries[0].rows == key:
                number, _, inside = cell.removeprefix(f"{key}.").partition(".")
                index, value = int(number), self.value(cell)
                used[index] = used.get(index, False) or bool(value)
                if inside:
                    set_path(rows.setdefault(index, {}), inside, value)
                else:
                    rows[index] = value
        return [row for index, row in sorted(rows.items()) if used.get(index, True)]


def without_log(notes: str, log: Sequence[str]) -> str:
    """Notes without the lines of history that were printed after them. What was typed around those stays."""
    for line in reversed(log):
        if words := line.split():
            pattern = r"\s+".join(map(re.escape, words))
            if found := list(re.finditer(rf"^[ \t]*{pattern}(?!\w)[ \t]*\n?", notes, re.MULTILINE)):
                notes = notes[: found[-1].start()] + notes[found[-1].end() :]
    return notes.strip()


def _plain(text: str) -> str:
    """Viewers end lines in their own ways."""
    return "\n".join(text.rstrip("\0").splitlines()).strip()


def _is_same(typed: str, printed: str) -> bool:
    """Some viewers save a no-break space as a plain one."""
    return typed.replace("\xa0", " ") == printed.replace("\xa0", " ")


def _kind(entry: FieldDescription) -> str:
    return entry.kind


def items_typed(text: str, join: str | None, before: Sequence[Any]) -> list[str]:
    """The items of a list that was written in one field. One that was there before stays whole."""
    separators = re.escape(f";\n{(join or '').strip()[:1]}")
    whole = "".join(f"{re.escape(str(item))}|" for item in sorted(before, key=lambda item: -len(str(item))) if item)
    items = re.findall(rf"\s*({whole}[^{separators}]+?)[ \t]*(?:[{separators}]|\Z)", text)
    return [item.strip() for item in items if item.strip()]
