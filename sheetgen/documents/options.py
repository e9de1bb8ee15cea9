"""The choices that apply to everything that prints."""

import locale
import os
import re
from dataclasses import dataclass
from pathlib import Path

from sheetgen.core.catalogues import known_language
from sheetgen.core.problems import SheetgenError, UsageError, error
from sheetgen.core.words import match, suggest
from sheetgen.render.pages.card_grid import POKER_CARD
from sheetgen.render.style import PAPERS, Style

LAYOUTS = ["sheet", "half", "card", "tent", "token"]
ENGINES = ["auto", "html"]
READERS = ["players", "referee"]
CARD_SIZES = {"poker": POKER_CARD, "tarot": (70.0, 120.0), "index": (76.0, 127.0)}
BACKS = {
    "none": "Print on one side, at actual size (not “fit to page”), and cut at the crop marks.",
    "long-edge": "Print on both sides, flipping on the long edge, at actual size (not “fit to page”).",
    "short-edge": "Print on both sides, flipping on the short edge, at actual size (not “fit to page”).",
    "fold": "Print on one side at actual size, fold along the dashed line, glue, and cut at the crop marks.",
}

_WIDEST_MARGIN = 25.4
_LETTER_COUNTRIES = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "DO": "Dominican Republic",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}
"""A locale has the code, as in es_CL, or on Windows the name: Spanish_Chile, English_Republic of the Philippines."""
_LETTER_LOCALE = re.compile(rf"[_-]({'|'.join(_LETTER_COUNTRIES)})\b|[_ ]({'|'.join(_LETTER_COUNTRIES.values())})\b")


@dataclass(frozen=True, kw_only=True)
class Options:
    """`paper` is "a4" or "letter", by default the locale's. All ink stays `margin` millimetres from the edge.

    `language` is "en" (the default), "fr" or "de". `templates` is a folder of overrides, and is unstable.
    """

    paper: str | None = None
    mono: bool = False
    large_print: bool = False
    tagged: bool = False
    margin: float | None = None
    language: str | None = None
    templates: str | os.PathLike[str] | None = None


def style_of(options: Options) -> Style:
    folder = None if options.templates is None else Path(options.templates)
    if folder and not folder.is_dir():
        raise SheetgenError(error("no-templates-folder", "is not a folder of templates", file=str(folder)))
    paper = one_of("paper", options.paper or local_paper(), [*PAPERS])
    margin = millimetres("margin", options.margin, _WIDEST_MARGIN)
    return Style(
        paper, options.mono, options.large_print, folder and folder.resolve(), margin, known_language(options.language)
    )


def millimetres(what: str, length: float | None, most: float) -> float:
    if length is None:
        return 0
    if not (isinstance(length, int | float) and 0 <= length <= most):
        raise UsageError(error("length-out-of-range", "the {what} must be from 0 to {most:g} mm", what=what, most=most))
    return length


def local_paper() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    return "letter" if _LETTER_LOCALE.search(named or locale.setlocale(locale.LC_CTYPE)) else "a4"


def one_of(what: str, typed: str, known: list[str]) -> str:
    if found := match(typed, known):
        return found
    raise UsageError(
        error(
            "unknown-choice",
            "there is no {what} called {name:quoted}",
            what=what,
            name=typed,
            hint=suggest(typed, known),
        )
    )


def refuse(clash: object, first: str, second: str, why: str) -> None:
    """A combination that cannot be honoured is refused, never ignored.

    `first` and `second` are options as a program names them ("large_print", "layout=half"), or things ("a deck").
    """
    if clash:
        raise UsageError(
            error(
                "options-clash", "{first} cannot be combined with {second}: {why}", first=first, second=second, why=why
            )
        )
