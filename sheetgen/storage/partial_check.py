"""The rules that a character breaks although some of its values cannot be read, so that all is told at once."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from sheetgen.core.character import Source, character_of
from sheetgen.core.checking import check_character
from sheetgen.core.creation import prepare
from sheetgen.core.models import Profile
from sheetgen.core.nested import get_path, merged, set_path
from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.core.record_reader import read
from sheetgen.core.records import Record
from sheetgen.core.ruleset import Ruleset

_STAND_INS = 4
_NO_RULE_NEEDS = set(Profile.model_fields) - {"method"}


def broken_anyway(ruleset: Ruleset[Any, Any], record: Record) -> list[Problem]:
    """Extreme or rolled values stand in for the faulty ones. Only what is broken with every one of them is told."""
    reading = read(ruleset.fields, record)
    faulty = {problem.field or problem.values.get("near") for problem in reading.problems} - {None}
    verdicts = []
    for number, rolled in enumerate(_stand_ins(ruleset)):
        stand_in: dict[str, Any] = {}
        for path in map(str, faulty):
            found = ruleset.fields.find(path)
            if found and found.kind == "number" and found.bounds:
                set_path(stand_in, path, found.bounds[number % 2])
            elif (value := get_path(rolled, path)) is not None:
                set_path(stand_in, path, value)
            elif path.partition(".")[0] not in _NO_RULE_NEEDS:
                return []
        try:
            verdicts.append(check_character(character_of(ruleset, merged(reading.data, stand_in))))
        except SheetgenError:
            return []
    source = Source(record.place, reading.places)
    return [
        problem.at(source.locate(problem.field))
        for problem in (verdicts[0] if verdicts and "name" not in faulty and "method" not in faulty else ())
        if problem.severity != "note"
        and all(problem in verdict for verdict in verdicts)
        and not any(f"{path}.".startswith(f"{problem.field}.") for path in faulty)
    ]


@lru_cache(maxsize=32)
def _stand_ins(ruleset: Ruleset[Any, Any]) -> list[Mapping[str, Any]]:
    with suppress(SheetgenError):
        return [prepare(ruleset, 1).make(seat).to_dict() for seat in range(1, _STAND_INS + 1)]
    return []
