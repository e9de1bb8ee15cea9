"""Making an event's pack, from a file or from an upload."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from sheetgen.core.arguments import Names, RuleSources, StrPath, one_or_many
from sheetgen.core.character import Character
from sheetgen.core.house_rules import HouseRules
from sheetgen.core.problems import Problem, SheetgenError, UsageError, error, note
from sheetgen.documents.options import Options, one_of, refuse, style_of
from sheetgen.documents.pages_for_packs import Progress
from sheetgen.documents.printable import files_of_pdf
from sheetgen.events.assignment import Assignment, assign_characters
from sheetgen.events.cover import add_cover, paper_needed
from sheetgen.events.event_reader import read_event
from sheetgen.events.keys import DUPLEX
from sheetgen.events.levels import PARTS
from sheetgen.events.model import Event, Seat, Table
from sheetgen.events.plan import plan_pack
from sheetgen.events.saved_characters import SavedCharacters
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


def pack_event(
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
    path, options = Path(event), options or Options()
    if output is not None and Path(output).suffix.lower() not in (".pdf", ".png"):
        raise UsageError(
            error(
                "bad-pack-suffix",
                "a pack cannot be written to {name}",
                name=Path(output).name,
                hint="End the name in .pdf or .png.",
            )
        )
    if any(count is not None and count < 0 for count in (spares, blanks)):
        raise UsageError(error("negative-count", "there cannot be fewer than 0 spares or blanks"))
    overrides = _overrides(options, seed, duplex, spares=spares, blanks=blanks)
    overrides |= {one_of("part of a pack", part, SWITCHES): False for part in one_or_many(without)}
    read = read_event(str(path), read_bytes(path), path.parent, style_of(options), overrides, one_or_many(rules))
    saved = SavedCharacters.beside(path)
    assigned = assign_characters(read, saved.characters, _to_reroll(read, one_or_many(reroll)))
    if not force:
        _refuse_if_played([saved.characters[position] for position in assigned.replaced.values()])
    packed = _packed(read, assigned, [choose(read, name, assigned.characters) for name in one_or_many(only)], progress)
    pages = {} if output is None else files_of_pdf(packed.pdf, Path(output))
    # A refusal must come before a reroll is saved, and no paper may exist for a character that was not saved.
    writing = plan_writing(pages, force=force, inputs=[path, *read.inputs, *assigned.inputs])
    backups = saved.save(assigned) + writing.carry_out()
    notes = [*packed.notes, *(note("backup-kept", "kept the old file as {path}", path=str(path)) for path in backups)]
    return replace(packed, files=[*pages, *([saved.path] if assigned.new else [])], notes=notes)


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
    """Like `pack_event`, but follows no path and writes nothing. `saved` are the characters of an earlier pack."""
    overrides = _overrides(options, seed, duplex) | dict.fromkeys(without, False)
    event = read_event(name, content, None, style_of(options), overrides, house_rules)
    return _packed(event, assign_characters(event, saved), (), progress)


def read_uploaded_event(name: str, content: bytes) -> Event:
    return read_event(name, content, None, style_of(Options()), {})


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
            message, hint = "{player} brings {name}, which cannot be rerolled", "Remove “character” to roll a new one."
            problem = error("brought-not-rerolled", message, player=chosen.player, name=chosen.brings.name, hint=hint)
            raise SheetgenError(problem.at(chosen.place))
        seats += chosen.seats if isinstance(chosen, Table) else [chosen]
    return seats


def _refuse_if_played(rerolled: Sequence[Character]) -> None:
    problem = error("played-not-rerolled", "has been played, so it was not rerolled")
    if played := [character for character in rerolled if character.to_dict().keys() & {"now", "log"}]:
        raise SheetgenError(problem.at(character.source.place, character.name) for character in played)


def _packed(event: Event, assigned: Assignment, only: Collection[Seat | Table], progress: Progress | None) -> Packed:
    if not (bundles := plan_pack(event, assigned, only)):
        raise SheetgenError(
            error("nothing-to-print", "there is nothing to print, since every part is switched off", file=event.file)
        )
    cover = partial(add_cover, event=event, seed=assigned.seed) if event.cover and not only else None
    (pdf, notes), pages = stack_pdf(event, bundles, cover, not only, progress)
    sides = f"on both sides, flipping on the {event.duplex.replace('-', ' ')}" if event.duplex else "on one side"
    paper = paper_needed((page.size for page in pages), event.duplex)
    advice = f"Print {sides}, at actual size (not “fit to page”). It takes {paper}."
    chosen = [seat for table in event.tables for seat in table.seats if not only or table in only or seat in only]
    return Packed(
        pdf, [assigned.characters[seat] for seat in chosen], advice, notes=[*event.notes, *assigned.notes, *notes]
    )
