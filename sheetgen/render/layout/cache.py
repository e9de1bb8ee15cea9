"""Laid-out pages on disk, so that printing them again needs no WeasyPrint.

An entry is a checksum, a line of JSON and the streams of a PDF. One that cannot be read or written is only a reason
to lay out again.
"""

import hashlib
import io
import json
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from sheetgen.render.layout.job import LaidOut, LayoutJob, Rect
from sheetgen.render.layout.libraries import versions
from sheetgen.render.pdf.objects import PlainPdf

SIZE_LIMIT = 50_000_000

_OURS = re.compile(r"[0-9a-f]{64}\.(layout|[0-9a-f]{12}\.part)")
"""The folder may be one that holds other things."""
_CODE = ("layout/*.py", "pdf/objects.py", "pdf/vectors.py", "templates/art.py")
"""All of our own code that has a part in laying out."""


def folder() -> Path | None:
    """None when the cache is switched off."""
    if chosen := os.environ.get("SHEETGEN_CACHE", "").strip():
        return None if chosen.lower() == "off" else Path(os.path.expanduser(chosen))  # noqa: PTH111
    import platformdirs

    return platformdirs.user_cache_path("sheetgen", appauthor=False)


def key_of(job: LayoutJob) -> str:
    """Changes with anything that decides the pages, and not with where sheetgen is installed."""
    fonts = [font._replace(path=_file_digest(Path(font.path))) for font in job.fonts]
    described = vars(job) | {
        "html": None,
        "causes": None,
        "fonts": fonts,
        "code": _code_digest(),
        "libraries": versions(),
    }
    return hashlib.sha256(f"{described}\n{job.html}".encode(errors="surrogatepass")).hexdigest()


def load(key: str) -> LaidOut | None:
    if (home := folder()) is None:
        return None
    path = home / f"{key}.layout"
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
    return _decoded(content)


def store(key: str, laid_out: LaidOut) -> None:
    if (home := folder()) is None:
        return
    content, part = _encoded(laid_out), home / f"{key}.{os.urandom(6).hex()}.part"
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
        part.write_bytes(_checksum(key, content) + b"\n" + content)
        part.replace(home / f"{key}.layout")
    except OSError:
        with suppress(OSError):
            part.unlink()
    _trim(home)


def size(home: Path) -> int:
    return sum(status.st_size for _, status in _entries(home))


def _encoded(laid_out: LaidOut) -> bytes:
    content = laid_out.content
    lengths = {number: len(stream) for number, stream in content.streams.items()}
    facts = [
        content._asdict() | {"streams": lengths},
        laid_out.slots,
        laid_out.complaints,
        laid_out.duplex,
        laid_out.scale,
    ]
    return b"".join([json.dumps(facts, separators=(",", ":")).encode(), b"\n", *content.streams.values()])


def _decoded(encoded: bytes) -> LaidOut:
    file = io.BytesIO(encoded)
    content, slots, complaints, duplex, scale = json.loads(file.readline())
    content["objects"] = {int(number): value for number, value in content["objects"].items()}
    content["streams"] = {int(number): file.read(length) for number, length in content["streams"].items()}
    rects = {int(number): Rect(*edges) for number, edges in slots.items()}
    return LaidOut(PlainPdf(**content), rects, tuple(complaints), duplex, scale)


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


@cache
def _file_digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@cache
def _code_digest() -> list[str]:
    package = Path(__file__).parents[1]
    return [_file_digest(file) for pattern in _CODE for file in sorted(package.glob(pattern))]
