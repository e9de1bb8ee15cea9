"""The command that prints everything for an event."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import harmless, progress_bar, say, show_notes
from sheetgen.cli.output import default_name, target_file
from sheetgen.cli.parsing import Command

if TYPE_CHECKING:
    from sheetgen.api.events import RollCall

_MOST_NAMED = 40


def _columns(_: click.Context, __: click.Parameter, given: Sequence[str]) -> dict[str, str]:
    pairs = [each.rpartition("=") for each in given]
    if not all(heading.strip() for heading, _, _ in pairs):
        raise click.BadParameter('give a heading and what it means, such as "Child’s name=player"')
    return {heading.strip(): key.strip() for heading, _, key in pairs}


@click.command(cls=Command)
@click.argument("event", type=options.PATH)
@click.option("--only", metavar="NAME", multiple=True, help="Print just this player or table (table:NAME); repeatable.")
@click.option("--changed", is_flag=True, help="Print just what differs from the last pack.")
@click.option("--reroll", metavar="NAME", multiple=True, help="Roll this player a new character; repeatable.")
@click.option("--lean", is_flag=True, help="The least paper that still runs the game.")
@click.option("--duplex", type=options.choice("long-edge", "short-edge", "none"), help="Print on both sides.")
@click.option(
    "--without",
    type=options.choice("cover", "register", "handout", "party", "deck", "sheets", "reference", "tents"),
    multiple=True,
    help="Leave a part out; repeatable.",
)
@click.option("--adventure", is_flag=True, help="Add an adventure, with its foes, for each table.")
@click.option("--log", is_flag=True, help="Add each character's history.")
@click.option("--spares", type=int, metavar="N", help="Ready characters for walk-ins at each table. Default: 0.")
@click.option("--blanks", type=int, metavar="N", help="Empty sheets at each table. Default: 1.")
@click.option("--table-size", type=int, metavar="N", help="Seat players who have no table, at most N to a table.")
@click.option(
    "--column",
    "columns",
    metavar="HEADING=KEY",
    multiple=True,
    callback=_columns,
    help="Say what a column of a sign-up sheet means; repeatable.",
)
@click.option("--seed", metavar="SEED", help="For new characters. Default: the event's own.")
@options.printing
def pack(event: Path, output: Path | None, **flags: Any) -> None:
    """Print everything for an event.

    EVENT is a YAML file (see `sheetgen new event`), or a spreadsheet with Table, Game and Player columns. The
    characters are saved beside it, and the next pack uses them again.
    """
    from sheetgen.api.events import PackRequest, characters_file, pack_event
    from sheetgen.api.printing import Options

    kinds = [kind for kind in ("lean", "changed") if flags[kind]]
    name = default_name(event.stem, *flags["only"], *kinds, "pack", flags=flags, rules=flags["rules"])
    page = Options(**{key.name: flags.pop(key.name) for key in fields(Options) if key.name in flags})
    saved = characters_file(event)
    is_first = not saved.exists()
    with progress_bar("Packing") as progress:
        packed = pack_event(event, target_file(output, name), PackRequest(options=page, **flags), progress)
    _call_roll(packed.roll_call)
    show_notes(packed.notes)
    for path in packed.files:
        click.echo(path)
    if saved in packed.files:
        say(f"New characters are saved in {saved.name}, and the next pack of {event.name} uses them again.")
    if is_first and saved in packed.files and any(other != saved for other in saved.parent.glob("*.characters.yaml")):
        say("To bring back another event's characters instead, copy its file over that one and pack again.")
    say(packed.advice)


def _call_roll(roll_call: RollCall) -> None:
    groups = {
        "Kept": [(each.seat.id, each.character.name) for each in roll_call.players("kept")],
        "Brought": [(each.seat.id, each.character.name) for each in roll_call.players("brought")],
        "New": [(each.seat.id, each.character.name) for each in roll_call.players("new")],
        "Waiting": [(each.profile.player or each.profile.id or "nobody", each.name) for each in roll_call.waiting],
    }
    for heading, people in groups.items():
        named = [f"{player} ({name})" for player, name in people[:_MOST_NAMED]]
        if len(people) > _MOST_NAMED:
            named.append(f"and {len(people) - _MOST_NAMED:,} more")
        if named:
            say(f"{click.style(heading, bold=True)}: {harmless(', '.join(named))}")
