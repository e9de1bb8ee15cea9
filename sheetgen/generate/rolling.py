"""Making batches of characters."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from sheetgen.core import limits
from sheetgen.core.arguments import GameName, as_in_a_file
from sheetgen.core.catalogues import known_language
from sheetgen.core.character import Character
from sheetgen.core.creation import UNREPEATED_NAMES, Maker, prepare
from sheetgen.core.problems import Problem, SheetgenError, UsageError, error, note
from sheetgen.core.streams import fresh_seed
from sheetgen.core.values import to_plain
from sheetgen.formats.pictures import picture_of
from sheetgen.games.house_rules import GivenRules, find_ruleset
from sheetgen.generate.fair_party import FairParty


@dataclass(frozen=True)
class Rolled:
    characters: list[Character]
    notes: list[Problem]


def roll_characters(
    game: GameName,
    count: int = 1,
    *,
    seed: int | str | None = None,
    method: str | None = None,
    choices: Mapping[str, object] | None = None,
    rules: GivenRules = (),
    fair: bool = False,
    language: str | None = None,
    after_each: Callable[[], None] = lambda: None,
) -> Rolled:
    """`after_each` is called for each character of a party that is not fair, and may raise to stop."""
    check_count(count)
    ruleset, settings = find_ruleset(game, rules), as_in_a_file(choices)
    maker = prepare(ruleset, usable_seed(seed), method, settings, Path.cwd(), known_language(language))
    if isinstance(maker.given.get("portrait"), str):
        # A picture that cannot be read must not get into a saved file.
        picture_of(maker.make(1))
    if not fair:
        return Rolled(maker.make_party(count, after_each), _too_few_names(maker, count))
    party = FairParty(maker)
    return Rolled([party.add(seat) for seat in range(1, count + 1)], party.shortfalls())


def _too_few_names(maker: Maker, count: int) -> list[Problem]:
    """A game's own list is long enough for any table, but one from house rules may not be."""
    known = len(set(maker.ruleset.names_in(maker.language, maker.method)))
    if "name" in maker.given or known >= min(count, UNREPEATED_NAMES):
        return []
    message = "the list of names has only {known}, so those after are numbered, as in {example:quoted}"
    hint = f"Add names to {'the game' if maker.ruleset.definition else 'the house rules'}, or rename those characters."
    return [note("too-few-names", message, known=known, example=maker.make(known + 1).name, hint=hint)]


def usable_seed(seed: int | str | None) -> int | str:
    """A new seed if there is none. "42" and 42 are the same seed."""
    try:
        plain = fresh_seed() if seed is None else to_plain(str(seed))
    except SheetgenError as raised:
        raise UsageError(problem.within(field="seed") for problem in raised.problems) from None
    if plain == "" or isinstance(plain, bool):
        hint = "Give a number or another word."
        raise UsageError(error("bad-seed", "the seed cannot be {seed:quoted}", seed=seed, hint=hint))
    return plain if isinstance(plain, int) else str(plain)


def check_count(count: int) -> None:
    if count < 1:
        raise UsageError(
            error("too-few-characters", "cannot make {count} characters", count=count, hint="Ask for 1 or more.")
        )
    if count > limits.CHARACTERS:
        message, hint = (
            "{count:,} characters is over the limit of {most:,} in a run",
            "Split the work into several runs.",
        )
        raise SheetgenError(error("too-many-characters", message, count=count, most=limits.CHARACTERS, hint=hint))
