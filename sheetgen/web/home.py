"""The home page: the games, and all the work in the folder."""

import io
from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, Response, abort, redirect, render_template, request, send_file

from sheetgen.api.characters import starter
from sheetgen.api.games import Game
from sheetgen.api.previews import portrait_url
from sheetgen.api.printing import Options, render_pdf, sheets
from sheetgen.api.rolling import roll_characters
from sheetgen.api.workspace import (
    DAYS_TO_RESTORE,
    HIDDEN,
    Dropped,
    Item,
    Kind,
    adopt_files,
    create_event,
    digest,
    games_in,
    keep_game,
    keep_rules,
    read_party,
    rename,
    sorted_out,
    uploads,
)
from sheetgen.core.problems import SheetgenError
from sheetgen.core.version import VERSION
from sheetgen.core.words import counted, listed
from sheetgen.web.addresses import address_of
from sheetgen.web.form import Form
from sheetgen.web.pages.event import EventPage
from sheetgen.web.pages.page import refuse_others
from sheetgen.web.previews import picture_of_page
from sheetgen.web.uploads import files_sent
from sheetgen.web.work import Answer, form_sent, item_of, workspace

home = Blueprint("home", __name__)

_KINDS: dict[Kind, str] = {
    "party": "Party",
    "character": "Character",
    "upload": "From your files",
    "event": "Event",
    "rules": "House rules",
    "game": "Game",
}
_IN_FULL = 6
"""So many of the latest are shown with their characters."""
_FACES = 3
_MOST_NAMES = 6
_QUICK_TO_READ = 100_000
"""Bytes."""
_SHOWCASE_SEED = 1


@dataclass(frozen=True)
class Entry:
    item: Item
    kind: str
    changed_at: float
    who: str = ""
    portraits: tuple[str, ...] = ()


def game_at(game_id: str) -> Game:
    return next((game for game in games_in(workspace()) if game.id == game_id), None) or abort(404)


@home.route("/", methods=["GET", "POST"])
def index() -> Answer:
    form, folder = form_sent(), workspace()
    if request.method == "POST" and (onward := take_post(form)):
        return redirect(onward, 303)
    with form.trying(""):
        adopt_files(folder)
    entries = [_entry(item, number < _IN_FULL) for number, item in enumerate(folder.items(*_KINDS))]
    deleted = folder.items(*_KINDS, deleted=True)
    shown = {"entries": entries, "deleted": deleted, "in_full": _IN_FULL, "days": DAYS_TO_RESTORE}
    return render_template("home.html", form=form, folder=folder.folder, **shown)


def take_post(form: Form) -> str | None:
    """The address to go on to, if any."""
    folder = workspace()
    for name, typed in form.edits():
        with form.trying(name, typed):
            rename(folder, name.removeprefix("title."), typed)
    verb, _, key = form.values.get("do", "").partition(" ")
    with form.trying(f"title.{key}"):
        if verb == "delete":
            folder.delete(key)
            form.done.append(("deleted", key))
        elif verb == "undo":
            folder.undo(key)
    with form.trying("drop.files"):
        return take_files(form, sorted_out(files_sent("drop.files")))
    return None


def take_files(form: Form, dropped: Dropped) -> str | None:
    """Starts whatever the files are for, and gives its address."""
    folder, rules = workspace(), dropped.pop("rules", [])
    for file in dropped.pop("game", ()):
        pictures = [content for _, content in dropped.pop("picture", ())]
        form.done.append(("drop.files", f"“{keep_game(folder, file, *pictures[:1]).title}” is now among your games."))
    kept = [keep_rules(folder, file) for file in rules]
    form.done += [("drop.files", f"“{item.title}” is kept with your house rules.") for item, _ in kept]
    form.tell("drop.files", [doubt for _, doubts in kept for doubt in doubts])
    if "event" in dropped:
        item = create_event(folder, "Game night")
        try:
            EventPage(folder, item.key, form).take(dropped, "drop.files")
        except SheetgenError:
            folder.discard(item.key)
            raise
        return address_of(item)
    refuse_others(dropped, "characters", "unknown")
    files = [file for files in dropped.values() for file in files]
    return address_of(uploads.keep_upload(folder, files, rules=[item.key for item, _ in kept])) if files else None


def _entry(item: Item, in_full: bool) -> Entry:
    folder = workspace()
    entry = Entry(item, _KINDS[item.kind], folder.changed_at(item))
    if not in_full or item.kind in ("rules", "game"):
        return entry
    with suppress(SheetgenError):
        if len(folder.disk.read(item.characters_file)) < _QUICK_TO_READ:
            characters = [each for each in read_party(folder, item).characters if not each.profile.retired]
            names = [each.name for each in characters]
            who = listed(names) if len(names) <= _MOST_NAMES else counted(len(names), "character")
            portraits = tuple(filter(None, map(portrait_url, characters[:_FACES])))
            return Entry(item, entry.kind, entry.changed_at, "" if who == item.title else who, portraits)
    return entry


@home.get("/file/<key>")
def own_file(key: str) -> Response:
    """House rules and games have no page of their own."""
    item = item_of(key, "rules", "game")
    return send_file(
        io.BytesIO(workspace().disk.read(item.file)), "text/plain", as_attachment=True, download_name=item.file
    )


@home.get("/<game_id>/showcase.png")
def showcase(game_id: str) -> Response:
    """Kept in the folder, so that the first click after a restart need not wait for every game's sheet."""
    game, disk = game_at(game_id), workspace().disk
    name = f"{HIDDEN}/showcases/{digest([VERSION, game.id, game.definition])}.png"
    if not (picture := disk.read(name)):
        characters = roll_characters(game, seed=_SHOWCASE_SEED).characters
        picture = picture_of_page(render_pdf(sheets(characters, Options(paper="a4"))).pdf).get_data()
        with suppress(SheetgenError):
            disk.write({name: picture})
    return Response(picture, mimetype="image/png")


@home.get("/<game_id>/house-rules.yaml")
def house_rules_starter(game_id: str) -> Response:
    game = game_at(game_id)
    text = starter("rules", game=game)
    return send_file(
        io.BytesIO(text.encode()), "text/plain", as_attachment=True, download_name=f"{game.id} house rules.yaml"
    )
