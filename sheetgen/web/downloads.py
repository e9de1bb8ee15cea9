"""The addresses of a download: how far it has come, and its files."""

import io

from flask import Blueprint, Response, abort, redirect, render_template, send_file
from werkzeug.wrappers import Response as AnyResponse

from sheetgen.core import limits
from sheetgen.web.jobs import Job
from sheetgen.web.memory import Memory

downloads = Blueprint("downloads", __name__, url_prefix="/downloads/<key>")

JOBS = Memory[Job](64, 3 * limits.PDF_BYTES, lambda job: job.size)

_PATIENCE = 0.3
"""Seconds. Most jobs end within this, and never show a bar."""


def _job(key: str) -> Job:
    return JOBS.recall(key) or abort(404, "That download is no longer in memory. Go back, and ask for it again.")


@downloads.get("")
def status(key: str) -> str:
    job = _job(key)
    return render_template("download.html", job=job, finished=job.finished.wait(_PATIENCE), path=f"/downloads/{key}")


@downloads.get("/<int:number>")
def file(key: str, number: int) -> Response:
    files = list(_job(key).files.items())
    name, content = files[number] if number < len(files) else abort(404)
    return send_file(io.BytesIO(content), as_attachment=True, download_name=name)


@downloads.post("/stop")
def stop(key: str) -> AnyResponse:
    _job(key).stop()
    return redirect(f"/downloads/{key}", 303)
