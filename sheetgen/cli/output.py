"""Naming, writing and announcing a command's files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheetgen.cli.console import progress_bar, say, show_notes

if TYPE_CHECKING:
    from sheetgen.api.printing import Printout
    from sheetgen.api.writing import Content
    from sheetgen.core.character import Character

OUTPUT = Path("output")


def default_name(*parts: object, flags: Mapping[str, Any], rules: Iterable[str] = ()) -> str:
    """A file name without its suffix that tells jobs apart: "GAME-seed-42-tent-mono"."""
    from sheetgen.api.writing import safe_names

    layout = flags.get("layout") if flags.get("layout") != "sheet" else None
    switches = [name.replace("_", "-") for name in ("fillable", "large_print", "mono", "margin") if flags.get(name)]
    words = (*parts, *(Path(name).stem for name in rules), layout, *switches, flags.get("language"))
    return safe_names(["-".join(str(word) for word in words if word is not None)])[0]


def target_file(output: Path | None, name: str, suffix: str = ".pdf") -> Path:
    """`-o` is a folder if one of that name exists, or if it is a new name with no suffix."""
    if output is None or output.is_dir() or not (output.suffix or output.exists()):
        return (output or OUTPUT) / f"{name}{suffix}"
    return output


def rule_files(rules: Iterable[str]) -> list[Path]:
    return [Path(name) for name in rules if Path(name).is_file()]


def _game_files() -> list[Path]:
    """Those of a game that the running command names by its file."""
    typed = (click.get_current_context().params.get(key) for key in ("game", "kind"))
    if not (paths := [name for name in typed if name and Path(name).suffix]):
        return []
    from sheetgen.api.games import find_game

    return [file for path in paths if Path(path).is_file() for file in find_game(path).files]


def show_backups(backups: Iterable[Path]) -> None:
    for backup in backups:
        say(f"Kept the old file as {backup}")


def deliver(files: Mapping[Path, Content], force: bool, inputs: Iterable[Path] = (), advice: str = "") -> None:
    from sheetgen.api.writing import write_files

    show_backups(write_files(files, force=force, inputs=[*inputs, *_game_files()]))
    for path in files:
        click.echo(path)
    if advice:
        say(advice)


def deliver_printout(printout: Printout, target: Path, force: bool, inputs: Iterable[Path] = ()) -> None:
    from sheetgen.api.printing import render_files

    with progress_bar("Printing"):
        files, notes = render_files(printout, target)
    show_notes(notes)
    deliver(files, force, inputs, printout.advice)


def deliver_characters(party: Sequence[Character], target: Path, force: bool, inputs: Iterable[Path] = ()) -> None:
    from sheetgen.api.saving import serialize

    with progress_bar("Saving"):
        content = serialize(party, target.suffix, target.parent)
    deliver({target: content}, force, inputs)
