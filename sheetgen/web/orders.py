"""What a page would print just now: something to preview, and something to download."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from sheetgen.api.printing import Printout, Progress, render_pdf
from sheetgen.api.workspace import digest
from sheetgen.core.character import Character
from sheetgen.core.problems import Problem


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    advice: str = ""
    characters: Sequence[Character] = ()
    """To be offered as a second file."""
    notes: Sequence[Problem] = ()

    @classmethod
    def of(cls, printout: Printout, characters: Sequence[Character] = ()) -> "Printed":
        pdf, notes = render_pdf(printout)
        return cls(pdf, printout.advice, characters, notes)


@dataclass(frozen=True)
class Order:
    """`name` is for the files, and `things` says which print options apply."""

    name: str
    things: str = ""
    make: Callable[[Progress], Printed] | None = None
    preview: Callable[[], Printout] | None = None
    facts: object = None
    """All that the preview depends on, so that it is made again only when one of these changes."""
    characters: Sequence[Character] = ()
    """Those that can be saved as data."""
    language: str | None = None
    """For stat blocks."""

    @classmethod
    def whole(
        cls, name: str, things: str, pages: Callable[[], Printout], facts: object, characters: Sequence[Character] = ()
    ) -> "Order":
        """For pages so few that the preview has them all."""
        return cls(name, things, lambda _: Printed.of(pages()), pages, facts, characters)


def facts_of(characters: Sequence[Character]) -> object:
    return [
        (each.to_dict(), each.ruleset.house_rules, id(type(each.ruleset)), digest(each.source.picture or b""))
        for each in characters
    ]
