"""A foe in the game's terms."""

from sheetgen.core.foes import Boxes, FoeBlock
from sheetgen.core.words import match

from .derive import pool_size
from .rules import KittenRules, by_name
from .tables import Catfight, KittenFoe
from .wording import Words


def heart_of(rules: KittenRules, foe: KittenFoe) -> int:
    return pool_size(rules.heart, {stat: foe.score(stat) for stat in rules.stats})


def catfight_of(rules: KittenRules, foe: KittenFoe) -> Catfight:
    return rules.catfights.get(foe.catfight) or next(iter(rules.catfights.values()))


def skills_of(rules: KittenRules, foe: KittenFoe) -> list[str]:
    """As the rules in force spell them. A foe may also have skills that no Kitten can."""
    return [match(name, by_name(rules.skills)) or name for name in foe.skills]


def foe_block(words: Words, foe: KittenFoe) -> FoeBlock:
    """Its line says how it fights, with any advantage from a skill already counted."""
    rules, _ = words.rules, words._
    kind, skills, tests = catfight_of(rules, foe), skills_of(rules, foe), rules.tests
    skilled = any(rules.skills[key].name in skills for key in kind.skills)
    line = _(
        "{catfight}: {ability}, {dice}.",
        catfight=_.value(kind.name),
        ability=_.value(rules.stats[max(kind.stats or rules.stats, key=foe.score)].name),
        dice=_.dice(f"{tests.advantage if skilled else tests.dice}d{tests.sides}"),
    )
    return FoeBlock(
        numbers={_.value(row.name): str(foe.score(stat)) for stat, row in rules.stats.items()},
        boxes=(Boxes(_.value(rules.heart.name), heart_of(rules, foe)),),
        line=f"{line} {', '.join(map(words.skill, skills))}." if skills else line,
    )
