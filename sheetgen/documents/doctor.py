"""A check of the installation."""

import platform
from collections.abc import Callable, Iterator
from typing import NamedTuple

import yaml

from sheetgen.core.problems import SheetgenError
from sheetgen.core.version import VERSION
from sheetgen.core.words import listed
from sheetgen.documents.options import local_paper
from sheetgen.documents.sheets import sheets
from sheetgen.games import all_games
from sheetgen.generate.rolling import roll
from sheetgen.render.layout import engine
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
    yield Finding("Other scripts", True, _scripts())


def _tried(subject: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding(subject, True, attempt())
    except (SheetgenError, OSError) as error:
        return Finding(subject, False, str(error))


def _make_html() -> str:
    for game in all_games():
        sheets(roll(game.id, seed=1)).html()
    return f"made a sheet as HTML for {listed(game.id for game in all_games())}"


def _make_pdf() -> str:
    from sheetgen.render.pdf.raster import page_pngs

    next(page_pngs(sheets(roll(all_games()[0].id, seed=1)).pdf(), dpi=20))
    return f"made both with WeasyPrint {engine.weasyprint().__version__} and Pango"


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
