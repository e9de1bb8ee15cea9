"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from sheetgen.core.words import fold, match

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)
_OTHER_WORDS = {
    "player": "players",
    "gm": "referee",
    "dm": "referee",
    "cards": "card",
    "tents": "tent",
    "tokens": "token",
}


class _Choice(click.Choice[str]):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        meant = match(value, self.choices) or match(_OTHER_WORDS.get(fold(value), ""), self.choices)
        return super().convert(meant or value, param, ctx)


class _Millimetres(click.types.FloatParamType):
    name = "mm"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            return float(str(value).lower().removesuffix("mm").replace(",", "."))
        except ValueError:
            self.fail("give a number of millimetres, such as 12.7", param, ctx)


MILLIMETRES = _Millimetres()


def choice(*names: str) -> click.Choice[str]:
    return _Choice(names)


def together(*options: Callable[[F], F]) -> Callable[[F], F]:
    def apply(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return apply


rules = click.option(
    "--rules", metavar="NAME|FILE", multiple=True, help="A rule option or house-rules file; repeatable."
)
force = click.option("--force", is_flag=True, help="Replace a file that holds edits, keeping a backup.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")
count = click.option("-n", "--count", type=int, metavar="N", default=1, show_default=True, help="How many.")
input_files = together(
    click.argument("paths", metavar="FILE...", type=PATH, nargs=-1, required=True),
    click.option("--game", metavar="GAME", help="The game, for files that do not say."),
)

paper = click.option("--paper", type=choice("a4", "letter"), help="Default: Letter where that is usual, else A4.")
language = click.option("--language", metavar="CODE", help="Of the pages: en (the default), fr or de.")
page_options = together(
    paper,
    language,
    click.option("--mono", is_flag=True, help="Black and white, with no greys."),
    click.option("--large-print", is_flag=True, help="18 pt type, reflowed."),
    click.option("--tagged", is_flag=True, help="PDF/UA-1, for screen readers."),
    click.option("--margin", type=MILLIMETRES, help="Keep all ink this far from the edge, if your printer needs it."),
    click.option("--templates", metavar="DIR", type=PATH, help="Override templates (unstable)."),
)
"""These arrive as the keyword arguments of `Options`."""

printing = together(
    click.option("-o", "--output", type=PATH, help="A folder, or a file such as NAME.pdf. Default: ./output/."),
    rules,
    page_options,
    force,
)

sheet_options = together(
    click.option(
        "--layout",
        type=choice("sheet", "half", "card", "tent", "token"),
        help="A page each (the default), two or nine to a page, name tents, or round tokens.",
    ),
    click.option("--fillable", is_flag=True, help="Form fields that players can type in."),
    click.option("--split", is_flag=True, help="One file each; -o is then a folder."),
    click.option("--engine", type=choice("auto", "html"), help="html sends every page through WeasyPrint (slow)."),
)
