"""The pages. Each is a form that becomes an order, with a preview and a download at addresses below its own."""

import io
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file
from werkzeug.wrappers import Response as AnyResponse

from sheetgen.api.characters import DATA_SUFFIXES, starter
from sheetgen.api.games import Game, all_games
from sheetgen.api.printing import Options, sheets
from sheetgen.api.rolling import roll
from sheetgen.core import limits
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.web.building import build_order
from sheetgen.web.checking import files_order
from sheetgen.web.downloads import JOBS
from sheetgen.web.event import event_order
from sheetgen.web.form import Form
from sheetgen.web.jobs import Job
from sheetgen.web.memory import Memory
from sheetgen.web.orders import Moved, Order
from sheetgen.web.party import party_order
from sheetgen.web.previews import Preview, make_preview, picture_of_page
from sheetgen.web.supplies import supplies_order
from sheetgen.web.uploads import keep_upload

pages = Blueprint("pages", __name__)

_GAME_PAGES: dict[str, Callable[[Form, Game], Order]] = {
    "party": party_order,
    "build": build_order,
    "supplies": supplies_order,
}
_OTHER_PAGES: dict[str, Callable[[Form], Order]] = {"files": files_order, "event": event_order}
_OF_A_GAME = f"/<game_id>/<any({','.join(_GAME_PAGES)}):page>"
_OF_NO_GAME = f"/<any({','.join(_OTHER_PAGES)}):page>"
_SHOWCASE_SEED = 1
_UPLOADS = {"upload": ("show", "page", "rules", "game"), "house": (), "photo": ("face",)}
"""The fields that take files, each with the fields that a new file makes out of date."""

_previews = Memory[Preview](32, limits.PDF_BYTES, lambda preview: len(preview.pdf))


@dataclass(frozen=True)
class _Asked:
    page: str
    game: Game | None
    form: Form

    @classmethod
    def by_request(cls, page: str, game_id: str | None) -> "_Asked":
        return cls(page, None if game_id is None else _game(game_id), Form(request.values))

    @property
    def path(self) -> str:
        return f"/{self.game.id}/{self.page}" if self.game else f"/{self.page}"

    def order(self) -> Order:
        return _GAME_PAGES[self.page](self.form, self.game) if self.game else _OTHER_PAGES[self.page](self.form)

    def preview(self, order: Order) -> Preview | None:
        """The page and then its picture ask for this, and it is made once."""
        key = self.path + self.form.query({"page": None})
        if order.preview is None:
            return None
        return _previews.recall(key) or _previews.keep(key, make_preview(order.preview))


def _game(game_id: str) -> Game:
    return next((game for game in all_games() if game.id == game_id), None) or abort(404)


@pages.get("/")
def home() -> str:
    return render_template("home.html")


@pages.get("/<game_id>/showcase.png")
def showcase(game_id: str) -> Response:
    return Response(_showcase(_game(game_id).id), mimetype="image/png")


@cache
def _showcase(game_id: str) -> bytes:
    return picture_of_page(sheets(roll(game_id, seed=_SHOWCASE_SEED), Options(paper="a4")).pdf())


@pages.get(_OF_A_GAME)
@pages.get(_OF_NO_GAME)
def show(page: str, game_id: str | None = None) -> str:
    asked = _Asked.by_request(page, game_id)
    form, preview = asked.form, None
    if form["remove"]:
        raise Moved(form.query({"remove": None, form["remove"]: None}))
    order, unprintable = asked.order(), list[Problem]()
    try:
        preview = asked.preview(order)
    except SheetgenError as raised:
        unprintable += raised.problems
    form.problems += preview.notes if preview else ()
    context = {"form": form, "game": asked.game, "path": asked.path, "page": page, "order": order}
    number = preview and _page_number(form, preview)
    return render_template(
        f"{page}.html", **context, **order.shown, preview=preview, page_number=number, unprintable=unprintable
    )


@pages.get(f"{_OF_A_GAME}/preview.png")
@pages.get(f"{_OF_NO_GAME}/preview.png")
def preview_picture(page: str, game_id: str | None = None) -> Response:
    asked = _Asked.by_request(page, game_id)
    preview = asked.preview(asked.order()) or abort(404)
    return Response(picture_of_page(preview.pdf, _page_number(asked.form, preview)), mimetype="image/png")


def _page_number(form: Form, preview: Preview) -> int:
    return min(form.number("page", 1, 1, 1_000_000), preview.pages)


@pages.post(f"{_OF_A_GAME}/download")
@pages.post(f"{_OF_NO_GAME}/download")
def download(page: str, game_id: str | None = None) -> AnyResponse:
    asked = _Asked.by_request(page, game_id)
    form, key = asked.form, secrets.token_urlsafe(12)
    suffix = form.choice("format", [".pdf", *DATA_SUFFIXES])
    order = asked.order()
    job = JOBS.keep(key, Job(asked.path + form.query({"format": None, "handout": None}), form.errors))
    job.start(order, suffix)
    return redirect(f"/downloads/{key}", 303)


@pages.post(f"{_OF_A_GAME}/upload")
@pages.post(f"{_OF_NO_GAME}/upload")
def upload(page: str, game_id: str | None = None) -> AnyResponse:
    asked = _Asked.by_request(page, game_id)
    changes: dict[str, str | None] = {}
    for name, outdated in _UPLOADS.items():
        if key := keep_upload(request.files.getlist(f"{name}_file")):
            changes |= {name: key, **dict.fromkeys(outdated)}
    return redirect(asked.path + asked.form.query(changes), 303)


@pages.get("/<game_id>/house-rules.yaml")
def house_rules_starter(game_id: str) -> Response:
    game = _game(game_id)
    text = starter("rules", game=game.id)
    return send_file(io.BytesIO(text.encode()), as_attachment=True, download_name=f"{game.id} house rules.yaml")
