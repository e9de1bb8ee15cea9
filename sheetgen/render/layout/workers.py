"""Other processes that take layout jobs while this one is busy with the rest.

They are plain subprocesses: forking is unsafe beside threads, and multiprocessing would run the caller's script again.
A job that a worker cannot do is handed back, so that its faults are found and reported here.
"""

import os
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress

from sheetgen.core.problems import SheetgenError
from sheetgen.render.layout.job import LaidOut, LayoutJob

_MOST_WORKERS = 3
_JOBS_WORTH_A_WORKER = 4
"""Fewer would hardly repay the time that it takes to start."""
_PATIENCE = 60
"""Seconds to wait for a worker's last job."""
_START = "from sheetgen.render.layout.workers import serve; serve()"


class Workers:
    """A context. Add the jobs, each under a number, and then go through `results`."""

    def __init__(self) -> None:
        self._waiting: queue.PriorityQueue[tuple[int, int, LayoutJob | None]] = queue.PriorityQueue()
        self._finished: queue.SimpleQueue[tuple[int, LaidOut | None]] = queue.SimpleQueue()
        self._open: set[int] = set()
        self._running: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []

    def __enter__(self) -> "Workers":
        return self

    def __exit__(self, *_: object) -> None:
        for process, _feeder in self._running:
            process.kill()
            self._waiting.put((0, 0, None))
        for process, feeder in self._running:
            feeder.join()
            with suppress(OSError), process:
                pass

    def add(self, number: int, job: LayoutJob) -> None:
        # The longest go first, so that nobody is left waiting for one at the end.
        self._waiting.put((-len(job.html), number, job))
        self._open.add(number)
        if len(self._running) < min(spare_cores(), _MOST_WORKERS, len(self._open) // _JOBS_WORTH_A_WORKER):
            with suppress(OSError):
                self._start_one()

    def results(self) -> Iterator[tuple[int, LaidOut | None]]:
        """Every number once: with its pages, or with None if the caller is to lay it out."""
        while self._open:
            number, laid_out = self._next_result()
            if number in self._open:
                self._open.remove(number)
                yield number, laid_out

    def _next_result(self) -> tuple[int, LaidOut | None]:
        with suppress(queue.Empty):
            return self._finished.get_nowait()
        with suppress(queue.Empty):
            return self._waiting.get_nowait()[1], None
        with suppress(queue.Empty):
            return self._finished.get(timeout=_PATIENCE)
        return min(self._open), None

    def _start_one(self) -> None:
        process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        feeder = threading.Thread(target=self._feed, args=(process,), daemon=True)
        feeder.start()
        self._running.append((process, feeder))

    def _feed(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            pickle.load(process.stdout)
            while True:
                _, number, job = self._waiting.get()
                if job is None:
                    return
                laid_out = None
                try:
                    pickle.dump(job, process.stdin)
                    process.stdin.flush()
                    laid_out = pickle.load(process.stdout)
                finally:
                    self._finished.put((number, laid_out))


def spare_cores() -> int:
    if not sys.executable or getattr(sys, "frozen", False):
        return 0
    return (len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1) - 1


def serve() -> None:
    """A worker's whole life. Its first answer says that it is ready, and it ends when its input does."""
    from sheetgen.render.layout.engine import run_weasyprint
    from sheetgen.render.layout.libraries import weasyprint

    jobs, answers = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    weasyprint()
    answer: LaidOut | None = None
    while True:
        pickle.dump(answer, answers)
        answers.flush()
        try:
            answer = run_weasyprint(pickle.load(jobs))
        except SheetgenError:
            answer = None
        except EOFError:
            return
