"""Whole PDFs and pieces of packs in the cache, by the request that made them. Finding one runs no template.

Only for a request that names no file of the user's, so that the installation alone decides what it gives.
"""

import json
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sheetgen.documents.options import local_paper
from sheetgen.render import cache_folder
from sheetgen.render.assets import asset_folder
from sheetgen.render.cache_folder import digest, file_digest
from sheetgen.render.layout import cache as page_cache
from sheetgen.render.layout.job import LaidOut
from sheetgen.render.layout.libraries import versions


class Finished(NamedTuple):
    name: str
    advice: str
    pdf: bytes


def load_finished(request: Mapping[str, object]) -> Finished | None:
    if cache_folder.folder() is None or (entry := cache_folder.load(_key_of(request))) is None:
        return None
    line, _, pdf = entry.partition(b"\n")
    name, advice = json.loads(line)
    return Finished(name, advice, pdf)


def store_finished(request: Mapping[str, object], finished: Finished) -> None:
    if cache_folder.folder():
        line = json.dumps([finished.name, finished.advice]).encode()
        cache_folder.store(_key_of(request), line + b"\n" + finished.pdf)


def load_piece(request: Mapping[str, object]) -> LaidOut | None:
    return page_cache.load(_key_of(request)) if cache_folder.folder() else None


def store_piece(request: Mapping[str, object], laid_out: LaidOut) -> None:
    if cache_folder.folder():
        page_cache.store(_key_of(request), laid_out)


def _key_of(request: Mapping[str, object]) -> str:
    return digest(repr([sorted(request.items()), local_paper(), _installation(), versions()]))


@cache
def _installation() -> list[tuple[str, str]]:
    """Every file of sheetgen's code, games, templates and fonts."""
    found = []
    for root in (Path(__file__).parents[1], asset_folder("templates"), asset_folder("fonts")):
        for folder, below, files in os.walk(root):
            below[:] = sorted(set(below) - {"__pycache__", "_assets"})
            inside = folder.removeprefix(str(root))
            found += [(f"{inside}/{name}", file_digest(Path(folder, name))) for name in sorted(files)]
    return found
