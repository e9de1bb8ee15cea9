"""A foe in the game's terms."""

from collections.abc import Collection, Mapping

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


def attack_roll(words: Words, key: str, scores: Mapping[str, int], skills: Collection[str]) -> str:
    """The best ability for one kind of Catfight, and its dice, with any advantage from a skill already counted."""
    rules, _ = words.rules, words._
    kind, tests = rules.catfights[key], rules.tests
    skilled = any(rules.skills[skill].name in skills for skill in kind.skills)
    best = max(kind.stats or rules.stats, key=lambda stat: scores.get(stat, 0))
    dice = _.dice(f"{tests.advantage if skilled else tests.dice}d{tests.sides}")
    return f"{_.value(rules.stats[best].name)},\N{NO-BREAK SPACE}{dice}"


def foe_block(words: Words, foe: KittenFoe) -> FoeBlock:
    """Its line has the roll for the Catfight that it starts, and for claws, which a Kitten can always bring out."""
    rules, _ = words.rules, words._
    scores, skills = {stat: foe.score(stat) for stat in rules.stats}, skills_of(rules, foe)
    starts = catfight_of(rules, foe)
    kinds = [key for key, kind in rules.catfights.items() if kind is starts or key == "claw"]
    sentences = [
        _("{name}: {about}", name=words.short_catfight(key), about=attack_roll(words, key, scores, skills))
        for key in kinds
    ]
    if skills:
        sentences.append(", ".join(words.skill(name, "foe") for name in skills))
    return FoeBlock(
        numbers={_.value(row.name): str(scores[stat]) for stat, row in rules.stats.items()},
        boxes=(Boxes(_.value(rules.heart.name), heart_of(rules, foe)),),
        line=". ".join(sentences) + ".",
    )
