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
_NO_MORE_JOBS = (0, 0, None)


class Workers:
    """Add the jobs, each under a number, and then go through `results`. At the end, `stop` them."""

    def __init__(self) -> None:
        self._waiting: queue.PriorityQueue[tuple[int, int, LayoutJob | None]] = queue.PriorityQueue()
        self._finished: queue.SimpleQueue[tuple[int, LayoutJob, LaidOut | None]] = queue.SimpleQueue()
        self._open: dict[int, LayoutJob] = {}
        self._running: list[tuple[subprocess.Popen[bytes], threading.Thread]] = []

    @property
    def has_jobs(self) -> bool:
        return self._finished.qsize() < len(self._open)

    @property
    def any_alive(self) -> bool:
        return any(feeder.is_alive() for _process, feeder in self._running)

    def start(self, wanted: int) -> None:
        """Starts one more, if fewer than `wanted` were started and a core is spare."""
        if len(self._running) < min(spare_cores(), _MOST_WORKERS, wanted):
            with suppress(OSError):
                self._start_one()

    def stop(self) -> None:
        for process, _feeder in self._running:
            process.kill()
            self._waiting.put(_NO_MORE_JOBS)
        for process, feeder in self._running:
            feeder.join()
            # Leaving this block closes its pipes, and waits for it.
            with suppress(OSError), process:
                pass

    def add(self, number: int, job: LayoutJob) -> None:
        # The longest go first, so that nobody is left waiting for one at the end.
        self._waiting.put((-len(job.html), number, job))
        self._open[number] = job
        self.start(len(self._open) // _JOBS_WORTH_A_WORKER)

    def results(self) -> Iterator[tuple[int, LayoutJob, LaidOut | None]]:
        """Every job once: with its pages, or with None if the caller is to lay it out."""
        while self._open:
            number, job, laid_out = self._next_result()
            # An answer may come after its job was given up, and its number used again.
            if self._open.get(number) is job:
                yield number, self._open.pop(number), laid_out

    def _next_result(self) -> tuple[int, LayoutJob | None, LaidOut | None]:
        """A finished job, or else one that nobody has taken, or else one that a worker finishes, or is given up on."""
        with suppress(queue.Empty):
            return self._finished.get_nowait()
        with suppress(queue.Empty):
            return *self._waiting.get_nowait()[1:], None
        with suppress(queue.Empty):
            return self._finished.get(timeout=_PATIENCE)
        return *next(iter(self._open.items())), None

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
        """Takes no job until the worker says that it is ready, so that none waits for one that is still starting."""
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
                    self._finished.put((number, job, laid_out))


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
