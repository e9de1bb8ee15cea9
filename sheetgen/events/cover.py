"""What the first pages of a pack say: how to print it, whose pages are where, and a register to tick."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from math import ceil
from typing import Any

from sheetgen.core.catalogues import ENGLISH, language_names
from sheetgen.core.translator import Translator, translator
from sheetgen.core.words import fold
from sheetgen.documents.pages_for_packs import (
    PAPERS,
    PRODUCER,
    Size,
    ink_of,
    logo_of,
    portrait_of,
)
from sheetgen.events.commands import Commands
from sheetgen.events.model import Seat, Table
from sheetgen.events.plan import PackPlan
from sheetgen.events.roll_call import Attendee
from sheetgen.events.sides import Side

_LONGEST_NAME = 60
_LINES_IN_A_REGISTER = 24
_LINES_IN_LARGE_PRINT = 8

FrontPage = tuple[str, dict[str, Any]]
"""The name of a template, and what it shows."""


def paper_needed(sizes: Iterable[Size], duplex: str | None, language: str = ENGLISH) -> str:
    """Such as "31 sheets of A4 and 4 sheets of Letter"."""
    pages = Counter(min(PAPERS, key=lambda paper: abs(PAPERS[paper][0] - size[0])) for size in sizes)
    _ = translator(language)
    return _.listed(
        _.ngettext(
            "{count} sheet of {paper}", "{count} sheets of {paper}", n // 2 if duplex else n, paper=paper.capitalize()
        )
        for paper, n in pages.items()
    )


def register_lists(plan: PackPlan) -> list[list[Attendee]]:
    """The players in alphabetical order, shared evenly over as few pages as hold them."""
    players = sorted(
        (each for each in plan.roll_call.seated if each.seat.player), key=lambda each: fold(each.seat.player)
    )
    most = _LINES_IN_LARGE_PRINT if plan.event.style.large_print else _LINES_IN_A_REGISTER
    count = max(1, ceil(len(players) / most))
    return [players[len(players) * page // count : len(players) * (page + 1) // count] for page in range(count)]


@dataclass(frozen=True)
class Index:
    """What the cover and the register show, if they take `length` pages between them."""

    plan: PackPlan
    sides: Sequence[Side]
    length: int
    commands: Commands | None

    @property
    def _(self) -> Translator:
        return translator(self.plan.event.style.language)

    def cover(self) -> list[FrontPage]:
        return [("cover", self._shared | self._on_the_cover())] if self.plan.event.cover else []

    def register(self, lists: Sequence[Sequence[Attendee]]) -> Iterator[FrontPage]:
        for players in lists:
            people = [self._person(each.table, each.seat) for each in players]
            yield "register", self._shared | {"people": people, "is_last": players is lists[-1]}

    @cached_property
    def _numbered(self) -> list[tuple[int, Side]]:
        return list(enumerate(self.sides, self.length + 1))

    @cached_property
    def _pages_by_seat(self) -> dict[Seat | None, str]:
        by_seat = groupby(self._numbered, lambda each: each[1].bundle.seat)
        return {seat: _ranges(number for number, _ in own) for seat, own in by_seat}

    @cached_property
    def _shared(self) -> dict[str, Any]:
        event = self.plan.event
        return {
            "title": _short(event.title, 2 * _LONGEST_NAME),
            "date": _short(event.date),
            "table_count": len(event.tables),
            "player_count": sum(len(table.players) for table in event.tables),
            "logo": event.logo and logo_of(event.logo, event.style),
            "page_height": event.style.page[1],
            "tight": False,
        }

    def _on_the_cover(self) -> dict[str, Any]:
        event, language = self.plan.event, self._.language
        by_table = groupby(self._numbered, lambda each: each[1].bundle.table)
        sizes = [event.style.page] * self.length + [side.page.size for side in self.sides]
        return {
            "paper_needed": paper_needed(sizes, event.duplex, language),
            "pages": len(sizes),
            "duplex": event.duplex,
            "in_colour": any(not side.piece.style.mono for side in self.sides),
            "has_register": event.register,
            "card_pages": self._pages_of("cards"),
            "small_tent_pages": self._pages_of("small-tent"),
            "has_tents": bool(self._pages_of("tent")),
            "map_pages": self._pages_of("adventure-map"),
            "tables": [self._table(table, list(own)) for table, own in by_table],
            "commands": self.commands,
            "credits": list(
                dict.fromkeys(table.ruleset.in_language(language).plain_rules["credit"] for table in event.tables)
            ),
            "made_by": f"{PRODUCER} · " + self._("seed {seed}", seed=_short(str(self.plan.assigned.seed))),
        }

    def _pages_of(self, kind: str) -> str:
        return _ranges(number for number, side in self._numbered if side.piece.kind == kind)

    def _table(self, table: Table, sides: Sequence[tuple[int, Side]]) -> dict[str, Any]:
        others: dict[str, list[int]] = {}
        ruleset = table.ruleset.in_language(self._.language)
        blanks = self._.ngettext("Blank sheet", "{count} blank sheets", table.blanks)
        for number, side in sides:
            if side.bundle.role == "blank":
                others.setdefault(blanks, []).append(number)
            elif side.bundle.role == "tents" or (side.bundle.role == "referee" and not side.is_empty):
                others.setdefault(side.piece.title_in(self._.language), []).append(number)
        return {
            "name": _short(table.title(self._)),
            "game": ruleset.page_title,
            "referee": _short(table.referee),
            "rules": [_short(name) for name in ruleset.rule_names],
            "ink": self._ink(table),
            "pages": _ranges(number for number, _ in sides),
            "people": [self._person(table, seat) for seat in table.seats],
            "others": [(title, _ranges(numbers)) for title, numbers in others.items()],
        }

    def _person(self, table: Table, seat: Seat) -> dict[str, Any]:
        style, character = self.plan.event.style, self.plan.assigned.characters[seat]
        return {
            "name": _short(table.name_for(seat, self._)),
            "pronouns": _short(seat.pronouns),
            "character": _short(character.name),
            "table": _short(table.title(self._)),
            "ink": self._ink(table),
            "is_spare": not seat.player,
            "pages": self._pages_by_seat.get(seat, ""),
            "large_print": seat.style.large_print and not style.large_print,
            "paper": seat.style.paper.capitalize() if seat.style.paper != style.paper else "",
            "language": language_names()[seat.style.language][0] if seat.style.language != style.language else "",
            "portrait": portrait_of(character, replace(seat.style, mono=style.mono)),
        }

    def _ink(self, table: Table) -> Any:
        return ink_of(table.ruleset, replace(table.style, mono=self.plan.event.style.mono))


def _ranges(numbers: Iterable[int]) -> str:
    runs = ([number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def _short(text: str, most: int = _LONGEST_NAME) -> str:
    """The cover is only an index. Each name is whole on its owner's sheet."""
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[:most].rstrip()}…"
