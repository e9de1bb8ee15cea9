"""Making batches of characters."""

import warnings
from collections.abc import Mapping
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.arguments import RuleSources, as_in_a_file
from sheetgen.core.character import Character
from sheetgen.core.creation import prepare
from sheetgen.core.problems import SheetgenError, SheetgenWarning, UsageError
from sheetgen.core.streams import fresh_seed
from sheetgen.core.values import BadValue, to_plain
from sheetgen.formats.pictures import picture_of
from sheetgen.games.house_rules import find_ruleset
from sheetgen.generate.fair_party import FairParty


def roll(
    game: str,
    count: int = 1,
    *,
    seed: int | str | None = None,
    method: str | None = None,
    choices: Mapping[str, object] | None = None,
    rules: RuleSources = (),
    fair: bool = False,
) -> list[Character]:
    """New characters. `choices` are kept, as with `--set`, and the rest is rolled around them.

    A `fair` party gives everyone a niche. A promise that it cannot keep is a SheetgenWarning.
    """
    check_count(count)
    maker = prepare(find_ruleset(game, rules), usable_seed(seed), method, as_in_a_file(choices), Path.cwd())
    if isinstance(maker.given.get("portrait"), str):
        # A picture that cannot be read must not get into a saved file.
        picture_of(maker.make(1))
    if not fair:
        return [maker.make(seat) for seat in range(1, count + 1)]
    dealer = FairParty(maker)
    party = [dealer.deal(seat) for seat in range(1, count + 1)]
    if shortfall := dealer.shortfall():
        warnings.warn(shortfall, SheetgenWarning, stacklevel=2)
    return party


def usable_seed(seed: int | str | None) -> int | str:
    """A new seed if there is none. "42" and 42 are the same seed."""
    try:
        plain = fresh_seed() if seed is None else to_plain(str(seed))
    except BadValue as bad:
        raise UsageError(f"the seed {bad}") from None
    if plain == "" or isinstance(plain, bool):
        raise UsageError(f"the seed cannot be “{seed}”", "Give a number or another word.")
    return plain if isinstance(plain, int) else str(plain)


def check_count(count: int) -> None:
    if count < 1:
        raise UsageError(f"cannot make {count} characters", "Ask for 1 or more.")
    if count > limits.CHARACTERS:
        hint = "Split the work into several runs."
        raise SheetgenError(f"{count:,} characters is over the limit of {limits.CHARACTERS:,} in a run", hint)
