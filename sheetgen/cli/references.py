"""The commands about a game rather than its characters: games, cards, handout and odds."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import say
from sheetgen.cli.files import load_party
from sheetgen.cli.output import default_name, rule_files
from sheetgen.cli.parsing import Command, games_listed, read_rules
from sheetgen.cli.repeats import deliver_again, deliver_and_keep


@click.command(cls=Command)
@click.argument("game", required=False)
def games(game: str | None) -> None:
    """List the games and what each offers."""
    from sheetgen.api.games import list_games

    page = click.get_current_context().make_formatter()
    shown = list_games(game) if game else list_games()
    for info in shown:
        with page.section(f"{click.style(info.id, bold=True)} ({info.title})"):
            for heading, names in (
                ("Methods (--method)", info.methods),
                ("Rule options (--rules)", info.rule_options),
                ("Decks (cards --deck)", info.decks),
                ("In play (record)", info.verbs),
            ):
                if names:
                    page.write_text(f"{heading}:")
                    with page.indentation():
                        page.write_dl(list(names.items()))
            page.write_text("Choices (--set):")
            with page.indentation():
                page.write_text(", ".join(f"{key}={values}" if values else key for key, values in info.choices.items()))
    click.echo(page.getvalue(), nl=False)
    if game is None:
        say(f"\nThe games are {games_listed()}. `sheetgen games GAME` shows just one.")
        say("For a game of your own, start from `sheetgen new game`.")


def _offset(_: click.Context, __: click.Parameter, text: str | None) -> tuple[float, float]:
    try:
        x, y = map(float, (text or "0,0").lower().replace("mm", "").replace("−", "-").split(","))
    except ValueError:
        raise click.BadParameter("give two numbers of millimetres, such as 1.5,-2") from None
    return x, y


@click.command(cls=Command)
@click.argument("game")
@click.option("--deck", metavar="NAME", help="Default: the game's injuries, or their nearest equivalent.")
@click.option(
    "--from", "from_file", metavar="FILE", type=options.PATH, help="Your own cards: YAML, JSON or a spreadsheet."
)
@click.option(
    "--card-size", type=options.choice("poker", "tarot", "index"), help="For your own cards, foes and blanks."
)
@click.option("--backs", type=options.choice("none", "long-edge", "short-edge", "fold"), help="Default: none.")
@click.option("--offset", metavar="X,Y", callback=_offset, help="Move the backs right and down, in mm.")
@click.option("--bleed", type=options.MILLIMETRES, help="Run the art this far past each cut, with gaps between cards.")
@click.option("--single", is_flag=True, help="One card a page, at its own size, for a print shop.")
@click.option("--calibrate", is_flag=True, help="Print the test page that measures --offset.")
@options.printing
def cards(
    game: str,
    deck: str | None,
    from_file: Path | None,
    card_size: str | None,
    backs: str | None,
    offset: tuple[float, float],
    bleed: float | None,
    single: bool,
    calibrate: bool,
    rules: Sequence[str],
    output: Path | None,
    force: bool,
    **page: Any,
) -> None:
    """Print a deck of cards."""
    if deliver_again(output, force):
        return
    from sheetgen.api import printing
    from sheetgen.api.games import find_game

    printout = printing.cards(
        game,
        printing.Options(**page),
        rules=read_rules(game, rules),
        deck=deck,
        backs=backs,
        offset=offset,
        calibrate=calibrate,
        from_file=from_file,
        card_size=card_size,
        bleed=bleed,
        single=single,
    )
    found = find_game(game)
    what = (
        "test-page" if calibrate else f"cards-{from_file.stem if from_file else deck or next(iter(found.decks), 'own')}"
    )
    cutting = None if backs == "none" else backs, "bleed" if bleed else None, "single" if single else None
    name = default_name(found.id, what, card_size, *cutting, flags=page, rules=rules)
    deliver_and_keep(printout, output, name, force, [*rule_files(rules), *printing.inputs_of(printout)])


@click.command(cls=Command)
@click.argument("game")
@click.option("--for", "reader", type=options.choice("players", "referee"), default="players", show_default=True)
@click.option("--party", metavar="FILE", type=options.PATH, multiple=True, help="Add a table of these characters.")
@click.option("--booklet", is_flag=True, help="Half-size pages, in order for folding.")
@options.printing
def handout(
    game: str,
    reader: str,
    party: Sequence[Path],
    booklet: bool,
    rules: Sequence[str],
    output: Path | None,
    force: bool,
    **page: Any,
) -> None:
    """Print a quick reference, or the referee's handout."""
    if deliver_again(output, force):
        return
    from sheetgen.api import printing
    from sheetgen.api.games import find_game

    found = find_game(game)
    members, inputs = load_party(party, game, rules)
    printout = printing.handout(
        game, printing.Options(**page), rules=read_rules(game, rules), reader=reader, party=members, booklet=booklet
    )
    what = "quick-reference" if reader == "players" else "referee"
    name = default_name(
        found.id, what, "party" if party else None, "booklet" if booklet else None, flags=page, rules=rules
    )
    deliver_and_keep(printout, output, name, force, inputs)


@click.command(cls=Command)
@click.argument("game")
@options.rules
@options.as_json
def odds(game: str, rules: Sequence[str], as_json: bool) -> None:
    """Show a game's exact chances."""
    from sheetgen.api import games as api

    tables = api.odds(game, rules=read_rules(game, rules))
    if as_json:
        click.echo(
            json.dumps({"game": api.find_game(game).id, "tables": [table.to_dict() for table in tables]}, indent=2)
        )
        return

    from rich import box
    from rich.console import Console
    from rich.table import Table

    from sheetgen.core.odds import percent

    console = Console(markup=False, highlight=False, emoji=False)
    for table in tables:
        shown = Table(table.row_heading, box=box.SIMPLE_HEAD, collapse_padding=True)
        for column in table.columns:
            shown.add_column(column, justify="right", overflow="fold")
        widest = max(len(str(chance)) for chances in table.rows.values() for chance in chances)
        with_fractions = (widest + 7) * len(table.columns) + 14 <= console.width
        for label, chances in table.rows.items():
            cells = (f"{chance} {percent(chance):>4}" if with_fractions else percent(chance) for chance in chances)
            shown.add_row(label, *cells)
        console.print(table.title, style="bold")
        if table.note:
            console.print(table.note)
        console.print(shown)
