"""The command that starts the web page."""

import os
import sys
from pathlib import Path

import click

from sheetgen.cli.console import say
from sheetgen.cli.parsing import Command


@click.command(cls=Command)
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8228, or any free port if that is busy.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where your parties and events are kept. Default: your data folder.",
)
def serve(port: int | None, no_browser: bool, folder: Path | None) -> None:
    """Do all this from a page in your browser."""
    import webbrowser

    from sheetgen.api.workspace import usual_folder
    from sheetgen.web.server import LOOPBACK, Server

    folder = folder or usual_folder()
    server = Server(folder, port)
    address = f"http://{LOOPBACK}:{server.port}/"
    click.echo(address)
    say("sheetgen is open at that address, on this computer only. Press Ctrl+C to stop.")
    say(f"Your work is kept in {folder}.")
    if not no_browser and sys.stdout.isatty() and _has_a_desktop():
        webbrowser.open(address)
    server.run()


def _has_a_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("darwin", "win32") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
