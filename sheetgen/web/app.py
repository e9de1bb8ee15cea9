"""The Flask application."""

from flask import Flask, Response, abort, redirect, render_template, request, send_file
from jinja2 import StrictUndefined
from werkzeug.exceptions import HTTPException, InternalServerError, NotFound, RequestEntityTooLarge
from werkzeug.wrappers import Response as AnyResponse

from sheetgen.api.games import all_games
from sheetgen.api.previews import theme_sheet
from sheetgen.core import limits
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.version import VERSION
from sheetgen.core.words import counted
from sheetgen.web import guard, wording
from sheetgen.web.downloads import downloads
from sheetgen.web.form import rule_options_of
from sheetgen.web.orders import Moved
from sheetgen.web.pages import pages
from sheetgen.web.summaries import summary_of

_ROOM_FOR_THE_FORM = 1_000_000
_A_DAY = 24 * 60 * 60
_TOO_LARGE = error(
    "upload-too-large",
    "that is over the limit of {pdf} MB for a PDF, or {other} MB for any other file",
    pdf=limits.PDF_BYTES // 10**6,
    other=limits.DATA_BYTES // 10**6,
)
_PLAINER = {
    RequestEntityTooLarge: _TOO_LARGE,
    InternalServerError: wording.OUR_FAULT,
}


def create_app() -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = limits.PDF_BYTES + _ROOM_FOR_THE_FORM
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.globals.update(
        version=VERSION,
        wording=wording,
        counted=counted,
        summary_of=summary_of,
        rule_options_of=rule_options_of,
    )
    app.context_processor(lambda: {"games": all_games()})
    app.before_request(guard.turn_away_strangers)
    app.after_request(guard.add_headers)
    app.register_blueprint(pages)
    app.register_blueprint(downloads)
    app.add_url_rule("/themes.css", view_func=_themes)
    app.add_url_rule("/fonts/<name>", view_func=_font)
    app.register_error_handler(Moved, _move)
    app.register_error_handler(SheetgenError, _refusal)
    app.register_error_handler(HTTPException, _failure)
    return app


def _themes() -> Response:
    return Response(render_template("themes.css", **theme_sheet()), mimetype="text/css")


def _font(name: str) -> Response:
    face = theme_sheet()["faces"].get(name) or abort(404)
    return send_file(face.path, mimetype="font/ttf", max_age=_A_DAY)


def _move(moved: Moved) -> AnyResponse:
    # A download that lacks its seed must stay a post.
    return redirect(request.path + moved.query, 307 if request.method == "POST" else 303)


def _refusal(raised: SheetgenError) -> tuple[str, int]:
    return render_template("error.html", problems=raised.problems), 400


def _failure(failure: HTTPException) -> tuple[str, int]:
    reason = "there is no page here" if failure.description == NotFound.description else failure.description
    problem = _PLAINER.get(type(failure)) or error("http-failure", "{reason}", reason=reason)
    return render_template("error.html", problems=[problem]), failure.code or 500
