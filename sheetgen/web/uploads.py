"""Files that were dropped on the page."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PureWindowsPath

from werkzeug.datastructures import FileStorage

from sheetgen.api.characters import Loaded
from sheetgen.core import limits
from sheetgen.core.problems import Problem, error
from sheetgen.web.memory import Memory


@dataclass(frozen=True)
class Upload:
    """A file's name is only ever shown. `readings` saves reading a large file again at every click."""

    files: Sequence[tuple[str, bytes]]
    problems: Sequence[Problem]
    readings: dict[str, Loaded] = field(default_factory=dict)


_uploads = Memory[Upload](64, 2 * limits.PDF_BYTES, lambda upload: sum(len(content) for _, content in upload.files))


def keep_upload(sent: Sequence[FileStorage]) -> str | None:
    """The key that an address can recall these files by."""
    files, problems = [], []
    for file in (each for each in sent if each.filename):
        name, content = PureWindowsPath(file.filename or "").name, file.read()
        is_pdf = content.startswith(b"%PDF-")
        if len(content) > (limit := limits.PDF_BYTES if is_pdf else limits.DATA_BYTES):
            kind = "a PDF" if is_pdf else "a data file"
            problems.append(
                error("too-large", "is over the limit of {mb} MB for {kind}", mb=limit // 10**6, kind=kind, file=name)
            )
        else:
            files.append((name, content))
    if not (files or problems):
        return None
    key = secrets.token_urlsafe(12)
    _uploads.keep(key, Upload(files, problems))
    return key


def recall_upload(key: str) -> Upload | None:
    return _uploads.recall(key)
