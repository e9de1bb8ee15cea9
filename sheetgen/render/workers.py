"""Laying out many documents at once, with help from other processes.

The workers are plain subprocesses: forking is unsafe beside threads, and multiprocessing would run the caller's
script again. Whatever a worker cannot do without complaint is done again here, where it can be reported.
"""

import os
import pickle
import subprocess
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from sheetgen.core.problems import SheetgenError, SheetgenWarning
from sheetgen.render.document import Manuscript, Proof
from sheetgen.render.engine import weasyprint

_MOST_WORKERS = 3
_LETTERS_WORTH_A_WORKER = 300_000
"""Of HTML. Less is laid out in the time that a worker takes to start."""
_PATIENCE = 60
"""Seconds to wait for a worker's last document."""
_START = "import gc; gc.set_threshold(100_000); from sheetgen.render.workers import serve; serve()"


def prove_all(manuscripts: Sequence[Manuscript], progress: Callable[[int, int], None] | None = None) -> list[Proof]:
    """The longest go first, so that nobody is left waiting for one at the end."""
    waiting = deque(sorted(range(len(manuscripts)), key=lambda index: -len(manuscripts[index].html)))
    proofs: dict[int, Proof] = {}
    workers: list[_Worker] = []
    try:
        with suppress(OSError):
            workers.extend(_Worker(manuscripts, waiting, proofs) for _ in range(_workers_for(manuscripts)))
        for index in _taken_from(waiting):
            if progress:
                progress(len(proofs), len(manuscripts))
            proofs[index] = manuscripts[index].proof()
        for worker in workers:
            if worker.is_ready:
                worker.join(_PATIENCE)
    finally:
        waiting.clear()
        for worker in workers:
            worker.dismiss()
    return [proofs.get(index) or manuscript.proof() for index, manuscript in enumerate(manuscripts)]


def serve() -> None:
    """A worker's whole life. It ends when its input does."""
    orders, results = sys.stdin.buffer, sys.stdout.buffer
    sys.stdout = sys.stderr
    warnings.simplefilter("error", SheetgenWarning)
    weasyprint()
    proof: Proof | None = None
    while True:
        pickle.dump(proof, results)
        results.flush()
        try:
            proof = pickle.load(orders).proof()
        except (SheetgenError, SheetgenWarning):
            proof = None
        except EOFError:
            return


def _workers_for(manuscripts: Sequence[Manuscript]) -> int:
    if not sys.executable or getattr(sys, "frozen", False):
        return 0
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    worth = sum(len(manuscript.html) for manuscript in manuscripts) // _LETTERS_WORTH_A_WORKER
    return min(cores - 1, _MOST_WORKERS, worth, len(manuscripts) // 4)


def _taken_from(waiting: deque[int]) -> Iterator[int]:
    with suppress(IndexError):
        while True:
            yield waiting.popleft()


class _Worker(threading.Thread):
    """Feeds one process from the queue."""

    def __init__(self, manuscripts: Sequence[Manuscript], waiting: deque[int], proofs: dict[int, Proof]) -> None:
        super().__init__(daemon=True)
        self._manuscripts, self._waiting, self._proofs = manuscripts, waiting, proofs
        self.is_ready = False
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self.start()

    def run(self) -> None:
        orders, results = self._process.stdin, self._process.stdout
        assert orders and results
        with suppress(Exception), orders, results:
            pickle.load(results)
            self.is_ready = True
            for index in _taken_from(self._waiting):
                pickle.dump(self._manuscripts[index], orders)
                orders.flush()
                if proof := pickle.load(results):
                    self._proofs[index] = proof

    def dismiss(self) -> None:
        self._process.kill()
        self._process.wait()
        self.join()
