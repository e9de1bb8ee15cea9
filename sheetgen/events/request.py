"""What is asked of one pack, over and above what its event says."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sheetgen.core.problems import UsageError, error
from sheetgen.documents.options import Options, one_of, refuse, style_of
from sheetgen.events.keys import DUPLEX
from sheetgen.events.levels import PARTS
from sheetgen.games.house_rules import RuleName
from sheetgen.generate.rolling import usable_seed

SWITCHES = ["cover", "register", "deck", *PARTS]
"""The parts that a pack can go without."""


@dataclass(frozen=True, kw_only=True)
class PackRequest:
    """The arguments of `sheetgen.pack`, which describes them."""

    options: Options = field(default_factory=Options)
    only: Sequence[str] = ()
    reroll: Sequence[str] = ()
    changed: bool = False
    duplex: str | None = None
    without: Sequence[str] = ()
    spares: int | None = None
    blanks: int | None = None
    table_size: int | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    lean: bool = False
    log: bool = False
    adventure: bool = False
    seed: int | str | None = None
    rules: Sequence[RuleName] = ()
    force: bool = False
    self_contained: bool = False
    """For someone with no terminal: the cover gives no commands, and a whole pack carries the absent too."""

    def overrides(self) -> dict[str, Any]:
        """The keys that it replaces at the top of the event. Raises UsageError at what cannot be honoured."""
        options = self.options
        refuse(options.tagged, "tagged", "a pack", "joined pages lose their tags")
        if any(count is not None and count < 0 for count in (self.spares, self.blanks)):
            raise UsageError(error("negative-count", "there cannot be fewer than 0 spares or blanks"))
        if self.table_size is not None and self.table_size < 1:
            raise UsageError(error("bad-table-size", "a table must seat at least 1 player"))
        given = {
            "paper": options.paper and style_of(options).paper,
            "language": options.language and style_of(options).language,
            "seed": None if self.seed is None else str(usable_seed(self.seed)),
            "duplex": self.duplex and one_of("way to print on both sides", self.duplex, [*DUPLEX]),
            "spares": self.spares,
            "blanks": self.blanks,
            "table_size": self.table_size,
        }
        switches = {"mono": options.mono, "large_print": options.large_print}
        switches |= {"lean": self.lean, "log": self.log, "adventure": self.adventure}
        return {
            **{key: value for key, value in given.items() if value is not None},
            **{key: True for key, is_on in switches.items() if is_on},
            **{one_of("part of a pack", part, SWITCHES): False for part in self.without},
        }
