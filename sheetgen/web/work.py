"""The addresses of the work in the folder. A post makes edits, and is answered with the page as it then is."""

from dataclasses import replace

from flask import Blueprint, abort, current_app, redirect, render_template, request
from werkzeug.wrappers import Response

from sheetgen.api.workspace import Item, Workspace
from sheetgen.core.problems import SheetgenError, error
from sheetgen.web.downloads import start_job
from sheetgen.web.form import Form
from sheetgen.web.pages.builder import BuilderPage
from sheetgen.web.pages.event import EventPage
from sheetgen.web.pages.page import Page
from sheetgen.web.pages.party import PartyPage
from sheetgen.web.pages.play import PlayPage
from sheetgen.web.uploads import files_sent

work = Blueprint("work", __name__)

Answer = str | Response
_BOTH = ["GET", "POST"]
_WITH_CHARACTERS = ("party", "upload", "character", "event")
_CHANGED_ELSEWHERE = error(
    "changed-elsewhere",
    "this was changed in another window, or by a command, and the page has caught up",
    hint="Look it over, and download again.",
)


def workspace() -> Workspace:
    found: Workspace = current_app.extensions["workspace"]
    return found


def item_of(key: str, *kinds: str) -> Item:
    item = workspace().find(key)
    if item and item.is_deleted:
        abort(404, "That has been deleted. The home page can bring it back.")
    return item if item and item.kind in kinds else abort(404)


def form_sent() -> Form:
    return Form(
        {name: values[-1] for name, values in (request.form if request.method == "POST" else request.args).lists()}
    )


@work.route("/party/<key>", methods=_BOTH)
def party(key: str) -> Answer:
    return answer(PartyPage(workspace(), item_of(key, *_WITH_CHARACTERS).key, form_sent()))


@work.route("/party/<key>/play", methods=_BOTH)
def play(key: str) -> Answer:
    return answer(PlayPage(workspace(), item_of(key, *_WITH_CHARACTERS).key, form_sent()))


@work.route("/character/<key>", methods=_BOTH)
@work.route("/party/<key>/<member_id>", methods=_BOTH)
def builder(key: str, member_id: str = "1") -> Answer:
    return answer(BuilderPage(workspace(), item_of(key, *_WITH_CHARACTERS).key, form_sent(), member_id))


@work.route("/event/<string(length=5):key>", methods=_BOTH)
def event(key: str) -> Answer:
    return answer(EventPage(workspace(), item_of(key, "event").key, form_sent()))


def answer(page: Page) -> Answer:
    if request.method == "POST" and (onward := _take_post(page)):
        return redirect(onward, 303)
    try:
        return page.render()
    except SheetgenError as raised:
        # Someone has edited its file into something that cannot be read.
        undo, _ = page.workspace.undo_and_redo(page.item)
        return render_template("error.html", problems=raised.problems, undo=undo)


def _take_post(page: Page) -> str | None:
    """The address to go on to, if any."""
    form, action = page.form, page.form.values.get("do", "")
    is_stale = form.values.get("version") not in (None, page.workspace.version(page.item))
    for name, typed in form.edits():
        page.edit(name, typed)
    for control in request.files:
        with form.trying(control):
            if files := files_sent(control):
                page.drop(control, files)
    verb, _, suffix = action.partition(" ")
    if verb != "download":
        if action:
            page.act(action)
        return page.leads_to
    if is_stale:
        form.tell("paper", [_CHANGED_ELSEWHERE])
    order = replace(page.order(), language=page.printing().get("language") or None)
    return None if form.errors else start_job(page.address, order, suffix, []).address
