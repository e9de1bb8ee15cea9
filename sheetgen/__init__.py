"""Characters, sheets, cards and handouts for tabletop games.

The names in `__all__` are the public interface. Every module below this one is private.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from sheetgen.core.version import VERSION as __version__

if TYPE_CHECKING:
    from sheetgen.api.catalogue import GameInfo, list_games, odds
    from sheetgen.api.characters import check, load, save
    from sheetgen.api.checking import Report
    from sheetgen.api.handouts import cards, handout
    from sheetgen.api.options import Options
    from sheetgen.api.printouts import Printout
    from sheetgen.api.recording import Recorded, record
    from sheetgen.api.rolling import roll
    from sheetgen.api.sheets import blanks, sheets
    from sheetgen.core.character import Character
    from sheetgen.core.odds import OddsTable
    from sheetgen.core.problems import Problem, SheetgenError, SheetgenWarning, UsageError
    from sheetgen.events import Packed, pack

__all__ = [
    "Character",
    "GameInfo",
    "OddsTable",
    "Options",
    "Packed",
    "Printout",
    "Problem",
    "Recorded",
    "Report",
    "SheetgenError",
    "SheetgenWarning",
    "UsageError",
    "__version__",
    "blanks",
    "cards",
    "check",
    "handout",
    "list_games",
    "load",
    "odds",
    "pack",
    "record",
    "roll",
    "save",
    "sheets",
]

# Imported on first use, so that `sheetgen --help` starts at once.
_HOMES = {
    "api.catalogue": ("GameInfo", "list_games", "odds"),
    "api.characters": ("check", "load", "save"),
    "api.checking": ("Report",),
    "api.handouts": ("cards", "handout"),
    "api.options": ("Options",),
    "api.printouts": ("Printout",),
    "api.recording": ("Recorded", "record"),
    "api.rolling": ("roll",),
    "api.sheets": ("blanks", "sheets"),
    "core.character": ("Character",),
    "core.odds": ("OddsTable",),
    "core.problems": ("Problem", "SheetgenError", "SheetgenWarning", "UsageError"),
    "events": ("Packed", "pack"),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
