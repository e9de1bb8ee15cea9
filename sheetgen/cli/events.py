"""The commands for a day of play: pack before it, and record after it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import harmless, progress_bar, say
from sheetgen.cli.output import default_name, target_file
from sheetgen.cli.parsing import Command
from sheetgen.core.problems import Problem, SheetgenError


@click.command(cls=Command)
@click.argument("event", type=options.PATH)
@click.option("--only", metavar="NAME", multiple=True, help="Print just this player or table (table:NAME); repeatable.")
@click.option("--reroll", metavar="NAME", multiple=True, help="Deal this player a new character; repeatable.")
@click.option("--duplex", type=options.choice("long-edge", "short-edge", "none"), help="Print on both sides.")
@click.option(
    "--without",
    type=options.choice("cover", "handout", "party", "deck", "sheets", "reference", "tents"),
    multiple=True,
    help="Leave a part out; repeatable.",
)
@click.option("--spares", type=int, metavar="N", help="Ready characters for walk-ins at each table. Default: 0.")
@click.option("--blanks", type=int, metavar="N", help="Empty sheets at each table. Default: 1.")
@click.option("--seed", metavar="SEED", help="For new characters. Default: the event's own.")
@options.printing
def pack(event: Path, output: Path | None, **flags: Any) -> None:
    """Print everything for an event.

    EVENT is a YAML file (see `sheetgen new event`), or a spreadsheet with Table, Game and Player columns. The
    characters are saved beside it, and the next pack uses them again.
    """
    from sheetgen import events
    from sheetgen.documents.options import Options
    from sheetgen.events.saved_characters import kept_beside

    name = default_name(event.stem, *flags["only"], "pack", flags=flags, rules=flags["rules"])
    page = Options(**{key: flags.pop(key) for key in ("paper", "mono", "large_print", "tagged", "templates")})
    saved = kept_beside(event)
    is_first = not saved.exists()
    with progress_bar("Packing") as progress:
        packed = events.pack(event, target_file(output, name), page, progress=progress, **flags)
    for path in packed.files:
        click.echo(path)
    if saved in packed.files:
        say(f"New characters are saved in {saved.name}, and the next pack of {event.name} uses them again.")
    if is_first and saved in packed.files and any(other != saved for other in saved.parent.glob("*.characters.yaml")):
        say("To bring back another event's characters instead, copy its file over that one and pack again.")
    say(packed.advice)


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
    from sheetgen.core.words import listed
    from sheetgen.storage import recording

    try:
        recorded = recording.record(file, name, verb, *arguments, **flags)
    except SheetgenError:
        _refuse_an_event(file)
        raise
    click.echo(harmless(f"{recorded.character.name}: {recorded.change}"))
    if recorded.rolled:
        click.echo(f"Rolled {listed(recorded.rolled)}.")
    if recorded.advice:
        click.echo(harmless(recorded.advice))


def _refuse_an_event(file: Path) -> None:
    from sheetgen.events.saved_characters import kept_beside
    from sheetgen.storage.loading import read_paths

    if (saved := kept_beside(file)).is_file() and not read_paths([file]).characters:
        raise SheetgenError(Problem("is the event", hint=f"Record play in {saved}.", file=str(file)))
