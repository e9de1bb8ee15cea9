"""The commands that put characters on paper: roll, blank and print."""

from __future__ import annotations

from collections.abc import Callable, Iterable, MutableMapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheetgen.cli import options
from sheetgen.cli.console import progress_bar, say, show_notes
from sheetgen.cli.files import load_or_stop
from sheetgen.cli.output import (
    OUTPUT,
    default_name,
    deliver,
    deliver_characters,
    deliver_printout,
    rule_files,
    target_file,
)
from sheetgen.cli.parsing import Command, read_rules
from sheetgen.core.problems import Problem, UsageError, error

if TYPE_CHECKING:
    from sheetgen.api.printing import Printout
    from sheetgen.api.writing import Content
    from sheetgen.core.character import Character

_SHEET_FLAGS = ("layout", "fillable", "engine", "log")


def _settings(_: click.Context, __: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    settings: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not (equals and key.strip() and value.strip()):
            raise click.BadParameter(f"“{pair}” should read KEY=VALUE, such as name=Biscuit")
        if settings.setdefault(key.strip(), value) != value:
            raise click.BadParameter(f'{key} is set twice. Write a list as {key}="First;Second"')
    return settings


@click.command(cls=Command)
@click.argument("game")
@options.count
@click.option("--seed", metavar="SEED", help="The same seed gives the same characters. Default: a new one.")
@click.option("--method", metavar="NAME", help="How to make them; see `sheetgen games`.")
@click.option(
    "--set",
    "choices",
    metavar="KEY=VALUE",
    multiple=True,
    callback=_settings,
    help="Fix a choice, such as name=Pip; repeatable.",
)
@click.option("--fair", is_flag=True, help="Roll a party in which everyone has a niche.")
@options.printing
@options.sheet_options
def roll(
    game: str,
    count: int,
    seed: str | None,
    method: str | None,
    choices: dict[str, str],
    fair: bool,
    rules: Sequence[str],
    **flags: Any,
) -> None:
    """Make characters and print their sheets.

    `sheetgen games` lists the games. The characters are saved beside the PDF as YAML, to edit and print again. -o also
    takes .png and .html, .md and .txt for stat blocks, or .yaml, .json, .csv and .xlsx for the characters alone.
    """
    from sheetgen.api.rolling import roll_characters

    with progress_bar("Rolling"):
        rolled = roll_characters(
            game, count, seed=seed, method=method, choices=choices, rules=rules, fair=fair, language=flags["language"]
        )
    show_notes(rolled.notes)
    party = rolled.characters
    used = party[0].profile.seed
    name = default_name(party[0].game, method, "fair" if fair else None, "seed", used, flags=flags, rules=rules)
    _write_characters(party, name, rule_files(rules), with_yaml=True, **flags)
    if seed is None:
        say(f"Seed {used}. Add --seed {used} to get the same characters again.")


@click.command(cls=Command)
@click.argument("game")
@options.count
@options.printing
@options.sheet_options
def blank(
    game: str, count: int, rules: Sequence[str], output: Path | None, force: bool, split: bool, **flags: Any
) -> None:
    """Print blank sheets."""
    from sheetgen.api.games import find_game
    from sheetgen.api.printing import blanks, render_pdf

    name = default_name(find_game(game).id, "blank", flags=flags, rules=rules)
    printout = _with_flags(blanks, flags)(game, count, rules=read_rules(game, rules))
    if split:
        folder = _split_folder(output, name)
        pdf, notes = render_pdf(_with_flags(blanks, flags)(game, 1, rules=read_rules(game, rules)))
        show_notes(notes)
        deliver({folder / f"{name}-{number}.pdf": pdf for number in range(1, count + 1)}, force, advice=printout.advice)
    else:
        deliver_printout(printout, target_file(output, name), force, rule_files(rules))


@click.command("print", cls=Command)
@options.input_files
@click.option("--strict", is_flag=True, help="Print nothing if a character breaks a rule.")
@click.option("--log", is_flag=True, help="Add what `record` has logged, on a page of its own.")
@options.printing
@options.sheet_options
def print_(paths: Sequence[Path], game: str | None, strict: bool, rules: Sequence[str], **flags: Any) -> None:
    """Print the characters in files or folders.

    Reads YAML, JSON, CSV, TSV, XLSX, ODS and sheetgen's own PDFs.
    """
    loaded = load_or_stop(paths, game, rules, strict)
    stem = paths[0].resolve().stem if len(paths) == 1 else "characters"
    name = default_name(stem, flags=flags, rules=rules)
    if (OUTPUT / f"{name}.pdf").resolve() in {file.resolve() for file in loaded.files}:
        name += "-reprint"
    _write_characters(loaded.characters, name, loaded.files, with_yaml=False, **flags)


def _with_flags(make: Callable[..., Printout], flags: dict[str, Any]) -> Callable[..., Printout]:
    from functools import partial

    from sheetgen.api.printing import Options

    page = Options(**{key: value for key, value in flags.items() if key not in _SHEET_FLAGS})
    return partial(make, options=page, **{key: flags[key] for key in _SHEET_FLAGS if flags.get(key)})


def _split_folder(output: Path | None, name: str) -> Path:
    from sheetgen.api.printing import PAGE_SUFFIXES
    from sheetgen.api.saving import DATA_SUFFIXES, TEXT_SUFFIXES

    suffixes = PAGE_SUFFIXES + DATA_SUFFIXES + TEXT_SUFFIXES
    if output and not output.is_dir() and (output.exists() or output.suffix.lower() in suffixes):
        raise UsageError(
            error("split-needs-folder", "with --split, -o is a folder, and {path} names a file", path=output)
        )
    return output or OUTPUT / name


def _add_pages(files: MutableMapping[Path, Content], printout: Printout, path: Path) -> Sequence[Problem]:
    """Returns the notes."""
    from sheetgen.api.printing import render_files

    made, notes = render_files(printout, path)
    files.update(made)
    return notes


def _write_characters(
    party: Sequence[Character],
    name: str,
    inputs: Iterable[Path],
    *,
    with_yaml: bool,
    output: Path | None,
    force: bool,
    split: bool,
    **flags: Any,
) -> None:
    from sheetgen.api.saving import DATA_SUFFIXES, serialize
    from sheetgen.api.writing import SpooledFiles, safe_names

    target = _split_folder(output, name) if split else target_file(output, name)
    if not split and target.suffix.lower() in DATA_SUFFIXES:
        # For characters that were just rolled, the language chose the names.
        unused = flags | {"language": None} if with_yaml else flags
        if given := [f"--{key.replace('_', '-')}" for key, value in unused.items() if value]:
            raise UsageError(
                error(
                    "flag-for-pages",
                    "{flag} is for pages, and {name} holds only the characters' data",
                    flag=given[0],
                    name=target.name,
                )
            )
        deliver_characters(party, target, force, inputs)
        return

    from sheetgen.api.printing import sheets

    groups = {target: party}
    if split:
        stems = safe_names(character.name for character in party)
        groups = {target / f"{stem}.pdf": [character] for stem, character in zip(stems, party, strict=True)}
    files = SpooledFiles()
    notes: list[Problem] = []
    with progress_bar("Printing") as progress:
        for done, (path, group) in enumerate(groups.items()):
            printout = _with_flags(sheets, flags)(group, progress=None if split else progress)
            notes += _add_pages(files, printout, path)
            if with_yaml and path.suffix.lower() == ".pdf":
                files[path.with_suffix(".yaml")] = serialize(group, ".yaml", path.parent)
            if split:
                progress(done + 1, len(groups))
    show_notes(notes)
    deliver(files, force, inputs, printout.advice)
