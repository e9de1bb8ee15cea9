"""The commands that work on data files: check, export and new."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetgen.cli import options
from sheetgen.cli.console import harmless, progress_bar, say, show_problems, warn
from sheetgen.cli.output import deliver, deliver_characters, target_file
from sheetgen.cli.parsing import Command, is_game
from sheetgen.core.problems import UsageError
from sheetgen.core.words import counted, match, quoted, suggest

if TYPE_CHECKING:
    from sheetgen.api.loading import Loaded

_OTHER_STARTERS = {"event": ("sign-up",), "rules": ("house rules",)}


def load_or_stop(paths: Sequence[Path], game: str | None, rules: Sequence[str], strict: bool = False) -> Loaded:
    from sheetgen.api.loading import read_paths

    with progress_bar("Reading"):
        loaded = read_paths(paths, game, rules)
    for problem in loaded.warnings(strict):
        warn(problem)
    return loaded


@click.command(cls=Command)
@options.input_files
@options.rules
@options.as_json
def check(paths: Sequence[Path], game: str | None, rules: Sequence[str], as_json: bool) -> None:
    """Hold characters against the rules of their game."""
    from sheetgen.api import characters
    from sheetgen.core.checking import ledger_of

    with progress_bar("Reading"):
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


@click.command(cls=Command)
@options.input_files
@click.option("-o", "--output", type=options.PATH, required=True, help="A .yaml, .json, .csv, .tsv or .xlsx file.")
@options.rules
@options.force
def export(paths: Sequence[Path], game: str | None, output: Path, rules: Sequence[str], force: bool) -> None:
    """Convert character files to another format."""
    from sheetgen.api.saving import DATA_SUFFIXES

    if output.suffix.lower() not in DATA_SUFFIXES:
        hint = f"End the name in one of {', '.join(DATA_SUFFIXES)}. For pages, use sheetgen print."
        raise UsageError(f"cannot export to {output.name}", hint)
    loaded = load_or_stop(paths, game, rules)
    deliver_characters(loaded.characters, output, force, loaded.files)


@click.command(cls=Command)
@click.argument("kind", metavar="GAME|event|rules")
@click.option("--game", metavar="GAME", help="With rules or event: the game that it is for.")
@click.option("-o", "--output", type=options.PATH, help="A folder, or a .yaml, .xlsx or .csv file. Default: ./output/.")
@options.force
def new(kind: str, game: str | None, output: Path | None, force: bool) -> None:
    """Write a starter file to fill in.

    GAME is for your own characters, event for tables and players, and rules for house rules. The first two can be
    spreadsheets: add -o NAME.xlsx.
    """
    from sheetgen.games import find_game

    kind = _kind_of_starter(kind)
    game = game and find_game(game).id
    if game and kind not in (*_OTHER_STARTERS, game):
        raise UsageError(f"--game {game} does not go with new {kind}", "Leave --game out.")
    name = f"{game}-{kind}" if game and kind == "rules" else kind
    target = target_file(output, f"my-{name}", ".yaml")
    suffix = target.suffix.lower()
    if suffix in (".yaml", ".yml"):
        files, editor = _yaml_starter(kind, game, target, target.with_name(f"{name}.schema.json")), "any text editor"
    elif suffix in (".xlsx", ".csv") and kind != "rules":
        files, editor = {target: _spreadsheet_starter(kind, game, suffix)}, "a spreadsheet program"
    else:
        suffixes = ".yaml" if kind == "rules" else ".yaml, .xlsx or .csv"
        raise UsageError(f"this starter cannot be {target.name}", f"End the name in {suffixes}.")
    deliver(files, force)
    use = {"event": "pack", "rules": f"roll {game or 'GAME'} --rules"}.get(kind, "print")
    typed = f'"{target}"' if " " in str(target) else target
    say(f"Fill in {target.name} with {editor}, then run `sheetgen {use} {typed}`.")
    if kind == "rules" and not game:
        say("With no --game, these are the rules of the first game in `sheetgen games`.")


def _kind_of_starter(typed: str) -> str:
    from sheetgen.games import all_games, find_game

    if kind := match(typed, _OTHER_STARTERS):
        return kind
    if is_game(typed):
        return find_game(typed).id
    kinds = [*(game.id for game in all_games()), *_OTHER_STARTERS]
    raise UsageError(f"there is no starter called {quoted(typed)}", suggest(typed, kinds))


def _yaml_starter(kind: str, game: str | None, target: Path, beside: Path) -> dict[Path, bytes]:
    """The starter, and beside it the schema that an editor checks it by."""
    from sheetgen.api.starters import schema, starter
    from sheetgen.events.starter import event_schema, event_starter

    if kind == "event":
        text, described = event_starter(beside.name, game), event_schema()
    else:
        text, described = starter(kind, beside.name, game), schema(kind, game)
    return {target: text.encode(), beside: json.dumps(described, indent=1).encode()}


def _spreadsheet_starter(kind: str, game: str | None, suffix: str) -> bytes:
    from sheetgen.api.starters import roster_starter
    from sheetgen.events.starter import signup_starter

    return signup_starter(suffix, game) if kind == "event" else roster_starter(kind, suffix)
