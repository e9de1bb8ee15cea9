"""The item that each such address describes."""

from dataclasses import replace
from typing import Any

from sheetgen.api.games import Game
from sheetgen.api.workspace import (
    Member,
    Rolling,
    create_event,
    create_party,
    editing,
    faces,
    games_in,
    rerolling,
    uploads,
)
from sheetgen.core.creation import Maker
from sheetgen.core.fields import Field
from sheetgen.core.identity import with_new_uid
from sheetgen.core.streams import fresh_seed
from sheetgen.web.form import choice_from
from sheetgen.web.pages.builder import BuilderPage
from sheetgen.web.pages.event import EventPage
from sheetgen.web.pages.party import PartyPage
from sheetgen.web.pages.supplies import SuppliesPage
from sheetgen.web.released.query import Query

_USUAL_PARTY = 4
_MOST_ATTEMPTS = 10_000
_MOST_ROWS = 60
_MOST_TABLES = 26
_FACES = ["", *map(str, range(1, 11)), faces.NO_PORTRAIT]


def party_from(query: Query, game: Game) -> PartyPage:
    is_fair = query.flag("fair") or not (query["seed"].strip() or "n" in query.values)
    rolling = Rolling(seed=query.seed(), method=query.method(game), is_fair=is_fair)
    maker = Maker(query.ruleset(game), rolling.seed, rolling.method, language=query.language())
    seats = range(1, query.number("n", _USUAL_PARTY, 1, rerolling.LARGEST_PARTY, "size") + 1)
    pinned = {seat - 1: _pinned(query, maker, seat) for seat in seats if query[f"from{seat}"]}
    members = rerolling.roll_members(maker, is_fair, len(seats))
    if pinned:
        free, rolling.is_from_seed = [seat - 1 for seat in seats if seat - 1 not in pinned], False
        others = (
            rerolling.rolled_around(maker, True, [each.character for each in pinned.values()], free) if is_fair else {}
        )
        members = [pinned.get(at) or others.get(at) or member for at, member in enumerate(members)]
    item = create_party(query.workspace, "party", f"{game.title} party", members, rolling)
    page = PartyPage(query.workspace, item.key, query.form)
    for seat in seats:
        for name in ("name", "player", "lock"):
            if query[f"{name}{seat}"]:
                page.edit(f"{name}.{page.party.id_of(seat - 1)}", query[f"{name}{seat}"])
    if query["reroll"]:
        page.act("reroll" if query["reroll"] == "unlocked" else f"reroll {query['reroll']}")
    query.form.values["view.what"] = "handout" if query.flag("handout") else ""
    return page


def _pinned(query: Query, maker: Maker, seat: int) -> Member:
    """A seat that outlived a reroll names the seed, the attempt and the face that made it."""
    attempt, face = (query.number(f"{key}{seat}", 0, 0, _MOST_ATTEMPTS) for key in ("try", "face"))
    member = Member.rolled(replace(maker, seed=query.seed(f"from{seat}")).make(seat, attempt, face=face), attempt)
    with query.form.trying(""):
        member = replace(member.with_text("name", query[f"dealt{seat}"] or member.character.name), given={})
    return replace(member, character=with_new_uid(member.character))


def character_from(query: Query, game: Game) -> BuilderPage:
    ruleset, seed, method = query.ruleset(game), fresh_seed() if query["reroll"] else query.seed(), query.method(game)
    member, settings = editing.new_member(ruleset, seed, method, query.language()), {}
    for key in (*ruleset.fields.leaves(), *ruleset.choice_fields.leaves()):
        if key.kind != "any" and (typed := _setting(query, key)):
            with query.form.trying(f"key.{key.path}", typed if isinstance(typed, str) else None):
                editing.read_value(member, editing.key_at(member, key.path).path, typed)
                settings[key.path] = typed
    member = editing.new_member(ruleset, seed, method, member.language, settings)
    with query.form.trying("do.face "):
        wanted = {name: query[f"look.{name}"] for name in ruleset.looks.features if query[f"look.{name}"]}
        if (face := choice_from(query["face"], _FACES)) == faces.NO_PORTRAIT:
            member = faces.without_portrait(member)
        elif face or wanted:
            drawn = (
                faces.other_face(member, query["faces"] or query["seed"] or seed, int(face), wanted) if face else wanted
            )
            member = faces.with_face(member, drawn)
    item = create_party(query.workspace, "character", member.character.name, [member], stem=f"{game.id} character")
    page = BuilderPage(query.workspace, item.key, query.form)
    if (photos := query.files("photo", "drop.photo")) and not query["face"]:
        page.drop("drop.photo", photos)
    return page


def _setting(query: Query, key: Field) -> Any:
    """Each row of a list has a name of its own."""
    name = f"set.{key.path}"
    if key.kind not in ("list", "numbers", "ranks") or "none" in key.choices:
        return query[name].strip()
    typed = {row: item for row in range(_MOST_ROWS) if (item := query[f"{name}.{row}"].strip())}
    if key.kind != "ranks":
        return list(typed.values())
    return [{item: query[f"{name}.{row}.rank"] or (key.bounds or [1])[0]} for row, item in typed.items()]


def set_supplies(query: Query, page: SuppliesPage) -> None:
    """All that the address leaves out goes back to its default."""
    rules = query.rule_ids(page.games())
    with query.workspace.changing(page.key, "opening the address") as item:
        item.printing, item.settings = {}, {"seed": query.seed(), "rules": rules}
    what, _, deck = query["what"].partition("-")
    edits = {"what": what, "deck": deck, "count.n": query["n"], "count.many": query["many"], "method": query["method"]}
    for name in (name for name, typed in edits.items() if typed):
        page.edit(name, edits[name])


def upload_from(query: Query) -> PartyPage | None:
    if not (files := query.files("upload", "drop.files")):
        return None
    item = uploads.keep_upload(query.workspace, files, rules=query.rule_ids(games_in(query.workspace)))
    page = PartyPage(query.workspace, item.key, query.form)
    if query["game"]:
        page.edit("game", query["game"])
    if reading := uploads.reading_of(query.workspace, page.party):
        query.unreadable = [problem for problem in reading.problems if problem.severity == "error"]
    return page


def event_from(query: Query) -> EventPage:
    page = EventPage(query.workspace, create_event(query.workspace, "Game night").key, query.form)
    edits = {"title": query["title"], "seed": query["seed"]}
    count = query.number("tables", 1, 1, _MOST_TABLES) + bool(query["add"])
    for number in range(1, count + 1):
        if number > 1:
            page.act("add")
        letter = "" if query.is_bare else f"Table {chr(ord('A') + number - 1)}"
        edits |= {f"game.{number}": query[f"game{number}"] or games_in(query.workspace)[0].id}
        edits |= {f"table.{number}": query[f"table{number}"] or letter}
        edits |= {f"{name}.{number}": query[f"{name}{number}"] for name in ("players", "spares")}
        # The boxes of a game that was chosen before may still be ticked.
        game = next((each for each in games_in(query.workspace) if each.id == edits[f"game.{number}"]), None)
        options = [name for name in query.values.getlist(f"rules{number}") if game and name in game.rule_options()]
        edits |= {f"rule.{number}.{name}": "1" for name in options}
    edits |= {f"without.{part}": "1" for part in query.values.getlist("without")}
    for name in (name for name, typed in edits.items() if typed):
        page.edit(name, edits[name])
    for name, control in (("upload", "drop.files"), ("house", "drop.rules")):
        if files := query.files(name, control):
            page.drop(control, files)
    for name, control in (("file_seed", "seed"), ("file_paper", "print.paper")):
        if query[name]:
            page.edit(control, query[name])
    return page
