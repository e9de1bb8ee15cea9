"""The files in a request."""

import io
from pathlib import PureWindowsPath
from typing import IO, Any

from flask import Request, request

from sheetgen.api.workspace import File
from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError, error

MOST_FILES = 1_000
MOST_BYTES = limits.PDF_BYTES + 1_000_000
"""In one request, with room for the form around the files."""

TOO_MANY = error(
    "too-many-files", "that is over the limit of {most:,} files at once", most=MOST_FILES, hint="Drop fewer at a time."
)
TOO_LARGE = error(
    "upload-too-large",
    "that is over the limit of {pdf} MB for a PDF or for all files together, or {other} MB for any other file",
    pdf=limits.PDF_BYTES // 10**6,
    other=limits.DATA_BYTES // 10**6,
)


class RequestInMemory(Request):
    def _get_file_stream(self, *arguments: Any, **keywords: Any) -> IO[bytes]:
        """Otherwise a large file would pass through the system's temporary folder."""
        return io.BytesIO()


def files_sent(control: str) -> list[File]:
    sent = [each for each in request.files.getlist(control) if each.filename]
    if len(sent) > MOST_FILES:
        raise SheetgenError(TOO_MANY)
    files = [(PureWindowsPath(each.filename or "").name or "file", each.read()) for each in sent]
    for name, content in files:
        if len(content) > (limit := limits.PDF_BYTES if content.startswith(b"%PDF-") else limits.DATA_BYTES):
            raise SheetgenError(error("too-large", "is over the limit of {mb} MB", mb=limit // 10**6, file=name))
    return files
