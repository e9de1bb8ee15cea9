"""A log is stored in English, so its lines are translated by recognising them.

A line that is already in someone's file holds its words and no code, so there is nothing else to go by. Only the
printed wording depends on this: undo and update use a line's other keys.
"""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

from sheetgen.core.models import LogEntry
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.translated_data import log_wordings
from sheetgen.core.translator import PLACEHOLDER, Translator

CONTEXT = "log"
"""Of their entries in a catalogue."""
SHARED_WORDINGS = (
    "Took {item}",
    "Dropped {item}",
    "Retired",
    "Updated from {file}: {keys}",
    "Updated: {keys}",
    "Added by an update",
    "{item}: {n} to {n2}",
)

_LONGEST_LINE = 300


def translated_line(line: LogEntry, ruleset: Ruleset[Any, Any]) -> LogEntry:
    """A line that changed nothing is someone's own words. It stays, as does one of no known wording."""
    is_typed = line.before is None and not (line.was or line.was_empty or line.returned or line.added)
    if ruleset._.is_english or is_typed or len(line.change) > _LONGEST_LINE:
        return line
    wordings = (*log_wordings(ruleset.folder()), *SHARED_WORDINGS)
    return line.model_copy(update={"change": _translated(line.change, wordings, ruleset._)})


def _translated(text: str, wordings: tuple[str, ...], _: Translator) -> str:
    for wording, pattern in _patterns(wordings):
        if found := pattern.fullmatch(text):
            # An item is whatever was typed, and holds no further wording.
            parts = {
                name: _.value(part) if name == "item" else _translated(part, wordings, _)
                for name, part in found.groupdict().items()
            }
            return _.pgettext(CONTEXT, wording, **parts)
    return str(_.if_dice(_.value(text)))


@cache
def _patterns(wordings: Sequence[str]) -> list[tuple[str, re.Pattern[str]]]:
    return [(wording, re.compile(_as_pattern(wording))) for wording in wordings]


def _as_pattern(wording: str) -> str:
    pieces = PLACEHOLDER.sub(lambda found: f"\0{found['name']}\0", wording).split("\0")
    return "".join(
        re.escape(piece) if index % 2 == 0 else f"(?P<{piece}>{'[+−-]?[0-9]+' if _is_number(piece) else '.+?'})"
        for index, piece in enumerate(pieces)
    )


def _is_number(placeholder: str) -> bool:
    return re.fullmatch(r"n\d*", placeholder) is not None
