"""JSON with line numbers, which the standard parser does not give. Comments and trailing commas are forgiven."""

import json
import re

from sheetgen.core import limits
from sheetgen.core.problems import Problem, error
from sheetgen.formats.tree import Builder, Node

TOKEN = re.compile(
    r"""((?:\s++|//[^\n]*+|/\*.*?\*/)*+)
    (?: ("(?:[^"\\\n]++|\\.)*+") | (-?\d++(?:\.\d++)?(?:[eE][+-]?\d++)?|true|false|null) | (\S) | \Z )
    ([:,]?)""",
    re.VERBOSE | re.DOTALL,
)
_CLOSERS = {"{": "}", "[": "]"}
_HINT = "JSON needs straight double quotes around text, and commas between entries."


def read_json(file: str, text: str) -> list[Node]:
    """Several values in a row, as in JSON Lines, are several documents."""
    builder = Builder(file)
    if text.count("{") > limits.CHARACTERS and _top_list_length(text) > limits.CHARACTERS:
        raise builder.too_many(None)
    closers: list[str] = []
    awaited = ""  # The colon or comma that must come next.
    line = 1
    for token in TOKEN.finditer(text):
        space, string, word, sign, separator = token.groups()
        if space:
            line += space.count("\n")
        if sign in ("}", "]") and closers[-1:] == [sign] and (sign == "]" or builder.wants_key):
            closers.pop()
            builder.end()
            awaited = "," if closers else ""
        elif sign and sign == awaited:
            awaited = ""
        elif not (string or word or sign):
            break
        elif awaited or (sign and sign not in _CLOSERS) or (not string and builder.wants_key):
            raise builder.refusal(line, _invalid(text, token.end(1)))
        elif sign:
            builder.start({} if sign == "{" else [], line)
            closers.append(_CLOSERS[sign])
        else:
            awaited = ":" if builder.wants_key else "," if closers else ""
            builder.add(_unquoted(string, builder, line) if string else None if word == "null" else word, line)
        if separator:
            if separator != awaited:
                raise builder.refusal(line, _invalid(text, token.end(1)))
            awaited = ""
    if closers:
        hint = "The file may have been cut short."
        raise builder.refusal(line, error("cut-short", "ends before its closing {sign}", sign=closers[-1], hint=hint))
    return builder.documents()


def unescaped(string: str) -> str:
    return str(json.loads(string, strict=False)) if "\\" in string else string[1:-1]


def _top_list_length(text: str) -> int:
    """Lets the standard parser, which is many times faster, find an oversized file. It keeps none of the maps."""

    def longest_list(pairs: list[tuple[str, object]]) -> int:
        return max([len(value) for _, value in pairs if type(value) is list], default=0)

    try:
        top = json.loads(text, object_pairs_hook=longest_list)
    except (ValueError, RecursionError):
        return 0
    return len(top) if isinstance(top, list) else top if isinstance(top, int) else 0


def _unquoted(string: str, builder: Builder, line: int) -> str:
    if "\\" not in string:
        return string[1:-1]
    try:
        text = unescaped(string)
        text.encode()
    except ValueError:
        problem = error("bad-backslash", "has a backslash that JSON cannot read", hint="Write a backslash twice.")
        raise builder.refusal(line, problem) from None
    return text


def _invalid(text: str, start: int) -> Problem:
    rest_of_line = text[start : start + 30].partition("\n")[0]
    return error("invalid-json", "is not valid JSON at {text:quoted}", text=rest_of_line, hint=_HINT)
