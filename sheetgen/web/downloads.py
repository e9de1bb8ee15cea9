"""The addresses of a download: how far it has come, and its files."""

import io

from flask import Blueprint, Response, abort, redirect, render_template, send_file
from werkzeug.wrappers import Response as AnyResponse

from sheetgen.core import limits
from sheetgen.core.memory import Memory
from sheetgen.core.problems import Problem
from sheetgen.web.jobs import Job
from sheetgen.web.orders import Order

downloads = Blueprint("downloads", __name__, url_prefix="/downloads/<key>")

_JOBS = Memory[Job](64, 3 * limits.PDF_BYTES, lambda job: job.size)

_PATIENCE = 0.3
"""Seconds. Most jobs end within this, and never show a bar."""


def start_job(back: str, order: Order, suffix: str, errors: list[Problem], alone: bool = True) -> Job:
    """To run `alone`, it stops any other that its page has. With any `errors`, it ends at once."""
    if alone and (earlier := running_job(back)):
        earlier.stop()
    job = Job(back, errors)
    _JOBS.keep(job.key, job).start(order, suffix)
    return job


def running_job(back: str) -> Job | None:
    return next((job for job in _JOBS.all() if job.back == back and not job.finished.is_set()), None)


def _job(key: str) -> Job:
    return _JOBS.recall(key) or abort(404, "That download is no longer in memory. Go back, and ask for it again.")


@downloads.get("")
def status(key: str) -> str:
    job = _job(key)
    return render_template("download.html", job=job, finished=job.finished.wait(_PATIENCE))


@downloads.get("/<int:number>")
def file(key: str, number: int) -> Response:
    files = list(_job(key).files.items())
    name, content = files[number] if number < len(files) else abort(404)
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


@downloads.post("/stop")
def stop(key: str) -> AnyResponse:
    (job := _job(key)).stop()
    job.ended.wait(_PATIENCE)
    return redirect(f"/downloads/{key}", 303)
