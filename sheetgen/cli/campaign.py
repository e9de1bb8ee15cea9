"""The commands that keep a campaign: record."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import harmless
from sheetgen.cli.parsing import Command
from sheetgen.core.problems import SheetgenError, error


def _dice(_: click.Context, __: click.Parameter, given: Sequence[str]) -> list[int]:
    faces = " ".join(given).replace(",", " ").split()
    if not all(re.fullmatch(r"[0-9]{1,3}", face) for face in faces):
        raise click.BadParameter("give what each die shows, in the order they were rolled, such as 4,2")
    return [int(face) for face in faces]


def _without_options(context: click.Context, _: click.Parameter, value: Any) -> Any:
    """Unknown options are let through so that -2 can be an argument, and are refused here."""
    for word in [value] if isinstance(value, str) else value:
        if re.match(r"--|-[^\d]", word):
            raise click.NoSuchOption(word, ctx=context)
    return value


@click.command(cls=Command, context_settings={"ignore_unknown_options": True})
@click.argument("file", type=options.PATH)
@click.argument("name", callback=_without_options)
@click.argument("verb", callback=_without_options)
@click.argument("arguments", metavar="[ARG]...", nargs=-1, callback=_without_options)
@click.option("--dice", metavar="4,2", multiple=True, callback=_dice, help="Dice rolled at the table. Default: roll.")
@click.option("--note", metavar="TEXT", help="Add this to the line in the character's log.")
@click.option("--game", metavar="GAME", help="The game, for files that do not say.")
@options.rules
def record(file: Path, name: str, verb: str, arguments: Sequence[str], **flags: Any) -> None:
    """Apply what happened in play to a character's file.

    FILE is YAML or JSON; after `sheetgen pack`, it is the one that ends in .characters.yaml. NAME is the character or
    its player. `sheetgen games GAME` lists the verbs, and `undo` takes back the last change.
    """
    from sheetgen.api import characters
    from sheetgen.core.words import listed

    try:
        recorded = characters.record(file, name, verb, *arguments, **flags)
    except SheetgenError:
        _refuse_an_event(file)
        raise
    click.echo(harmless(f"{recorded.character.name}: {recorded.change}"))
    if recorded.rolled:
        click.echo(f"Rolled {listed(recorded.rolled)}.")
    if recorded.advice:
        click.echo(harmless(recorded.advice))


def _refuse_an_event(file: Path) -> None:
    from sheetgen.api.characters import read_paths
    from sheetgen.api.events import characters_file

    if (saved := characters_file(file)).is_file() and not read_paths([file]).characters:
        raise SheetgenError(error("record-in-event", "is the event", hint=f"Record play in {saved}.", file=str(file)))
