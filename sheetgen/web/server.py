"""Listening, on this machine alone."""

import errno
import logging
import socket
from pathlib import Path
from typing import Any

from waitress.server import create_server

from sheetgen.core.problems import SheetgenError, error
from sheetgen.web.app import create_app
from sheetgen.web.uploads import MOST_BYTES

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8228

_LARGEST_BODY = 4 * MOST_BYTES
"""Well over the page's own limit, so that it is the page that says what is too large."""
_SETTINGS: dict[str, Any] = {
    "threads": 12,
    "ident": "sheetgen",
    # The longest address that a browser will send.
    "max_request_header_size": 2 * 2**20 + 2**16,
    "max_request_body_size": _LARGEST_BODY,
    # Beyond these sizes, waitress would write to the system's temporary folder.
    "inbuf_overflow": _LARGEST_BODY,
    "outbuf_overflow": _LARGEST_BODY,
}


class Server:
    """Listens on the port. Without one, on the usual port, or on any free one if that is busy."""

    def __init__(self, folder: Path, port: int | None = None) -> None:
        app, listener = create_app(folder), _listener(port)
        self.host, self.port = listener.getsockname()
        # A request that waits its turn is nothing to tell a referee about.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._sockets: dict[int, Any] = {}
        self._server: Any = create_server(app, self._sockets, sockets=[listener], **_SETTINGS)

    def run(self) -> None:
        """Until Ctrl+C, or `close`."""
        self._server.run()

    def close(self) -> None:
        """From any thread."""
        self._server.task_dispatcher.shutdown()
        self._server.trigger.pull_trigger(lambda: [each.close() for each in list(self._sockets.values())])


def _listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as raised:
        if port is None:
            return _listener(0)
        why = "another program is using it" if raised.errno == errno.EADDRINUSE else "the system does not allow it"
        raise SheetgenError(error("cannot-listen", "cannot listen on port {port}: {why}", port=port, why=why)) from None
