"""Telling what each file is for. Its content decides, since files get renamed and dropped in the wrong place."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Literal

from sheetgen.core.problems import SheetgenError
from sheetgen.core.words import fold
from sheetgen.formats.documents import read_record
from sheetgen.formats.kinds import kind_of
from sheetgen.formats.pictures import picture_suffix
from sheetgen.games import all_games, ruleset_for
from sheetgen.storage.contents import read_contents
from sheetgen.workspace.items import File

Purpose = Literal["characters", "event", "rules", "game", "picture", "unknown"]
Dropped = dict[Purpose, list[File]]

_BY_CODE: dict[str, Purpose] = {
    "is-an-event": "event",
    "is-a-sign-up": "event",
    "is-house-rules": "rules",
    "is-a-game": "game",
}
_LARGE = 1_000_000
"""Only a file of characters is likely to be larger, and reading it twice would be slow."""


def purpose_of(name: str, content: bytes) -> Purpose:
    """A file that cannot be read at all is "unknown", and whatever tries to use it says why."""
    if picture_suffix(content):
        return "picture"
    try:
        if kind_of(name, content) == "pdf" or (len(content) > _LARGE and b"characters" in content[:200]):
            return "characters"
        if _lists_players(name, content):
            return "event"
        read_contents(name, content)
    except SheetgenError as raised:
        return _BY_CODE.get(raised.problems[0].code, "unknown")
    return "characters"


def sorted_out(files: Iterable[File]) -> Dropped:
    groups: Dropped = {}
    for file in files:
        groups.setdefault(purpose_of(*file), []).append(file)
    return groups


def _lists_players(name: str, content: bytes) -> bool:
    if kind_of(name, content) == "document":
        with suppress(SheetgenError):
            return any(fold(key) == "players" for key in read_record(name, content).data)
        return False
    # A form's own columns, such as a timestamp, can make a sign-up sheet pass for a roster.
    records = read_contents(name, content).records
    headings = {str(heading) for record in records[:1] for heading, *_ in record.places}
    scores = (ruleset_for(game).fields.find(heading) for game in all_games() for heading in headings)
    return not any(key and key.required and key.path != "name" for key in scores)
