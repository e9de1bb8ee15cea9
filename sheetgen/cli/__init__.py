"""The command line. Commands import what they need when they run, so that `--help` starts at once."""

import click

from sheetgen.cli import campaign, characters, events, files, referee, references, serve, starters, upkeep
from sheetgen.cli.console import Commands
from sheetgen.core.version import VERSION

_START = """Make characters for tabletop games, and write sheets, cards and handouts as PDFs to print.

\b
  sheetgen serve                        all of it, from a page in your browser
  sheetgen roll GAME -n 6               a party of six
  sheetgen pack club.yaml --adventure   a whole evening (start: new event)
  sheetgen roll my-game.yaml            a game of your own (start: new game)
"""
_SECTIONS = {
    "Start here": (serve.serve, characters.roll, events.pack, starters.new, references.games),
    "More to print": (
        characters.print_,
        characters.blank,
        referee.adventure,
        referee.foes,
        references.cards,
        references.handout,
    ),
    "Keep characters": (campaign.record, campaign.update, files.check, files.export),
    "Other": (references.odds, upkeep.demo, upkeep.doctor),
}


@click.group(
    cls=Commands,
    sections=_SECTIONS,
    help=_START,
    epilog="`sheetgen help COMMAND` lists every option of a command.",
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(VERSION, prog_name="sheetgen")
def main() -> None:
    pass
