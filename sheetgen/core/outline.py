"""A game in plain terms, from which the kit's own pages are made. Every `key` is that of a slot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Theme:
    """How a game without a folder of templates looks."""

    colour: str
    look: str
    portraits: str | None = None
    """The game whose portraits it borrows."""
    picture: bytes | None = None
    """For the title."""


@dataclass(frozen=True)
class Figure:
    """A number in a box. At most one of `roll`, `value` and `formula` says where it comes from."""

    key: str
    name: str
    about: str = ""
    now_key: str = ""
    has_maximum: bool = True
    """Without one, what it is now is all that there is to show."""
    chance_key: str = ""
    roll: str = ""
    value: int | None = None
    formula: str = ""

    @property
    def has_two_boxes(self) -> bool:
        return bool(self.now_key) and self.has_maximum


@dataclass(frozen=True)
class Track:
    """Boxes to tick. One that is true or false has `is_flag`."""

    key: str
    name: str
    boxes: int
    about: str = ""
    is_flag: bool = False


@dataclass(frozen=True)
class Entry:
    """Words on `count` pencil lines. A list has an item on each, and anything else runs on over them."""

    key: str
    name: str
    count: int = 1
    is_list: bool = False
    choices: Sequence[str] = ()
    """What is likely to be written there, and `texts` under `text_key`. Both are for measuring."""
    text_key: str = ""
    texts: Sequence[str] = ()
    table: str = ""
    """The id of the table that it is picked from, `when` that formula holds, at the row that `by` gives."""
    when: str = ""
    by: str = ""
    take: str = ""


@dataclass(frozen=True)
class Items:
    """What is carried. The keys of a row have `{}` for its number."""

    rows: int
    row_key: str = "items.{}"
    list_key: str = "items"
    """Of all of them at once."""
    choices: Sequence[str] = ()
    longest: str = ""
    """The longest list that a new character can have, for measuring."""
    slots_key: str = ""
    room_key: str = ""
    filled_key: str = ""
    room: str = ""
    """The number of slots, or its formula."""
    start: Sequence[str] = ()
    rolls: Sequence[str] = ()
    """The names of the tables that everyone rolls on."""


@dataclass(frozen=True)
class Method:
    """A way to make the scores: `dice`, `points`, `values`, or else `words`."""

    dice: str = ""
    swaps: int = 0
    points: int | None = None
    least: int = 0
    most: int = 0
    values: Sequence[int] = ()
    words: str = ""


@dataclass(frozen=True)
class Test:
    """`kind` is "at most", "under", "at least" or "over" where `succeeds` compares the roll with the score."""

    name: str
    roll: str
    succeeds: str
    kind: str = ""
    always: int | None = None
    never: int | None = None
    """The rolls that succeed and fail whatever the score, where that is an exception to `kind`."""


@dataclass(frozen=True)
class Item:
    name: str
    """With its own numbers."""
    slots: int = 1


@dataclass(frozen=True)
class Row:
    result: str
    name: str
    text: str = ""
    slots: int = 1
    """For a row that is itself an item."""
    items: Sequence[Item] = ()
    adds: Sequence[str] = ()
    rolls: Sequence[str] = ()


@dataclass(frozen=True)
class Table:
    name: str
    rows: Sequence[Row]
    roll: str = ""
    is_for_creation: bool = False


@dataclass(frozen=True)
class Paragraph:
    """Its text, like a row's, may have `**bold**`."""

    title: str
    text: str


@dataclass(frozen=True)
class Outline:
    scores: Sequence[Figure] = ()
    numbers: Sequence[Figure] = ()
    tracks: Sequence[Track] = ()
    entries: Sequence[Entry] = ()
    items: Items | None = None
    methods: Sequence[Method] = ()
    test: Test | None = None
    rules: Sequence[Paragraph] = ()
    tables: Mapping[str, Table] = field(default_factory=dict)
    """By id. A deck is made of the table with its name."""
    chances: str = ""
    """The id of the table of odds that the handouts show."""
