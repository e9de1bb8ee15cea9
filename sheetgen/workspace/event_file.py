"""An event file as plain data that can be edited and written back, whatever it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.problems import Problem, SheetgenError, error, raise_errors
from sheetgen.core.version import FORMAT
from sheetgen.events.levels import Level, read_levels
from sheetgen.events.signups import read_signups
from sheetgen.formats.documents import read_record
from sheetgen.formats.json_writing import to_json
from sheetgen.formats.kinds import kind_of
from sheetgen.formats.yaml_writing import to_yaml

Table = dict[str, Any]

_SAYS_NOTHING = {"name", "game", "rules", "players", "spares"}


@dataclass
class EventFile:
    """`keys` are those at the top. Every key has its proper spelling, and every player is a map."""

    keys: dict[str, Any] = field(default_factory=dict)
    tables: list[Table] = field(default_factory=list)
    lines: list[int] = field(default_factory=list, compare=False)
    """Where each table started, if it was read from a file."""
    notes: list[Problem] = field(default_factory=list, compare=False)

    @classmethod
    def read(cls, name: str, content: bytes, columns: Mapping[str, str], will_seat: bool = False) -> "EventFile":
        """An event file or a sign-up sheet. Only its shape is judged here, and not whether it can be packed."""
        problems: list[Problem] = []
        kind = kind_of(name, content)
        if kind == "pdf" or not content.strip():
            raise SheetgenError(error("not-an-event", "is not a list of players", file=name))
        is_sheet = kind == "table"
        record = read_signups(name, content, columns, will_seat, problems) if is_sheet else read_record(name, content)
        top = read_levels(record, problems)
        raise_errors(problems)
        levels = [*top.tables, *([Level({}, {}, top.players[0].place, players=top.players)] if top.players else [])]
        tables = [{**level.values, "players": [dict(each.values) for each in level.players]} for level in levels]
        return cls(dict(top.values), tables, [level.place.line or 0 for level in levels], problems)

    def content(self, suffix: str = ".yaml") -> bytes:
        """Tables that nobody sits at are left out."""
        tables = [as_written(table) for table in self.tables if not is_empty_table(table)]
        data = {"format": FORMAT, **self.keys, "tables": tables}
        return (to_json if suffix.lower() == ".json" else to_yaml)(data).encode()


def is_empty_table(table: Table) -> bool:
    return not (table.get("players") or table.get("spares")) and table.keys() <= _SAYS_NOTHING


def set_key(data: dict[str, Any], key: str, value: Any) -> None:
    """None, or an empty text or list, takes the key out."""
    if value in (None, "", []):
        data.pop(key, None)
    else:
        data[key] = value


def as_written(entry: Mapping[str, Any]) -> Any:
    """A table or a player. A player who has only a name is written as that name."""
    if "players" not in entry:
        return entry["name"] if entry.keys() == {"name"} else dict(entry)
    others = {key: value for key, value in entry.items() if key != "players"}
    return others | {"players": [as_written(player) for player in entry["players"]]}
