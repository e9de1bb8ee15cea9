"""The problems of a spreadsheet's rows, in a spreadsheet's terms: columns and cells."""

from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.problems import Place, Problem, error, note
from sheetgen.core.record_reader import field_for
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset
from sheetgen.storage.sheet_words import file_key

LEAVE_OUT = "To leave a column out, start its heading with #."


@dataclass
class Roster:
    """Remembers the faults of whole columns, so that each is the same problem in every row."""

    _told: dict[tuple[str, ...], Problem] = field(default_factory=dict)

    def unknown_columns(self, ruleset: Ruleset[Any, Any], row: Record) -> dict[str, Problem]:
        """By heading. One that looks like a slip for a column that is not there is an error, and any other a note."""
        problems = {}
        for heading in row.data:
            if field_for(ruleset.fields, heading) is None:
                key = ("unknown", ruleset.id, "".join(heading))
                if key not in self._told:
                    self._told[key] = _unknown_column(ruleset, row, heading).at(row.locate((heading,)))
                problems[heading] = self._told[key]
        return problems

    def in_cell(self, ruleset: Ruleset[Any, Any], row: Record, problem: Problem) -> Problem:
        """The problem at its cell, even an empty one. Where it has no column, at the character's name."""
        if problem.file != row.place.file or problem.line != row.place.line or _has_own_cell(problem, row):
            return problem
        if cell := _cell_of(ruleset, row, problem.field or ""):
            is_missing = problem.code == "missing"
            return (replace(problem, hint="Fill in the cell.") if is_missing else problem).at(cell)
        if problem.code != "missing" or (wanted := ruleset.fields.find(problem.field or "")) is None:
            return problem.at(_cell_of(ruleset, row, "name") or row.place)
        missing = error("missing-column", "has no column for {label}", label=wanted.label, hint="Add one.")
        sheet = (row.place.cell or "").rpartition("!")[0]
        located = replace(missing, field=wanted.path).at(row.place if sheet else Place(row.place.file))
        return self._told.setdefault(("missing", sheet, wanted.path), located)


def _unknown_column(ruleset: Ruleset[Any, Any], row: Record, heading: str) -> Problem:
    near = ruleset.fields.nearest(heading)
    if near and not _cell_of(ruleset, row, near):
        hint = f"Did you mean {near}? {LEAVE_OUT}"
        return error("unknown-column", "unknown column {heading:quoted}", heading=heading, near=near, hint=hint)
    message = "the column {heading:quoted} means nothing in {game}, and was not read"
    return note("column-not-read", message, heading=heading, game=ruleset.title, hint=LEAVE_OUT)


def _has_own_cell(problem: Problem, row: Record) -> bool:
    return problem.cell not in (None, row.place.cell) and problem.code != "missing"


def _cell_of(ruleset: Ruleset[Any, Any], row: Record, path: str) -> Place | None:
    """The cell of a key, or the first one of a group."""
    for (heading, *_), place in row.places.items():
        found = field_for(ruleset.fields, file_key(ruleset, str(heading)) or str(heading))
        if found and f"{found.path}.".startswith(f"{path}."):
            return place
    return None
