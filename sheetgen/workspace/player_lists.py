"""Players as people type or paste them: a name a line or several with commas, with remarks in brackets."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.values import to_text

Player = dict[str, Any]
"""As an event file holds one."""

_BULLET = re.compile(r"\A(?:[-*•–]|\d{1,3}[.)])\s+")
_ONE_PLAYER = re.compile(r'(?:"[^"]*"|\([^()]*\)|\[[^\[\]]*\]|[^,;])+')
_REMARK = re.compile(r"\s*(?:\(([^()]*)\)|\[([^\[\]]*)\])")
_ASKING = r"(?:(?:needs?|wants?|prefers?|in|with|please)\s+)*"
_LARGE_PRINT = re.compile(rf"{_ASKING}(?:large|big)[ -]?(?:print|type|text)(?:,?\s+please)?", re.IGNORECASE)
_ENDS_IN_LARGE_PRINT = re.compile(rf"[\s:–-]+{_LARGE_PRINT.pattern}\Z", re.IGNORECASE)
_PRONOUNS = re.compile(r"[^\W\d]{1,8}(?:\s?/\s?[^\W\d]{1,8}){1,2}")
_ON_THE_LINE = ("name", "large_print", "pronouns")
_LONGEST_LINE = 500
"""The patterns here are slow on longer names."""


def line_of(player: Mapping[str, Any]) -> str:
    name = str(player.get("name", ""))
    remarks = [*filter(None, [player.get("pronouns")]), *(["large print"] if player.get("large_print") else [])]
    return (f'"{name}"' if re.search("[,;]", name) else name) + (f" ({', '.join(remarks)})" if remarks else "")


def read_players(text: str, known: Sequence[Player] = ()) -> list[Player]:
    """A `known` player keeps whatever else the event says of them, such as an id."""
    unclaimed, players = list(known), list[Player]()
    for line in (_BULLET.sub("", line.strip()) for line in text.splitlines()):
        if "\t" in line:
            hint = "Paste the names alone, or drop the whole sheet here."
            raise SheetgenError(error("pasted-columns", "this has several columns", hint=hint))
        if same := next((each for each in unclaimed if line_of(each) == line), None):
            unclaimed.remove(same)
            players.append(same)
            continue
        for typed in _players_on(line):
            earlier = next((each for each in unclaimed if each.get("name") == typed["name"]), None)
            if earlier:
                unclaimed.remove(earlier)
            players.append(typed | {key: value for key, value in (earlier or {}).items() if key not in _ON_THE_LINE})
    return players


def _players_on(line: str) -> list[Player]:
    players: list[Player] = []
    for part in filter(None, (to_text(each) for each in _ONE_PLAYER.findall(line))):
        if players and _LARGE_PRINT.fullmatch(part):
            players[-1]["large_print"] = True
        else:
            players.append(_player(part) if len(part) < _LONGEST_LINE else {"name": part})
    return players


def _player(typed: str) -> Player:
    """A remark that means nothing here, as in "Sam (the tall one)", is part of the name."""
    keys: Player = {}

    def unread(remark: re.Match[str]) -> str:
        left = []
        for words in (each.strip() for each in re.split("[,;](?! ?please)", remark[1] or remark[2] or "")):
            if _LARGE_PRINT.search(words) and not re.match(r"(?i)(no|not)\b", words):
                keys["large_print"] = True
            elif _PRONOUNS.fullmatch(words):
                keys["pronouns"] = words
            else:
                left.append(words)
        return f" ({', '.join(left)})" if left else ""

    name = _REMARK.sub(unread, typed)
    if asked := _ENDS_IN_LARGE_PRINT.search(name):
        name, keys["large_print"] = name[: asked.start()], True
    if len(name) > 2 and name[0] == name[-1] == '"' and '"' not in name[1:-1]:
        name = name[1:-1]
    return {"name": name.strip(), **keys} if name.strip() else {"name": typed}
