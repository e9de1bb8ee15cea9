"""The commands for trying sheetgen out: demo and doctor."""

from __future__ import annotations

from pathlib import Path

import click

from sheetgen.cli import options
from sheetgen.cli.console import progress_bar, say, show_notes
from sheetgen.cli.output import OUTPUT, deliver, deliver_printout, show_backups
from sheetgen.cli.parsing import Command


@click.command(cls=Command)
@click.option("-o", "--output", type=options.PATH, default=OUTPUT, help="The folder to fill. Default: ./output/.")
@options.paper
@options.force
def demo(output: Path, paper: str | None, force: bool) -> None:
    """Print a sample of everything."""
    from sheetgen.api.printing import Printout
    from sheetgen.api.upkeep import other_samples, sample_pack, sample_parties
    from sheetgen.api.writing import write_files

    say("A party for each game. Open one while the rest is made:")
    for name, printable in sample_parties(paper):
        deliver_printout(Printout(printable), output / f"{name}.pdf", force)

    say("A club's event, as one stack of paper:")
    with progress_bar("Packing"):
        pack = sample_pack(paper).pdf
    deliver({output / "event-pack.pdf": pack}, force)

    say("Blanks, forms, large print, cards, name tents and handouts, in a folder for each game:")
    for game, printables in other_samples(paper):
        folder, files = output / "samples" / game, {}
        with progress_bar(game) as progress:
            for done, (name, printable) in enumerate(printables.items()):
                progress(done, len(printables))
                files[folder / f"{name}.pdf"], notes = printable.pdf()
                show_notes(notes)
        show_backups(write_files(files, force=force))
        click.echo(folder)


@click.command(cls=Command)
def doctor() -> None:
    """Check that everything needed is installed."""
    from sheetgen.api.upkeep import examine

    healthy = True
    for finding in examine():
        healthy &= finding.ok
        verdict = click.style("ok    " if finding.ok else "FAILED", fg="green" if finding.ok else "red", bold=True)
        click.echo(f"{verdict}  {finding.subject}: {finding.detail}")
    raise click.exceptions.Exit(0 if healthy else 1)
