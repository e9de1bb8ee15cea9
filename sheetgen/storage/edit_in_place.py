"""Writing changes to a character into the file that holds it, under the keys as their owner spelled them."""

from collections.abc import Iterator
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.fields import Field
from sheetgen.core.nested import get_path
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.records import Trail
from sheetgen.core.words import fold
from sheetgen.formats.documents import read_documents
from sheetgen.formats.editor import Editor, Uneditable
from sheetgen.storage.character_reader import CharacterReader
from sheetgen.storage.contents import read_contents


def character_trails(file: str, content: bytes) -> list[tuple[Trail, dict[str, Any]]]:
    """Where each character of a sound file stands, in the order of reading, with its keys as typed."""
    found: list[tuple[Trail, dict[str, Any]]] = []
    for number, document in enumerate(read_documents(file, content)):
        trail: Trail = (number,)
        data = document.data
        if isinstance(data, dict) and (key := next((key for key in data if fold(key) == "characters"), None)):
            trail, data = (number, key), data[key] or []
        if isinstance(data, dict):
            found.append((trail, data))
        else:
            found += [((*trail, index), item) for index, item in enumerate(data) if item is not None]
    return found


def edited(file: str, content: bytes, position: int, old: Character, new: Character) -> bytes:
    """The file with its character at `position` changed. Raises SheetgenError unless it then reads as it should."""
    trail, typed = character_trails(file, content)[position]
    editor = Editor(file, content)
    try:
        _write_changes(editor, trail, typed, old, new)
        result = editor.content()
        was, now = read_contents(file, content), read_contents(file, result)
        reader = CharacterReader(now, old.source.folder, type(old.ruleset), old.ruleset.house_rules)
        read_back = reader.character(now.records.pop(position))
        del was.records[position]
        others_stand = [record.data for record in was.records] == [record.data for record in now.records]
        if others_stand and read_back.profile == new.profile:
            return result
    except (Uneditable, SheetgenError):
        pass
    hint = "Write this character out in full, without & or *."
    problem = error("uneditable", "is written in a way that cannot be changed safely, so nothing was written", hint=hint)
    raise SheetgenError(problem.at(old.source.place, old.name))


def _write_changes(editor: Editor, trail: Trail, typed: dict[str, Any], old: Character, new: Character) -> None:
    fields = old.ruleset.fields
    written = {path: (at, raw) for path, at, raw in _written(fields, typed, trail)}
    before, after = old.to_dict(), new.to_dict()

    def place(path: str) -> Trail:
        outer, _, key = path.rpartition(".")
        return written[path][0] if path in written else (*(place(outer) if outer else trail), key)

    changes = [(field.path, get_path(before, field.path), get_path(after, field.path)) for field in fields.leaves()]
    # Removals come last, since the last one in a map takes the map away.
    for path, was, value in sorted(changes, key=lambda change: (change[2] is None, change[0] == "log")):
        raw = written[path][1] if path in written else None
        is_listed = isinstance(raw, list) and isinstance(value, list) and len(raw) == len(was or ())
        if value == was:
            continue
        if value is None:
            editor.remove(place(path))
        elif is_listed and value[:-1] == was:
            editor.append(place(path), value[-1])
        elif is_listed and was and value == was[:-1]:
            editor.remove((*place(path), len(value)))
        else:
            editor.set(place(path), value)
    if "derived" in typed and new.derived != old.derived:
        editor.set((*trail, "derived"), new.derived)


def _written(group: Field, typed: dict[str, Any], trail: Trail) -> Iterator[tuple[str, Trail, Any]]:
    for key, raw in typed.items():
        if found := group.find(key):
            yield found.path, (*trail, key), raw
            if found.kind == "group" and isinstance(raw, dict):
                yield from _written(found, raw, (*trail, key))
