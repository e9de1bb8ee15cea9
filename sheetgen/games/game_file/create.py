"""Rolling a character: scores, numbers, picks and items, in that order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.ruleset import Draft
from sheetgen.core.streams import Stream
from sheetgen.core.words import fold

from .formulas import Values
from .model import GameFile, Pick, Row
from .scores import make_scores, swapped
from .values import added_by, applies, formula_value, values_for_picks


def create(game: GameFile, draft: Draft) -> dict[str, Any]:
    method, keys, given = game.ways[draft.method], list(game.scores), draft.given
    set_scores: Mapping[str, int] = given.get("stats", {})
    set_values = {**set_scores, **{key: given[key] for key in game.numbers if key in given}}
    rolled = swapped(make_scores(method, keys, set_scores, draft.dice), method, draft.choices) if keys else {}
    for key, number in game.numbers.items():
        rolled[key] = number.roll.roll(draft.dice) if number.roll else number.results[0]

    rows = _Rows(game, draft.flavour)
    rows.roll(values_for_picks(game, rolled | set_values), given)
    also = _joined(given.get("also", []), rows.also)
    added = added_by(game, rows.picks, also)
    if not method.dice and added.keys() & set_scores.keys():
        # A score that was set includes what the rows add, which leaves that much more for the others.
        before_rows = {key: score - added.get(key, 0) for key, score in set_scores.items()}
        rolled |= make_scores(method, keys, before_rows, draft.dice)
    final = {key: value + added.get(key, 0) for key, value in rolled.items()} | set_values

    data = {
        "stats": {key: final[key] for key in keys},
        **{key: final[key] for key in game.numbers},
        **{key: names if game.picks[key].count > 1 else names[0] for key, names in rows.picks.items() if names},
        "items": _joined(given.get("items", []), rows.items),
        "also": also,
    }
    return {key: value for key, value in data.items() if value not in ({}, [])}


def _joined(given: Sequence[str], rolled: Sequence[str]) -> list[str]:
    known = set(map(fold, given))
    return [*given, *(name for name in rolled if fold(name) not in known)]


@dataclass
class _Rows:
    """Rolls on a game's tables, and gathers the names of what they give."""

    game: GameFile
    dice: Stream
    picks: dict[str, list[str]] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)
    also: list[str] = field(default_factory=list)

    def roll(self, values: Values, given: Mapping[str, Any]) -> None:
        self.items += [item.name for item in self.game.items.start] if self.game.items else []
        for key, pick in self.game.picks.items():
            chosen = given.get(key, [])
            self.picks[key] = self._names(pick, [chosen] if isinstance(chosen, str) else chosen, values)
            most_items = formula_value(pick.take, values) if pick.take else None
            for name in self.picks[key]:
                if row := self.game.tables[pick.table].by_name.get(fold(name)):
                    self._take(row, most_items, for_items=False)
        for name in self.game.item_tables:
            self._roll_further(name, for_items=True)

    def _names(self, pick: Pick, chosen: Sequence[str], values: Values) -> list[str]:
        table = self.game.tables[pick.table]
        if not applies(pick, values) or len(chosen) >= pick.count:
            return list(chosen)
        if pick.by:
            row = table.row_at(formula_value(pick.by, values) or 0)
            return [row.name] if row else []
        taken = set(map(fold, chosen))
        left = {name: weight for name, weight in table.weights.items() if fold(name) not in taken}
        return [*chosen, *self.dice.sample(left, pick.count - len(chosen))]

    def _take(self, row: Row, most_items: int | None, for_items: bool) -> None:
        items = row.items or []
        kept = items if most_items is None else self.dice.shuffled(items)[: max(most_items, 0)]
        self.items += [item.name for item in kept]
        for name in row.rolls:
            self._roll_further(name, for_items)

    def _roll_further(self, name: str, for_items: bool) -> None:
        table = self.game.tables[name]
        row = table.by_name[fold(self.dice.weighted(table.weights))]
        if for_items and row.is_plain:
            self.items.append(row.name)
        if row.is_noted(for_items):
            self.also.append(row.name)
        self._take(row, None, for_items)
