"""A checksum inside each file that sheetgen writes, by which it later knows that nobody has changed the file."""

import hashlib
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from sheetgen.core import limits

CHECKSUM_KEY = "checksum"
"""The key of a JSON file, and the column of a CSV file, that holds the checksum. Readers pass over it."""
CHECKSUM_ROOM = 100 + limits.CHARACTERS
"""The most that a checksum adds to a file: a table gains an empty cell in each row."""

_DIGITS = 20
_BLANK = b"sheetgen-" + b"0" * _DIGITS
_CHECKSUM = re.compile(rb"sheetgen-([0-9a-f]{%d})" % _DIGITS)
_TAIL = 200
_ROW = re.compile(rb'((?:[^"\r]++|"[^"]*+")*+)\r\n')
"""As `write_delimited` writes one."""
_PNG_START = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_ZIP_END = b"PK\x05\x06"


def with_checksum(content: bytes, suffix: str) -> bytes:
    """The content with a checksum near its end, or as it is where the format has no room for one."""
    make_room = _ROOM_MAKERS.get(suffix.lower())
    # These may be large, and all that changes is near the end.
    kept = max(0, len(content) - _TAIL) if make_room in (_in_pdf, _in_html) else 0
    if make_room is None or is_untouched(content) or (roomy := make_room(content[kept:])) is None:
        return content
    end = roomy.rindex(_BLANK) + len(_BLANK)
    head, before, after = memoryview(content)[:kept], roomy[: end - _DIGITS], roomy[end:]
    before += _digest(before, after, head)
    if content.startswith(_PNG_START):
        after = zlib.crc32(before[before.rindex(b"tEXt") :]).to_bytes(4) + after[4:]
    return b"".join([head, before, after])


def is_untouched(content: bytes) -> bool:
    return bool(_CHECKSUM.search(content[-_TAIL:])) and is_untouched_in_pieces([content])


def long_html_with_checksum(pieces: Iterable[bytes]) -> Iterator[bytes]:
    """What `with_checksum` gives, a piece at a time."""
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece)
        yield piece
    before, after = _in_html(b"").split(_BLANK[-_DIGITS:])
    digest.update(before + after)
    yield before + digest.hexdigest()[:_DIGITS].encode() + after


def is_untouched_in_pieces(pieces: Iterable[bytes]) -> bool:
    """For a file that may be too long to hold."""
    digest, end, is_png = hashlib.sha256(), b"", False
    for number, piece in enumerate(pieces):
        is_png = is_png or (number == 0 and piece.startswith(_PNG_START))
        end += piece
        digest.update(memoryview(end)[:-_TAIL])
        end = end[-_TAIL:]
    for found in _CHECKSUM.finditer(end):
        whole = digest.copy()
        whole.update(end[: found.start(1)] + end[found.end(1) + (4 if is_png else 0) :])
        if whole.hexdigest()[:_DIGITS].encode() == found[1]:
            return True
    return False


def _digest(before: bytes, after: bytes, head: bytes | memoryview = b"") -> bytes:
    digest = hashlib.sha256(head)
    digest.update(before)
    # A PNG chunk ends in a check of its own, which depends on the checksum.
    digest.update(after[4:] if before.startswith(_PNG_START) else after)
    return digest.hexdigest()[:_DIGITS].encode()


def _in_yaml(content: bytes) -> bytes:
    line_end = b"" if content.endswith(b"\n") else b"\n"
    return content + line_end + b"# Edit freely. This checksum keeps your edits from being replaced: " + _BLANK + b"\n"


def _in_json(content: bytes) -> bytes | None:
    if not content.rstrip().endswith(b"}"):
        return None
    body = content.rstrip()[:-1].rstrip()
    return body + (b"" if body.endswith(b"{") else b",") + b'\n  "%s": "%s"\n}\n' % (CHECKSUM_KEY.encode(), _BLANK)


def _in_table(separator: bytes, content: bytes) -> bytes | None:
    """A last column, so that other programs still find a plain table."""
    rows = _ROW.findall(content)
    if len(rows) < 2 or sum(len(row) + 2 for row in rows) != len(content):
        return None
    cells = [CHECKSUM_KEY.encode(), *[b""] * (len(rows) - 2), _BLANK]
    return b"".join(row + separator + cell + b"\r\n" for row, cell in zip(rows, cells, strict=True))


def _in_zip(content: bytes) -> bytes | None:
    """The archive's comment."""
    return content[:-2] + len(_BLANK).to_bytes(2, "little") + _BLANK if content[-22:-18] == _ZIP_END else None


def _in_pdf(content: bytes) -> bytes | None:
    """A comment after everything that offsets point to."""
    at = content.rfind(b"startxref", -_TAIL // 2)
    return None if at < 0 else content[:at] + b"%" + _BLANK + b"\n" + content[at:]


def _in_html(content: bytes) -> bytes:
    return content + b"\n<!-- " + _BLANK + b" -->\n"


def _in_markdown(content: bytes) -> bytes:
    """The definition of a link that nothing uses, which is not shown."""
    return content + b"\n[//]: # (" + _BLANK + b")\n"


def _in_text(content: bytes) -> bytes:
    return content + b"\n(" + _BLANK + b")\n"


def is_stat_blocks(content: bytes) -> bool:
    """Only they end in a checksum in brackets."""
    return bool(re.search(rb"\(%s\)\s*$" % _CHECKSUM.pattern, content[-_TAIL:]))


def _in_png(content: bytes) -> bytes | None:
    if not (content.startswith(_PNG_START) and content.endswith(_PNG_END)):
        return None
    text = b"Checksum\0" + _BLANK
    return content.removesuffix(_PNG_END) + len(text).to_bytes(4) + b"tEXt" + text + bytes(4) + _PNG_END


_ROOM_MAKERS: dict[str, Callable[[bytes], bytes | None]] = {
    ".yaml": _in_yaml,
    ".yml": _in_yaml,
    ".json": _in_json,
    ".csv": partial(_in_table, b","),
    ".tsv": partial(_in_table, b"\t"),
    ".xlsx": _in_zip,
    ".pdf": _in_pdf,
    ".html": _in_html,
    ".htm": _in_html,
    ".md": _in_markdown,
    ".txt": _in_text,
    ".png": _in_png,
}
