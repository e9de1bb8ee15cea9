"""Characters, sheets, cards and handouts for tabletop games.

The names in `__all__` are the public interface. Every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from sheetgen.core.version import VERSION as __version__

if TYPE_CHECKING:
    from sheetgen.api.characters import Recorded, Report, Updated, check, load, record, save, update
    from sheetgen.api.events import Packed, pack
    from sheetgen.api.games import GameInfo, list_games, odds
    from sheetgen.api.printing import Options, Printout, blanks, cards, handout, sheets
    from sheetgen.api.referee import RefereePages, adventure, foes
    from sheetgen.api.rolling import roll
    from sheetgen.core.character import Character
    from sheetgen.core.odds import OddsTable
    from sheetgen.core.problems import Problem, SheetgenError, SheetgenWarning, UsageError

__all__ = [
    "Character",
    "GameInfo",
    "OddsTable",
    "Options",
    "Packed",
    "Printout",
    "Problem",
    "Recorded",
    "RefereePages",
    "Report",
    "SheetgenError",
    "SheetgenWarning",
    "Updated",
    "UsageError",
    "__version__",
    "adventure",
    "blanks",
    "cards",
    "check",
    "foes",
    "handout",
    "list_games",
    "load",
    "odds",
    "pack",
    "record",
    "roll",
    "save",
    "sheets",
    "update",
]

# Imported on first use, so that `sheetgen --help` starts at once.
_HOMES = {
    "api.games": ("GameInfo", "list_games", "odds"),
    "api.characters": ("Recorded", "Report", "Updated", "check", "load", "record", "save", "update"),
    "api.printing": ("Options", "Printout", "blanks", "cards", "handout", "sheets"),
    "api.rolling": ("roll",),
    "api.referee": ("RefereePages", "adventure", "foes"),
    "core.character": ("Character",),
    "core.odds": ("OddsTable",),
    "core.problems": ("Problem", "SheetgenError", "SheetgenWarning", "UsageError"),
    "api.events": ("Packed", "pack"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
