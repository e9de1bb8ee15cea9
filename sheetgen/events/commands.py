"""The commands that a cover gives. Each repeats the options of its pack, so that a late page matches the others."""

import os
import re
import shlex
from dataclasses import dataclass, fields
from pathlib import Path, PurePath

from sheetgen.core.arguments import StrPath
from sheetgen.core.house_rules import HouseRules
from sheetgen.documents.options import Options
from sheetgen.events.model import Event
from sheetgen.events.request import PackRequest
from sheetgen.events.saved_characters import characters_file
from sheetgen.formats.pictures import path_from
from sheetgen.games.house_rules import names_a_file

_PLAIN = re.compile(r"[\w./=:+-]+")
_SPECIAL_IN_QUOTES = re.compile(r'["$`\\!%]')
_LONGEST_EXAMPLE = 20


@dataclass(frozen=True)
class Commands:
    """Words as they are typed in the event's folder."""

    pack: list[str]
    player: str
    characters_file: str


def commands_for(event: Event, request: PackRequest, folder: Path) -> Commands:
    name = PurePath(event.file).name
    words = ["sheetgen", "pack", f"./{name}" if name.startswith("-") else name]
    for key, value in _settings(request, folder):
        flag = f"--{key.replace('_', '-')}"
        if value is True:
            words.append(flag)
        elif value is not None and value is not False:
            words += [flag, str(value)]
    ids = (seat.id for table in event.tables for seat in table.players)
    player = next((each for each in ids if len(each) < _LONGEST_EXAMPLE and each[0].isalnum()), "NAME")
    return Commands([*map(_typed, words)], _typed(player), characters_file(Path(name)).name)


def _settings(request: PackRequest, folder: Path) -> list[tuple[str, object]]:
    def from_folder(path: StrPath) -> str:
        return path_from(folder, Path(path))

    rules = (name for name in request.rules if not isinstance(name, HouseRules))
    page = {key.name: getattr(request.options, key.name) for key in fields(Options)}
    page["templates"] = page["templates"] and from_folder(page["templates"])
    own = ("duplex", "lean", "log", "adventure", "table_size", "spares", "blanks", "seed")
    return [
        *(("rules", _as_a_path(from_folder(name)) if names_a_file(name) else os.fspath(name)) for name in rules),
        *(("column", f"{heading}={key}") for heading, key in request.columns.items()),
        *page.items(),
        *((key, getattr(request, key)) for key in own),
        *(("without", part) for part in request.without),
    ]


def _as_a_path(path: str) -> str:
    return path if names_a_file(path) else f"./{path}"


def _typed(word: str) -> str:
    """Double quotes work in every shell, Windows' too, unless the word has a sign that they do not tame."""
    if _PLAIN.fullmatch(word):
        return word
    return shlex.quote(word) if _SPECIAL_IN_QUOTES.search(word) else f'"{word}"'
