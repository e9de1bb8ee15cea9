"""An event pack, from pasted lists of players or from an uploaded file."""

import json
import re
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from sheetgen.api.characters import read_upload
from sheetgen.api.events import PackRequest, pack_content, plan_pack
from sheetgen.api.games import Game, all_games
from sheetgen.api.printing import PAPERS, Progress
from sheetgen.core import limits
from sheetgen.core.character import Character
from sheetgen.core.problems import Place, SheetgenError, error
from sheetgen.core.streams import fresh_seed
from sheetgen.core.version import FORMAT
from sheetgen.core.words import fold
from sheetgen.web.form import Form
from sheetgen.web.orders import Moved, Order, Printed
from sheetgen.web.uploads import Upload

MOST_TABLES = 26
SIDES = {"": "One side", "long-edge": "Both, long edge", "short-edge": "Both, short edge"}
PARTS = {
    "cover": "Cover",
    "handout": "Referee’s handout",
    "party": "Party summary",
    "deck": "Cards",
    "reference": "Players’ references",
    "tents": "Name tents",
}
"""What a pack can do without."""

_SAVED_CHARACTERS = re.compile(r"\.characters\b.*\.yaml\Z", re.IGNORECASE)
"""A browser may number a second copy, as in "club.characters (1).yaml"."""
_BULLET = re.compile(r"\A(?:[-*•–]|\d{1,3}[.)])\s+")
_LARGE_PRINT = re.compile(r"[\s,(\[-]+large[ -]print[)\]]?\Z", re.IGNORECASE)
_AFTER_A_NAME = re.compile(r"[,;](?!\s*large[ -]print)", re.IGNORECASE)


@dataclass(frozen=True)
class Table:
    number: int
    name: str
    game: Game
    rules: list[str]
    spares: int
    players: list[dict[str, Any]]

    def entry(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "game": self.game.id,
            "rules": self.rules,
            "spares": self.spares,
            "players": self.players,
        }


def event_order(form: Form) -> Order:
    if not form["seed"].strip():
        raise Moved(form.query({"seed": fresh_seed()}))
    count = form.number("tables", 1, 1, MOST_TABLES)
    if form["add"]:
        raise Moved(form.query({"add": None, "tables": min(count + 1, MOST_TABLES)}))
    title, upload = form.text("title") or "Game night", form.upload("upload")
    listing, saved = _sorted_out(form, upload) if upload else (None, [])
    # Behind a file, what was typed is kept out of sight, and its mistakes stop nothing.
    typed = Form(form.values) if listing else form
    tables = [_table(typed, number) for number in range(1, count + 1)]
    _refuse_namesakes(typed, tables)
    options, duplex = form.options(), form.choice("duplex", SIDES) or None
    seated = _listed_tables(form, *listing) if listing else [each for each in tables if each.players or each.spares]
    played = list(dict.fromkeys(table.game for table in seated)) or all_games()
    house_rules = form.house_rules(played)
    shown = {"tables": tables, "seated": seated, "title": title, "sides": SIDES, "most": MOST_TABLES}
    shown |= {"listing": listing and listing[0], "saved": saved, "played": played, "parts": PARTS}
    without = [part for part in PARTS if part in form.values.getlist("without")]
    seed: int | str | None = None
    if not seated:
        return Order(title, shown)
    if listing:
        # What the file says stands, unless the page is told otherwise.
        file, content = listing
        seed = form.seed("file_seed") if form["file_seed"].strip() else None
        options = replace(options, paper=form.choice("file_paper", PAPERS, "") or None)
    else:
        event = {"format": FORMAT, "title": title, "tables": [table.entry() for table in seated]}
        file, content, seed = "event.json", json.dumps(event, ensure_ascii=False).encode(), form.seed()

    def make(progress: Progress) -> Printed:
        try:
            request = PackRequest(options=options, seed=seed, duplex=duplex, rules=house_rules, without=without)
            packed = pack_content(file, content, request, saved, progress)
        except SheetgenError as raised:
            # Pasted players have no file whose lines anyone could look up.
            raise SheetgenError(each if listing else each.at(Place()) for each in raised.problems) from None
        return Printed(packed.pdf, packed.advice, packed.plan.everyone, packed.notes)

    return Order(PurePath(file).stem if listing else title, shown, make)


def _sorted_out(form: Form, upload: Upload) -> tuple[tuple[str, bytes] | None, list[Character]]:
    """The file that lists the players, and the characters that an earlier pack saved."""
    listings, saved = [], []
    for name, content in upload.files:
        if _SAVED_CHARACTERS.search(name) or content.startswith(b"%PDF-"):
            if name not in upload.readings:
                upload.readings[name] = read_upload(name, content)
            loaded = upload.readings[name]
            saved += loaded.characters
            form.problems += (problem for problem in loaded.problems if problem.severity == "error")
        else:
            listings.append((name, content))
    if len(listings) > 1:
        form.complain("upload", error("several-lists", "a pack comes from one list of players", hint="Drop only one."))
    return next(iter(listings), None), saved


def _listed_tables(form: Form, file: str, content: bytes) -> list[Table]:
    """The tables of an uploaded list, so that its mistakes show before anyone waits for a pack."""
    try:
        event = plan_pack(file, content, None, PackRequest()).event
    except SheetgenError as raised:
        form.problems += raised.problems
        return []
    form.problems += event.notes
    tables = []
    for number, table in enumerate(event.tables, 1):
        players = [{"name": seat.player, "large_print": seat.style.large_print} for seat in table.players]
        tables.append(Table(number, table.name, type(table.ruleset), [], len(table.spares), players))
    return tables


def _table(form: Form, number: int) -> Table:
    games = {game.id: game for game in all_games()}
    game = games[form.choice(f"game{number}", games)]
    # The boxes of the game that was chosen before may still be ticked.
    rules = [name for name in form.values.getlist(f"rules{number}") if name in game.rule_options()]
    name = form.text(f"table{number}") or f"Table {chr(ord('A') + number - 1)}"
    spares = form.number(f"spares{number}", 0, 0, limits.CHARACTERS)
    return Table(number, name, game, rules, spares, _players(form, f"players{number}"))


def _players(form: Form, name: str) -> list[dict[str, Any]]:
    """One a line, or all on one line with commas, as they come out of a chat or a numbered list."""
    lines = [_BULLET.sub("", line.strip()) for line in form.text(name).splitlines() if line.strip()]
    if any("\t" in line for line in lines):
        form.complain(
            name,
            error(
                "pasted-columns",
                "this has several columns",
                hint="Paste the names alone, or upload the whole sheet below.",
            ),
        )
    names = filter(None, (each.strip(" ,;") for each in (_AFTER_A_NAME.split(lines[0]) if len(lines) == 1 else lines)))
    return [{"name": _LARGE_PRINT.sub("", each), "large_print": bool(_LARGE_PRINT.search(each))} for each in names]


def _refuse_namesakes(form: Form, tables: list[Table]) -> None:
    met: Counter[str] = Counter()
    for table in tables:
        for name in (player["name"] for player in table.players):
            met[fold(name)] += 1
            if met[fold(name)] == 2:
                hint = "Add an initial to tell them apart."
                form.complain(
                    f"players{table.number}",
                    error("namesakes", "two players are called {name:quoted}", name=name, hint=hint),
                )
