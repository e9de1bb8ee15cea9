"""Foes and adventures."""

from __future__ import annotations

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from sheetgen.api.notes import warn_of
from sheetgen.api.printing import Options, Printout
from sheetgen.core.arguments import GameName, RuleSources, character_list, one_or_many
from sheetgen.core.character import Character
from sheetgen.documents import referee
from sheetgen.documents.printable import Printable
from sheetgen.games.house_rules import notes_on_rules

__all__ = ["RefereePages", "adventure", "foes"]


class RefereePages(Printout):
    """A `Printout` that also has `to_dict()`."""

    def __init__(self, printable: Printable, data: dict[str, Any]) -> None:
        super().__init__(printable)
        self._data = data

    def to_dict(self) -> dict[str, Any]:
        """What the pages say, as plain data."""
        return deepcopy(self._data)


def foes(
    game: GameName, options: Options | None = None, *, rules: RuleSources = (), names: str | Iterable[str] = ()
) -> RefereePages:
    """A page of foes with boxes for their damage: those with these names or ids, or else all of the game's."""
    rules = one_or_many(rules)
    warn_of(notes_on_rules(game, rules))
    return RefereePages(*referee.foes(game, options or Options(), rules, one_or_many(names)))


def adventure(
    game: GameName,
    options: Options | None = None,
    *,
    rules: RuleSources = (),
    seed: int | str | None = None,
    party: Character | Iterable[Character] = (),
) -> RefereePages:
    """One evening's adventure and its players' map. A `party` gets foes to suit it, and a moment for each member."""
    rules = one_or_many(rules)
    warn_of(notes_on_rules(game, rules))
    return RefereePages(*referee.adventure(game, options or Options(), rules, seed, character_list(party)))
