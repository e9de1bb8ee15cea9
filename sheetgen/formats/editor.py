"""Changing single values in a user's YAML or JSON file. All other text stays exactly as it was typed."""

import codecs
import json
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sheetgen.core.records import Trail
from sheetgen.formats.content import decode, legacy_encoding
from sheetgen.formats.json_writing import compact
from sheetgen.formats.spans import Span, json_spans, yaml_spans
from sheetgen.formats.yaml_writing import inline, list_item, to_yaml

_MARKS = ((codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be"))
_YAML_COMMENT = re.compile(r"(?<!\S)#.*")
_JSON_COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
_COMMA = re.compile(r"\s*,[ \t]*")
_ON_EVERY_WINDOWS = "“”‘’–—…"


class Uneditable(Exception):
    """The value is not written where it would have to change, as when it comes from a YAML anchor."""


class Unspellable(Uneditable):
    """The file's encoding was guessed, and the change has a letter that would come out right only by luck."""


class Editor:
    """Trails start with the number of a document. Read the result again before trusting it."""

    def __init__(self, file: str, content: bytes) -> None:
        self._text = decode(file, content)
        self._is_json = file.lower().endswith(".json") or _is_json(self._text)
        self._comment = _JSON_COMMENT if self._is_json else _YAML_COMMENT
        self._mark, self._encoding = next((each for each in _MARKS if content.startswith(each[0])), (b"", "utf-8"))
        self._letters: set[str] | None = None
        if guessed := legacy_encoding(content):
            # Written back by the same guess, every old letter gets its old bytes, whether the guess was right or not.
            self._encoding = guessed
            self._letters = {*self._text, *(_ON_EVERY_WINDOWS if guessed.startswith("cp125") else "")}
        self._line_end = "\r\n" if "\r\n".encode(self._encoding) in content else "\n"
        self._spans: Span | None = None
        self._splices: list[tuple[int, int, str]] = []
        self._is_gathering = False

    def content(self) -> bytes:
        if self._letters and not all(letter.isascii() for letter in set(self._text) - self._letters):
            raise Unspellable
        return self._mark + self._text.replace("\n", self._line_end).encode(self._encoding)

    @contextmanager
    def together(self) -> Iterator[None]:
        """Makes edits to separate parts of the file in one pass. None of them sees the others."""
        self._is_gathering = True
        yield
        self._is_gathering = False
        self._apply()

    def set(self, trail: Trail, value: Any) -> None:
        """Adds the key if it is missing, and the maps that lead to it."""
        holder, last = self._find(trail[:-1]), trail[-1]
        if holder is None or holder.kind == "text":
            self.set(trail[:-1], {last: value})
        elif (index := holder.index_of(last)) is not None:
            self._replace(holder, index, value)
        elif holder.kind == "map" and isinstance(last, str):
            self._add(holder, [(last, value)])
        else:
            raise Uneditable

    def extend(self, trail: Trail, items: list[Any]) -> None:
        """Adds to a list, or starts one."""
        holder = self._find(trail)
        if holder is None or (holder.kind == "text" and holder.text in ("", "~", "null")):
            self.set(trail, items)
        elif holder.kind == "list" and trail:
            self._add(holder, [(None, item) for item in items])
        else:
            raise Uneditable

    def insert(self, trail: Trail, item: Any) -> None:
        """Puts an item in a list, at the position that the trail ends in. Comments stay with their own items."""
        holder, index = self._find(trail[:-1]), int(trail[-1])
        if holder is None or holder.kind != "list" or index >= holder.length:
            self.extend(trail[:-1], [item])
        elif holder.bracketed:
            start = holder.parts[index].start
            self._splice(start, start, f"{self._inline(item, True)}, ")
        else:
            start = self._entry_start(holder, holder.parts[index])
            column = self._column(start)
            written, new_line = self._block(None, item, column), "\n" + " " * column
            if index:
                start = self._line_end_after(holder.parts[index - 1].end)
            self._splice(start, start, new_line + written if index else written + new_line)

    def remove(self, trail: Trail) -> None:
        """A list or map that this would leave empty goes too. Comments stay."""
        holder = self._find(trail[:-1])
        if holder is None or (index := holder.index_of(trail[-1])) is None:
            raise Uneditable
        first, last = entry = holder.entry(index)
        if holder.length == 1:
            self.remove(trail[:-1])
        elif not holder.bracketed:
            start = self._entry_start(holder, first)
            end, column = self._line_end_after(last.end), self._column(start)
            if self._text[start - column : start].strip():
                # The first key of an item shares its line with the dash.
                end = self._entry_start(holder, holder.entry(index + 1)[0])
                kept = self._comment_lines(entry, start, end, column).lstrip()
                self._splice(start, end, kept and f"{kept}\n{' ' * column}")
            else:
                self._splice(start - column - 1, end, self._comment_lines(entry, start, end, column))
        else:
            self._remove_in_brackets(holder, index)

    def _remove_in_brackets(self, holder: Span, index: int) -> None:
        first, last = entry = holder.entry(index)
        before = holder.entry(index - 1)[1].end if index else holder.start + 1
        between, comma = self._text[before : first.start], _COMMA.match(self._text, last.end)
        end = comma.end() if comma else last.end
        if not comma:
            between = between.replace(",", "", 1) if _COMMA.match(between) else between
        if not self._text[end : self._line_end_after(end)].strip() or not (comma or between.strip()):
            between = between.rstrip()
        self._splice_in_brackets(entry, before, end, between, first.start)

    def _find(self, trail: Trail) -> Span | None:
        span = self._spans = self._spans or (json_spans if self._is_json else yaml_spans)(self._text)
        for key in trail:
            if (index := span.index_of(key)) is None:
                return None
            span = span.entry(index)[1]
        return span

    def _replace(self, holder: Span, index: int, value: Any) -> None:
        first, old = entry = holder.entry(index)
        is_nested = isinstance(value, dict | list) and value and not old.bracketed
        if holder.bracketed or not (is_nested or (old.parts and not old.bracketed)):
            gap = " " if old.start == old.end else ""
            self._splice_in_brackets(entry, old.start, old.end, gap + self._inline(value, holder.bracketed))
            return
        start = self._entry_start(holder, first)
        end, column = self._line_end_after(old.end), self._column(start)
        written = self._block(first.text if holder.kind == "map" else None, value, column)
        self._splice(start, end, written + self._comment_lines(entry, start, end, column))

    def _add(self, holder: Span, entries: Sequence[tuple[str | None, Any]]) -> None:
        """The key of a list's entry is None."""
        if not holder.bracketed:
            column = self._column(self._entry_start(holder, holder.parts[0]))
            end = self._line_end_after(holder.end)
            self._splice(end, end, "".join(f"\n{' ' * column}{self._block(*entry, column)}" for entry in entries))
            return
        written = [
            ("" if key is None else f"{self._inline(key, True)}: ") + self._inline(value, True)
            for key, value in entries
        ]
        if not holder.parts:
            self._splice(holder.end - 1, holder.end - 1, ", ".join(written))
            return
        first, last = holder.entry(holder.length - 1)
        indent = self._text[first.start - self._column(first.start) : first.start]
        joint = ", " if indent.strip() else f",\n{indent}"
        after = self._text[last.end : min(holder.end, self._line_end_after(last.end))]
        if not indent.strip() and self._comment.search(after) and last.end + len(after) < holder.end:
            # The comment stays on the line of its own entry.
            has_comma = after.lstrip().startswith(",")
            lines = f"\n{indent}{joint.join(written)}"
            self._splice(last.end, last.end + len(after), f"{after}{lines}," if has_comma else f",{after}{lines}")
        else:
            self._splice(last.end, last.end, joint + joint.join(written))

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

    def _comment_lines(self, entry: tuple[Span, Span], start: int, end: int, column: int) -> str:
        """The comments in a stretch of text around one entry, each on a new line."""
        first, last = entry
        scalars = [*first.scalars(), *(() if first is last else last.scalars())]
        edges = [
            start,
            *(edge for span in scalars if start <= span.start < end for edge in (span.start, span.end)),
            end,
        ]
        gaps = (self._text[left:right] for left, right in zip(edges[::2], edges[1::2], strict=True))
        return "".join(f"\n{' ' * column}{comment}" for gap in gaps for comment in self._comment.findall(gap))

    def _splice_in_brackets(
        self, entry: tuple[Span, Span], start: int, end: int, text: str, comments_from: int | None = None
    ) -> None:
        """Comments from inside what is replaced follow the new text."""
        column = self._column(entry[0].start) + 2
        comments = self._comment_lines(entry, comments_from or start, end, column)
        goes_on = self._text[end : self._line_end_after(end)].strip() if comments else ""
        self._splice(start, end, text + comments + (f"\n{' ' * column}" if goes_on else ""))

    def _column(self, at: int) -> int:
        return at - self._text.rfind("\n", 0, at) - 1

    def _line_end_after(self, at: int) -> int:
        end = self._text.find("\n", at)
        return len(self._text) if end < 0 else end

    def _splice(self, start: int, end: int, text: str) -> None:
        self._splices.append((max(start, 0), end, text))
        if not self._is_gathering:
            self._apply()

    def _apply(self) -> None:
        pieces, done = [], 0
        for start, end, text in sorted(self._splices, key=lambda splice: splice[:2]):
            if start < done:
                raise Uneditable
            pieces += [self._text[done:start], text]
            done = end
        self._text, self._spans, self._splices = "".join([*pieces, self._text[done:]]), None, []


def _is_json(text: str) -> bool:
    """JSON stays JSON, whatever its file is called."""
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
