"""Changing single values in a user's YAML or JSON file. All other text stays exactly as it was typed."""

import codecs
import json
import re
from typing import Any

from sheetgen.core.records import Trail
from sheetgen.formats.content import decode
from sheetgen.formats.json_writing import compact
from sheetgen.formats.spans import Span, json_spans, yaml_spans
from sheetgen.formats.yaml_writing import inline, list_item, to_yaml

_MARKS = ((codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be"))
_COMMENT = re.compile(r"(?<!\S)#.*")
_COMMA = re.compile(r"\s*,[ \t]*")


class Uneditable(Exception):
    """The value is not written where it would have to change, as when it comes from a YAML anchor."""


class Editor:
    """Trails start with the number of a document. Read the result again before trusting it."""

    def __init__(self, file: str, content: bytes) -> None:
        self._text = decode(file, content)
        self._is_json = file.lower().endswith(".json") or _is_json(self._text)
        self._mark, self._encoding = next((each for each in _MARKS if content.startswith(each[0])), (b"", "utf-8"))
        self._line_end = "\r\n" if "\r\n".encode(self._encoding) in content else "\n"
        self._spans: Span | None = None

    def content(self) -> bytes:
        return self._mark + self._text.replace("\n", self._line_end).encode(self._encoding)

    def set(self, trail: Trail, value: Any) -> None:
        """Adds the key if it is missing, and the maps that lead to it."""
        holder, last = self._find(trail[:-1]), trail[-1]
        if holder is None or holder.kind == "text":
            self.set(trail[:-1], {last: value})
        elif (index := holder.index_of(last)) is not None:
            self._replace(holder, index, value)
        elif holder.kind == "map" and isinstance(last, str):
            self._add(holder, last, value)
        else:
            raise Uneditable

    def append(self, trail: Trail, item: Any) -> None:
        """Adds to a list, or starts one."""
        holder = self._find(trail)
        if holder is None or (holder.kind == "text" and holder.text in ("", "~", "null")):
            self.set(trail, [item])
        elif holder.kind == "list":
            self._add(holder, None, item)
        else:
            raise Uneditable

    def remove(self, trail: Trail) -> None:
        """A list or map that this would leave empty goes too. Comments stay."""
        holder = self._find(trail[:-1])
        if holder is None or (index := holder.index_of(trail[-1])) is None:
            raise Uneditable
        entries = holder.entries
        first, last = entries[index]
        if len(entries) == 1:
            self.remove(trail[:-1])
        elif not holder.bracketed:
            start = self._entry_start(holder, first)
            end, column = self._line_end_after(last.end), self._column(start)
            if self._text[start - column : start].strip():
                # The first key of an item shares its line with the dash.
                end = self._entry_start(holder, entries[index + 1][0])
                kept = self._comments(holder, start, end, column).lstrip()
                self._splice(start, end, kept and f"{kept}\n{' ' * column}")
            else:
                self._splice(start - column - 1, end, self._comments(holder, start, end, column))
        elif index and _COMMA.match(self._text, before := entries[index - 1][1].end):
            between = self._text[before : first.start].replace(",", "", 1)
            self._splice(before, last.end, between if between.strip() else "")
        else:
            comma = _COMMA.match(self._text, last.end)
            self._splice(first.start, comma.end() if comma else last.end, "")

    def _find(self, trail: Trail) -> Span | None:
        span = self._spans = self._spans or (json_spans if self._is_json else yaml_spans)(self._text)
        for key in trail:
            if (index := span.index_of(key)) is None:
                return None
            span = span.entries[index][1]
        return span

    def _replace(self, holder: Span, index: int, value: Any) -> None:
        first, old = holder.entries[index]
        is_nested = isinstance(value, dict | list) and value and not old.bracketed
        if holder.bracketed or not (is_nested or (old.parts and not old.bracketed)):
            gap = " " if old.start == old.end else ""
            self._splice(old.start, old.end, gap + self._inline(value, holder.bracketed))
            return
        start = self._entry_start(holder, first)
        end, column = self._line_end_after(old.end), self._column(start)
        written = self._block(first.text if holder.kind == "map" else None, value, column)
        self._splice(start, end, written + self._comments(holder, start, end, column))

    def _add(self, holder: Span, key: str | None, value: Any) -> None:
        if not holder.bracketed:
            column = self._column(self._entry_start(holder, holder.parts[0]))
            end = self._line_end_after(holder.end)
            self._splice(end, end, "\n" + " " * column + self._block(key, value, column))
            return
        written = self._inline(value, True)
        if key is not None:
            written = f"{self._inline(key, True)}: {written}"
        if not holder.parts:
            self._splice(holder.end - 1, holder.end - 1, written)
            return
        first, last = holder.entries[-1]
        indent = self._text[first.start - self._column(first.start) : first.start]
        self._splice(last.end, last.end, f", {written}" if indent.strip() else f",\n{indent}{written}")

    def _inline(self, value: Any, bracketed: bool) -> str:
        return compact(value) if self._is_json else inline(value, bracketed)

    @staticmethod
    def _block(key: str | None, value: Any, column: int) -> str:
        lines = (list_item(value, "") if key is None else to_yaml({key: value})).removesuffix("\n")
        return re.sub(r"\n(?=.)", "\n" + " " * column, lines)

    def _entry_start(self, holder: Span, first: Span) -> int:
        """An item of a list starts at its dash."""
        if holder.kind == "map":
            return first.start
        dashes = re.finditer(r"-\s+(?:#.*\s+)*\Z", self._text[max(0, first.start - 2000) : first.start])
        if (dash := next(dashes, None)) is None:
            raise Uneditable
        return first.start - len(dash[0])

    def _comments(self, holder: Span, start: int, end: int, column: int) -> str:
        """The comments in a stretch of text, each on a new line."""
        inside = [span for span in holder.scalars() if start <= span.start < end]
        edges = [start, *(edge for span in inside for edge in (span.start, span.end)), end]
        gaps = (self._text[left:right] for left, right in zip(edges[::2], edges[1::2], strict=True))
        return "".join(f"\n{' ' * column}{comment}" for gap in gaps for comment in _COMMENT.findall(gap))

    def _column(self, at: int) -> int:
        return at - self._text.rfind("\n", 0, at) - 1

    def _line_end_after(self, at: int) -> int:
        end = self._text.find("\n", at)
        return len(self._text) if end < 0 else end

    def _splice(self, start: int, end: int, text: str) -> None:
        self._text = self._text[: max(start, 0)] + text + self._text[end:]
        self._spans = None


def _is_json(text: str) -> bool:
    """JSON stays JSON, whatever its file is called."""
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
