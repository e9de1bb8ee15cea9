"""Starting worker processes. This imports nothing slow, so that one can be started before everything else."""

import atexit
import os
import subprocess
import sys
from contextlib import suppress

LONG_RUN = 300
"""So many characters take long enough to repay a worker."""

_START = "import gc; gc.set_threshold(100_000); from sheetgen.render.layout.workers import serve; serve()"
_started_early: list[subprocess.Popen[bytes]] = []


def spare_cores() -> int:
    if not sys.executable or getattr(sys, "frozen", False):
        return 0
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1) - 1


def is_worth_helping() -> bool:
    """With one document, a worker only saves the wait for WeasyPrint to load."""
    return "weasyprint" not in sys.modules and spare_cores() > 0


def start_early() -> None:
    """Has the next worker ready sooner."""
    if is_worth_helping() and not _started_early:
        with suppress(OSError):
            _started_early.append(process := worker_process())
            atexit.register(process.kill)


def worker_process() -> subprocess.Popen[bytes]:
    if _started_early:
        return _started_early.pop()
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _START],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
    )
