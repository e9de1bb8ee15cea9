"""Reading a referee's own cards from YAML, JSON or a spreadsheet."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.problems import Place, Problem, SheetgenError, collecting, error, note, raise_errors
from sheetgen.core.records import Record
from sheetgen.core.values import is_empty, to_number, to_text
from sheetgen.core.words import closest, fold, match, suggest
from sheetgen.formats.content import read_bytes, typed_path
from sheetgen.formats.documents import FILE_KEYS, check_format, key_for, read_documents
from sheetgen.formats.kinds import kind_of, read_grids
from sheetgen.formats.tree import Node
from sheetgen.storage.rosters import LEAVE_OUT

_KEYS = {
    "title": ("name", "card"),
    "text": ("description", "effect"),
    "kind": ("type",),
    "count": ("copies", "quantity"),
    "picture": ("image",),
}
_SHAPE = "Each card has a title and a text, and may have a kind, a count and a picture."


@dataclass(frozen=True)
class OwnCard:
    title: str
    text: str
    kind: str
    count: int
    picture: Path | None
    place: Place


@dataclass(frozen=True)
class OwnCards:
    name: str
    cards: list[OwnCard]
    notes: list[Problem]
    files: list[Path] = field(default_factory=list)
    """Those that it is made from, which output must never replace."""


def read_own_cards(path: Path) -> OwnCards:
    read = read_uploaded_cards(str(path), read_bytes(path), path.parent)
    return OwnCards(read.name, read.cards, read.notes, [path, *(card.picture for card in read.cards if card.picture)])


def read_uploaded_cards(file: str, content: bytes, folder: Path | None = None) -> OwnCards:
    """Raises SheetgenError with every fault. Pictures are looked for in `folder`, and without one are refused."""
    problems: list[Problem] = []
    cards, total = [], 0
    for record in _records(file, content, problems):
        cards.append(_card(record, folder, problems))
        if (total := total + cards[-1].count) > limits.CARDS:
            message = "brings the deck over the limit of {limit} cards"
            problems.append(error("too-many-cards", message, hint="Split it up.", limit=limits.CARDS).at(record.place))
            break
    raise_errors(problems)
    if not total:
        raise SheetgenError(error("no-cards", "holds no cards", hint=_SHAPE, file=file))
    return OwnCards(Path(file).stem, cards, problems)


def _records(file: str, content: bytes, problems: list[Problem]) -> Iterator[Record]:
    kind = kind_of(file, content)
    if kind == "pdf":
        raise SheetgenError(error("no-cards", "holds no cards", hint="Use YAML, JSON or a spreadsheet.", file=file))
    if kind == "document":
        for document in read_documents(file, content, problems):
            for node in _card_nodes(document, problems):
                with collecting(problems):
                    yield node.record()
        return
    for grid in read_grids(file, content, problems):
        if (heading_row := grid.heading_row(_is_key)) is not None:
            yield from grid.records(heading_row, _is_key, problems)
        elif grid.rows:
            message = "the sheet {sheet:quoted} has no headings for cards, and was left out"
            problems.append(note("sheet-left-out", message, file=file, sheet=grid.sheet))


def _card_nodes(document: Node, problems: list[Problem]) -> list[Node]:
    """A document is a list of cards, a map with that list under `cards`, or one card."""
    if isinstance(document.data, dict) and (key := key_for(record := document.record(), "cards")):
        check_format(record)
        others = [other for other in record.data if other != key and fold(other) not in FILE_KEYS]
        problems += [_unknown_key(record, other, "The cards go under “cards”.") for other in others]
        document = document.part(key)
    if isinstance(document.data, list):
        return [document.part(index) for index in range(len(document.data))]
    return [] if document.data is None else [document]


def _is_key(heading: str) -> bool:
    return match(heading, _KEYS) is not None


def _unknown_key(record: Record, key: str, hint: str) -> Problem:
    return error("unknown-key", "unknown key {key:quoted}", hint=hint, key=key).at(record.locate((key,)))


def _unknown_column(row: Record, heading: str) -> Problem:
    """One that looks like a slip for a column that is not there is an error, and any other a note."""
    near, place = closest(heading, _KEYS), row.locate((heading,))
    if near and not any(match(str(other), _KEYS) == near for other, *_ in row.places):
        hint = f"Did you mean {near}? {LEAVE_OUT}"
        problem = error("unknown-column", "unknown column {heading:quoted}", heading=heading, near=near, hint=hint)
        return problem.at(place)
    message = "the column {heading:quoted} means nothing on a card, and was not read"
    return note("column-not-read", message, heading=heading, hint=LEAVE_OUT).at(place)


def _card(record: Record, folder: Path | None, problems: list[Problem]) -> OwnCard:
    """What cannot be read is added to `problems`, and left empty."""
    written: dict[str, str] = {}
    for key, raw in record.data.items():
        if (own := match(key, _KEYS)) is None:
            is_column = record.locate((key,)).cell
            problem = _unknown_column(record, key) if is_column else _unknown_key(record, key, suggest(key, _KEYS))
            # A spreadsheet's column would be reported for each of its rows.
            problems += [] if any(other.values == problem.values for other in problems) else [problem]
        elif own in written:
            twice = error("given-twice", "{key:quoted} is given twice", hint="Keep one.", key=own)
            problems.append(twice.at(record.locate((key,))))
        elif not is_empty(raw):
            written[own] = key
    if "title" not in written:
        problems.append(error("missing", "is missing", field="title", hint=_SHAPE).at(record.place))
    texts, count = dict.fromkeys(_KEYS, ""), 1
    for own, key in written.items():
        with collecting(problems, record.locate((key,)), own):
            texts[own] = to_text(record.data[key])
            if own == "count":
                count = to_number(texts[own])
            elif own == "picture" and folder is None:
                message = "{name:quoted} did not come with the file"
                raise SheetgenError(error("picture-not-included", message, name=texts[own]))
    picture = typed_path(folder, texts["picture"]) if folder and texts["picture"] else None
    return OwnCard(texts["title"], texts["text"], texts["kind"], count, picture, record.place)
