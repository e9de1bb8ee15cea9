"""YAML, with every scalar as it was typed, so that No, Null and 007 stay names."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, error, note
from sheetgen.formats.tree import MERGE, Builder, Node

LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_PLAIN_MEANINGS = {"": None, "~": None, "null": None, "<<": MERGE}
_HARMLESS_TAG = re.compile(r"tag:yaml\.org,2002:(str|int|float|bool|null|map|seq)")
_ODD_INDENT = re.compile(r"^[ \xa0]*\xa0[ \xa0]*(?:-\xa0)?|(?:(?<=\w:)|(?<=^-)|(?<= -))\xa0", re.MULTILINE)
_TIGHT_COMMENT = re.compile(r" (#[^\s#].{0,60})")
_CURLY_QUOTED = re.compile("“([^“”]*)”")
_IN_QUOTES = "If it is text, put it in quotes."


@dataclass
class _Anchor:
    """`size` and `height` are what each use of it adds, as if it were written out."""

    value: Any
    size: int
    height: int


def with_plain_indents(text: str) -> str:
    """Text pasted from a web page or an email is often indented with no-break spaces."""
    return _ODD_INDENT.sub(lambda spaces: spaces[0].replace("\xa0", " "), text) if "\xa0" in text else text


def read_yaml(file: str, text: str, notes: list[Problem] | None = None, blank: Any = None) -> list[Node]:
    text = with_plain_indents(text)
    builder = Builder(file)
    try:
        _build(text, builder, [] if notes is None else notes, _PLAIN_MEANINGS | {"": blank})
    except yaml.MarkedYAMLError as failure:
        if _is_too_deep(text, failure):
            raise builder.too_deep(failure.problem_mark.line + 1 if failure.problem_mark else 1) from None
        raise builder.refusal(*_syntax_error(text, failure)) from None
    except yaml.reader.ReaderError as failure:
        line = text.count("\n", 0, max(0, text.find(chr(max(0, int(failure.character)))))) + 1
        problem = error("control-code", "holds an invisible control code", hint="Type this line again.")
        raise builder.refusal(line, problem) from None
    return builder.documents()


def _build(source: str, builder: Builder, notes: list[Problem], meanings: dict[str, Any]) -> None:
    parser, expanded = LOADER(source), len(source)
    has_hashes, has_curly_quotes = _TIGHT_COMMENT.search(source), "“" in source
    anchors: dict[str, _Anchor] = {}
    opened: list[tuple[str | None, int, int]] = []
    size = deepest = 0
    while (event := parser.get_event()) is not None:
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            text = event.value
            value = text if event.style or event.tag == "tag:yaml.org,2002:str" else meanings.get(text, text)
            if has_curly_quotes and not event.style and (inside := _CURLY_QUOTED.fullmatch(text)):
                value = inside[1]
            if has_hashes and not event.style and (cut := _TIGHT_COMMENT.match(source, event.end_mark.index)):
                notes += _cut_short(text, cut[1], Place(builder.file, line))
            size += len(text) + 2
            if event.tag or event.anchor:
                _check_marks(event, builder, line)
                anchors[event.anchor] = _Anchor(value, len(text) + 2, 0)
            builder.add(value if value is not MERGE or builder.wants_key else text, line)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            _check_marks(event, builder, line)
            builder.start({} if kind is yaml.MappingStartEvent else [], line)
            opened.append((event.anchor, size, deepest))
            size, deepest = size + 4, len(opened)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            value = builder.end()
            name, size_before, deepest_before = opened.pop()
            if name:
                anchors[name] = _Anchor(value, size - size_before, deepest - len(opened))
            deepest = max(deepest, deepest_before)
        elif kind is yaml.AliasEvent:
            if (anchor := anchors.get(event.anchor)) is None:
                raise builder.refusal(
                    line,
                    error(
                        "unknown-alias",
                        "{alias:quoted} refers to nothing above it",
                        alias=f"*{event.anchor}",
                        hint=_IN_QUOTES,
                    ),
                )
            size, expanded = size + anchor.size, expanded + anchor.size
            deepest = max(deepest, len(opened) + anchor.height)
            if expanded > limits.DATA_BYTES:
                raise builder.refusal(
                    None,
                    error(
                        "too-large",
                        "is over the limit of {mb} MB with its aliases expanded",
                        mb=limits.DATA_BYTES // 10**6,
                    ),
                )
            if deepest > limits.DEPTH:
                raise builder.too_deep(line)
            builder.add("<<" if anchor.value is MERGE else anchor.value, line)


def _cut_short(text: str, comment: str, place: Place) -> list[Problem]:
    """In “name: Cat #2”, YAML takes the number for a comment."""
    if text.lstrip("+-").isdigit():
        return []
    return [
        note("read-as-comment", "{text:quoted} was read as a comment, and left out", text=comment, hint=_IN_QUOTES).at(
            place
        )
    ]


def _check_marks(event: Any, builder: Builder, line: int) -> None:
    """YAML would drop a leading “!word” or a lone “&word”, which people mean as text."""
    if event.tag and not _HARMLESS_TAG.fullmatch(event.tag):
        raise builder.refusal(
            line,
            error(
                "yaml-tag", "{tag:quoted} is a YAML tag, which sheetgen does not read", tag=event.tag, hint=_IN_QUOTES
            ),
        )
    if event.anchor and getattr(event, "value", None) == "":
        raise builder.refusal(
            line,
            error(
                "empty-anchor",
                "{anchor:quoted} is a YAML anchor with no value",
                anchor=f"&{event.anchor}",
                hint=_IN_QUOTES,
            ),
        )


def _is_too_deep(text: str, failure: yaml.MarkedYAMLError) -> bool:
    """LibYAML reads ahead along a line, so it can meet its own limit on brackets before we have seen them."""
    if (mark := failure.problem_mark) is None:
        return False
    line = "".join(text.split("\n", mark.line + 1)[mark.line : mark.line + 1])
    opened = sum(map(line[: mark.column].count, "[{")) - sum(map(line[: mark.column].count, "]}"))
    return line.startswith(("[", "{"), mark.column) and opened > limits.DEPTH


def _syntax_error(text: str, failure: yaml.MarkedYAMLError) -> tuple[int, Problem]:
    """The line to look at, and the likeliest cause."""
    found = failure.problem_mark.line if failure.problem_mark else 0
    began = failure.context_mark.line if failure.context_mark else found
    lines = text.split("\n", found + 1)
    typed = lines[min(found, len(lines) - 1)]
    opening = lines[min(began, len(lines) - 1)][failure.context_mark.column :][:1] if failure.context_mark else ""
    if "\t" in typed[: len(typed) - len(typed.lstrip())]:
        return found + 1, error("tab-indent", "is indented with a tab", hint="Indent with spaces.")
    if opening in ("[", "{", '"', "'") and began != found:
        hint = f"Look up to line {found + 1}."
        return began + 1, error("not-closed", "the {sign} here is not closed properly", sign=opening, hint=hint)
    stopped_at = typed[failure.problem_mark.column :][:1] if failure.problem_mark else ""
    if stopped_at == ":" and typed.count(": ") > 1:
        hint = "Put text that has a colon in straight quotes."
        return found + 1, error("second-colon", "has a second colon", hint=hint)
    if isinstance(failure, yaml.scanner.ScannerError):
        found = began
    hint = "Line up the indents, put a space after each key's colon, and put text that has punctuation in quotes."
    return found + 1, error("invalid-yaml", "is not valid YAML ({cause})", cause=failure.problem, hint=hint)
