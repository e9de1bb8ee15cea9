"""Files that wait to be written, however many they are."""

import os
import weakref
from collections.abc import Iterable, Iterator, MutableMapping
from itertools import chain
from pathlib import Path
from tempfile import SpooledTemporaryFile, TemporaryFile

_IN_MEMORY = 30_000_000
_PIECE = 5_000_000


class LongFile:
    """Content that is never in memory whole, as thousands of sheets in HTML must not be. Looping gives its pieces."""

    def __init__(self, pieces: Iterable[bytes]) -> None:
        self._file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self._length = sum(map(self._file.write, pieces))

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[bytes]:
        for start in range(0, self._length, _PIECE):
            self._file.seek(start)
            yield self._file.read(_PIECE)


Content = bytes | LongFile


def gathered(pieces: Iterator[bytes]) -> Content:
    start = bytearray()
    for piece in pieces:
        start += piece
        if len(start) > _IN_MEMORY:
            return LongFile(chain([bytes(start)], pieces))
    return bytes(start)


def pieces_of(content: Content) -> Iterable[bytes]:
    return [content] if isinstance(content, bytes) else content


def pieces_in(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(lambda: file.read(_PIECE), b"")


class SpooledFiles(MutableMapping[Path, Content]):
    """Contents by path. Beyond a few megabytes they wait in a temporary file, which has no name to leave behind."""

    def __init__(self) -> None:
        self._spool = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        self._places: dict[Path, tuple[int, int] | LongFile] = {}
        weakref.finalize(self, self._spool.close)

    def __setitem__(self, path: Path, content: Content) -> None:
        if isinstance(content, LongFile):
            self._places[path] = content
            return
        self._places[path] = self._spool.seek(0, os.SEEK_END), len(content)
        if len(content) > _IN_MEMORY:
            self._spool.rollover()
        self._spool.write(content)

    def __getitem__(self, path: Path) -> Content:
        if isinstance(place := self._places[path], LongFile):
            return place
        start, length = place
        self._spool.seek(start)
        return self._spool.read(length)

    def __delitem__(self, path: Path) -> None:
        del self._places[path]

    def __iter__(self) -> Iterator[Path]:
        return iter(self._places)

    def __len__(self) -> int:
        return len(self._places)
