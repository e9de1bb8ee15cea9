"""Where each value of a YAML or JSON file starts and ends in its text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

import yaml

from sheetgen.formats.json_reading import TOKEN, unescaped
from sheetgen.formats.yaml_reading import LOADER, with_plain_indents


@dataclass(slots=True)
class Span:
    """A value. The `parts` of a map are its keys and values by turns. One without brackets ends with its last part."""

    kind: Literal["map", "list", "text", "alias"]
    start: int
    end: int
    text: str = ""
    bracketed: bool = False
    parts: list[Span] = field(default_factory=list)

    @property
    def length(self) -> int:
        return len(self.parts) // 2 if self.kind == "map" else len(self.parts)

    def entry(self, index: int) -> tuple[Span, Span]:
        """The first and last part of an entry, which in a list are the same."""
        return (self.parts[2 * index], self.parts[2 * index + 1]) if self.kind == "map" else (self.parts[index],) * 2

    def index_of(self, key: str | int) -> int | None:
        if isinstance(key, int):
            return key if self.kind == "list" and key < len(self.parts) else None
        names = [name.text for name in self.parts[::2]] if self.kind == "map" else []
        return names.index(key) if key in names else None

    def scalars(self) -> Iterator[Span]:
        if self.kind in ("text", "alias"):
            yield self
        for part in self.parts:
            yield from part.scalars()


def yaml_spans(text: str) -> Span:
    """A list of the documents that hold anything. The text must have been read without error."""
    opened = [Span("list", 0, len(text))]
    parser = LOADER(with_plain_indents(text))
    while (event := parser.get_event()) is not None:
        start, end = event.start_mark.index, event.end_mark.index
        if isinstance(event, yaml.CollectionStartEvent):
            kind: Literal["map", "list"] = "map" if isinstance(event, yaml.MappingStartEvent) else "list"
            opened.append(Span(kind, start, end, bracketed=bool(event.flow_style)))
        elif isinstance(event, yaml.CollectionEndEvent):
            span = opened.pop()
            span.end = end if span.bracketed else span.parts[-1].end
            opened[-1].parts.append(span)
        elif isinstance(event, yaml.AliasEvent):
            opened[-1].parts.append(Span("alias", start, end))
        elif isinstance(event, yaml.ScalarEvent) and len(opened) > 1:
            # Text in a block takes in the empty lines after it.
            end = start + len(text[start:end].rstrip()) if event.style in ("|", ">") else end
            opened[-1].parts.append(Span("text", start, end, event.value))
    return opened[0]


def json_spans(text: str) -> Span:
    opened = [Span("list", 0, len(text))]
    for token in TOKEN.finditer(text):
        _, string, word, sign, _ = token.groups()
        start, end = token.end(1), token.start(5)
        if string or word:
            opened[-1].parts.append(Span("text", start, end, unescaped(string) if string else word))
        elif sign in ("{", "["):
            opened.append(Span("map" if sign == "{" else "list", start, end, bracketed=True))
        elif sign in ("}", "]"):
            span = opened.pop()
            span.end = end
            opened[-1].parts.append(span)
    return opened[0]
