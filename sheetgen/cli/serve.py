"""The command that starts the web page."""

import os
import sys

import click

from sheetgen.cli.console import say
from sheetgen.cli.parsing import Command


@click.command(cls=Command)
@click.option("--port", type=click.IntRange(0, 65535), help="Default: 8228, or any free port if that is busy.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def serve(port: int | None, no_browser: bool) -> None:
    """Do all this from a page in your browser."""
    import webbrowser

    from sheetgen.web.server import LOOPBACK, open_server

    server = open_server(port)
    address = f"http://{LOOPBACK}:{server.port}/"
    click.echo(address)
    say("sheetgen is open at that address, on this computer only. Press Ctrl+C to stop.")
    if not no_browser and sys.stdout.isatty() and _has_a_desktop():
        webbrowser.open(address)
    server.serve_forever()


def _has_a_desktop() -> bool:
    """Without one, a text browser would take over the terminal."""
    return sys.platform in ("darwin", "win32") or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))
