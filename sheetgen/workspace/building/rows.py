"""A member's lists, such as its skills or its ranked reputations, one row at a time."""

from dataclasses import dataclass, replace

from sheetgen.core.fields import Field
from sheetgen.core.problems import SheetgenError, error
from sheetgen.workspace.building.dice import given_of, values_of, with_values
from sheetgen.workspace.building.editing import key_at, read_value
from sheetgen.workspace.building.mending import mended, rolled_for
from sheetgen.workspace.items import digest
from sheetgen.workspace.members import Member


@dataclass(frozen=True)
class Row:
    item: str | int
    rank: int | None = None
    is_set: bool = False

    @property
    def mark(self) -> str:
        return digest(self.item)[:4]


def rows_of(member: Member, key: Field) -> list[Row]:
    value, unmatched = values_of(member.character)[key.path] or [], list(given_of(member).get(key.path, ()))
    rows = []
    for item in value:
        rows.append(Row(item, value[item] if key.kind == "ranks" else None, item in unmatched))
        if item in unmatched:
            unmatched.remove(item)
    return rows


def with_row(member: Member, path: str, row_id: str, typed: str) -> Member:
    """`row_id` is a number from 0 and, after a dash, the mark of what was there. An emptied row goes to the dice."""
    key = key_at(member, path)
    rows, is_ranked = rows_of(member, key), key.kind == "ranks"
    at = _position(rows, row_id)
    if typed.strip():
        rank = rows[at].rank if rows[at:] else key.bounds[0] if key.bounds else 1
        value = read_value(member, path, [{typed: rank}] if is_ranked else [typed])
        rows[at : at + 1] = [Row(item, rank if is_ranked else None, is_set=True) for item in value]
        return mended(_with_rows(member, key, rows), member, spare="" if is_ranked else path)
    if not (rows[at:] and rows.pop(at).is_set):
        return member
    without = _with_rows(member, key, rows)
    if member.given is None:
        return without
    topped_up = rolled_for(without, key, values_of(without.character)[path]) or []
    new = [item for item in topped_up if item not in (row.item for row in rows)][:1]
    rows[at:at] = [Row(item, topped_up[item] if is_ranked else None) for item in new]
    return mended(_with_rows(member, key, rows), member)


def with_rank(member: Member, path: str, row_id: str, typed: str) -> Member:
    key = key_at(member, path)
    rows = rows_of(member, key)
    if not rows[(at := _position(rows, row_id)) :]:
        return member
    [rank] = read_value(member, path, [{str(rows[at].item): typed}]).values()
    rows[at] = Row(rows[at].item, rank, is_set=True)
    return mended(_with_rows(member, key, rows), member)


def without_row(member: Member, path: str, row_id: str) -> Member:
    key = key_at(member, path)
    rows = [row for at, row in enumerate(rows_of(member, key)) if f"{at}-{row.mark}" != row_id]
    return _with_rows(member, key, rows)


def _position(rows: list[Row], row_id: str) -> int:
    """The rows may have moved up since this one was shown. One past the end adds a row."""
    number, _, mark = row_id.partition("-")
    place = min(int(number), len(rows)) if number.isdecimal() and len(number) < 9 else len(rows)
    marked = [at for at, row in enumerate(rows) if row.mark == mark]
    return marked[0] if marked and place not in marked else place


def _with_rows(member: Member, key: Field, rows: list[Row]) -> Member:
    def value_of(some: list[Row]) -> object:
        return {row.item: row.rank for row in some} if key.kind == "ranks" else [row.item for row in some]

    if key.kind == "ranks":
        typed = [row.item for row in rows if row.is_set]
        if twice := next((item for item in typed if typed.count(item) > 1), None):
            raise SheetgenError(error("listed-twice", "{value:quoted} is there twice", value=twice))
        # Typing what the dice gave in another row moves it.
        rows = [row for row in rows if row.is_set or row.item not in typed]
    character = with_values(member.character, {key.path: value_of(rows)})
    if member.given is None:
        return replace(member, character=character)
    given = {path: value for path, value in member.given.items() if path != key.path}
    if own := [row for row in rows if row.is_set]:
        given[key.path] = value_of(own)
    return replace(member, character=character, given=given)
