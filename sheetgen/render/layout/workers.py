"""Laying out many documents at once, with help from other processes.

The workers are plain subprocesses: forking is unsafe beside threads, and multiprocessing would run the caller's
script again. Whatever a worker cannot do without complaint is done again here, where it can be reported.
"""

import pickle
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from sheetgen.core.problems import SheetgenError, SheetgenWarning
from sheetgen.render.layout.engine import weasyprint
from sheetgen.render.layout.html_document import Manuscript, Proof
from sheetgen.render.layout.processes import is_worth_helping, spare_cores, worker_process

_MOST_WORKERS = 3
_DOCUMENTS_WORTH_A_WORKER = 6
"""Fewer would hardly repay the time that it takes to start."""
_PATIENCE = 60
"""Seconds to wait for a worker's last document."""


def prove_all(
    writers: Sequence[Callable[[], Manuscript]], progress: Callable[[int, int], None] | None = None
) -> list[Proof]:
    """Workers start up while the manuscripts are written."""
    waiting: deque[int] = deque()
    proofs: dict[int, Proof] = {}
    workers: list[_Worker] = []
    try:
        with suppress(OSError):
            workers.extend(_Worker() for _ in range(_workers_for(len(writers))))
        manuscripts = [write() for write in writers]
        # The longest go first, so that nobody is left waiting for one at the end.
        waiting.extend(sorted(range(len(manuscripts)), key=lambda index: -len(manuscripts[index].html)))
        for worker in workers:
            worker.begin(manuscripts, waiting, proofs)
        for index in _taken_from(waiting):
            if progress:
                progress(len(proofs), len(manuscripts))
            proofs[index] = manuscripts[index].proof()
        for worker in workers:
            worker.finish()
    finally:
        waiting.clear()
        for worker in workers:
            worker.dismiss()
    return [proofs.get(index) or manuscript.proof() for index, manuscript in enumerate(manuscripts)]


def prove_during(chores: Callable[[], None], write: Callable[[], Manuscript]) -> Proof:
    """Does the chores here while a worker loads WeasyPrint and lays out one manuscript."""
    proofs: dict[int, Proof] = {}
    workers: list[_Worker] = []
    try:
        if is_worth_helping():
            with suppress(OSError):
                workers.append(_Worker())
        manuscript = write()
        for worker in workers:
            worker.begin([manuscript], deque([0]), proofs)
        chores()
        for worker in workers:
            worker.finish(even_if_starting=True)
    finally:
        for worker in workers:
            worker.dismiss()
    return proofs.get(0) or manuscript.proof()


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


def _workers_for(documents: int) -> int:
    return min(spare_cores(), _MOST_WORKERS, documents // _DOCUMENTS_WORTH_A_WORKER)


def _taken_from(waiting: deque[int]) -> Iterator[int]:
    with suppress(IndexError):
        while True:
            yield waiting.popleft()


class _Worker:
    """A process, and the thread that feeds it."""

    def __init__(self) -> None:
        self._process = worker_process()
        self._feeder: threading.Thread | None = None
        self._is_ready = False

    def begin(self, manuscripts: Sequence[Manuscript], waiting: deque[int], proofs: dict[int, Proof]) -> None:
        self._feeder = threading.Thread(target=self._feed, args=(manuscripts, waiting, proofs), daemon=True)
        self._feeder.start()

    def finish(self, even_if_starting: bool = False) -> None:
        if self._feeder and (self._is_ready or even_if_starting):
            self._feeder.join(_PATIENCE)

    def dismiss(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
            if self._feeder:
                self._feeder.join()

    def _feed(self, manuscripts: Sequence[Manuscript], waiting: deque[int], proofs: dict[int, Proof]) -> None:
        orders, results = self._process.stdin, self._process.stdout
        assert orders and results
        with suppress(Exception), orders:
            pickle.load(results)
            self._is_ready = True
            for index in _taken_from(waiting):
                pickle.dump(manuscripts[index], orders)
                orders.flush()
                if proof := pickle.load(results):
                    proofs[index] = proof
