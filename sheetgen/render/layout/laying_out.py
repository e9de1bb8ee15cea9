"""From a layout job to its pages: out of memory, out of the cache, or by WeasyPrint."""

import threading
from collections.abc import Callable, Sequence

from sheetgen.render.layout import cache
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut, LayoutJob
from sheetgen.render.rendered import Progress

_KEPT_IN_MEMORY = 64
_in_memory: dict[str, LaidOut] = {}
_memory_lock = threading.Lock()


def lay_out(job: LayoutJob) -> LaidOut:
    """Raises SheetgenError unless everything fits and is printed."""
    return _known(job) or _kept(job, _run_here(job))


def lay_out_all(documents: Sequence[Callable[[], HtmlDocument]], progress: Progress | None = None) -> list[LaidOut]:
    """Makes and lays out each, with help from spare cores where there is much to do."""
    from sheetgen.render.layout.workers import Workers

    done: dict[int, LaidOut] = {}
    to_do: dict[int, LayoutJob] = {}
    with Workers() as workers:
        for index, document in enumerate(documents):
            if progress:
                progress(len(done), len(documents))
            job = document().job()
            if known := _known(job):
                done[index] = known
            else:
                to_do[index] = job
                workers.add(index, job)
        for index, laid_out in workers.results():
            if progress:
                progress(len(done), len(documents))
            done[index] = _kept(to_do[index], laid_out or _run_here(to_do[index]))
    return [done[index] for index in range(len(documents))]


def _run_here(job: LayoutJob) -> LaidOut:
    from sheetgen.render.layout.engine import run_weasyprint

    return run_weasyprint(job)


def _known(job: LayoutJob) -> LaidOut | None:
    if not job.cacheable:
        return None
    key = cache.key_of(job)
    if found := _in_memory.get(key) or cache.load(key):
        _remember(key, found)
    return found


def _kept(job: LayoutJob, laid_out: LaidOut) -> LaidOut:
    if job.cacheable:
        key = cache.key_of(job)
        cache.store(key, laid_out)
        _remember(key, laid_out)
    return laid_out


def _remember(key: str, laid_out: LaidOut) -> None:
    with _memory_lock:
        _in_memory.pop(key, None)
        _in_memory[key] = laid_out
        if len(_in_memory) > _KEPT_IN_MEMORY:
            del _in_memory[next(iter(_in_memory))]
