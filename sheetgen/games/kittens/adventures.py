"""What an adventure needs to know of the game: its tests, and what sets a character apart."""

from collections.abc import Mapping

from sheetgen.core.plots import Cue

from .profile import Kitten
from .rules import KittenRules


def words_of_test(rules: KittenRules, test: Mapping[str, str]) -> str:
    """A test has `stat`, `difficulty` and `skill`. Whatever house rules have removed is left to the Storyteller."""
    ability = rules.stats[test["stat"]].name if test["stat"] in rules.stats else "Any ability"
    difficulty = rules.difficulties.get(test["difficulty"]) or next(iter(rules.difficulties.values()))
    roll = f"{ability}, {difficulty.name} ({difficulty.successes})."
    skill = rules.skills.get(test["skill"])
    return f"{roll} Skill: {skill.name}" if skill else roll


def cues(rules: KittenRules, kitten: Kitten) -> list[Cue]:
    """Its childhood, skills and spells by their ids, and last what suits anyone."""
    known = (*kitten.skills, *kitten.spells, *kitten.now.learned)
    found = [Cue(key) for key, row in rules.childhoods.items() if row.name == kitten.childhood]
    found += [Cue(key) for table in (rules.skills, rules.spells) for key, row in table.items() if row.name in known]
    return [*found, Cue("anyone")]
