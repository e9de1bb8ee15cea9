"""Laid-out pages in the cache, so that printing them again needs no WeasyPrint.

An entry is a line of JSON and then the streams of a PDF.
"""

import io
import json
from functools import cache
from pathlib import Path

from sheetgen.render import cache_folder
from sheetgen.render.cache_folder import digest, file_digest
from sheetgen.render.layout.job import LaidOut, LayoutJob, Rect
from sheetgen.render.layout.libraries import versions
from sheetgen.render.pdf.objects import PlainPdf

_CODE = ("layout/*.py", "pdf/objects.py", "pdf/vectors.py", "templates/art.py", "style.py")
"""All of our own code that has a part in laying out."""


def key_of(job: LayoutJob) -> str:
    """Changes with anything that decides the pages, and not with where sheetgen is installed."""
    fonts = [font._replace(path=file_digest(Path(font.path))) for font in job.fonts]
    described = vars(job) | {"html": digest(job.html), "causes": None, "fonts": fonts}
    return digest(repr([described, _code_digests(), versions()]))


def load(key: str) -> LaidOut | None:
    if (entry := cache_folder.load(key)) is None:
        return None
    file = io.BytesIO(entry)
    content, slots, complaints, duplex, scale = json.loads(file.readline())
    content["objects"] = {int(number): value for number, value in content["objects"].items()}
    content["streams"] = {int(number): file.read(length) for number, length in content["streams"].items()}
    rects = {int(number): Rect(*edges) for number, edges in slots.items()}
    return LaidOut(PlainPdf(**content), rects, tuple(complaints), duplex, scale)


def store(key: str, laid_out: LaidOut) -> None:
    streams = laid_out.content.streams
    content = laid_out.content._asdict() | {"streams": {number: len(stream) for number, stream in streams.items()}}
    facts = [content, laid_out.slots, laid_out.complaints, laid_out.duplex, laid_out.scale]
    cache_folder.store(key, b"".join([json.dumps(facts, separators=(",", ":")).encode(), b"\n", *streams.values()]))


@cache
def _code_digests() -> list[str]:
    package = Path(__file__).parents[1]
    return [file_digest(file) for pattern in _CODE for file in sorted(package.glob(pattern))]
