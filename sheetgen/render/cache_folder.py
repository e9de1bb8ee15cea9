"""The folder in which pages are kept from one run to the next.

An entry is plain data behind a checksum. One that cannot be read or written is only a reason to make it again.
"""

import hashlib
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

SIZE_LIMIT = 50_000_000

_OURS = re.compile(r"[0-9a-f]{64}\.(pages|[0-9a-f]{12}\.part)")
"""The folder may be one that holds other things."""


def folder() -> Path | None:
    """None when the cache is switched off."""
    if chosen := os.environ.get("SHEETGEN_CACHE", "").strip():
        return None if chosen.lower() == "off" else Path(os.path.expanduser(chosen))  # noqa: PTH111
    import platformdirs

    return platformdirs.user_cache_path("sheetgen", appauthor=False)


def load(key: str) -> bytes | None:
    if (home := folder()) is None:
        return None
    path = home / f"{key}.pages"
    try:
        if not path.is_file() or path.stat().st_size > SIZE_LIMIT:
            return None
        checksum, _, content = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    if checksum != _checksum(key, content):
        return None
    with suppress(OSError):
        os.utime(path)
    return content


def store(key: str, content: bytes) -> None:
    if (home := folder()) is None:
        return
    part = home / f"{key}.{os.urandom(6).hex()}.part"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        part.write_bytes(_checksum(key, content) + b"\n" + content)
        part.replace(home / f"{key}.pages")
    except OSError:
        with suppress(OSError):
            part.unlink()
    _trim(home)


def size(home: Path) -> int:
    return sum(status.st_size for _, status in _entries(home))


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


@cache
def file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _checksum(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).hexdigest().encode()


def _entries(home: Path) -> list[tuple[Path, os.stat_result]]:
    found = []
    with suppress(OSError):
        for path in home.iterdir():
            if _OURS.fullmatch(path.name):
                with suppress(OSError):
                    found.append((path, path.stat()))
    return found


def _trim(home: Path) -> None:
    """Keeps what was used last."""
    total = 0
    for path, status in sorted(_entries(home), key=lambda entry: -entry[1].st_mtime_ns):
        total += status.st_size
        if total > SIZE_LIMIT:
            with suppress(OSError):
                path.unlink()
