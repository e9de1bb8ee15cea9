"""A command that is repeated, and that reads no file, gets its PDF from the cache."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from sheetgen.cli.console import progress_bar, show_notes
from sheetgen.cli.output import deliver, deliver_printout, target_file

if TYPE_CHECKING:
    from sheetgen.api.printing import Printout


def deliver_again(output: Path | None, force: bool) -> bool:
    """Writes what this very command made on an earlier run, if the cache has that."""
    from sheetgen.api.finished import load_finished

    if finished := (request := _request(output)) and load_finished(request):
        deliver({target_file(output, finished.name): finished.pdf}, force, advice=finished.advice)
    return bool(finished)


def deliver_and_keep(printout: Printout, output: Path | None, name: str, force: bool, inputs: Iterable[Path]) -> None:
    """For a command that begins with `deliver_again`."""
    from sheetgen.api.finished import Finished, store_finished
    from sheetgen.api.printing import render_pdf

    if (request := _request(output)) is None:
        deliver_printout(printout, target_file(output, name), force, inputs)
        return
    with progress_bar("Printing"):
        pdf, notes = render_pdf(printout)
    show_notes(notes)
    if not notes:
        store_finished(request, Finished(name, printout.advice, pdf))
    deliver({target_file(output, name): pdf}, force, inputs, printout.advice)


def _request(output: Path | None) -> dict[str, object] | None:
    """The running command and its options, if it asks for a PDF and names no file to read."""
    context = click.get_current_context()
    asked = {key: value for key, value in context.params.items() if key not in ("output", "force")}
    words = [word for value in asked.values() for word in (value if isinstance(value, tuple) else [value])]
    if any(isinstance(word, Path) or (isinstance(word, str) and _may_be_a_file(word)) for word in words):
        return None
    return asked | {"command": context.command.name} if target_file(output, "any").suffix.lower() == ".pdf" else None


def _may_be_a_file(word: str) -> bool:
    return not re.fullmatch(r"[\w &-]*", word) or os.path.lexists(word)
