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
    """A gift comes before the motive when it suits the best attribute, so that a party's moments draw on both."""
    best, gifts, motives = leading_stat(cat.stats), [], []
    known = match(cat.gift or "", {key: [gift.name] for key, gift in rules.gifts.items()})
    if cat.gift:
        gifts = [*([Cue(known)] if known else []), Cue("gift", {"gift": cat.gift.partition(":")[0]})]
    if cat.motive:
        motives = [Cue(cat.motive), Cue("motive", {"motive": cat.motive.rstrip(".")})]
    suited = known is None or rules.gifts[known].suits == best
    return [*(gifts + motives if suited else motives + gifts), Cue(best), Cue("cat")]
