"""The command that writes a file to start from: new."""

from __future__ import annotations

import json
from pathlib import Path

import click

from sheetgen.cli import options
from sheetgen.cli.console import say
from sheetgen.cli.output import deliver, target_file
from sheetgen.cli.parsing import Command, is_game
from sheetgen.core.problems import UsageError, error
from sheetgen.core.words import match, suggest

_OTHER_STARTERS = {"event": ("sign-up",), "rules": ("house rules",)}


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
    from sheetgen.api.games import all_games, find_game

    kind = _kind_of_starter(kind)
    game = game and find_game(game).id
    if game and kind not in (*_OTHER_STARTERS, game):
        message = "--game {game} does not go with new {kind}"
        raise UsageError(error("starter-of-other-game", message, game=game, kind=kind, hint="Leave --game out."))
    name = f"{game}-{kind}" if game and kind == "rules" else kind
    target = target_file(output, f"my-{name}", ".yaml")
    suffix = target.suffix.lower()
    if suffix in (".yaml", ".yml"):
        files, editor = _yaml_starter(kind, game, target, target.with_name(f"{name}.schema.json")), "any text editor"
    elif suffix in (".xlsx", ".csv") and kind != "rules":
        files, editor = {target: _spreadsheet_starter(kind, game, suffix)}, "a spreadsheet program"
    else:
        suffixes = ".yaml" if kind == "rules" else ".yaml, .xlsx or .csv"
        hint = f"End the name in {suffixes}."
        raise UsageError(error("starter-suffix", "this starter cannot be {name}", name=target.name, hint=hint))
    deliver(files, force)
    use = {"event": "pack", "rules": f"roll {game or 'GAME'} --rules"}.get(kind, "print")
    typed = f'"{target}"' if " " in str(target) else target
    say(f"Fill in {target.name} with {editor}, then run `sheetgen {use} {typed}`.")
    if kind == "rules" and not game:
        say(f"These are the rules of {all_games()[0].title}. For another game's, add --game.")


def _kind_of_starter(typed: str) -> str:
    from sheetgen.api.games import all_games, find_game

    if kind := match(typed, _OTHER_STARTERS):
        return kind
    if is_game(typed):
        return find_game(typed).id
    kinds = [*(game.id for game in all_games()), *_OTHER_STARTERS]
    hint = suggest(typed, kinds)
    raise UsageError(error("unknown-starter", "there is no starter called {name:quoted}", name=typed, hint=hint))


def _yaml_starter(kind: str, game: str | None, target: Path, beside: Path) -> dict[Path, bytes]:
    """The starter, and beside it the schema that an editor checks it by."""
    from sheetgen.api.characters import schema, starter
    from sheetgen.api.events import event_schema, event_starter

    if kind == "event":
        text, described = event_starter(beside.name, game), event_schema()
    else:
        text, described = starter(kind, beside.name, game), schema(kind, game)
    return {target: text.encode(), beside: json.dumps(described, indent=1).encode()}


def _spreadsheet_starter(kind: str, game: str | None, suffix: str) -> bytes:
    from sheetgen.api.characters import roster_starter
    from sheetgen.api.events import signup_starter

    return signup_starter(suffix, game) if kind == "event" else roster_starter(kind, suffix)
