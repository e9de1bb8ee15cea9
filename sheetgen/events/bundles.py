"""What a pack holds, in order: for each table, a bundle of paper for each person at it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import PurePath
from typing import Literal

from sheetgen.core.character import Character
from sheetgen.core.streams import Stream
from sheetgen.core.translator import Translator, translator
from sheetgen.documents.pages_for_packs import Piece
from sheetgen.documents.referee import ADVENTURE_PARTS
from sheetgen.events.last_pack import digest
from sheetgen.events.model import Event, Seat, Table, identity
from sheetgen.generate.adventures import LARGEST_PARTY

_FRONT_AND_BACK = {"sheet", "players"}


@dataclass(frozen=True, eq=False)
class Bundle:
    """The paper for one person, or the small tents of a whole table."""

    table: Table
    role: Literal["referee", "player", "spare", "blank", "tents"]
    pieces: Sequence[Piece]
    seat: Seat | None = None
    character: Character | None = None
    number: int = 0
    """Of a blank."""

    def owner(self, _: Translator) -> str:
        if self.seat:
            return self.table.name_for(self.seat, _)
        if self.role == "referee":
            return _("{name} (referee)", name=self.table.referee) if self.table.referee else _("Referee")
        return _("Blank {number}", number=self.number) if self.role == "blank" else _("Name tents")

    def key_of(self, piece: Piece) -> str:
        """Names a piece from one pack to the next, wherever its player sits."""
        whose = self.seat.id if self.seat else f"{self.table.name}/{self.owner(translator()) if self.number else ''}"
        return f"{identity(whose)}/{piece.kind}/{piece.deck}"

    def digest_of(self, piece: Piece) -> str:
        return digest(piece, f"{self.table.name}/{self.owner(translator())}")


def plan_bundles(event: Event, characters: Mapping[Seat, Character], adventure_seed: str) -> list[Bundle]:
    bundles = []
    for table in event.tables:
        party = tuple(characters[seat] for seat in table.players or table.spares)
        bundles.append(_for_referee(event, table, party, adventure_seed))
        bundles += [_for_seat(event, table, seat, characters[seat]) for seat in table.seats]
        bundles += _blanks(table, event.duplex)
    return [bundle for bundle in bundles if bundle.pieces]


def only_for(bundles: Sequence[Bundle], chosen: Collection[Seat | Table]) -> list[Bundle]:
    return [bundle for bundle in bundles if bundle.table in chosen or bundle.seat in chosen]


def only_changed(bundles: Sequence[Bundle], printed: Mapping[str, str], is_duplex: bool) -> list[Bundle]:
    """A sheet and the reference on its back are printed again together."""
    found = []
    for bundle in bundles:
        changed = [piece for piece in bundle.pieces if printed.get(bundle.key_of(piece)) != bundle.digest_of(piece)]
        if is_duplex and any(piece.kind in _FRONT_AND_BACK and not piece.style.large_print for piece in changed):
            changed = [piece for piece in bundle.pieces if piece in changed or piece.kind in _FRONT_AND_BACK]
        if changed:
            found.append(replace(bundle, pieces=changed))
    return found


def with_small_tents_together(bundles: Sequence[Bundle]) -> list[Bundle]:
    """Small tents share paper, so those of a table leave their owners' bundles and follow them."""
    gathered = []
    for table, group in groupby(bundles, lambda bundle: bundle.table):
        tents: list[Piece] = []
        for bundle in group:
            own = [piece for piece in bundle.pieces if piece.kind == "small-tent"]
            gathered.append(replace(bundle, pieces=[piece for piece in bundle.pieces if piece not in own]))
            tents += own
        if tents:
            characters = tuple(character for tent in tents for character in tent.characters)
            shared = replace(tents[0], characters=characters)
            gathered.append(Bundle(table, "tents", [shared]))
    return [bundle for bundle in gathered if bundle.pieces]


def _for_referee(event: Event, table: Table, party: tuple[Character, ...], adventure_seed: str) -> Bundle:
    ruleset, style = table.ruleset, table.style
    pieces = [Piece("referee", ruleset, style)] if "handout" in table.parts else []
    if "party" in table.parts and party:
        pieces.append(Piece("party", ruleset, style, party))
    if any("reference" in seat.parts and _shares_reference(event, table, seat) for seat in table.seats):
        pieces.append(Piece("players", ruleset, style))
    if table.has_adventure:
        seed = _adventure_seed(event, table, adventure_seed)
        pieces += [Piece(kind, ruleset, style, party[:LARGEST_PARTY], adventure_seed=seed) for kind in ADVENTURE_PARTS]
    pieces += [Piece("cards", ruleset, style, deck=deck, backs=event.duplex or "none") for deck in table.decks]
    return Bundle(table, "referee", pieces)


def _adventure_seed(event: Event, table: Table, seed: str) -> int:
    """Follows from nothing that a late change touches. Tables A and B get consecutive seeds, and so other plots."""
    return Stream(seed, PurePath(event.file).stem, event.date).between(100_000, 800_000) + sum(map(ord, table.name))


def _is_lean(event: Event, table: Table, seat: Seat) -> bool:
    """Only those who print as their table does can share paper."""
    return event.is_lean and seat.style == table.style and not seat.style.large_print


def _shares_reference(event: Event, table: Table, seat: Seat) -> bool:
    """On the back of a sheet, a reference costs no paper."""
    return _is_lean(event, table, seat) and not event.duplex and seat.ruleset is table.ruleset


def _for_seat(event: Event, table: Table, seat: Seat, character: Character) -> Bundle:
    ruleset, style = character.ruleset, seat.style
    pieces = [Piece("sheet", ruleset, style, (character,))] if "sheets" in seat.parts else []
    if "reference" in seat.parts and not _shares_reference(event, table, seat):
        pieces.append(Piece("players", ruleset, style))
    if seat.has_log and character.profile.log:
        pieces.append(Piece("log", ruleset, style, (character,)))
    if "tents" in seat.parts:
        kind = "small-tent" if _is_lean(event, table, seat) else "tent"
        pieces.append(Piece(kind, ruleset, style, (character,), logo=event.logo))
    return Bundle(table, "player" if seat.player else "spare", pieces, seat, character)


def _blanks(table: Table, duplex: str | None) -> Iterator[Bundle]:
    kinds = ["sheet", "players"] if duplex and "reference" in table.parts else ["sheet"]
    for number in range(1, table.blanks + 1):
        yield Bundle(table, "blank", [Piece(kind, table.ruleset, table.style) for kind in kinds], number=number)
