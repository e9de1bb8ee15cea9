"""The commands for trying sheetgen out: demo and doctor."""

from __future__ import annotations

from pathlib import Path

import click

from sheetgen.cli import options
from sheetgen.cli.output import OUTPUT, deliver


@click.command()
@click.option("-o", "--output", type=options.PATH, default=OUTPUT, help="The folder to fill. Default: ./output/.")
@click.option("--paper", type=options.choice("a4", "letter"), help="Default: Letter where the locale uses it, else A4.")
@options.force
def demo(output: Path, paper: str | None, force: bool) -> None:
    """Print a sample of everything."""
    from sheetgen.api.samples import samples
    from sheetgen.events.sample import sample_pack

    for name, printout in samples(paper):
        deliver({output / f"{name}.pdf": printout.pdf()}, force)
    deliver({output / "event-pack.pdf": sample_pack(paper).pdf}, force)


@click.command()
def doctor() -> None:
    """Check that everything needed is installed."""
    from sheetgen.api.health import examine

    healthy = True
    for finding in examine():
        healthy &= finding.ok
        verdict = click.style("ok    " if finding.ok else "FAILED", fg="green" if finding.ok else "red", bold=True)
        click.echo(f"{verdict}  {finding.subject}: {finding.detail}")
    raise click.exceptions.Exit(0 if healthy else 1)
