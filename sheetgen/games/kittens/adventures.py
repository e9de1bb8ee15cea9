"""What an adventure needs to know of the game: its tests, and what sets a character apart."""

from collections.abc import Mapping

from sheetgen.core.plots import Cue

from .profile import Kitten
from .rules import KittenRules
from .wording import Words


def words_of_test(words: Words, test: Mapping[str, str]) -> str:
    """A test has `stat`, `difficulty` and `skill`. Whatever house rules have removed is left to the Storyteller."""
    _, stats, difficulties = words._, words.printed["stats"], words.printed["difficulties"]
    ability = stats[test["stat"]]["name"] if test["stat"] in stats else _("Any ability")
    difficulty = difficulties.get(test["difficulty"]) or next(iter(difficulties.values()))
    roll = f"{ability}, {difficulty['name']} ({difficulty['successes']})."
    skill = words.printed["skills"].get(test["skill"])
    return _("{roll} Skill: {skill}", roll=roll, skill=skill["name"]) if skill else roll


def cues(rules: KittenRules, kitten: Kitten) -> list[Cue]:
    """Its childhood, skills and spells by their ids, and last what suits anyone."""
    known = (*kitten.skills, *kitten.spells, *kitten.now.learned)
    found = [Cue(key) for key, row in rules.childhoods.items() if row.name == kitten.childhood]
    found += [Cue(key) for table in (rules.skills, rules.spells) for key, row in table.items() if row.name in known]
    return [*found, Cue("anyone")]
