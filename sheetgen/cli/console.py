"""Talking to the user: results on standard output; progress, warnings and errors on standard error."""

from __future__ import annotations

import atexit
import gc
import io
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from sheetgen.core.problems import Problem, SheetgenError, SheetgenWarning, UsageError

_WORTH_A_BAR = 20
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_HEADINGS = {"error": ("Error", "red"), "rule": ("Broken rule", "yellow"), "note": ("Note", "cyan")}


def say(text: str) -> None:
    click.echo(text, err=True)


def warn(text: object) -> None:
    say(f"{click.style('Warning', fg='yellow', bold=True)}: {harmless(text)}")


def harmless(text: object) -> str:
    """Users' text without the codes that would steer a terminal."""
    return "".join(" " if letter < " " or "\x7f" <= letter <= "\x9f" else letter for letter in str(text))


def show_problems(problems: Iterable[Problem], *, err: bool = True) -> None:
    for problem in problems:
        heading, colour = _HEADINGS[problem.severity]
        click.echo(f"{click.style(heading, fg=colour, bold=True)}: {harmless(problem)}", err=err)


@contextmanager
def progress_bar(what: str, total: int) -> Iterator[Callable[[int, int], None] | None]:
    """A bar for long runs on a terminal, and otherwise None."""
    if total < _WORTH_A_BAR or not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(what, total=total)
        yield lambda done, whole: bar.update(task, completed=done, total=whole)


class Commands(click.Group):
    """Lists commands in the order of use, and turns failures into messages and exit statuses."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        # Searching for garbage, during the work and again on leaving, would take a fifth of the time.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        atexit.register(gc.freeze)
        for stream in (sys.stdout, sys.stderr):
            # A name that the terminal cannot show must not stop the work.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("default", SheetgenWarning)
                warnings.showwarning = lambda message, *_, **__: warn(message)
                return super().invoke(ctx)
        except SheetgenError as error:
            show_problems(error.problems)
            ctx.exit(2 if isinstance(error, UsageError) else 1)
        except BrokenPipeError:
            raise
        except OSError as error:
            show_problems([Problem(error.strerror or str(error), file=error.filename and str(error.filename))])
            ctx.exit(1)
