"""A check of the installation."""

import os
import platform
from collections.abc import Callable, Iterator
from typing import NamedTuple

import yaml

from sheetgen.core.problems import SheetgenError
from sheetgen.core.version import VERSION
from sheetgen.core.words import listed
from sheetgen.documents.options import Options, local_paper
from sheetgen.documents.sheets import sheets
from sheetgen.games import all_games
from sheetgen.generate.rolling import roll_characters
from sheetgen.render import cache_folder
from sheetgen.render.layout.libraries import weasyprint
from sheetgen.render.text.fonts import MissingLetter, fallback_for

_SCRIPTS = {
    "Arabic": "م",
    "Chinese": "猫",
    "Devanagari": "क",
    "Hebrew": "ח",
    "Japanese": "た",
    "Korean": "고",
    "Thai": "ม",
}


class Finding(NamedTuple):
    subject: str
    ok: bool
    detail: str


def examine() -> Iterator[Finding]:
    yield Finding("sheetgen", True, f"{VERSION} on Python {platform.python_version()}, {platform.system()}")
    yield Finding("Default paper", True, local_paper().capitalize())
    yield Finding("YAML", True, "fast parser" if yaml.__with_libyaml__ else "slow parser: large files will take longer")
    yield _tried("Games, templates and fonts", _make_html)
    yield _tried("PDF and PNG", _make_pdf)
    yield Finding("Cache", True, _cache())
    yield Finding("Other scripts", True, _scripts())


def _tried(subject: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, attempt())
    except (SheetgenError, OSError) as error:
        return Finding(subject, False, str(error))


def _make_html() -> str:
    for game in all_games():
        sheets(roll_characters(game.id, seed=1).characters, Options()).html()
    return f"made a sheet as HTML for {listed(game.id for game in all_games())}"


def _make_pdf() -> str:
    from sheetgen.render.pdf.raster import page_pngs

    # This engine never takes its page from the cache, so Pango is really tried.
    next(
        page_pngs(
            sheets(roll_characters(all_games()[0].id, seed=1).characters, Options(), engine="html").pdf().pdf, dpi=20
        )
    )
    return f"made both with WeasyPrint {weasyprint().__version__} and Pango"


def _cache() -> str:
    if (folder := cache_folder.folder()) is None:
        return "off, as SHEETGEN_CACHE says"
    nearest = next(place for place in (folder.absolute(), *folder.absolute().parents) if os.path.lexists(place))
    if not (os.access(nearest, os.W_OK | os.X_OK) and nearest.is_dir()):
        return f"{folder} cannot be written, so printing is slower. SHEETGEN_CACHE names another folder"
    used, limit = cache_folder.size(folder) / 10**6, cache_folder.SIZE_LIMIT // 10**6
    return f"{folder} holds {used:.1f} of {limit} MB, and is safe to delete"


def _scripts() -> str:
    missing = []
    for script, letter in _SCRIPTS.items():
        try:
            fallback_for(letter)
        except MissingLetter:
            missing.append(script)
    if not missing:
        return f"this computer has fonts for {listed(_SCRIPTS)}"
    return f"names in {listed(missing, 'or')} would need a font installed, such as Noto"
