"""Foes and adventures in the game's terms."""

from collections.abc import Mapping

from sheetgen.core.foes import Boxes, FoeBlock
from sheetgen.core.plots import Cue
from sheetgen.core.words import match

from .create import leading_stat
from .profile import OddCat
from .rules import OddCatsFoe, OddCatsRules


def foe_block(rules: OddCatsRules, foe: OddCatsFoe) -> FoeBlock:
    scores, critical = foe.scores(rules), rules.critical.stat
    damage = foe.damage or rules.damage.dice_at(scores[rules.damage.stat])
    armor = rules.armor.bonus(scores[rules.armor.stat]) if foe.armor is None else foe.armor
    numbers = {rules.label(key): str(score) for key, score in scores.items()}
    numbers |= {rules.hp.label: str(foe.hp), "Armor": str(armor), "Damage": str(damage)}
    boxes = (Boxes(rules.hp.label, foe.hp), Boxes(rules.label(critical), scores[critical]))
    return FoeBlock(numbers, boxes, "Too big to swarm." if foe.big else "")


def words_for_test(rules: OddCatsRules, test: Mapping[str, str]) -> str:
    """`save` is a stat, and `who` is "one" or "each". House rules may have removed the stat."""
    label = rules.label(test["save"] if test["save"] in rules.stats else rules.fight.hiss_stat)
    if test.get("who") == "each":
        return f"Each cat saves: {label} or less on a d{rules.saves.sides}"
    return f"One cat saves: {label} or less on a d{rules.saves.sides}"


def cues(rules: OddCatsRules, cat: OddCat) -> list[Cue]:
    """The gift by its key, then any gift or motive in the cat's own words, then the best attribute."""
    found = []
    if cat.gift:
        known = match(cat.gift, {key: [gift.name] for key, gift in rules.gifts.items()})
        found += [Cue(known)] if known else []
        found.append(Cue("gift", {"gift": cat.gift.partition(":")[0]}))
    if cat.motive:
        found.append(Cue("motive", {"motive": cat.motive.rstrip(".")}))
    return [*found, Cue(leading_stat(cat.stats)), Cue("cat")]
