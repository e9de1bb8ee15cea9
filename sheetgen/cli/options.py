"""Options that several commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(path_type=Path)


def choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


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
count = click.option("-n", "--count", type=int, default=1, show_default=True, help="How many.")
input_files = together(
    click.argument("paths", metavar="FILE...", type=PATH, nargs=-1, required=True),
    click.option("--game", help="The game, for files that do not say."),
)

page_options = together(
    click.option("--paper", type=choice("a4", "letter"), help="Default: Letter where the locale uses it, else A4."),
    click.option("--mono", is_flag=True, help="Black line art only."),
    click.option("--large-print", is_flag=True, help="18 pt type, reflowed."),
    click.option("--tagged", is_flag=True, help="PDF/UA-1, for screen readers."),
    click.option("--templates", metavar="DIR", type=PATH, help="Override templates (unstable)."),
)
"""These arrive as the keyword arguments of `Options`."""

printing = together(
    click.option("-o", "--output", type=PATH, help="Where to write; the suffix picks the format. Default: ./output/."),
    rules,
    page_options,
    force,
)

sheet_options = together(
    click.option("--layout", type=choice("sheet", "half", "card", "tent"), help="The kind of page. Default: sheet."),
    click.option("--fillable", is_flag=True, help="Form fields that players can type in."),
    click.option("--split", is_flag=True, help="One file each; -o is then a folder."),
    click.option("--engine", type=choice("auto", "html"), help="html sends every page through WeasyPrint (slow)."),
)
