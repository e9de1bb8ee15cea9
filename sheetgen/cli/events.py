"""The command that prints everything for an event."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import progress_bar, say, show_notes
from sheetgen.cli.output import default_name, target_file
from sheetgen.cli.parsing import Command


@click.command(cls=Command)
@click.argument("event", type=options.PATH)
@click.option("--only", metavar="NAME", multiple=True, help="Print just this player or table (table:NAME); repeatable.")
@click.option("--reroll", metavar="NAME", multiple=True, help="Roll this player a new character; repeatable.")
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
    from sheetgen.api.events import characters_file, pack_event
    from sheetgen.api.printing import Options

    name = default_name(event.stem, *flags["only"], "pack", flags=flags, rules=flags["rules"])
    page = Options(**{key: flags.pop(key) for key in ("paper", "mono", "large_print", "tagged", "templates")})
    saved = characters_file(event)
    is_first = not saved.exists()
    with progress_bar("Packing") as progress:
        packed = pack_event(event, target_file(output, name), page, progress=progress, **flags)
    show_notes(packed.notes)
    for path in packed.files:
        click.echo(path)
    if saved in packed.files:
        say(f"New characters are saved in {saved.name}, and the next pack of {event.name} uses them again.")
    if is_first and saved in packed.files and any(other != saved for other in saved.parent.glob("*.characters.yaml")):
        say("To bring back another event's characters instead, copy its file over that one and pack again.")
    say(packed.advice)
