"""The folder of someone's work, and the one way to change an item in it."""

import json
import re
import secrets
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import lru_cache
from itertools import count
from pathlib import Path, PurePath
from typing import Any

from pydantic import ValidationError

from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.values import to_text
from sheetgen.storage.writing import safe_names
from sheetgen.workspace.disk import Disk
from sheetgen.workspace.history import OUTSIDE, History, snapshot
from sheetgen.workspace.items import HIDDEN, Attachment, File, Item, Kind, digest, record_of

DAYS_TO_RESTORE = 30
LONGEST_TITLE = 200

_LETTERS = "bcdfghjkmnpqrstvwxz"
_KEY = re.compile(r"[a-z0-9-]{1,60}")
_RECENT = f"{HIDDEN}/recent.json"
_NAMES = f"{HIDDEN}/names"
"""Locked while a file's name is chosen."""


def usual_folder() -> Path:
    from platformdirs import user_data_path

    return user_data_path("sheetgen", appauthor=False)


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.disk = Disk(self.folder)
        self._being_packed: set[str] = set()

    # Looking

    def find(self, key: str) -> Item | None:
        if not (_KEY.fullmatch(key) and (stamp := self.disk.stamp(record_of(key)))):
            return None
        with suppress(ValidationError, SheetgenError):
            return Item.model_validate_json(_record(self.disk, key, stamp))
        return None

    def item(self, key: str) -> Item:
        if (item := self.find(key)) is None or item.is_deleted:
            raise SheetgenError(error("item-gone", "that has been deleted"))
        return item

    def items(self, *kinds: Kind, deleted: bool = False) -> list[Item]:
        """The last to be changed comes first."""
        found = (item for item in self._all() if item.kind in kinds and item.is_deleted == deleted)
        return sorted(found, key=self.changed_at, reverse=True)

    def changed_at(self, item: Item) -> float:
        return max(map(self.disk.changed_at, [item.record, *item.named_files]))

    def version(self, item: Item) -> str:
        """Changes when any of its files does."""
        return digest(snapshot(self.disk, item))

    def undo_and_redo(self, item: Item) -> tuple[str | None, str | None]:
        return History(self.disk, item.key).labels(snapshot(self.disk, item))

    def attached(self, item: Item, purpose: str) -> list[File]:
        return [(each.name, self.disk.read(each.path)) for each in item.attachments.get(purpose, ())]

    def files_owned(self) -> set[str]:
        return {name.casefold() for item in self._all() for name in item.files}

    # Changing

    def add(self, kind: Kind, title: str, *, stem: str = "", suffix: str = ".yaml", **more: Any) -> Item:
        """A new item, whose file is still to be written. Without a `stem`, that is called after its title and key."""
        title = "".join(letter for letter in title if letter.isprintable())[:LONGEST_TITLE]
        with self.disk.locked(_NAMES):
            item = Item(**{"key": self._new_key(), "kind": kind, "title": title, **more})
            if suffix and not item.file:
                item.file = self._free_name(stem or f"{title[:40]} {item.key}", suffix)
            self._save(item)
        return item

    @contextmanager
    def creating(self, kind: Kind, title: str, **more: Any) -> Iterator[Item]:
        """What happens inside is how the item starts. If that fails, there is no item."""
        item = self.add(kind, title, **more)
        try:
            yield item
        except BaseException:
            self.discard(item.key)
            raise
        self.start_here(item.key)

    def start_here(self, key: str) -> None:
        """What has been done to it so far can no longer be undone."""
        with self._locked(key) as history:
            history.start_here()

    @contextmanager
    def changing(self, key: str, label: str, field: str = "") -> Iterator[Item]:
        """One step to undo: whatever is done inside to the item and its files. If that fails, all is put back.

        Steps in quick succession that name the same `field` become one.
        """
        with self._locked(key) as history:
            item = self.item(key)
            before = snapshot(self.disk, item)
            try:
                yield item
                self._save(item)
                for name in before.keys() - set(item.files):
                    self.disk.remove(name)
            except BaseException:
                still_there = {name: self.disk.digest(name) for name in before if self.disk.has(name)}
                history.restore(before, still_there | snapshot(self.disk, item))
                raise
            history.add(label, snapshot(self.disk, item), field)

    @contextmanager
    def packing(self, key: str) -> Iterator[None]:
        """Refuses other changes for as long as a pack takes, rather than keeping them waiting."""
        with self._locked(key):
            self._being_packed.add(key)
        try:
            yield
        finally:
            with self.disk.locked(record_of(key)):
                self._being_packed.discard(key)
                History(self.disk, key).add("making the pack", snapshot(self.disk, self.item(key)))

    def attach(self, item: Item, purpose: str, files: Sequence[File]) -> None:
        """Inside `changing`. They take the place of any earlier ones for that purpose."""
        stems = safe_names(PurePath(name).stem for name, _ in files)
        suffixes = (re.sub(r"[^.a-z0-9]", "", PurePath(name).suffix.lower())[:9] for name, _ in files)
        paths = [f"uploads/{item.key}-{purpose}/{stem}{suffix}" for stem, suffix in zip(stems, suffixes, strict=True)]
        item.attachments[purpose] = [Attachment(name=name, path=at) for (name, _), at in zip(files, paths, strict=True)]
        if not files:
            del item.attachments[purpose]
        self.disk.write({path: content for path, (_, content) in zip(paths, files, strict=True)})

    def undo(self, key: str) -> None:
        with self._locked(key) as history, self._commands_held_off(key):
            history.undo()

    def redo(self, key: str) -> None:
        with self._locked(key) as history, self._commands_held_off(key):
            history.redo()

    def retitle(self, item: Item, title: str) -> None:
        """Inside `changing`. Its files follow, unless another file names them."""
        title = " ".join(to_text(title).split())
        if not 0 < len(title) <= LONGEST_TITLE:
            raise SheetgenError(error("bad-title", "a name must have from 1 to {most} letters", most=LONGEST_TITLE))
        is_renamed, item.title = title != item.title, title
        if is_renamed and item.file and safe_names([title]) != [PurePath(item.file).stem] and not self._users(item):
            with self.disk.locked(_NAMES), self.disk.locked(item.characters_file):
                old = item.named_files
                item.file = self._free_name(title, PurePath(item.file).suffix)
                self._save(item)
                moves = zip(old, item.named_files, strict=True)
                self.disk.write({new: self.disk.read(name) for name, new in moves if self.disk.has(name)})

    def delete(self, key: str) -> None:
        """`undo` brings it back, for some days."""
        with self.changing(key, "deleting") as item:
            if users := self._users(item):
                message, hint = "{title} is used by {users:and}", "Take it out there first."
                raise SheetgenError(error("still-used", message, title=item.title, users=users, hint=hint))
            item.is_deleted = True

    def discard(self, key: str) -> None:
        """For good."""
        if item := self.find(key):
            for name in item.files:
                self.disk.remove(name)
            self.disk.remove_folder(f"{HIDDEN}/{key}")

    def open(self) -> None:
        """Raises SheetgenError unless the folder can be written to. Drops what was deleted long ago."""
        with self.disk.locked(_NAMES):
            pass
        for item in self._all():
            if item.is_deleted and time.time() - self.disk.changed_at(item.record) > DAYS_TO_RESTORE * 24 * 3600:
                self.discard(item.key)

    # What was used last

    def recent(self) -> dict[str, str]:
        with suppress(ValueError, TypeError):
            return dict(json.loads(self.disk.read(_RECENT)))
        return {}

    def remember(self, values: dict[str, str]) -> None:
        if not values.items() <= (recent := self.recent()).items():
            self.disk.write({_RECENT: json.dumps(recent | values).encode()})

    def _all(self) -> list[Item]:
        return [item for key in self.disk.names_in(HIDDEN) if (item := self.find(key))]

    @contextmanager
    def _locked(self, key: str) -> Iterator[History]:
        if self.find(key) is None:
            raise SheetgenError(error("item-gone", "that has been deleted"))
        with self.disk.locked(record_of(key)):
            if key in self._being_packed:
                message, hint = "this cannot change while its pack is being made", "Wait for it, or stop it."
                raise SheetgenError(error("being-packed", message, hint=hint))
            history = History(self.disk, key)
            if item := self.find(key):
                history.add(OUTSIDE, snapshot(self.disk, item))
            yield history

    def _commands_held_off(self, key: str) -> AbstractContextManager[None]:
        item = self.find(key)
        return self.disk.locked(item.characters_file) if item and item.file else nullcontext()

    def _save(self, item: Item) -> None:
        content = item.model_dump_json(indent=1).encode()
        if content != self.disk.read(item.record):
            self.disk.write({item.record: content})

    def _new_key(self) -> str:
        keys = ("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in count())
        return next(key for key in keys if not self.disk.has(f"{HIDDEN}/{key}"))

    def _free_name(self, title: str, suffix: str) -> str:
        """A deleted item keeps its name, so that it can come back."""
        names = [*self.disk.names_in(), *(item.file for item in self._all())]
        taken, [stem] = {name.casefold().partition(".")[0] for name in names}, safe_names([title])
        stems = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(each for each in stems if each not in taken) + suffix

    def _users(self, item: Item) -> list[str]:
        """The titles of the items whose files give the path of this one's."""
        naming = re.compile(rb"(?:: |- |\[|, )[\"']?(?:\./)?%s[\"']?\s*(?:[,\]}\n]|\Z)" % re.escape(item.file.encode()))
        others = (each for each in self.items("event", "party", "character") if item.file and each.key != item.key)
        return [each.title for each in others if naming.search(self.disk.read(each.file))]


@lru_cache(maxsize=4096)
def _record(disk: Disk, key: str, stamp: tuple[int, ...]) -> bytes:
    """Each page looks at every item, and a folder may have hundreds."""
    return disk.read(record_of(key))
