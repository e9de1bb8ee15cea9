"""Every print option, in one table. Its control, its label while the menu is shut and its effect all follow."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from sheetgen.api.printing import Options, local_paper
from sheetgen.core.catalogues import language_names
from sheetgen.web.form import choice_from, is_on, millimetres_from


@dataclass(frozen=True)
class PrintOption:
    """`name` is a field of `Options`, or an argument of whatever prints the things that it is `used_for`."""

    name: str
    label: str
    hint: str = ""
    used_for: str = "sheets blanks cards handout pages pack"
    choices: Mapping[str, str] = field(default_factory=dict)
    """The first is the default. With none it is a box to tick, unless it `is_length`."""
    is_length: bool = False
    in_menu: bool = True
    needs_backs: bool = False

    @property
    def default(self) -> str:
        return local_paper() if self.name == "paper" else next(iter(self.choices), "")

    def read(self, typed: str) -> str:
        """In the form that it is stored in. Empty is the default."""
        if not typed.strip():
            return ""
        if self.choices:
            return choice_from(typed, self.choices)
        if self.is_length:
            return f"{millimetres_from(typed):g}"
        return "1" if is_on(typed) else ""

    def words(self, stored: str) -> str:
        """Names it while it is on."""
        return self.choices.get(stored) or (f"{self.label} {stored} mm" if self.is_length else self.label)


_LAYOUTS = {"sheet": "Full sheet", "half": "Half page", "card": "Card", "tent": "Name tent", "token": "Token"}
_SIDES = {"none": "One side", "long-edge": "Both sides, long edge", "short-edge": "Both sides, short edge"}
_BACKS = {"none": "No backs", "long-edge": "Long edge", "short-edge": "Short edge", "fold": "Fold and glue"}
_CARD_SIZES = {"poker": "Poker", "tarot": "Tarot", "index": "Index card"}
_LANGUAGES = {code: names[0].capitalize() for code, names in language_names().items()}
_FLIP = "For a printer that prints both sides, choose the edge that it flips on."

PRINT_OPTIONS = {
    option.name: option
    for option in (
        PrintOption("paper", "Paper", choices={"a4": "A4", "letter": "Letter"}),
        PrintOption("language", "Language", choices=_LANGUAGES),
        PrintOption("layout", "Layout", "", "sheets blanks", _LAYOUTS),
        PrintOption("duplex", "Sides", "", "pack", _SIDES),
        PrintOption("fillable", "Fillable", "Players can type in the PDF.", "sheets blanks"),
        PrintOption("mono", "Black and white", "Line art only, to save ink."),
        PrintOption("large_print", "Large print", "18 pt type, on more pages."),
        PrintOption("tagged", "For screen readers", "A tagged PDF.", "sheets blanks handout pages"),
        PrintOption("log", "With the log", "What has happened in play.", "sheets pack"),
        PrintOption("lean", "Lean", "The least paper that runs the game.", "pack"),
        PrintOption("booklet", "Booklet", "Two pages to a side, to fold.", "handout"),
        PrintOption("single", "One card a page", "For a print shop.", "cards"),
        PrintOption("bleed", "Bleed", "Art past each cut.", "cards", is_length=True),
        PrintOption("margin", "Margin", "If your printer cuts off the edges.", is_length=True),
        PrintOption("card_size", "Card size", "", "plain-cards", _CARD_SIZES, in_menu=False),
        PrintOption("backs", "Backs", _FLIP, "cards", _BACKS, in_menu=False),
        PrintOption(
            "calibrate", "Test page", "Measures the shift of the backs.", "cards", in_menu=False, needs_backs=True
        ),
        PrintOption("right", "Move the backs right", "", "cards", is_length=True, in_menu=False, needs_backs=True),
        PrintOption("down", "Move the backs down", "", "cards", is_length=True, in_menu=False, needs_backs=True),
    )
}
OF_THE_PRINTER = ("paper", "language", "margin")
"""New work starts with these as they were last chosen."""


def options_for(things: str, chosen: Mapping[str, str]) -> list[PrintOption]:
    """Those that apply. The others are out of sight, and have no effect."""
    has_backs = chosen.get("backs", "").endswith("edge")
    used = (each for each in PRINT_OPTIONS.values() if set(things.split()) & set(each.used_for.split()))
    return [each for each in used if has_backs or not each.needs_backs]


def arguments_for(things: str, chosen: Mapping[str, str]) -> dict[str, Any]:
    """The keyword arguments for printing such things, with `options` among them."""
    values: dict[str, Any] = {}
    for option in options_for(things, chosen):
        if (stored := chosen.get(option.name)) and (stored != option.default or option.name == "paper"):
            values[option.name] = stored if option.choices else float(stored) if option.is_length else True
    if values.keys() & {"right", "down"}:
        values["offset"] = values.pop("right", 0), values.pop("down", 0)
    general = {key.name: values.pop(key.name) for key in fields(Options) if key.name in values}
    return {"options": Options(**general), **values}
