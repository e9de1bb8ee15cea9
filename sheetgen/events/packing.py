"""Making an event's pack, from a file or from an upload."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from sheetgen.core.arguments import Names, RuleSources, StrPath, one_or_many
from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, SheetgenWarning, UsageError
from sheetgen.documents.options import Options, one_of, refuse, style_of
from sheetgen.documents.pages_for_packs import Progress
from sheetgen.documents.printable import files_of_pdf
from sheetgen.events.assignment import Cast, cast_event
from sheetgen.events.cover import add_cover, paper_needed
from sheetgen.events.event_reader import PARTS, read_event
from sheetgen.events.keys import DUPLEX
from sheetgen.events.model import Event, Seat, Table
from sheetgen.events.plan import plan_pack
from sheetgen.events.saved_characters import Kept
from sheetgen.events.selection import choose
from sheetgen.events.stack import stack_pdf
from sheetgen.formats.content import read_bytes
from sheetgen.generate.rolling import usable_seed
from sheetgen.storage.writing import plan_writing

SWITCHES = ["cover", "deck", *PARTS]


@dataclass(frozen=True)
class Packed:
    """A pack's `pdf`, the `characters` in it, `advice` on printing it, and the `files` that were written."""

    pdf: bytes = field(repr=False)
    characters: Sequence[Character]
    advice: str
    files: Sequence[Path] = ()
    notes: Sequence[Problem] = ()


def pack(
    event: StrPath,
    output: StrPath | None = None,
    options: Options | None = None,
    *,
    only: Names = (),
    reroll: Names = (),
    duplex: str | None = None,
    without: Names = (),
    spares: int | None = None,
    blanks: int | None = None,
    seed: int | str | None = None,
    rules: RuleSources = (),
    force: bool = False,
    progress: Progress | None = None,
) -> Packed:
    """Everything for an event, written to `output` if that is given. New characters are saved beside the event.

    `only` and `reroll` name players or tables. The other arguments replace the keys at the top of the event.
    """
    path, options = Path(event), options or Options()
    if output is not None and Path(output).suffix.lower() not in (".pdf", ".png"):
        raise UsageError(f"a pack cannot be written to {Path(output).name}", "End the name in .pdf or .png.")
    if any(count is not None and count < 0 for count in (spares, blanks)):
        raise UsageError("there cannot be fewer than 0 spares or blanks")
    overrides = _overrides(options, seed, duplex, spares=spares, blanks=blanks)
    overrides |= {one_of("part of a pack", part, SWITCHES): False for part in one_or_many(without)}
    read = read_event(str(path), read_bytes(path), path.parent, style_of(options), overrides, one_or_many(rules))
    kept = Kept.beside(path)
    cast = cast_event(read, kept.characters, _to_reroll(read, one_or_many(reroll)))
    if not force:
        _spare_veterans([kept.characters[position] for position in cast.replaced.values()])
    packed = _packed(read, cast, [choose(read, name, cast.characters) for name in one_or_many(only)], progress)
    pages = {} if output is None else files_of_pdf(packed.pdf, Path(output))
    # A refusal must come before a reroll is saved, and no paper may exist for a character that was not saved.
    writing = plan_writing(pages, force=force, inputs=[path, *read.inputs, *cast.inputs])
    backups = kept.save(cast) + writing.carry_out()
    for said in packed.notes:
        warnings.warn(str(said), SheetgenWarning, stacklevel=2)
    for backup in backups:
        warnings.warn(f"kept the old file as {backup}", SheetgenWarning, stacklevel=2)
    return Packed(packed.pdf, packed.characters, packed.advice, [*pages, *([kept.path] if cast.dealt else [])])


def pack_upload(
    name: str,
    content: bytes,
    options: Options,
    *,
    seed: int | str | None = None,
    duplex: str | None = None,
    progress: Progress | None = None,
    saved: Sequence[Character] = (),
    house_rules: Sequence[HouseRules] = (),
    without: Sequence[str] = (),
) -> Packed:
    """Like `pack`, but follows no path and writes nothing. `saved` are the characters of an earlier pack."""
    overrides = _overrides(options, seed, duplex) | dict.fromkeys(without, False)
    event = read_event(name, content, None, style_of(options), overrides, (), house_rules)
    return _packed(event, cast_event(event, saved), (), progress)


def _overrides(options: Options, seed: int | str | None, duplex: str | None, **counts: int | None) -> dict[str, Any]:
    refuse(options.tagged, "tagged", "a pack", "joined pages lose their tags")
    given = {
        "paper": options.paper and style_of(options).paper,
        "mono": options.mono or None,
        "large_print": options.large_print or None,
        "seed": None if seed is None else str(usable_seed(seed)),
        "duplex": duplex and one_of("way to print on both sides", duplex, [*DUPLEX]),
    }
    return {key: value for key, value in (given | counts).items() if value is not None}


def _to_reroll(event: Event, names: Sequence[str]) -> list[Seat]:
    seats = []
    for chosen in (choose(event, name, {}) for name in names):
        if isinstance(chosen, Seat) and chosen.brings:
            message = f"{chosen.player} brings {chosen.brings.name}, which cannot be rerolled"
            raise SheetgenError(Problem(message, hint="Remove “character” to deal a new one.").at(chosen.place))
        seats += chosen.seats if isinstance(chosen, Table) else [chosen]
    return seats


def _spare_veterans(rerolled: Sequence[Character]) -> None:
    problem = Problem("has been played, so it was not rerolled", hint="To reroll it and keep a backup, add --force.")
    if played := [character for character in rerolled if character.to_dict().keys() & {"now", "log"}]:
        raise SheetgenError(problem.at(character.source.place, character.name) for character in played)


def _packed(event: Event, cast: Cast, only: Collection[Seat | Table], progress: Progress | None) -> Packed:
    if not (bundles := plan_pack(event, cast, only)):
        raise SheetgenError(Problem("there is nothing to print, since every part is switched off", file=event.file))
    cover = partial(add_cover, event=event, seed=cast.seed) if event.cover and not only else None
    (pdf, notes), pages = stack_pdf(event, bundles, cover, not only, progress)
    sides = f"on both sides, flipping on the {event.duplex.replace('-', ' ')}" if event.duplex else "on one side"
    paper = paper_needed((page.size for page in pages), event.duplex)
    advice = f"Print {sides}, at actual size (not “fit to page”). It takes {paper}."
    chosen = [seat for table in event.tables for seat in table.seats if not only or table in only or seat in only]
    return Packed(pdf, [cast.characters[seat] for seat in chosen], advice, notes=notes)
