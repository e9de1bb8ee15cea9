"""The command that writes a file to start from: new."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetgen.cli import options
from sheetgen.cli.console import say
from sheetgen.cli.output import deliver, target_file
from sheetgen.cli.parsing import Command, is_game
from sheetgen.core.problems import UsageError, error
from sheetgen.core.words import match, suggest

if TYPE_CHECKING:
    from sheetgen.api.games import Game

_OTHER_STARTERS = {"event": ("sign-up",), "rules": ("house rules",), "game": ("game file",)}
_ONLY_YAML = ("rules", "game")


@click.command(cls=Command)
@click.argument("kind", metavar="GAME|event|rules|game")
@click.option("--game", metavar="GAME", help="With rules or event: the game that it is for.")
@click.option("-o", "--output", type=options.PATH, help="A folder, or a .yaml, .xlsx or .csv file. Default: ./output/.")
@options.force
def new(kind: str, game: str | None, output: Path | None, force: bool) -> None:
    """Write a starter file to fill in.

    GAME is for your own characters, event for tables and players, rules for house rules, and game for a game of your
    own. The first two can be spreadsheets: add -o NAME.xlsx.
    """
    from sheetgen.api.games import all_games, find_game

    wanted, played = _kind_of_starter(kind), find_game(game) if game else None
    kind = wanted if isinstance(wanted, str) else wanted.id
    if played and kind not in ("event", "rules", played.id):
        message = "--game {game} does not go with new {kind}"
        raise UsageError(error("starter-of-other-game", message, game=game, kind=kind, hint="Leave --game out."))
    name = f"{played.id}-{kind}" if played and kind == "rules" else kind
    target = target_file(output, f"my-{name}", ".yaml")
    suffix = target.suffix.lower()
    if suffix in (".yaml", ".yml"):
        files, editor = _yaml_starter(wanted, played, target, f"{name}.schema.json"), "any text editor"
    elif suffix in (".xlsx", ".csv") and wanted not in _ONLY_YAML:
        files, editor = {target: _spreadsheet_starter(wanted, played, target)}, "a spreadsheet program"
    else:
        suffixes = ".yaml" if wanted in _ONLY_YAML else ".yaml, .xlsx or .csv"
        hint = f"End the name in {suffixes}."
        raise UsageError(error("starter-suffix", "this starter cannot be {name}", name=target.name, hint=hint))
    deliver(files, force)
    use = {"event": "pack", "game": "roll", "rules": f"roll {game or 'GAME'} --rules"}.get(kind, "print")
    typed = f'"{target}"' if " " in str(target) else target
    say(f"Fill in {target.name} with {editor}, then run `sheetgen {use} {typed}`.")
    if kind == "rules" and not game:
        say(f"These are the rules of {all_games()[0].title}. For another game's, add --game.")


def _kind_of_starter(typed: str) -> str | Game:
    from sheetgen.api.games import all_games, find_game, names_a_game_file

    if kind := match(typed, _OTHER_STARTERS):
        return kind
    if names_a_game_file(typed) or is_game(typed):
        return find_game(typed)
    kinds = [*(game.id for game in all_games()), *_OTHER_STARTERS]
    hint = suggest(typed, kinds)
    raise UsageError(error("unknown-starter", "there is no starter called {name:quoted}", name=typed, hint=hint))


def _yaml_starter(kind: str | Game, game: Game | None, target: Path, schema_name: str) -> dict[Path, bytes]:
    """The starter, and beside it the schema that an editor checks it by."""
    from sheetgen.api.characters import schema, starter
    from sheetgen.api.events import event_schema, event_starter

    if kind == "event":
        text, described = event_starter(schema_name, game, target.parent), event_schema()
    else:
        text, described = starter(kind, schema_name, game), schema(kind, game)
    return {target: text.encode(), target.with_name(schema_name): json.dumps(described, indent=1).encode()}


def _spreadsheet_starter(kind: str | Game, game: Game | None, target: Path) -> bytes:
    from sheetgen.api.characters import roster_starter
    from sheetgen.api.events import signup_starter

    suffix = target.suffix.lower()
    return signup_starter(suffix, game, target.parent) if kind == "event" else roster_starter(kind, suffix)
