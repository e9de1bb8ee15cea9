"""Getting a file's bytes within a limit, and its text in whatever encoding it was saved."""

import codecs
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path, PureWindowsPath

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError, error, note
from sheetgen.core.words import closest

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_ENCODINGS = ["cp1251", "cp1253", "cp1255", "cp1256", "koi8_r", "cp932", "gb18030", "big5", "cp949"]
_SAMPLE = 50_000
# In Western text, accented letters stand alone or in pairs, and symbols do not stand inside words.
_NOT_WESTERN = re.compile(r"[À-ÿ]{4}|[À-ÿ]{3}(?![a-z])|[A-Za-zÀ-ÿ][ƒ†‡ˆ‰¢-©¬¯±³¹¼-¾][A-Za-zÀ-ÿ]|[‚ƒ].[‚ƒ]")
_OTHER_SCRIPT = re.compile(r"[^\0-\x7f]{4}|[‚ƒ].[‚ƒ]")
_CENTRAL_LETTERS = re.compile(r"(?<![^\s,;\"])[£¯][a-z]{2}|[a-z][³¹][a-z]|[a-z]¿[a-z]")
_RUSSIAN_WORD = re.compile(rb"[\xa8\xc0-\xdf]?[\xb8\xe0-\xff]*")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
# Western, Central European and Turkish Windows agree on the other letters, so those need no guess.
_NOT_SHARED = re.compile("[ŒœŸ£¥¯³¹¼¾ÀÃÅÆÈÊÌÏÐÑÒÕØÙÛÝÞàãåæèêìïðñòõøùûýþ]")
_MAC_LETTERS = re.compile(r"[a-z][ŽŸŠ‘ˆ‡‰ƒ‹›]|[A-Za-z][ŽŸŠˆ‡‰ƒ][a-z]")
KINDS_READ = "Use YAML, JSON, CSV, TSV, XLSX, ODS or PDF."
_SAVE_AS_UTF8 = "Save it as UTF-8 (in Excel: CSV UTF-8)."

_only_folder: ContextVar[Path | None] = ContextVar("only_folder", default=None)


def raised_at(file: str, line: int | None, problem: Problem) -> SheetgenError:
    return SheetgenError(problem.at(Place(file, line)))


def too_large(file: str, limit: int = limits.DATA_BYTES) -> SheetgenError:
    return SheetgenError(error("too-large", "is over the limit of {mb} MB", mb=limit // 10**6, file=file))


def too_large_unpacked(file: str, limit: int = limits.DATA_BYTES) -> SheetgenError:
    return SheetgenError(error("too-large", "is over the limit of {mb} MB once unpacked", mb=limit // 10**6, file=file))


def too_many_values(file: str) -> SheetgenError:
    hint = f"Split it up: one run takes at most {limits.CHARACTERS:,} characters."
    return SheetgenError(
        error("too-many-values", "has more values than the limit of {most:,}", most=limits.VALUES, hint=hint, file=file)
    )


@contextmanager
def confined_to(folder: Path) -> Iterator[None]:
    """Inside this block, and in this thread alone, no file outside the folder is read or looked for."""
    token = _only_folder.set(Path(os.path.realpath(folder)))
    try:
        yield
    finally:
        _only_folder.reset(token)


def _refuse_if_outside(path: Path, typed: str) -> None:
    """The words of the path are judged first, since on Windows even following a link can reach the network."""
    if (folder := _only_folder.get()) is None:
        return
    is_rooted = bool(PureWindowsPath(typed).anchor) or "\0" in typed
    if is_rooted or not Path(os.path.realpath(path)).is_relative_to(folder):
        message = "{path:quoted} lies outside the folder that may be read"
        raise SheetgenError(error("path-outside-folder", message, path=typed or path.name))


def typed_path(folder: Path, typed: str) -> Path:
    """A path that a file in `folder` gives, which may have been typed on Windows."""
    path = folder / typed.replace("\\", "/")
    _refuse_if_outside(path, typed)
    return path


def exists(path: Path) -> bool:
    """Also true where there is no telling, so that reading says why. `Path.exists` would raise."""
    try:
        return path.exists()
    except OSError:
        return True


def read_bytes(path: Path, limit: int = limits.DATA_BYTES) -> bytes:
    _refuse_if_outside(path, "")
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise SheetgenError(error("not-a-file", "is a folder or a device, not a file", file=str(path)))
        if status.st_size > limit:
            raise too_large(str(path), limit)
        with path.open("rb") as file:
            return file.read(limit)
    except FileNotFoundError:
        near = _meant_by(path)
        hint = near and f"Did you mean {near}?"
        raise SheetgenError(error("no-such-file", "there is no such file", hint=hint, file=str(path))) from None
    except (OSError, ValueError) as failure:
        reason = str(getattr(failure, "strerror", failure)).lower()
        raise SheetgenError(error("unreadable", "cannot be read: {reason}", reason=reason, file=str(path))) from None


def _meant_by(missing: Path) -> str | None:
    """The file of that name in a folder below, such as output, or else one beside it with a like name."""
    beside = sorted(missing.parent.glob("*"))
    below = (str(folder / missing.name) for folder in beside)
    return next(filter(os.path.isfile, below), None) or closest(
        missing.name, {other.name: [other.stem] for other in beside}
    )


def decode(file: str, content: bytes, notes: list[Problem] | None = None) -> str:
    """The text, with plain line ends. Where the encoding had to be guessed, `notes` is told."""
    if len(content) > limits.DATA_BYTES:
        raise too_large(file)
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), None) or _wide_encoding(content)
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as failure:
        if encoding or _is_mostly_utf8(content):
            line = content.count(b"\n", 0, failure.start) + 1
            problem = error("mixed-encodings", "is damaged, or mixes two encodings", hint=_SAVE_AS_UTF8)
            raise raised_at(file, line, problem) from None
        text = _decode_legacy(file, content, [] if notes is None else notes)
    text = text.lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise SheetgenError(error("not-text", "is not a text file", hint=KINDS_READ, file=file))
    return _unfenced(text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"))


def legacy_encoding(content: bytes) -> str | None:
    """The encoding that `decode` has to guess for this content, or None if it is Unicode."""
    if content.startswith(tuple(mark for mark, _ in _MARKS)) or _wide_encoding(content):
        return None
    try:
        content.decode()
    except UnicodeDecodeError:
        return _likeliest_encoding(content[:_SAMPLE], content[:_SAMPLE].decode("cp1252", "replace"))
    return None


def _unfenced(text: str) -> str:
    """Text copied from a chat or a forum comes between two lines of backticks."""
    if text.startswith("```") and "\n" in text:
        return text[text.index("\n") :].rstrip().removesuffix("```")
    return text


def _wide_encoding(content: bytes) -> str | None:
    """UTF-16 without its mark shows by the zeros in every other byte."""
    start = content[:200]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 8 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _is_mostly_utf8(content: bytes) -> bool:
    text = content[:_SAMPLE].decode(errors="replace")
    bad = text.count("\ufffd")
    return len(text) - len(text.encode("ascii", "ignore")) - bad >= max(bad, 1)


def _decode_legacy(file: str, content: bytes, notes: list[Problem]) -> str:
    western = content.decode("cp1252", "replace")
    if "\0" in western:
        return western
    encoding = _likeliest_encoding(content[:_SAMPLE], western[:_SAMPLE])
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError:
        problem = error("unknown-encoding", "is in an encoding that could not be worked out", hint=_SAVE_AS_UTF8)
        raise raised_at(file, None, problem) from None
    if doubtful := (_NOT_SHARED if encoding == "cp1252" else _NOT_ASCII).search(text):
        before = re.split(r"[\s,;\"]", text[max(0, doubtful.start() - 20) : doubtful.start()])[-1]
        after = re.split(r"[\s,;\"]", text[doubtful.start() :][:20])[0]
        notes.append(
            note(
                "guessed-encoding",
                "does not say its encoding, and was read as {encoding}, which gives {word:quoted}",
                encoding=encoding,
                word=before + after,
                hint=f"Is that wrong? {_SAVE_AS_UTF8}",
                file=file,
            )
        )
    return text


def _likeliest_encoding(sample: bytes, western: str) -> str:
    if _CENTRAL_LETTERS.search(western) and not _OTHER_SCRIPT.search(western):
        return "cp1250"
    if not _NOT_WESTERN.search(western):
        return "mac_roman" if _MAC_LETTERS.search(western) or "\ufffd" in western else "cp1252"
    words = re.findall(rb"[\x80-\xff][\x40-\xff]*", sample)[:500]
    # One short name is too little for statistics, but capitals and small letters lie apart in Russian.
    if all(_RUSSIAN_WORD.fullmatch(word) for word in words) and any(word[0] < 0xE0 for word in words):
        return "cp1251"
    from charset_normalizer import from_bytes

    guess = from_bytes(b" ".join(words), cp_isolation=_OTHER_ENCODINGS).best()
    return guess.encoding if guess else "cp1252"
