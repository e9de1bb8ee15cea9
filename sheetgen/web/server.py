"""Listening, on this machine alone."""

import errno
import socket

from werkzeug.serving import BaseWSGIServer, WSGIRequestHandler, make_server

from sheetgen.core.problems import SheetgenError, error
from sheetgen.web.app import create_app

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8228


class _QuietHandler(WSGIRequestHandler):
    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """Addresses hold what people typed, and are no use in a terminal."""


def open_server(port: int | None = None) -> BaseWSGIServer:
    """Listens on the port. Without one, on the usual port, or on any free one if that is busy."""
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as raised:
        if port is None:
            return open_server(0)
        why = "another program is using it" if raised.errno == errno.EADDRINUSE else "the system does not allow it"
        raise SheetgenError(error("cannot-listen", "cannot listen on port {port}: {why}", port=port, why=why)) from None
    # Werkzeug ends the process when it cannot bind, so it is handed a socket that is already bound.
    with listener:
        bound = listener.getsockname()[1]
        app = create_app()
        return make_server(LOOPBACK, bound, app, threaded=True, request_handler=_QuietHandler, fd=listener.fileno())
