"""Writing changes to characters into the text of their file, under the keys as their owner spelled them."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.fields import Field
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.nested import get_path
from sheetgen.core.problems import SheetgenError, raise_errors
from sheetgen.core.records import Trail
from sheetgen.core.words import fold
from sheetgen.formats.documents import read_documents
from sheetgen.formats.editor import Editor, Uneditable
from sheetgen.games import Game
from sheetgen.games.stored_rules import StoredRules, stored_name
from sheetgen.storage.character_reader import CharacterReader
from sheetgen.storage.contents import GAME_KEYS, read_contents
from sheetgen.storage.saving import as_written
from sheetgen.storage.sheet_words import file_key

_Edit = Callable[[], None]


def edited(
    path: Path,
    content: bytes,
    old: Sequence[Character],
    new: Sequence[Character],
    game: Game | None,
    given: Sequence[HouseRules],
    removing: Collection[int] = (),
) -> bytes:
    """The file with `new` in place of `old`, which it holds, and without those at the positions in `removing`.

    Raises Uneditable unless it then reads as it should.
    """
    if not old or len(new) < len(old):
        raise Uneditable
    before = read_contents(str(path), content)
    staying = [at for at in range(len(new)) if at not in removing]
    changed = {at: new[at] for at in staying if at >= len(old) or new[at] is not old[at]}
    result = _Editing(path, content, before.stored).run(old, changed, removing)
    try:
        after = read_contents(str(path), result)
        raise_errors(after.problems)
        reader = CharacterReader(after, path.parent, game, given)
        is_right = len(after.records) == len(staying) and all(
            _meaning(reader.character(record), path) == _meaning(changed[at], path)
            if at in changed
            else record.data == before.records[at].data
            for at, record in zip(staying, after.records, strict=True)
        )
    except SheetgenError:
        is_right = False
    if not is_right:
        raise Uneditable
    return result


def _meaning(character: Character, path: Path) -> tuple[Any, ...]:
    """Leaves out the names of house rules, which are the file's to choose."""
    data = as_written(character, StoredRules.of([character.ruleset]), path.parent)
    return data | {"rules": None}, [rules.rules for rules in character.ruleset.house_rules]


class _Editing:
    def __init__(self, path: Path, content: bytes, stored: StoredRules) -> None:
        self._folder = path.parent
        self._editor = Editor(str(path), content)
        self._documents = [document.data for document in read_documents(str(path), content)]
        self._typed = list(_characters_in(self._documents))
        self._stored = stored

    def run(self, old: Sequence[Character], changed: dict[int, Character], removing: Collection[int]) -> bytes:
        edits: list[list[_Edit]] = []
        whole = {at: new for at, new in changed.items() if at >= len(old) or not _is_edit_of(old[at], new)}
        moved = {at: new for at, new in changed.items() if at not in whole and _is_moved(old[at], new)}
        written = self._written_whole(whole, moved.values())
        for at, (trail, typed) in enumerate(self._typed):
            if at in whole:
                edits.append([partial(self._editor.set, trail, written.pop(at))])
            elif at in changed:
                edits.append(list(self._changes(trail, typed, old[at], changed[at])))
            if at in moved:
                key = next((key for key in typed if fold(key) in GAME_KEYS), "game")
                edits[-1].append(partial(self._editor.set, (*trail, key), self._stored.name_for(moved[at].ruleset)))
        # The text is parsed once for each step, so one step takes an edit from every character.
        for step in zip_longest(*edits):
            with self._editor.together():
                for edit in filter(None, step):
                    edit()
        if written:
            self._editor.extend(self._typed[-1][0][:-1], list(written.values()))
        with self._editor.together():
            for at in removing:
                self._editor.remove(self._typed[at][0])
        if moved:
            self._drop_unused_games(list((dict(enumerate(old)) | changed).values()))
        return self._editor.content()

    def _drop_unused_games(self, characters: Sequence[Character]) -> None:
        """Otherwise each edit of a game would leave another copy of it behind."""
        used = {self._stored.name_for(character.ruleset) for character in characters}
        for number, document in enumerate(self._documents):
            games = document.get("games") if isinstance(document, dict) else None
            for index, game in reversed(list(enumerate(games if isinstance(games, list) else ()))):
                if stored_name(game) not in used:
                    self._editor.remove((number, "games", index))

    def _written_whole(self, characters: dict[int, Character], moved: Iterable[Character]) -> dict[int, dict[str, Any]]:
        """Also stores the games and house rules that the file lacks for them, and for those that were `moved`."""
        had = self._stored.to_dict()
        self._stored.add(character.ruleset for character in (*characters.values(), *moved))
        written = {at: as_written(character, self._stored, self._folder) for at, character in characters.items()}
        last = self._typed[-1][0]
        is_under_a_key = len(last) == 3
        top = {fold(key): key for key in self._documents[int(last[0])]} if is_under_a_key else {}
        for key, items in self._stored.to_dict().items():
            lacking = [item for item in items if item not in had.get(key, ())]
            if lacking and is_under_a_key:
                self._editor.extend((last[0], top.get(fold(key), key)), lacking)
            elif lacking and written:
                next(iter(written.values()))[key] = lacking
            elif lacking:
                own = {fold(each): each for each in self._typed[-1][1]}
                self._editor.extend((*last, own.get(fold(key), key)), lacking)
        if "rules" in top:
            # Those would stand for every character that names none.
            written = {at: data | {"rules": data.get("rules", [])} for at, data in written.items()}
        return written

    def _changes(self, trail: Trail, typed: dict[str, Any], old: Character, new: Character) -> Iterator[_Edit]:
        editor, fields = self._editor, new.ruleset.fields
        keys = {key: file_key(old.ruleset, key) or key for key in typed}
        found = {path: (at, raw) for path, at, raw in _keys_in(fields, typed, trail, keys)}
        before, after = old.to_dict(), new.to_dict()

        def place(path: str) -> Trail:
            outer, _, key = path.rpartition(".")
            return found[path][0] if path in found else (*(place(outer) if outer else trail), key)

        values = [(field.path, get_path(before, field.path), get_path(after, field.path)) for field in fields.leaves()]
        # Removals come last, since the last one in a map takes the map away.
        for path, was, value in sorted(values, key=lambda change: (change[2] is None, change[0] == "log")):
            if value == was:
                continue
            if value is None:
                yield partial(editor.remove, place(path))
            else:
                yield from self._new_value(place(path), found[path][1] if path in found else None, was, value)
        if "derived" in typed and new.derived != old.derived:
            yield partial(editor.set, (*trail, "derived"), new.derived)

    def _new_value(self, trail: Trail, raw: Any, was: Any, value: Any) -> Iterator[_Edit]:
        """The items that a list keeps are left as they stand, each beside its comment."""
        kept: list[int] = []
        if isinstance(raw, list) and isinstance(was, list) and isinstance(value, list) and len(raw) == len(was):
            for index, item in enumerate(was):
                if len(kept) < len(value) and item == value[len(kept)]:
                    kept.append(index)
        if not kept:
            yield partial(self._editor.set, trail, value)
            return
        for index in sorted(set(range(len(was))) - set(kept), reverse=True):
            yield partial(self._editor.remove, (*trail, index))
        if added := value[len(kept) :]:
            yield partial(self._editor.extend, trail, added)


def _is_moved(old: Character, new: Character) -> bool:
    """To another version of its game."""
    return old.ruleset.definition != new.ruleset.definition


def _is_edit_of(old: Character, new: Character) -> bool:
    same_rules = old.game == new.game and old.ruleset.house_rules == new.ruleset.house_rules
    return same_rules and old.profile.uid in (new.profile.uid, None) and old.source.folder == new.source.folder


def _characters_in(documents: Sequence[Any]) -> Iterator[tuple[Trail, dict[str, Any]]]:
    """Where each character of a sound file stands, in the order of reading, with its keys as typed."""
    for number, data in enumerate(documents):
        trail: Trail = (number,)
        if isinstance(data, dict) and (key := next((key for key in data if fold(key) == "characters"), None)):
            trail, data = (number, key), data[key] or []
        if isinstance(data, dict):
            yield trail, data
        else:
            yield from (((*trail, index), item) for index, item in enumerate(data) if item is not None)


def _keys_in(
    group: Field, typed: dict[str, Any], trail: Trail, meant: dict[str, str]
) -> Iterator[tuple[str, Trail, Any]]:
    """The path, the place and the typed value of each key."""
    for key, raw in typed.items():
        if found := group.find(meant.get(key, key)) or group.find_translated(key):
            yield found.path, (*trail, key), raw
            if found.kind == "group" and isinstance(raw, dict):
                yield from _keys_in(found, raw, (*trail, key), {})
