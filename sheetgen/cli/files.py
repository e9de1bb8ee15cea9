"""The commands that work on data files: check and export. Other commands load characters through here."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetgen.cli import options
from sheetgen.cli.advice import advised
from sheetgen.cli.console import harmless, progress_bar, say, show_notes, show_problems
from sheetgen.cli.output import deliver_characters, deliver_printout, rule_files
from sheetgen.cli.parsing import Command
from sheetgen.core.problems import UsageError, error
from sheetgen.core.words import counted

if TYPE_CHECKING:
    from sheetgen.api.characters import Loaded, Report
    from sheetgen.core.character import Character


def load_or_stop(
    paths: Sequence[Path], game: str | None, rules: Sequence[str], strict: bool = False, retired: bool = False
) -> Loaded:
    """Characters that have `retired` are wanted in a copy of a file, but not on paper."""
    from sheetgen.api.characters import read_paths

    with progress_bar("Reading"):
        loaded = read_paths(paths, game, rules)
    loaded = loaded if retired else loaded.without_retired()
    show_notes(loaded.warnings(strict))
    return loaded


def load_party(paths: Sequence[Path], game: str, rules: Sequence[str]) -> tuple[list[Character], Sequence[Path]]:
    """This game's characters in the files of --party, and every file that was read."""
    from sheetgen.api.games import find_game

    found = find_game(game)
    loaded = load_or_stop(paths, game, rules) if paths else None
    read, inputs = (loaded.characters, loaded.files) if loaded else ([], rule_files(rules))
    # An event's file holds all its games. With nobody from this one, the error says what they play instead.
    members = [character for character in read if character.game == found.id] or list(read)
    if others := len(read) - len(members):
        say(f"Left out {counted(others, 'character')} from other games.")
    return members, list(inputs)


@click.command(cls=Command)
@options.input_files
@options.rules
@options.as_json
def check(paths: Sequence[Path], game: str | None, rules: Sequence[str], as_json: bool) -> None:
    """Hold characters against the rules of their game.

    Given a game's own file, it looks for mistakes in the game.
    """
    from sheetgen.api import characters

    with progress_bar("Reading"):
        report = characters.check(*paths, game=game, rules=rules)
    if as_json:
        click.echo(json.dumps(replace(report, problems=[*map(advised, report.problems)]).to_dict(), indent=2))
    else:
        _show_report(report)
    raise click.exceptions.Exit(0 if report.ok else 1)


def _show_report(report: Report) -> None:
    from sheetgen.core.checking import ledger_of

    for character in report.characters:
        who, ledger = f"{character.name} ({character.ruleset.title})", "; ".join(map(str, ledger_of(character)))
        click.echo(harmless(f"{who}: {ledger}" if ledger else who))
    for checked in report.games:
        click.echo(harmless(f"{checked.title} is a game with no mistakes."))
    show_problems(report.problems, err=False)
    read = f"{counted(len(report.characters), 'character')} read"
    if faults := sum(problem.severity != "note" for problem in report.problems):
        found = counted(faults, "problem")
        click.echo(f"{read}, {found}." if report.characters else f"Found {found}.")
    elif report.characters or not report.games:
        has_gaps = any(problem.code in ("pages-not-read", "pages-not-searched") for problem in report.problems)
        click.echo(f"{read}, but perhaps not all: see the note." if has_gaps else f"{read}, all legal.")


@click.command(cls=Command)
@options.input_files
@click.option(
    "-o", "--output", type=options.PATH, required=True, help="A .yaml, .json, .csv, .tsv, .xlsx, .md or .txt file."
)
@options.rules
@options.language
@options.force
def export(
    paths: Sequence[Path], game: str | None, output: Path, rules: Sequence[str], language: str | None, force: bool
) -> None:
    """Convert character files to another format."""
    from sheetgen.api.saving import DATA_SUFFIXES, TEXT_SUFFIXES

    suffixes = DATA_SUFFIXES + TEXT_SUFFIXES
    if output.suffix.lower() not in suffixes:
        hint = f"End the name in one of {', '.join(suffixes)}. For pages, use sheetgen print."
        raise UsageError(error("cannot-export", "cannot export to {name}", name=output.name, hint=hint))
    if language and output.suffix.lower() in DATA_SUFFIXES:
        raise click.UsageError(f"--language cannot be combined with {output.suffix}: character files stay in English")
    loaded = load_or_stop(paths, game, rules, retired=True)
    if output.suffix.lower() in TEXT_SUFFIXES:
        from sheetgen.api.printing import Options, sheets

        deliver_printout(sheets(loaded.characters, Options(language=language)), output, force, loaded.files)
    else:
        deliver_characters(loaded.characters, output, force, loaded.files)
