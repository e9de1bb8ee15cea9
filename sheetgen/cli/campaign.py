"""The commands that keep a campaign: record and update."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import harmless, progress_bar, say, show_notes
from sheetgen.cli.output import show_backups
from sheetgen.cli.parsing import Command
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.words import counted, listed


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
def record(
    file: Path, name: str, verb: str, arguments: Sequence[str], dice: Sequence[int], note: str | None, **reading: Any
) -> None:
    """Apply what happened in play to a character's file.

    FILE is YAML or JSON; after `sheetgen pack`, it is the one that ends in .characters.yaml. NAME is the character, its
    player, or `all` for everyone in play.

    Every game has the verbs `note TEXT`, `take ITEM`, `drop ITEM` and `retire`, and `sheetgen games GAME` lists its
    own. `undo` takes back the last change.
    """
    from sheetgen.api.characters import Play, record_in_file

    with _pointing_past_an_event(file):
        first = record_in_file(file, name, Play(verb, arguments, dice, note), **reading)
    for recorded in (first, *first.others):
        click.echo(harmless(f"{recorded.character.name}: {recorded.change}"))
        if recorded.rolled:
            click.echo(f"Rolled {listed(recorded.rolled)}.")
        if recorded.advice:
            click.echo(harmless(recorded.advice))
    show_notes(first.notes)


@click.command(cls=Command)
@click.argument("file", type=options.PATH)
@click.argument("returned", metavar="RETURNED...", type=options.PATH, nargs=-1, required=True)
@click.option("--prefer", type=options.choice("file", "returned"), help="Whose value to keep where both changed it.")
@click.option("--game", metavar="GAME", help="The game, for files that do not say.")
@options.rules
def update(file: Path, returned: Sequence[Path], **flags: Any) -> None:
    """Bring players' edits back into a character file.

    FILE is YAML or JSON. RETURNED are filled-in forms, edited copies in any format, or folders of them. What only FILE
    has changed since is kept.
    """
    from sheetgen.api.characters import update_file

    with _pointing_past_an_event(file), progress_bar("Updating"):
        updated = update_file(file, returned, **flags)
    for change in updated.changes:
        click.echo(harmless(change))
    show_notes(updated.notes)
    show_backups(updated.backups)
    if not updated.changes:
        click.echo("Nothing has changed.")
    else:
        typed = f'"{file}"' if " " in str(file) else file
        say(f"{counted(len(updated.changes), 'change')}. To take them back: sheetgen record {typed} all undo")


@contextmanager
def _pointing_past_an_event(file: Path) -> Iterator[None]:
    """People name the event where they mean the file of its characters."""
    try:
        yield
    except SheetgenError:
        from sheetgen.api.characters import read_paths
        from sheetgen.api.events import characters_file

        if (saved := characters_file(file)).is_file() and not read_paths([file]).characters:
            hint = f"Its characters are in {saved}."
            raise SheetgenError(error("record-in-event", "is the event", hint=hint, file=str(file))) from None
        raise
