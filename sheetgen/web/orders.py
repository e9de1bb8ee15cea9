"""What a page has been asked for: something to preview, something to download, and what to show around them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetgen.api.printing import LAYOUTS, Printout, Progress, render_pdf, sheets
from sheetgen.core.character import Character
from sheetgen.core.problems import Problem
from sheetgen.web.form import Form


@dataclass(frozen=True)
class Printed:
    pdf: bytes
    advice: str = ""
    characters: Sequence[Character] = ()
    """Characters that were made on the way, and that the page does not hold."""
    notes: Sequence[Problem] = ()

    @classmethod
    def of(cls, printout: Printout, characters: Sequence[Character] = ()) -> "Printed":
        pdf, notes = render_pdf(printout)
        return cls(pdf, printout.advice, characters, notes)


@dataclass(frozen=True)
class Order:
    """`name` is for the files. `shown` goes to the page's template."""

    name: str
    shown: Mapping[str, Any] = field(default_factory=dict)
    make: Callable[[Progress], Printed] | None = None
    preview: Callable[[], Printout] | None = None
    characters: Sequence[Character] = ()


class Moved(Exception):
    """The page belongs at another address, such as one with a new seed."""

    def __init__(self, query: str) -> None:
        super().__init__(query)
        self.query = query


def sheet_options(form: Form) -> dict[str, Any]:
    """The keyword arguments that sheets and blanks share."""
    return {"options": form.options(), "layout": form.choice("layout", LAYOUTS), "fillable": form.flag("fillable")}


def sheets_order(form: Form, name: str, characters: Sequence[Character], **shown: Any) -> Order:
    """Everyone's sheets, with a preview of the character whose number is in `show`."""
    chosen = sheet_options(form)
    number = min(form.number("show", 1, 1, 1_000_000), len(characters))
    return Order(
        name,
        shown | {"showing": number},
        lambda progress: Printed.of(sheets(characters, progress=progress, **chosen)),
        lambda: sheets([characters[number - 1]], **chosen),
        characters,
    )
