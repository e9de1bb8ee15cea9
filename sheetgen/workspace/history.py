"""Undo and redo. After each change, a copy of every file that it touched is kept."""

import time
from contextlib import suppress

from pydantic import BaseModel, ValidationError

from sheetgen.core.problems import SheetgenError, error
from sheetgen.workspace.disk import Disk, in_the_way
from sheetgen.workspace.items import HIDDEN, Item, digest

MOST_STEPS = 200
OUTSIDE = "changes to its file"
"""The label of whatever a command or an editor did to the files meanwhile."""

_PAUSE_IN_TYPING = 5
"""Seconds. Typing in one field is one step, unless it stops for this long."""

Snapshot = dict[str, str]
"""The digest of each file, by its name."""


class Step(BaseModel):
    label: str
    files: Snapshot
    """As they were after it."""
    field: str = ""
    time: float = 0


class _Steps(BaseModel):
    done: list[Step] = []
    undone: list[Step] = []


def snapshot(disk: Disk, item: Item) -> Snapshot:
    return {name: disk.digest(name) for name in item.files if disk.has(name)}


class History:
    """The steps of one item. Change it only while holding that item's lock."""

    def __init__(self, disk: Disk, key: str) -> None:
        self._disk, self._folder = disk, f"{HIDDEN}/{key}"
        self._steps = _Steps()
        with suppress(ValidationError):
            self._steps = _Steps.model_validate_json(disk.read(f"{self._folder}/history.json"))

    def labels(self, now: Snapshot) -> tuple[str | None, str | None]:
        """What undo would take back, and what redo would bring back."""
        done, undone = self._steps.done, self._steps.undone
        if done and done[-1].files != now:
            return OUTSIDE, None
        return done[-1].label if done[1:] else None, undone[-1].label if undone else None

    def add(self, label: str, now: Snapshot, field: str = "") -> None:
        """Does nothing if nothing changed."""
        done = self._steps.done
        if done and done[-1].files == now:
            return
        if field and done[1:] and done[-1].field == field and time.time() - done[-1].time < _PAUSE_IN_TYPING:
            done.pop()
        new = {self._copy(mark): name for name, mark in now.items() if not self._disk.has(self._copy(mark))}
        self._disk.write({copy: self._disk.read(name) for copy, name in new.items()})
        step = Step(label=label, files=now, field=field, time=time.time())
        self._save(_Steps(done=[*done[-MOST_STEPS:], step]))

    def start_here(self) -> None:
        self._save(_Steps(done=self._steps.done[-1:]))

    def undo(self) -> None:
        done, undone = self._steps.done, self._steps.undone
        if done[1:]:
            self.restore(done[-2].files, done[-1].files)
            earlier = done[-2].model_copy(update={"field": ""})
            self._save(_Steps(done=[*done[:-2], earlier], undone=[*undone, done[-1]]))

    def redo(self) -> None:
        done, undone = self._steps.done, self._steps.undone
        if undone:
            self.restore(undone[-1].files, done[-1].files)
            self._save(_Steps(done=[*done, undone[-1]], undone=undone[:-1]))

    def restore(self, wanted: Snapshot, now: Snapshot) -> None:
        contents = {name: self._disk.read(self._copy(mark)) for name, mark in wanted.items() if now.get(name) != mark}
        for name, content in contents.items():
            if digest(content) != wanted[name]:
                raise SheetgenError(error("copy-lost", "the earlier copy of {name} is gone", name=name))
            if name not in now and self._disk.has(name) and self._disk.read(name) != content:
                raise SheetgenError(in_the_way(name))
        self._disk.write(contents)
        for name in now.keys() - wanted.keys():
            self._disk.remove(name)

    def _copy(self, mark: str) -> str:
        return f"{self._folder}/copies/{mark}"

    def _save(self, steps: _Steps) -> None:
        self._steps = steps
        self._disk.write({f"{self._folder}/history.json": steps.model_dump_json(exclude_defaults=True).encode()})
        needed = {mark for step in (*steps.done, *steps.undone) for mark in step.files.values()}
        for mark in set(self._disk.names_in(f"{self._folder}/copies")) - needed:
            self._disk.remove(self._copy(mark))
