"""Writing files whole or not at all, and never over someone's work."""

import itertools
import os
import re
import shutil
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sheetgen.core.problems import Problem, SheetgenError, collecting, error
from sheetgen.formats.checksums import is_untouched_in_pieces, long_html_with_checksum, with_checksum
from sheetgen.storage.spool import Content, LongFile, SpooledFiles, pieces_in, pieces_of

_BACKUP = re.compile(r"\.backup-\d+$")
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_STEM_BYTES = 80
_WRITE_BITS = 0o222


@dataclass(frozen=True)
class Writing:
    """Files to write, in order, and those of them to back up first."""

    contents: Mapping[Path, Content]
    to_back_up: Collection[Path]

    def carry_out(self) -> list[Path]:
        """Returns the backups."""
        return _put_in_place(self.contents, self.to_back_up)


def write_files(outputs: Mapping[Path, Content], *, force: bool = False, inputs: Iterable[Path] = ()) -> list[Path]:
    """Writes every file with its checksum, or none if any may not be written. Returns the backups that `force` made."""
    return plan_writing(outputs, force=force, inputs=inputs).carry_out()


def plan_writing(outputs: Mapping[Path, Content], *, force: bool = False, inputs: Iterable[Path] = ()) -> Writing:
    """Raises if any file may not be written. Touches nothing."""
    protected = {_identity(path) for path in inputs} - {None}
    contents = SpooledFiles()
    edited, problems = [], []
    for path, content in outputs.items():
        contents[path] = (
            with_checksum(content, path.suffix)
            if isinstance(content, bytes)
            else LongFile(long_html_with_checksum(content))
        )
        try:
            if not path.exists():
                continue
            if _identity(path) in protected:
                problems.append(
                    error("output-is-input", "is one of the files being read, so nothing was written", file=str(path))
                )
            elif not path.is_file():
                problems.append(
                    error("output-not-a-file", "is a folder or a device, so nothing was written", file=str(path))
                )
            elif _holds(path, contents[path]):
                del contents[path]
            else:
                with collecting(problems):
                    check_writable(path)
                if not (_holds(path, b"") or _holds(path, content) or is_untouched_in_pieces(pieces_in(path))):
                    edited.append(path)
        except OSError as failure:
            problems.append(unwritable(path, failure))
    if not force:
        message = "was changed, or is not sheetgen's own file, so nothing was written"
        problems += [error("output-was-edited", message, file=str(path)) for path in edited]
    if problems:
        raise SheetgenError(problems)
    return Writing(contents, edited)


def _holds(path: Path, content: Content) -> bool:
    with path.open("rb") as file:
        return path.stat().st_size == len(content) and all(file.read(len(each)) == each for each in pieces_of(content))


def check_writable(path: Path) -> None:
    """Replacing a file needs only the right to write in its folder, and so would get round a read-only mark."""
    with suppress(OSError):
        if not (path.stat().st_mode & _WRITE_BITS and os.access(path, os.W_OK)):
            hint = "Allow writing to it, or use a copy."
            raise SheetgenError(error("read-only", "is read-only, so nothing was written", hint=hint, file=str(path)))


def is_backup(path: Path) -> bool:
    return bool(_BACKUP.search(path.stem))


def safe_names(names: Iterable[str]) -> list[str]:
    """A file stem for each name. No two are alike, even where case is ignored, and none leaves its folder."""
    stems, taken, counts = [], set(), dict[str, int]()
    for name in names:
        stem = base = _stem(name)
        while (key := unicodedata.normalize("NFKD", stem.upper().casefold())) in taken:
            counts[base] = counts.get(base, 1) + 1
            stem = f"{base}-{counts[base]}"
        taken.add(key)
        stems.append(stem)
    return stems


def _stem(name: str) -> str:
    letters = unicodedata.normalize("NFKC", re.sub("['’]", "", name)).lower()
    letters = "".join(map(_for_this_system, letters))
    words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters).split()
    stem = "-".join(words).encode()[:_STEM_BYTES].decode(errors="ignore").rstrip("-") or "unnamed"
    return f"{stem}_" if _DEVICE.fullmatch(stem) else stem


def _for_this_system(letter: str) -> str:
    """Under an older locale such as Latin-1, a file's name cannot have every letter."""
    try:
        os.fsencode(letter)
    except UnicodeError:
        return f"u{ord(letter):x}"
    return letter


def _put_in_place(contents: Mapping[Path, Content], to_back_up: Collection[Path]) -> list[Path]:
    """Everything that needs room on the disk happens before the first file is replaced."""
    drafts: dict[Path, tuple[Path, Path]] = {}
    backups: dict[Path, Path] = {}
    path = Path()
    try:
        for path, content in contents.items():
            target = _followed(path)
            target.parent.mkdir(parents=True, exist_ok=True)
            drafts[path] = target.with_name(f".sheetgen-{os.urandom(6).hex()}.tmp"), target
            _write(drafts[path][0], pieces_of(content), path)
            if path in to_back_up:
                backups[path] = _backup_name(path)
                _write(backups[path], pieces_in(path), path)
        for path, (draft, target) in list(drafts.items()):
            draft.replace(target)
            del drafts[path]
    except OSError as failure:
        raise SheetgenError(unwritable(path, failure)) from None
    except UnicodeError:
        hint = "Choose a name in plain letters, or switch the system to UTF-8."
        message = "cannot be written: this system's encoding lacks the letters of its name"
        raise SheetgenError(error("unwritable-name", message, hint=hint, file=str(path))) from None
    finally:
        # A file that was not replaced needs no backup.
        for left in [*(draft for draft, _ in drafts.values()), *(backups[each] for each in drafts if each in backups)]:
            with suppress(OSError, UnicodeError):
                left.unlink()
    return list(backups.values())


def _followed(path: Path) -> Path:
    """Where a link leads, so that the link itself stays. Raises at links that lead in a circle."""
    if not path.is_symlink():
        return path
    with suppress(FileNotFoundError):
        path.stat()
    return Path(os.path.realpath(path))


def _write(path: Path, pieces: Iterable[bytes], like: Path) -> None:
    with path.open("xb") as file:
        file.writelines(pieces)
        # Waiting for the disk is slow, and only matters where a power cut could cost an older file.
        if like.exists():
            file.flush()
            os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(like, path)


def _backup_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.backup-{number}") for number in itertools.count(1))
    return next(name for name in names if not os.path.lexists(name))


def _identity(path: Path) -> tuple[int, int] | Path | None:
    try:
        status = path.stat()
    except OSError:
        return None
    # Some network drives on Windows number every file 0.
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def unwritable(path: Path, failure: OSError) -> Problem:
    reason, hint = (failure.strerror or str(failure)).lower(), None
    if isinstance(failure, FileExistsError | NotADirectoryError):
        reason = "a file stands where its folder should be"
    elif isinstance(failure, PermissionError):
        hint = "Close it if another program has it open, or choose another folder."
    return error("unwritable", "cannot be written: {reason}", reason=reason, hint=hint, file=str(path))
