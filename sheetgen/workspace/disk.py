"""Reading and writing the files of one folder, and of no other."""

import os
import shutil
from collections.abc import Mapping
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError, error
from sheetgen.formats.content import confined_to, exists, read_bytes, typed_path
from sheetgen.storage.character_file import locked
from sheetgen.storage.writing import Writing, check_writable, unwritable
from sheetgen.workspace.items import digest

_LARGE = 1_000_000


@dataclass(frozen=True)
class Disk:
    """A name starts from `folder`. One that leads out of it, even through a link, raises SheetgenError."""

    folder: Path

    def path(self, name: str) -> Path:
        with confined_to(self.folder):
            return typed_path(self.folder, name)

    def has(self, name: str) -> bool:
        return exists(self.path(name))

    def read(self, name: str) -> bytes:
        """Empty if there is no such file."""
        return read_bytes(path, limits.PDF_BYTES) if exists(path := self.path(name)) else b""

    def digest(self, name: str) -> str:
        status = self.path(name).stat()
        if status.st_size < _LARGE:
            return digest(self.read(name))
        return _digest_of_large(self, name, status.st_mtime_ns, status.st_size)

    def write(self, files: Mapping[str, bytes]) -> None:
        """All of them or none."""
        contents = {self.path(name): content for name, content in files.items()}
        for path in contents:
            check_writable(path)
        Writing(contents, []).carry_out()

    def remove(self, name: str) -> None:
        """Takes a subfolder with it if that is then empty."""
        path = self.path(name)
        try:
            path.unlink(missing_ok=True)
        except OSError as failure:
            raise SheetgenError(unwritable(path, failure)) from None
        with suppress(OSError):
            if Path(name).parent.name:
                path.parent.rmdir()

    def remove_folder(self, name: str) -> None:
        shutil.rmtree(self.path(name), ignore_errors=True)

    def names_in(self, subfolder: str = "") -> list[str]:
        try:
            return sorted(path.name for path in self.path(subfolder).iterdir() if not path.is_symlink())
        except OSError:
            return []

    def changed_at(self, name: str) -> float:
        try:
            return os.lstat(self.folder / name).st_mtime
        except OSError:
            return 0

    def stamp(self, name: str) -> tuple[int, ...]:
        """Changes whenever the file is replaced. Empty if there is none."""
        try:
            status = os.lstat(self.folder / name)
        except OSError:
            return ()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino

    def locked(self, name: str) -> AbstractContextManager[None]:
        """Holds off other threads, and every other sheetgen."""
        return locked(self.path(name))


def in_the_way(name: str) -> Problem:
    return error("file-in-the-way", "another file is called {name}", name=name, hint="Rename or delete that one first.")


@lru_cache(maxsize=256)
def _digest_of_large(disk: Disk, name: str, changed_at: int, size: int) -> str:
    return digest(disk.read(name))
