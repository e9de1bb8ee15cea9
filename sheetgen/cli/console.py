"""Talking to the user: results on standard output; progress, warnings and errors on standard error."""

from __future__ import annotations

import io
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import click

from sheetgen.cli.advice import advised
from sheetgen.cli.parsing import is_game
from sheetgen.core.problems import Problem, SheetgenError, UsageError, error

_HEADINGS = {"error": ("Error", "red"), "rule": ("Broken rule", "yellow"), "note": ("Note", "cyan")}


def say(text: str) -> None:
    # `err=True` would write past a progress bar, onto the end of its line.
    click.echo(text, file=sys.stderr)


def warn(text: object) -> None:
    say(f"{click.style('Warning', fg='yellow', bold=True)}: {harmless(text)}")


def harmless(text: object) -> str:
    """Users' text without the codes that would steer a terminal."""
    return "".join(" " if letter < " " or "\x7f" <= letter <= "\x9f" else letter for letter in str(text))


def show_problems(problems: Iterable[Problem], *, err: bool = True) -> None:
    for problem in problems:
        heading, colour = _HEADINGS[problem.severity]
        click.echo(f"{click.style(heading, fg=colour, bold=True)}: {harmless(advised(problem))}", err=err)


def show_notes(notes: Iterable[Problem]) -> None:
    """What the user should know about work that was done."""
    for note in dict.fromkeys(notes):
        warn(advised(note))


@contextmanager
def progress_bar(what: str) -> Iterator[Callable[[int, int], None]]:
    """Shows on a terminal that work goes on, and how far it is once that is told. Print no results meanwhile."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, SpinnerColumn, TaskProgressColumn

    columns = SpinnerColumn("line"), what, BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(what, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


class Commands(click.Group):
    """Lists commands under headings, and turns failures into messages and exit statuses."""

    def __init__(self, name: str, sections: Mapping[str, Sequence[click.Command]], **kwargs: Any) -> None:
        super().__init__(name, commands=[command for each in sections.values() for command in each], **kwargs)
        self._sections = sections

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        widest = max(map(len, self.commands))
        for heading, commands in self._sections.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{each.name:{widest}}", each.get_short_help_str(64)) for each in commands])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = args[0].lower()
        if word == "help" and not args[1:]:
            click.echo(ctx.get_help())
            ctx.exit()
        if word == "help":
            return self.resolve_command(ctx, [args[1], "--help"])
        if word not in self.commands and not ctx.resilient_parsing and is_game(word):
            ctx.fail(f"say first what to do, as in `sheetgen roll {shlex.join(args)}`.")
        return super().resolve_command(ctx, [word, *args[1:]])

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            # A name that the terminal cannot show must not stop the work.
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except SheetgenError as raised:
            show_problems(raised.problems)
            ctx.exit(2 if isinstance(raised, UsageError) else 1)
        except BrokenPipeError:
            raise
        except OSError as failure:
            file = failure.filename and str(failure.filename)
            show_problems([error("system", "{reason}", reason=failure.strerror or str(failure), file=file)])
            ctx.exit(1)
