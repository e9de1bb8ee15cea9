"""From a layout job to its pages: out of memory, out of the cache, or by WeasyPrint."""

from collections.abc import Callable, Sequence

from sheetgen.core.memory import Memory
from sheetgen.render.cache_folder import SIZE_LIMIT
from sheetgen.render.layout import cache
from sheetgen.render.layout.html_document import HtmlDocument
from sheetgen.render.layout.job import LaidOut, LayoutJob
from sheetgen.render.rendered import Progress

_IN_MEMORY = Memory[LaidOut](64, SIZE_LIMIT, lambda laid_out: sum(map(len, laid_out.content.streams.values())))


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
    if found := _IN_MEMORY.recall(key) or cache.load(key):
        _IN_MEMORY.keep(key, found)
    return found


def _kept(job: LayoutJob, laid_out: LaidOut) -> LaidOut:
    if job.cacheable:
        key = cache.key_of(job)
        cache.store(key, laid_out)
        _IN_MEMORY.keep(key, laid_out)
    return laid_out
