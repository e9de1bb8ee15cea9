"""Such addresses themselves: the page, its picture, its download, and files for it."""

from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import urlencode

from flask import Blueprint, Response, abort, redirect, render_template, request
from werkzeug.datastructures import MultiDict

from sheetgen.api.workspace import digest, new_supplies, supplies_of
from sheetgen.core.problems import raise_errors
from sheetgen.web import guard
from sheetgen.web.downloads import start_job
from sheetgen.web.home import game_at, take_post
from sheetgen.web.orders import Order
from sheetgen.web.pages.page import Page
from sheetgen.web.pages.supplies import SuppliesPage
from sheetgen.web.previews import picture_of_page, preview_of
from sheetgen.web.released import items
from sheetgen.web.released.query import Query, key_for_files
from sheetgen.web.uploads import files_sent
from sheetgen.web.work import Answer, answer, form_sent, workspace

released = Blueprint("released", __name__)

_OF_A_GAME = "/<game_id>/<any(party,build,supplies):name>"
_OF_NO_GAME = "/<any(files,event):name>"
_UPLOADS = {"upload": ("show", "page", "game"), "house": (), "photo": ("face",)}
"""The names that take files, each with those that a new file makes out of date."""


@released.before_request
def ask_before_making() -> str | None:
    """A link on another site must not write to the folder by itself."""
    return render_template("invited.html") if guard.is_from_another_site() else None


@released.get(_OF_A_GAME)
@released.get(_OF_NO_GAME)
def show(name: str, game_id: str | None = None) -> Answer:
    """The script then puts the item's own short address in the place of this one."""
    query = Query(workspace(), MultiDict(request.args))
    query.values.poplist(query.values.pop("remove", ""))
    if name == "supplies" and game_id:
        return _show_supplies(query, game_id)
    origin = digest([request.path, request.query_string.hex()]) if query["seed"] and not query["reroll"] else ""
    if (page := _page(query, name, game_id)) is None:
        return render_template("files.html", form=query.form)
    if query.is_bare:
        return redirect(page.address, 303)
    if origin:
        _share_origin(page, origin)
    return page.render()


@released.post("/files")
def first_files() -> Answer:
    form = form_sent()
    return redirect(onward, 303) if (onward := take_post(form)) else render_template("files.html", form=form)


@released.post("/<game_id>/supplies")
def edit_supplies(game_id: str) -> Answer:
    return answer(SuppliesPage(workspace(), supplies_of(workspace(), game_at(game_id)).key, form_sent()))


@released.get(f"{_OF_A_GAME}/preview.png")
@released.get(f"{_OF_NO_GAME}/preview.png")
def preview_picture(name: str, game_id: str | None = None) -> Response:
    query = Query(workspace(), MultiDict(request.args))
    with _passing(query, name, game_id, is_kept=False) as order:
        raise_errors(query.unreadable)
        preview = preview_of(order) or abort(404)
    return picture_of_page(preview.pdf, preview.page_number(query["page"]))


@released.post(f"{_OF_A_GAME}/download")
@released.post(f"{_OF_NO_GAME}/download")
def download(name: str, game_id: str | None = None) -> Answer:
    query = Query(workspace(), MultiDict(request.values))
    back = _address(query, "/download", {"format": None, "handout": None})
    # A pack's characters are saved with their event, so that stays.
    with _passing(query, name, game_id, is_kept=name == "event") as order:
        job = start_job(back, order, query["format"] or ".pdf", [*query.form.errors, *query.unreadable], alone=False)
    return redirect(job.address, 303)


@released.post(f"{_OF_A_GAME}/upload")
@released.post(f"{_OF_NO_GAME}/upload")
def upload(name: str, game_id: str | None = None) -> Answer:
    changes: dict[str, str | None] = {}
    for control, outdated in _UPLOADS.items():
        if files := files_sent(f"{control}_file"):
            changes |= {control: key_for_files(files), **dict.fromkeys(outdated)}
    return redirect(_address(Query(workspace(), MultiDict(request.values)), "/upload", changes), 303)


def _address(query: Query, ending: str, changes: dict[str, str | None]) -> str:
    pairs = [*(pair for pair in query.values.items(multi=True) if pair[0] not in changes), *changes.items()]
    return f"{request.path.removesuffix(ending)}?{urlencode([pair for pair in pairs if pair[1]])}".rstrip("?")


def _page(query: Query, name: str, game_id: str | None) -> Page | None:
    page: Page | None
    if game_id is None:
        page = items.event_from(query) if name == "event" else items.upload_from(query)
    elif name == "supplies":
        page = SuppliesPage(workspace(), new_supplies(workspace(), game_at(game_id)).key, query.form)
        items.set_supplies(query, page)
    else:
        page = (items.party_from if name == "party" else items.character_from)(query, game_at(game_id))
    if page:
        query.set_printing(page)
        workspace().start_here(page.key)
    return page


@contextmanager
def _passing(query: Query, name: str, game_id: str | None, is_kept: bool) -> Iterator[Order]:
    page = _page(query, name, game_id)
    try:
        yield page.order() if page else Order("characters")
    finally:
        if page and not is_kept:
            workspace().discard(page.key)


def _show_supplies(query: Query, game_id: str) -> Answer:
    page = SuppliesPage(workspace(), supplies_of(workspace(), game_at(game_id)).key, query.form)
    if not query.is_bare:
        items.set_supplies(query, page)
    elif query["like"]:
        page.follow(query.rule_ids(page.games()))
    if not (query.is_bare and page.item.printing):
        query.set_printing(page)
    return page.render()


def _share_origin(page: Page, origin: str) -> None:
    """Opening a bookmark again adds no second item, unless the first has been changed since."""
    folder = workspace()
    for earlier in folder.items(page.item.kind):
        if earlier.origin == origin and folder.undo_and_redo(earlier) == (None, None):
            folder.discard(page.key)
            page.key = earlier.key
            return
    with folder.changing(page.key, "") as item:
        item.origin = origin
    folder.start_here(page.key)
