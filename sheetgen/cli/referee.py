"""The commands that give a referee something to run: foes and adventure."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from sheetgen.cli import options
from sheetgen.cli.files import load_party
from sheetgen.cli.output import default_name, deliver_printout, rule_files, target_file
from sheetgen.cli.parsing import Command, read_rules

_FOR_JSON_TOO = ("game", "names", "seed", "party", "rules", "language", "as_json")


@click.command(cls=Command)
@click.argument("game")
@click.argument("names", metavar="[NAME]...", nargs=-1)
@options.as_json
@options.printing
def foes(
    game: str, names: Sequence[str], as_json: bool, rules: Sequence[str], output: Path | None, force: bool, **page: Any
) -> None:
    """Print a page of foes, with boxes for their damage."""
    from sheetgen.api import printing, referee

    _refuse_page_options(as_json)
    pages = referee.foes(game, printing.Options(**page), rules=read_rules(game, rules), names=names)
    data = pages.to_dict()
    if as_json:
        click.echo(json.dumps(data, indent=2))
        return
    chosen = [foe["id"] for foe in data["foes"]] if names else []
    name = default_name(data["game"], "foes", *chosen, flags=page, rules=rules)
    deliver_printout(pages, target_file(output, name), force, rule_files(rules))


@click.command(cls=Command)
@click.argument("game")
@click.option("--seed", metavar="S", help="The same seed gives the same adventure. Default: a new one.")
@click.option("--party", metavar="FILE", type=options.PATH, multiple=True, help="Suit it to these characters.")
@options.as_json
@options.printing
def adventure(
    game: str,
    seed: str | None,
    party: Sequence[Path],
    as_json: bool,
    rules: Sequence[str],
    output: Path | None,
    force: bool,
    **page: Any,
) -> None:
    """Print one evening's adventure, with a map for the players."""
    from sheetgen.api import printing, referee

    _refuse_page_options(as_json)
    members, inputs = load_party(party, game, rules)
    pages = referee.adventure(game, printing.Options(**page), rules=read_rules(game, rules), seed=seed, party=members)
    data = pages.to_dict()
    if as_json:
        click.echo(json.dumps(data, indent=2))
        return
    parts = data["game"], "adventure", "seed", data["seed"], "party" if party else None
    deliver_printout(pages, target_file(output, default_name(*parts, flags=page, rules=rules)), force, inputs)


def _refuse_page_options(as_json: bool) -> None:
    context = click.get_current_context()
    for option in context.command.params:
        typed = context.get_parameter_source(str(option.name)) is ParameterSource.COMMANDLINE
        if as_json and typed and option.name not in _FOR_JSON_TOO:
            raise click.UsageError(f"--json cannot be combined with {option.opts[-1]}: it prints no pages")
