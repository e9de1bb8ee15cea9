"""What is known of an event's last pack: where everyone sat, and what each piece showed."""

import hashlib
import json
from pathlib import Path

from pydantic import BaseModel, ValidationError

from sheetgen.core.problems import Problem, SheetgenError, note
from sheetgen.core.version import VERSION
from sheetgen.documents.pages_for_packs import Piece
from sheetgen.formats.content import read_bytes
from sheetgen.formats.pictures import picture_of
from sheetgen.storage.writing import Writing


class LastPack(BaseModel):
    """Kept in a hidden file beside the event. If that is lost, the next pack is simply a whole one."""

    tables: dict[str, str] = {}
    """By the identity of each player's id."""
    pieces: dict[str, str] = {}
    """The digest of each piece that was printed."""
    adventure_seed: str | None = None


def last_pack_file(event: Path) -> Path:
    return event.parent / f".{event.stem}.pack.json"


def read_last_pack(event: Path) -> LastPack | None:
    try:
        return LastPack.model_validate_json(read_bytes(last_pack_file(event)))
    except (SheetgenError, ValidationError):
        return None


def remember(event: Path, last: LastPack) -> list[Problem]:
    """An event in a folder that cannot be written to can still be packed."""
    if last == read_last_pack(event):
        return []
    try:
        Writing({last_pack_file(event): last.model_dump_json(indent=1).encode()}, []).carry_out()
    except SheetgenError:
        message = "its folder cannot be written to, so the next pack cannot tell what has changed"
        return [note("pack-not-remembered", message, file=str(event))]
    return []


def digest(piece: Piece, label: str) -> str:
    """Changes when what the piece shows does, or the label at its foot."""
    rules = [(each.name, each.rules, each.notes) for each in piece.ruleset.house_rules]
    pictures = [piece.logo, *map(picture_of, piece.characters)]
    facts = [
        VERSION,
        label,
        repr(piece.ruleset.definition) if piece.ruleset.definition else piece.ruleset.id,
        rules,
        piece.style,
        piece.backs,
        piece.adventure_seed,
        piece.shown_of_characters(),
    ]
    text = json.dumps(facts, sort_keys=True, default=str)
    return hashlib.sha256(b"".join([text.encode(), *filter(None, pictures)])).hexdigest()[:16]
