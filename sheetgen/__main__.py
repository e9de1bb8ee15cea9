"""The `sheetgen` program: the command line, in a process of its own."""

import atexit
import os
import sys
from contextlib import suppress


def run() -> None:
    statuses: list[int] = []
    # Registered first, so that it runs after all tidying up.
    atexit.register(_end_at_once, statuses)
    try:
        from sheetgen.cli import main

        main(prog_name="sheetgen")
    except KeyboardInterrupt:
        sys.exit("\nAborted!")
    except SystemExit as ending:
        if isinstance(ending.code, int):
            statuses.append(ending.code)
        raise


def _end_at_once(statuses: list[int]) -> None:
    """Python would go on to free its objects one by one, which is a sixth of the time that a party takes."""
    is_own_process = getattr(sys.modules["__main__"], "run", None) is run
    if statuses and is_own_process:
        with suppress(OSError, ValueError, AttributeError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(statuses[0])


if __name__ == "__main__":
    run()
