"""Foes and adventures in the game's terms."""

from collections.abc import Mapping

from sheetgen.core.foes import Boxes, FoeBlock
from sheetgen.core.plots import Cue
from sheetgen.core.translator import Translator
from sheetgen.core.words import match

from .create import leading_stat
from .profile import OddCat
from .rules import HP, OddCatsFoe, OddCatsRules


def foe_block(rules: OddCatsRules, foe: OddCatsFoe, _: Translator) -> FoeBlock:
    scores, critical = foe.scores(rules), rules.critical.stat
    damage = foe.damage or rules.damage.dice_at(scores[rules.damage.stat])
    armor = rules.armor.bonus(scores[rules.armor.stat]) if foe.armor is None else foe.armor
    labels = {key: _.value(rules.label(key)) for key in (*scores, HP)}
    numbers = {labels[key]: str(score) for key, score in scores.items()}
    numbers |= {labels[HP]: str(foe.hp), _("Armor"): str(armor), _("Damage"): _.dice(damage)}
    boxes = (Boxes(labels[HP], foe.hp), Boxes(labels[critical], scores[critical]))
    line = _("Too big to swarm.") if foe.big else ""
    return FoeBlock(numbers, boxes, line, words={"save": labels[rules.stat_to_save_with(foe.save)]})


def words_for_test(rules: OddCatsRules, test: Mapping[str, str], _: Translator) -> str:
    """`save` is a stat, and `who` is "one" or "each"."""
    stat, sides = _.value(rules.label(rules.stat_to_save_with(test["save"]))), rules.saves.sides
    if test.get("who") == "each":
        return _("Each cat saves: {stat} or less on a d{sides}", stat=stat, sides=sides)
    return _("One cat saves, once: {stat} or less on a d{sides}", stat=stat, sides=sides)


def cues(rules: OddCatsRules, cat: OddCat, _: Translator) -> list[Cue]:
    """A gift comes before the motive when it suits the best attribute, so that a party's moments draw on both."""
    best, gifts, motives = leading_stat(cat.stats), [], []
    known = match(cat.gift or "", {key: [gift.name] for key, gift in rules.gifts.items()})
    if cat.gift:
        gifts = [*([Cue(known)] if known else []), Cue("gift", {"gift": _.value(cat.gift.partition(":")[0])})]
    if cat.motive:
        motives = [Cue(cat.motive), Cue("motive", {"motive": _.value(cat.motive.rstrip("."))})]
    suited = known is None or rules.gifts[known].suits == best
    return [*(gifts + motives if suited else motives + gifts), Cue(best), Cue("cat")]
