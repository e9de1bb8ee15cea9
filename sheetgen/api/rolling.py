"""Making new characters."""

from collections.abc import Mapping

from sheetgen.api.notes import warn_of
from sheetgen.core.arguments import GameName, RuleSources, one_or_many
from sheetgen.core.character import Character
from sheetgen.games.house_rules import notes_on_rules
from sheetgen.generate.rolling import Rolled, roll_characters, usable_seed

__all__ = ["Rolled", "roll", "roll_characters", "usable_seed"]


def roll(
    game: GameName,
    count: int = 1,
    *,
    seed: int | str | None = None,
    method: str | None = None,
    choices: Mapping[str, object] | None = None,
    rules: RuleSources = (),
    fair: bool = False,
    language: str | None = None,
) -> list[Character]:
    """New characters. `choices` are keys of a character that are kept, and the rest is rolled around them.

    A `fair` party gives everyone a niche. A promise that it cannot keep is a SheetgenWarning. A `language` changes
    only the names.
    """
    rules = one_or_many(rules)
    rolled = roll_characters(
        game, count, seed=seed, method=method, choices=choices, rules=rules, fair=fair, language=language
    )
    warn_of([*notes_on_rules(game, rules), *rolled.notes])
    return rolled.characters
