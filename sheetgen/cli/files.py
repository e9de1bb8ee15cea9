"""The commands that work on data files: check, export and new."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetgen.cli import options
from sheetgen.cli.console import harmless, say, show_problems, warn
from sheetgen.cli.output import deliver, target_file
from sheetgen.core.problems import UsageError

if TYPE_CHECKING:
    from sheetgen.api.loading import Loaded


def load_or_stop(paths: Sequence[Path], game: str | None, rules: Sequence[str], strict: bool = False) -> Loaded:
    from sheetgen.api.loading import read_paths

    loaded = read_paths(paths, game, rules)
    for problem in loaded.warnings(strict):
        warn(problem)
    return loaded


@click.command()
@options.input_files
@options.rules
@options.as_json
def check(paths: Sequence[Path], game: str | None, rules: Sequence[str], as_json: bool) -> None:
    """Hold characters against the rules of their game."""
    from sheetgen.api import characters
    from sheetgen.core.checking import ledger_of
    from sheetgen.core.words import counted

    report = characters.check(*paths, game=game, rules=rules)
    if as_json:
        click.echo(json.dumps(report.to_dict(), indent=2))
    else:
        for character in report.characters:
            ledger = "; ".join(map(str, ledger_of(character)))
            click.echo(harmless(f"{character.name} ({character.ruleset.title}){ledger and ': '}{ledger}"))
        show_problems(report.problems, err=False)
        faults = sum(problem.severity != "note" for problem in report.problems)
        read = counted(len(report.characters), "character")
        click.echo(f"{read} read, {counted(faults, 'problem') if faults else 'all legal'}.")
    raise click.exceptions.Exit(0 if report.ok else 1)


@click.command()
@options.input_files
@click.option("-o", "--output", type=options.PATH, required=True, help="A .yaml, .json, .csv, .tsv or .xlsx file.")
@options.rules
@options.force
def export(paths: Sequence[Path], game: str | None, output: Path, rules: Sequence[str], force: bool) -> None:
    """Convert character files to another format."""
    from sheetgen.api.saving import DATA_SUFFIXES, serialize

    if output.suffix.lower() not in DATA_SUFFIXES:
        hint = f"End the name in one of {', '.join(DATA_SUFFIXES)}. For pages, use sheetgen print."
        raise UsageError(f"cannot export to {output.name}", hint)
    loaded = load_or_stop(paths, game, rules)
    deliver({output: serialize(loaded.characters, output.suffix.lower(), output.parent)}, force, loaded.files)


@click.command()
@click.argument("kind", metavar="GAME|event|rules")
@click.option("--game", help="With rules: the game that they are for.")
@click.option("-o", "--output", type=options.PATH, help="Where to write. Default: ./output/.")
@options.force
def new(kind: str, game: str | None, output: Path | None, force: bool) -> None:
    """Write a commented starter file to fill in."""
    from sheetgen.api.starters import schema, starter
    from sheetgen.games import find_game

    kind = kind.lower() if kind.lower() in ("event", "rules") else find_game(kind).id
    game = game and find_game(game).id
    if game and kind not in ("event", "rules", game):
        raise UsageError(f"--game {game} does not go with new {kind}", "Leave --game out.")
    name = f"{game}-{kind}" if game and kind == "rules" else kind
    target = target_file(output, f"my-{name}", ".yaml")
    if target.suffix.lower() not in (".yaml", ".yml"):
        hint = "End the name in .yaml. For a spreadsheet to fill in, use `sheetgen roll GAME -o NAME.xlsx`."
        raise UsageError(f"a starter is a YAML file, and cannot be {target.name}", hint)
    beside = target.with_name(f"{name}.schema.json")
    if kind == "event":
        from sheetgen.events.starter import event_schema, event_starter

        text, described = event_starter(beside.name, game), event_schema()
    else:
        text, described = starter(kind, beside.name, game), schema(kind, game)
    deliver({target: text.encode(), beside: json.dumps(described, indent=1).encode()}, force)
    say(f"Open {target} in any text editor.")
