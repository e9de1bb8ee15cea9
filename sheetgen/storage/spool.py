"""Files that wait to be written, however many they are."""

import os
import weakref
from collections.abc import Iterator, MutableMapping
from pathlib import Path
from tempfile import SpooledTemporaryFile

_IN_MEMORY = 30_000_000


class SpooledFiles(MutableMapping[Path, bytes]):
    """Contents by path. Beyond a few megabytes they wait in a temporary file, which has no name to leave behind."""

    def __init__(self) -> None:
        self._spool = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        self._places: dict[Path, tuple[int, int]] = {}
        weakref.finalize(self, self._spool.close)

    def __setitem__(self, path: Path, content: bytes) -> None:
        self._places[path] = self._spool.seek(0, os.SEEK_END), len(content)
        if len(content) > _IN_MEMORY:
            self._spool.rollover()
        self._spool.write(content)

    def __getitem__(self, path: Path) -> bytes:
        start, length = self._places[path]
        self._spool.seek(start)
        return self._spool.read(length)

    def __delitem__(self, path: Path) -> None:
        del self._places[path]

    def __iter__(self) -> Iterator[Path]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
