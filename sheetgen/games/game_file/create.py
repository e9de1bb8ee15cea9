"""Rolling a character: scores, numbers, picks and items, in that order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.ruleset import Draft
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold

from .formulas import Values
from .model import GameFile, Pick, Row, Table
from .scores import make_scores, swapped
from .values import added_by, applies, formula_value, values_for_picks


@dataclass
class _Results:
    """What the tables gave."""

    rows: list[Row] = field(default_factory=list)
    picks: dict[str, Any] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)


def create(game: GameFile, draft: Draft) -> dict[str, Any]:
    method, keys = game.ways[draft.method], list(game.scores)
    scores: Mapping[str, int] = draft.given.get("stats", {})
    numbers = {key: draft.given[key] for key in game.numbers if key in draft.given}
    rolled = swapped(make_scores(method, keys, scores, draft.dice), method, draft.choices) if keys else {}
    rolled |= {
        key: number.roll.roll(draft.dice) if number.roll else number.results[0] for key, number in game.numbers.items()
    }
    results = _roll_tables(game, rolled | numbers, draft)
    added = added_by(results.rows)
    # What was set includes what the rows add, which leaves that much more of a budget for the other scores.
    before = {key: score - added.get(key, 0) for key, score in scores.items()}
    if draft.choices:
        before = {}
    elif before != scores and not method.dice:
        rolled |= make_scores(method, keys, before, draft.dice)
    final = {key: value + added.get(key, 0) for key, value in (rolled | before).items()} | numbers
    data: dict[str, Any] = {"stats": {key: final[key] for key in keys}} if keys else {}
    data |= {key: final[key] for key in game.numbers} | results.picks
    if game.has_items:
        typed = draft.given.get("items", [])
        data["items"] = [*typed, *(name for name in results.items if fold(name) not in map(fold, typed))]
    if results.also and "also" not in draft.given:
        data["also"] = results.also
    return data


def _roll_tables(game: GameFile, own: Mapping[str, int], draft: Draft) -> _Results:
    results = _Results(items=[item.name for item in game.items.start] if game.items else [])
    values = values_for_picks(game, own)
    for key, pick in game.picks.items():
        given = draft.given.get(key, [])
        names = _pick_names(
            game.tables[pick.table], pick, [given] if isinstance(given, str) else given, values, draft.flavour
        )
        if names:
            results.picks[key] = names if pick.count > 1 else names[0]
        for row in filter(None, (game.tables[pick.table].by_name.get(fold(name)) for name in names)):
            most = formula_value(pick.take, values) if pick.take else None
            _take(game, row, results, draft.flavour, most)
    for name in game.items.rolls if game.items else ():
        _roll_further(game, name, results, draft.flavour, for_items=True)
    return results


def _pick_names(table: Table, pick: Pick, given: Sequence[str], values: Values, dice: Stream) -> list[str]:
    if not applies(pick, values) or len(given) >= pick.count:
        return list(given)
    if pick.by:
        row = table.row_at(formula_value(pick.by, values) or 0)
        return [row.name] if row else []
    weights: dict[str, float] = {}
    for key, row in table.rows.items():
        if fold(row.name) not in map(fold, given):
            weights[row.name] = weights.get(row.name, 0) + float(table.chances[key])
    return [*given, *dice.sample(weights, pick.count - len(given))]


def _take(
    game: GameFile, row: Row, results: _Results, dice: Stream, most: int | None = None, for_items: bool = False
) -> None:
    results.rows.append(row)
    items = row.items or []
    results.items += [item.name for item in (items if most is None else dice.shuffled(items)[: max(most, 0)])]
    for name in row.rolls:
        _roll_further(game, name, results, dice, for_items)


def _roll_further(game: GameFile, name: str, results: _Results, dice: Stream, for_items: bool) -> None:
    table = game.tables[name]
    row = table.rows[dice.weighted({key: float(chance) for key, chance in table.chances.items()})]
    is_only_a_name = row.items is None and not row.rolls
    if is_only_a_name and for_items:
        results.items.append(row.name)
    if row.add or row.text or (is_only_a_name and not for_items):
        results.also.append(row.name)
    _take(game, row, results, dice, for_items=for_items)
