"""Naming, writing and announcing a command's files."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from sheetgen.cli.console import say

if TYPE_CHECKING:
    from sheetgen.api.printouts import Printout

OUTPUT = Path("output")


def default_name(*parts: object, flags: Mapping[str, Any] | None = None) -> str:
    """A file name without its suffix that tells jobs apart: "GAME-seed-42-tent-mono"."""
    from sheetgen.files.writing import safe_names

    flags = flags or {}
    layout = flags.get("layout") if flags.get("layout") != "sheet" else None
    switches = [name.replace("_", "-") for name in ("fillable", "large_print", "mono") if flags.get(name)]
    return safe_names(["-".join(str(part) for part in (*parts, layout, *switches) if part is not None)])[0]


def target_file(output: Path | None, name: str, suffix: str = ".pdf") -> Path:
    """`-o` may also be a folder that exists."""
    return (output or OUTPUT) / f"{name}{suffix}" if output is None or output.is_dir() else output


def rule_files(rules: Iterable[str]) -> list[Path]:
    return [Path(name) for name in rules if Path(name).is_file()]


def deliver(files: Mapping[Path, bytes], force: bool, inputs: Iterable[Path] = (), advice: str = "") -> None:
    from sheetgen.files.writing import write_files

    for backup in write_files(files, force=force, inputs=inputs):
        say(f"Kept the old file as {backup}")
    for path in files:
        click.echo(path)
    if advice:
        say(advice)


def deliver_printout(printout: Printout, target: Path, force: bool, inputs: Iterable[Path] = ()) -> None:
    from sheetgen.api.printouts import files_of

    deliver(files_of(printout, target), force, inputs, printout.advice)
