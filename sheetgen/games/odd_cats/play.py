"""The verbs of play: hits, lost attributes, and the ways back."""

from collections.abc import Sequence

from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number
from sheetgen.core.words import listed, match, quoted, suggest

from .injuries import read_scar, what_happens_later
from .patient import Patient
from .profile import OddCat
from .rules import HP, OddCatsRules

Game = Ruleset[OddCatsRules, OddCat]


def hit(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, blow = game.rules, to_number(arguments[0], least=1)
    patient = Patient(rules, cat, dice)
    armor = to_number(cat.overrides.get("armor", game.derive(cat)["armor"]))
    damage, hp = blow - armor, patient.scores[HP]
    if damage <= 0:
        return patient.outcome(f"Hit for {blow}: stopped by Armor")
    if armor:
        patient.advice.append(f"Armor stops {armor}.")
    if hp:
        patient.lose(HP, damage)
    if damage == hp:
        row = rules.injury_row(hp)
        patient.advice.append(game.plain_rules["injuries"][str(row)]["effect"])
        patient.injure(row)
        patient.advice.append(what_happens_later(rules, rules.injuries[row]))
    elif damage > hp:
        _lose_stat(game, patient, rules.critical.stat, damage - hp)
        if patient.scores[rules.critical.stat]:
            _save_against_critical_damage(game, patient)
    return patient.outcome(f"Hit for {blow}")


def _save_against_critical_damage(game: Game, patient: Patient) -> None:
    critical = game.rules.critical
    passed = patient.save(critical.stat)
    waiting = {place: injury for place, injury in patient.lingering().items() if injury.awaits_save}
    # A condition typed in by hand counts as the injury that brings it.
    marks = [row for row in game.rules.injuries.values() if row.awaits_save and row.condition in patient.conditions]
    fates = [injury.on_failure for injury in (*waiting.values(), *marks) if injury.on_failure]
    if not passed:
        _afflict(game, patient, fates[0] if fates else critical.condition)
    if not patient.has_condition_that("final"):
        for place in waiting:
            patient.heal(place, improve=passed)
        for injury in marks:
            patient.relieve(injury.condition)


def _afflict(game: Game, patient: Patient, key: str) -> None:
    condition = game.plain_rules["conditions"][key]
    patient.suffer(key)
    patient.changes.append(condition["name"].lower())
    patient.advice.append(f"{condition['name']}. {condition['text']}".strip())


def _lose_stat(game: Game, patient: Patient, key: str, amount: int) -> None:
    patient.lose(key, amount)
    if not patient.scores[key] and (condition := game.rules.stats[key].at_zero):
        _afflict(game, patient, condition)


def lose(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    spellings = game.rules.stat_spellings
    if not (key := match(arguments[0], spellings)):
        raise SheetgenError(f"{quoted(arguments[0])} is not an attribute", suggest(arguments[0], spellings))
    amount, patient = to_number(arguments[1], least=1), Patient(game.rules, cat, dice)
    if not patient.scores[key]:
        raise SheetgenError(f"{cat.name} has no {game.rules.label(key)} left to lose")
    _lose_stat(game, patient, key, amount)
    return patient.outcome(f"Lost {amount}")


def _restore(patient: Patient, keys: Sequence[str]) -> None:
    rules = patient.rules
    if patient.has_condition_that("stops_recovery"):
        names = (row.name for key, row in rules.conditions.items() if row.stops_recovery and key in patient.conditions)
        patient.changes.append(f"{listed(names).lower()}, so nothing regained")
        patient.advice.append("Record recover once that is over.")
        return
    for key in keys:
        if patient.scores[key] < patient.maximum[key]:
            patient.scores[key] = patient.maximum[key]
            patient.changes.append(f"{rules.label(key)} {patient.scores[key]}")
        if key != HP and patient.scores[key]:
            patient.relieve(rules.stats[key].at_zero)


def rest(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    patient = Patient(game.rules, cat, dice)
    _restore(patient, [HP])
    if game.rules.critical.condition in patient.conditions:
        patient.advice.append(f"{cat.name} still needs a friend's help: record tend.")
    return patient.outcome("Rested")


def tend(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    patient, critical = Patient(game.rules, cat, dice), game.rules.critical.condition
    if critical not in patient.conditions:
        raise SheetgenError(f"{cat.name} is not {game.rules.conditions[critical].name.lower()}")
    patient.relieve(critical)
    return patient.outcome("Tended by a friend")


def care(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    patient = Patient(game.rules, cat, dice)
    patient.relieve(game.rules.critical.condition)
    for place, injury in patient.lingering().items():
        if injury.ends_with_care:
            patient.heal(place)
    _restore(patient, [*game.rules.stats, HP])
    _mention_lingering(patient)
    return patient.outcome(f"Cared for {game.rules.care.takes}")


def recover(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, patient = game.rules, Patient(game.rules, cat, dice)
    lingering = patient.lingering()
    injuries = {place: injury for place, injury in lingering.items() if not injury.awaits_save}
    # These end in other ways: with their injury, or when the score returns.
    bound = {injury.condition for injury in lingering.values()}
    bound |= {stat.at_zero for key, stat in rules.stats.items() if not patient.scores[key]}
    conditions = [key for key in patient.conditions if key not in bound]
    names = [*(injury.name for injury in injuries.values()), *conditions]
    if not names:
        raise SheetgenError(f"{cat.name} has nothing to recover from", "Scores come back with rest and care.")
    if typed := " ".join(arguments):
        name, condition = read_scar(rules, typed).name, match(typed, rules.condition_spellings)
        injuries = {at: row for at, row in injuries.items() if row.name == name or row.condition == (condition or "")}
        conditions = [key for key in conditions if key == condition or match(typed, [key])]
        if not injuries and not conditions:
            raise SheetgenError(f"{cat.name} cannot recover from {quoted(typed)}", suggest(typed, names))
    if injuries:
        place = min(injuries)
        patient.heal(place)
        over = injuries[place].name
    else:
        patient.relieve(conditions[0])
        over = rules.conditions[conditions[0]].name if conditions[0] in rules.conditions else conditions[0]
    _mention_lingering(patient)
    return patient.outcome(f"Recovered from {over}")


def _mention_lingering(patient: Patient) -> None:
    if names := [injury.name for injury in patient.lingering().values() if not injury.awaits_save]:
        patient.advice.append(f"Not yet over: {listed(names)}. Record recover when the time comes.")


VERBS = {
    "hit": Verb("N", "Take N damage, before Armor. Dice, as needed: sub-roll, save, improvement", hit),
    "lose": Verb("STAT N", "Lose N from an attribute directly", lose),
    "rest": Verb("", "Groom somewhere safe, and regain HP", rest),
    "tend": Verb("", "Be tended by a friend, which ends critical damage", tend),
    "care": Verb("", "Be nursed until attributes and HP return", care),
    "recover": Verb("[INJURY…]", "Get over an injury or condition (the oldest), and make any roll it put off", recover),
}
