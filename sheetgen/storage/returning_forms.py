"""A player keeps one form, and sends it again after each game. What is new in it since the last time?"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.identity import fingerprint
from sheetgen.storage.merging import Difference, Keys, values_of


@dataclass(frozen=True)
class ReturningForm:
    """The log keeps marks and not values, since it only has to know a value again."""

    mark: str | None = None
    edits: tuple[str, ...] = ()
    """What is typed in it now."""
    earlier_edits: frozenset[str] = frozenset()
    """What was typed in it when it last came back."""

    @classmethod
    def of(cls, copy: Character, kept: Character, batch: int) -> ReturningForm:
        """Two copies that come in one batch are rivals, and neither is the earlier."""
        if copy.source.printed is None:
            return cls()
        printed = Character(copy.ruleset, copy.source.printed, copy.source).to_dict()
        mark, before, now = fingerprint(printed), values_of(printed), values_of(copy.to_dict())
        edits = (_mark(keys, now.get(keys)) for keys in before | now if before.get(keys) != now.get(keys))
        earlier = [line.edits for line in kept.profile.log if line.form == mark and line.batch != batch]
        return cls(mark, tuple(edits), frozenset(earlier[-1] if earlier else ()))

    def what_is_new(self, differences: Iterable[Difference]) -> Iterator[Difference]:
        """An edit counts once, and gives way to the player's next."""
        for each in differences:
            if _mark(each.keys, each.returned) not in self.earlier_edits:
                yield replace(each, is_conflict=False) if _mark(each.keys, each.kept) in self.earlier_edits else each

    def withdrawn(self, kept: Character, new: Iterable[Difference]) -> Iterator[tuple[Keys, Any]]:
        """Values that came from this form, and that it has no longer. It may just be a fresh copy, so they stay."""
        gone, changing = self.earlier_edits - set(self.edits), {each.keys for each in new}
        for keys, value in values_of(kept.to_dict()).items():
            if _mark(keys, value) in gone and keys not in changing:
                yield keys, value


def _mark(keys: Keys, value: Any) -> str:
    return fingerprint({"keys": keys, "value": value})
