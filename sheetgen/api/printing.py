"""Sheets, cards and handouts. Each function imports its own kind of page, since a command needs only one."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from sheetgen.api.notes import warn_of
from sheetgen.core.arguments import GameName, RuleSources, StrPath, character_list, one_or_many
from sheetgen.core.character import Character
from sheetgen.documents.options import READERS, Options, local_paper
from sheetgen.documents.printable import PAGE_SUFFIXES, PageFiles, Printable
from sheetgen.games.house_rules import notes_on_rules
from sheetgen.render.rendered import Progress, Rendered
from sheetgen.storage.writing import write_files

__all__ = [
    "PAGE_SUFFIXES",
    "READERS",
    "Options",
    "Printout",
    "Progress",
    "blanks",
    "cards",
    "handout",
    "inputs_of",
    "local_paper",
    "render_files",
    "render_pdf",
    "sheets",
    "uploaded_cards",
]


class Printout:
    """Public: `pdf()`, `html()`, `save()`, and `advice` on how to print it."""

    def __init__(self, printable: Printable) -> None:
        self._printable = printable
        self.advice = printable.advice

    def pdf(self) -> bytes:
        pdf, notes = self._printable.pdf()
        warn_of(notes)
        return pdf

    def html(self) -> str:
        return self._printable.html().decode()

    def save(self, path: StrPath, *, force: bool = False) -> list[Path]:
        """The suffix picks the format: .pdf, .html, .png, or for stat blocks .md or .txt. Returns the files written."""
        files, notes = self._printable.files(Path(path))
        warn_of(notes)
        write_files(files, force=force, inputs=self._printable.inputs)
        return list(files)


def render_pdf(printout: Printout) -> Rendered:
    """For front ends, which show the notes themselves."""
    return printout._printable.pdf()


def inputs_of(printout: Printout) -> list[Path]:
    """For front ends: the files that it is made from, which they must never replace."""
    return list(printout._printable.inputs)


def render_files(printout: Printout, path: Path) -> PageFiles:
    """For front ends: what saving there would write, and the notes."""
    return printout._printable.files(path)


def sheets(
    characters: Character | Iterable[Character],
    options: Options | None = None,
    *,
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
    progress: Progress | None = None,
    log: bool = False,
) -> Printout:
    """The characters' sheets, and with `log` what has happened to them, on a page of its own.

    `progress` is told how many are done, and of how many. It may raise, to stop.
    """
    from sheetgen.documents import sheets as character_sheets

    party = character_list(characters)
    return Printout(character_sheets.sheets(party, options or Options(), layout, fillable, engine, progress, log))


def blanks(
    game: GameName,
    count: int = 1,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    layout: str = "sheet",
    fillable: bool = False,
    engine: str = "auto",
    progress: Progress | None = None,
) -> Printout:
    """Empty sheets. `progress` is as for `sheets`."""
    from sheetgen.documents import sheets as character_sheets

    rules = one_or_many(rules)
    warn_of(notes_on_rules(game, rules))
    return Printout(
        character_sheets.blanks(game, count, options or Options(), rules, layout, fillable, engine, progress)
    )


def cards(
    game: GameName,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    deck: str | None = None,
    backs: str | None = None,
    offset: tuple[float, float] = (0, 0),
    calibrate: bool = False,
    from_file: StrPath | None = None,
    card_size: str | None = None,
    bleed: float | None = None,
    single: bool = False,
) -> Printout:
    """A deck of the game's, or one's own `from_file`, at the `card_size` "poker", "tarot" or "index".

    `offset` moves the backs right and down, in millimetres; `calibrate` gives the page that measures it. `bleed` runs
    art that many millimetres past each cut, and `single` gives each card a page of its own size.
    """
    from sheetgen.documents import cards as decks

    rules = one_or_many(rules)
    warn_of(notes_on_rules(game, rules))
    return Printout(
        decks.cards(
            game,
            options or Options(),
            rules=rules,
            deck=deck,
            backs=backs,
            offset=offset,
            calibrate=calibrate,
            from_file=from_file,
            card_size=card_size,
            bleed=bleed,
            single=single,
        )
    )


def uploaded_cards(game: GameName, options: Options, file: str, content: bytes, **choices: Any) -> Printout:
    """For front ends: `cards` from a file that is not on the disk. No path in it is followed."""
    from sheetgen.documents import cards as decks
    from sheetgen.storage.own_cards import read_uploaded_cards

    return Printout(decks.cards(game, options, from_file=read_uploaded_cards(file, content), **choices))


def handout(
    game: GameName,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    reader: str = "players",
    party: Character | Iterable[Character] = (),
    booklet: bool = False,
) -> Printout:
    """The quick reference for "players", or the handout for the "referee". A `party` adds a table of them."""
    from sheetgen.documents import handouts

    rules = one_or_many(rules)
    warn_of(notes_on_rules(game, rules))
    members = character_list(party)
    return Printout(
        handouts.handout(game, options or Options(), rules=rules, reader=reader, party=members, booklet=booklet)
    )
