"""The command line. Commands import what they need when they run, so that `--help` starts at once."""

import click

from sheetgen.cli import campaign, characters, events, files, referee, references, serve, starters, upkeep
from sheetgen.cli.console import Commands
from sheetgen.core.version import VERSION

_EXAMPLES = """\b
Try:
  sheetgen games               what GAME can be
  sheetgen roll GAME -n 6      a party of six, as a PDF in ./output
  sheetgen serve               the same from a page in your browser
  sheetgen help COMMAND        every option of a command
"""


@click.group(cls=Commands, epilog=_EXAMPLES, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(VERSION, prog_name="sheetgen")
def main() -> None:
    """Make characters for tabletop games, and print sheets, cards and handouts.

    To print is to write a PDF, which you then open and send to your printer.
    """


for command in (
    references.games,
    characters.roll,
    characters.blank,
    characters.print_,
    files.check,
    files.export,
    starters.new,
    references.cards,
    references.handout,
    referee.foes,
    referee.adventure,
    references.odds,
    events.pack,
    campaign.record,
    campaign.update,
    serve.serve,
    upkeep.demo,
    upkeep.doctor,
):
    main.add_command(command)
