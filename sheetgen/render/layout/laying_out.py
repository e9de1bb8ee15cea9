"""From a layout job to its pages: out of memory, out of the cache, or by WeasyPrint."""

import sys
from typing import Self

from sheetgen.core.memory import Memory
from sheetgen.render.cache_folder import SIZE_LIMIT
from sheetgen.render.layout import cache
from sheetgen.render.layout.job import LaidOut, LayoutJob
from sheetgen.render.rendered import Progress

_IN_MEMORY = Memory[LaidOut](64, SIZE_LIMIT, lambda laid_out: sum(map(len, laid_out.content.streams.values())))


def lay_out(job: LayoutJob) -> LaidOut:
    """Raises SheetgenError unless everything fits and is printed."""
    return _known(job) or _kept(job, _run_here(job))


class LayoutQueue:
    """A context, in which spare cores lay out the jobs that were added while the caller gets on with other things."""

    def __init__(self) -> None:
        from sheetgen.render.layout.workers import Workers

        self._workers = Workers()
        self._added: list[LaidOut | None] = []
        """For each job, its pages if they were known."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._workers.stop()

    def get_ready(self) -> None:
        """For when jobs are sure to come: a worker loads WeasyPrint now, unless this process has it already."""
        if "weasyprint" not in sys.modules:
            self._workers.start(1)

    def add(self, job: LayoutJob) -> None:
        if (known := _known(job)) is None:
            self._workers.add(len(self._added), job)
        self._added.append(known)

    @property
    def has_jobs(self) -> bool:
        """Whether any that were added are still to be laid out."""
        return self._workers.has_jobs

    @property
    def is_at_work(self) -> bool:
        """Whether the caller has time for other things. Without Pango, a worker ends before it takes a job."""
        return self._workers.has_jobs and self._workers.any_alive

    def results(self, progress: Progress | None = None) -> list[LaidOut]:
        """Of the jobs added since it was last asked, in order. It lays out here what no worker has taken."""
        added, self._added = self._added, []
        done = {number: known for number, known in enumerate(added) if known}
        for number, job, laid_out in self._workers.results():
            if progress:
                progress(len(done), len(added))
            done[number] = _kept(job, laid_out or _run_here(job))
        return [done[number] for number in range(len(added))]


def _run_here(job: LayoutJob) -> LaidOut:
    from sheetgen.render.layout.engine import run_weasyprint

    return run_weasyprint(job)


def _known(job: LayoutJob) -> LaidOut | None:
    if not job.cacheable:
        return None
    key = cache.key_of(job)
    if found := _IN_MEMORY.recall(key) or cache.load(key):
        _IN_MEMORY.keep(key, found)
    return found


def _kept(job: LayoutJob, laid_out: LaidOut) -> LaidOut:
    if job.cacheable:
        key = cache.key_of(job)
        cache.store(key, laid_out)
        _IN_MEMORY.keep(key, laid_out)
    return laid_out
