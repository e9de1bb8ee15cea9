"""Writing a change to an event into the text of its file, so that its comments and its spelling stay."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import PurePath
from typing import Any

from sheetgen.core.problems import SheetgenError
from sheetgen.core.records import Trail
from sheetgen.core.values import is_empty
from sheetgen.events.keys import keys_of
from sheetgen.formats.documents import read_record
from sheetgen.formats.editor import Editor, Uneditable
from sheetgen.workspace.event_file import EventFile, as_written

_KIND_IN = {"tables": "table", "players": "player"}
_TOP: Trail = (0,)


def edited(name: str, content: bytes, new: EventFile) -> bytes:
    """The event file `content`, changed to say what `new` does. Where that cannot be done, it is written afresh."""
    afresh = new.content(PurePath(name).suffix)
    with suppress(Uneditable, SheetgenError):
        old, wanted = EventFile.read(name, content, {}), EventFile.read(name, afresh, {})
        editor, typed = Editor(name, content), read_record(name, content).data
        has_own_players = "players" in _spellings("event", typed)
        _edit_keys(editor, "event", _TOP, typed, _shaped(old, has_own_players), _shaped(wanted, has_own_players))
        result = EventFile.read(name, editor.content(), {})
        if (result.keys, result.tables) == (wanted.keys, wanted.tables):
            return editor.content()
    return afresh


def _shaped(file: EventFile, has_own_players: bool) -> dict[str, Any]:
    """Players that a file lists at its top are read as a last table, and stay at the top while that has no keys."""
    if has_own_players and file.tables and file.tables[-1].keys() == {"players"}:
        return {**file.keys, "tables": file.tables[:-1] or None, **file.tables[-1]}
    return {**file.keys, "tables": file.tables or None}


def _spellings(kind: str, typed: Mapping[str, Any]) -> dict[str, str]:
    """Each key as it was typed, by its proper name."""
    return {found.key: key for key in typed if (found := keys_of(kind).find(key))}


def _edit_keys(
    editor: Editor, kind: str, trail: Trail, typed: Any, old: Mapping[str, Any], new: Mapping[str, Any]
) -> None:
    if not isinstance(typed, dict):
        editor.set(trail, as_written(new))
        return
    spellings = _spellings(kind, typed)
    # Removals come last, since the last one in a map takes the map away.
    for key in sorted({**old, **new}, key=lambda key: new.get(key) is None):
        was, value, spelled = old.get(key), new.get(key), spellings.get(key, key)
        if value == was:
            continue
        if value is None:
            editor.remove((*trail, spelled))
        elif key not in _KIND_IN:
            editor.set((*trail, spelled), value)
        elif was and value and isinstance(typed[spelled], list):
            _edit_list(editor, _KIND_IN[key], (*trail, spelled), typed[spelled], was, value)
        else:
            editor.set((*trail, spelled), [as_written(each) for each in value])


def _edit_list(
    editor: Editor, kind: str, trail: Trail, typed: Sequence[Any], old: Sequence[Any], new: Sequence[Any]
) -> None:
    """From the end backwards, so that the positions of the entries still to be edited hold."""
    positions = [at for at, entry in enumerate(typed) if not is_empty(entry)]
    runs = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False).get_opcodes()
    for _, start, end, new_start, new_end in reversed(runs):
        leaving, coming = range(start, end), new[new_start:new_end]
        for entry in reversed(coming[len(leaving) :]):
            editor.insert((*trail, positions[end - 1] + 1 if end else 0), as_written(entry))
        for at in reversed(leaving[len(coming) :]):
            editor.remove((*trail, positions[at]))
        for at, entry in zip(leaving, coming, strict=False):
            if entry != old[at]:
                _edit_keys(editor, kind, (*trail, positions[at]), typed[positions[at]], old[at], entry)
