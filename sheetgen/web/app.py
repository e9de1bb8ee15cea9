"""The Flask application."""

from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePath

from flask import Flask, Response, abort, g, render_template, request, send_file, send_from_directory
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, RequestEntityTooLarge

from sheetgen.api.events import confined_to
from sheetgen.api.previews import theme_sheet
from sheetgen.api.workspace import Workspace, games_in
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.version import VERSION
from sheetgen.core.words import counted, listed
from sheetgen.web import guard, summaries, uploads, wording
from sheetgen.web.addresses import address_of, tab_address
from sheetgen.web.downloads import downloads
from sheetgen.web.home import home
from sheetgen.web.jobs import RIGHT_OF_WAY
from sheetgen.web.previews import previews
from sheetgen.web.released.routes import released
from sheetgen.web.saving import FORMATS
from sheetgen.web.work import work, workspace

_A_DAY = 24 * 60 * 60
_MOST_PARTS = 20 * uploads.MOST_FILES
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""The system's own list cannot be trusted: Windows may call a script plain text."""


def create_app(folder: Path) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.request_class = uploads.RequestInMemory
    app.extensions["workspace"] = kept = Workspace(folder)
    kept.open()
    most = uploads.MOST_BYTES
    app.config.update(MAX_CONTENT_LENGTH=most, MAX_FORM_MEMORY_SIZE=most, MAX_FORM_PARTS=_MOST_PARTS)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(version=VERSION, wording=wording, summaries=summaries, counted=counted, listed=listed)
    app.jinja_env.globals.update(address_of=address_of, tab_address=partial(tab_address, kept), formats=FORMATS)
    app.jinja_env.globals.update(games=partial(games_in, kept), uploads=uploads, zip=zip)
    app.jinja_env.filters["label"] = wording.label
    app.before_request(guard.turn_away_strangers)
    app.before_request(_begin)
    app.teardown_request(_end)
    app.after_request(guard.add_headers)
    for blueprint in (home, work, released, previews, downloads):
        app.register_blueprint(blueprint)
    app.add_url_rule("/static/<name>", view_func=_static)
    app.add_url_rule("/themes.css", view_func=_themes)
    app.add_url_rule("/fonts/<name>", view_func=_font)
    app.register_error_handler(SheetgenError, _refusal)
    app.register_error_handler(HTTPException, _failure)
    return app


def _begin() -> None:
    g.held = ExitStack()
    g.held.enter_context(confined_to(workspace().folder))
    if request.blueprint != downloads.name:
        g.held.enter_context(RIGHT_OF_WAY.answering())


def _end(failure: BaseException | None) -> None:
    g.pop("held", ExitStack()).close()


def _static(name: str) -> Response:
    return send_from_directory("static", name, mimetype=_TYPES.get(PurePath(name).suffix) or abort(404))


def _themes() -> Response:
    return Response(render_template("themes.css", **theme_sheet(*games_in(workspace()))), mimetype="text/css")


def _font(name: str) -> Response:
    face = theme_sheet(*games_in(workspace()))["faces"].get(name) or abort(404)
    return send_file(face.path, mimetype="font/ttf", max_age=_A_DAY)


def _refusal(raised: SheetgenError) -> tuple[str, int]:
    return render_template("error.html", problems=raised.problems, undo=None), 400


def _failure(failure: HTTPException) -> tuple[str, int]:
    reason = "there is no page here" if failure.description == NotFound.description else failure.description
    problem = error("http-failure", "{reason}", reason=reason)
    if isinstance(failure, InternalServerError):
        problem = wording.OUR_FAULT
    elif isinstance(failure, RequestEntityTooLarge):
        problem = uploads.TOO_LARGE if (request.content_length or 0) > uploads.MOST_BYTES else uploads.TOO_MANY
    return render_template("error.html", problems=[problem], undo=None), failure.code or 500
