"""What each column of a sign-up sheet means."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from sheetgen.core.problems import Problem, UsageError, error, note
from sheetgen.core.words import closest, fold, suggest
from sheetgen.events.keys import keys_of
from sheetgen.formats.checksums import CHECKSUM_KEY
from sheetgen.formats.grids import Grid

OF_TABLES = ("game", "referee", "method", "spares", "blanks", "rules", "adventure")

_QUESTIONS = {
    "largeprint": "large_print",
    "whichtable": "table",
    "whichgame": "game",
    "yourname": "name",
    "pronouns": "pronouns",
    "whichlanguage": "language",
    "whatlanguage": "language",
}
"""Forms word their headings as questions, which hold one of these."""
_OF_FORMS = {"timestamp", "starttime", "completiontime", "lastmodifiedtime", "submittedat", "responseid"}
"""A form adds these to its answers by itself."""
_NO_KEY = ("", "none", "ignore")
_LONGEST_HEADING = 300
_MOST_NAMED = 20


@dataclass
class Headings:
    """`given` has the meanings that the user gave, by folded heading. None leaves a column out."""

    given: dict[str, str | None] = field(default_factory=dict)

    @classmethod
    def of(cls, columns: Mapping[str, str]) -> "Headings":
        return cls({fold(heading): _key_named(key) for heading, key in columns.items()})

    def key_of(self, heading: str) -> str | None:
        """A key that was given to one column is not guessed for another."""
        if len(heading) > _LONGEST_HEADING:
            return None
        if fold(heading) in self.given:
            return self.given[fold(heading)]
        return key if (key := _usual_key(heading)) not in self.given.values() else None

    def is_heading(self, text: str) -> bool:
        return self.key_of(text) is not None

    def unused(self, sheet: Grid, heading_row: int) -> list[Problem]:
        """Sign-up sheets have columns of their own, so only a near miss is an error."""
        headings = sheet.rows[heading_row]
        missing = {"table", "game", "large_print", "character", "rules"} - set(map(self.key_of, headings.values()))
        problems, passed_over = [], []
        for column, heading in headings.items():
            if self.is_heading(heading) or fold(heading[:_LONGEST_HEADING]) in (*self.given, CHECKSUM_KEY):
                continue
            if (near := closest(heading, missing)) and abs(len(fold(near)) - len(fold(heading))) < 2:
                hint = f"Did you mean {near.replace('_', ' ')}?"
                problem = error("unknown-heading", "unknown heading {heading:quoted}", heading=heading, hint=hint)
                problems.append(problem.at(sheet.place(heading_row, column)))
            else:
                passed_over.append(heading)
        if passed_over:
            message = "columns not used: {headings:quoted and}"
            problems.append(note("unused-columns", message, headings=passed_over[:_MOST_NAMED], file=sheet.file))
        return problems

    def is_vague(self, heading: str) -> bool:
        """A form has an ID and a Name of its own, which number its answers and name the account that sent them."""
        return fold(heading) in ("id", "name") and fold(heading) not in self.given


def is_from_a_form(headings: Mapping[int, str]) -> bool:
    return any(fold(heading[:_LONGEST_HEADING]) in _OF_FORMS for heading in headings.values())


def _usual_key(heading: str) -> str | None:
    player, table = keys_of("player").find(heading), keys_of("table").find(heading)
    if not (player or table):
        player, table = keys_of("player").find_translated(heading), keys_of("table").find_translated(heading)
    if player and player.key not in ("set", "log"):
        return player.key
    if table and table.key in ("name", "players", *OF_TABLES):
        return {"name": "table", "players": "name"}.get(table.key, table.key)
    return next((key for words, key in _QUESTIONS.items() if words in fold(heading)), None)


def _key_named(typed: str) -> str | None:
    if fold(typed) in _NO_KEY:
        return None
    if key := _usual_key(typed):
        return key
    own = (child.key for child in keys_of("player").children if child.key not in ("name", "set", "log"))
    hint = suggest(typed, ["player", "table", *dict.fromkeys([*OF_TABLES, *own]), "none"])
    raise UsageError(error("unknown-column-key", "a column cannot mean {key:quoted}", key=typed, hint=hint))
