"""The first page of a pack: how to print it, and whose pages are where."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath
from typing import Any

from sheetgen.core.words import counted, listed
from sheetgen.documents.pages_for_packs import (
    PAPERS,
    PRODUCER,
    PackPages,
    Page,
    Size,
    Style,
    ink_of,
    lay_out_cover,
    portrait_of,
)
from sheetgen.events.model import Event, Table
from sheetgen.events.plan import Bundle
from sheetgen.events.stack import Side

_LONGEST_NAME = 60


def add_cover(pack: PackPages, sides: Sequence[Side], event: Event, seed: int | str) -> list[Page]:
    """The cover states page numbers, which depend on its own length."""
    length = 2 if event.duplex else 1
    while (cover := lay_out_cover(event.title, event.style, _shown(event, sides, seed, length))).pages > length:
        length = cover.pages + (cover.pages % 2 if event.duplex else 0)
    pages = pack.add(cover)
    pages[0].bookmarks.append((0, "Cover"))
    return pages + [Page(event.style.page) for _ in range(length - len(pages))]


def paper_needed(sizes: Iterable[Size], duplex: str | None) -> str:
    """Such as "31 sheets of A4 and 4 sheets of Letter"."""
    pages = Counter(min(PAPERS, key=lambda paper: abs(PAPERS[paper][0] - size[0])) for size in sizes)
    return listed(f"{counted(n // 2 if duplex else n, 'sheet')} of {paper.capitalize()}" for paper, n in pages.items())


def _shown(event: Event, sides: Sequence[Side], seed: int | str, length: int) -> dict[str, Any]:
    style = event.style
    numbered = list(enumerate(sides, length + 1))
    tables = [_table(table, list(own), style) for table, own in groupby(numbered, lambda each: each[1].bundle.table)]
    players = [seat for table in event.tables for seat in table.players]
    in_colour = any(not side.piece.style.mono for side in sides)
    return {
        "title": _short(event.title, 2 * _LONGEST_NAME),
        "facts": [*filter(None, [_short(event.date)]), counted(len(tables), "table"), counted(len(players), "player")],
        "paper_needed": paper_needed([style.page] * length + [side.page.size for side in sides], event.duplex),
        "pages": length + len(sides),
        "page_height": style.page[1],
        "duplex": event.duplex,
        "in_colour": in_colour,
        "to_cut": _ranges(number for number, side in numbered if side.piece.kind == "cards"),
        "has_tents": any(side.piece.kind == "tent" for side in sides),
        "tables": tables,
        "commands": event.folder is not None and _commands(event),
        "credits": list(dict.fromkeys(table.ruleset.plain_rules["credit"] for table in event.tables)),
        "made_by": f"{PRODUCER} · seed {_short(str(seed))}",
    }


def _table(table: Table, sides: Sequence[tuple[int, Side]], style: Style) -> dict[str, Any]:
    people, others = [], dict[str, list[int]]()
    for bundle, group in groupby(sides, lambda each: each[1].bundle):
        own = list(group)
        if bundle.character:
            people.append(_person(bundle, _ranges(number for number, _ in own), style))
            continue
        for number, side in own:
            blanks = "Blank sheet" if table.blanks == 1 else f"{table.blanks} blank sheets"
            if not side.is_empty or bundle.role == "blank":
                others.setdefault(blanks if bundle.role == "blank" else side.piece.title, []).append(number)
    return {
        "name": _short(table.name),
        "game": table.ruleset.title,
        "referee": _short(table.referee),
        "rules": [_short(overlay.name) for overlay in table.ruleset.house_rules],
        "ink": ink_of(table.ruleset, replace(table.style, mono=style.mono)),
        "pages": _ranges(number for number, _ in sides),
        "people": people,
        "others": [(title, _ranges(numbers)) for title, numbers in others.items()],
    }


def _person(bundle: Bundle, pages: str, style: Style) -> dict[str, Any]:
    assert bundle.character
    own = bundle.pieces[0].style
    portrait = portrait_of(bundle.character, replace(own, mono=style.mono))
    marks = ["large print"] if own.large_print and not style.large_print else []
    marks += [own.paper.capitalize()] if own.paper != style.paper else []
    names = {"name": _short(bundle.owner), "character": _short(bundle.character.name)}
    return {**names, "is_spare": bundle.role == "spare", "pages": pages, "marks": marks, "portrait": portrait}


def _commands(event: Event) -> dict[str, str]:
    file = PurePath(event.file)
    name = next((seat.id for table in event.tables for seat in table.players if len(seat.id) < 20), "NAME")
    typed = {"event": file.name, "characters": f"{file.stem}.characters.yaml", "player": name}
    return {key: text if re.fullmatch(r"[\w.-]+", text) else f'"{text}"' for key, text in typed.items()}


def _ranges(numbers: Iterable[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _short(text: str, most: int = _LONGEST_NAME) -> str:
    """The cover is only an index. Each name is whole on its owner's sheet."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most].rstrip()}…"
