"""The verbs of play: hits, lost attributes, and the ways back."""

from collections.abc import Sequence

from sheetgen.core.play import Outcome, TableDice, Verb
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.ruleset import Ruleset
from sheetgen.core.values import to_number
from sheetgen.core.words import listed, match, suggest

from .create import find_stat
from .injuries import read_scar, what_happens_later
from .profile import OddCat
from .rules import HP, OddCatsRules
from .state import PlayState

Game = Ruleset[OddCatsRules, OddCat]


def hit(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, blow = game.rules, to_number(arguments[0], least=1)
    state = PlayState(rules, cat, dice)
    armor = to_number(cat.overrides.get("armor", game.derive(cat)["armor"]))
    damage, hp = blow - armor, state.scores[HP]
    if damage <= 0:
        return state.outcome(f"Hit for {blow}: stopped by Armor")
    if armor:
        state.advice.append(f"Armor stops {armor}.")
    if hp:
        state.lose(HP, damage)
    if damage == hp:
        row = rules.injury_row(hp)
        state.advice.append(game.plain_rules["injuries"][str(row)]["effect"])
        state.injure(row)
        state.advice.append(what_happens_later(rules, rules.injuries[row], game.english._))
    elif damage > hp:
        _lose_stat(game, state, rules.critical.stat, damage - hp)
        if state.scores[rules.critical.stat]:
            _save_against_critical_damage(game, state)
    return state.outcome(f"Hit for {blow}")


def _save_against_critical_damage(game: Game, state: PlayState) -> None:
    critical = game.rules.critical
    passed = state.save(critical.stat)
    waiting = {place: injury for place, injury in state.lingering().items() if injury.awaits_save}
    # A condition typed in by hand counts as the injury that brings it.
    marks = [row for row in game.rules.injuries.values() if row.awaits_save and row.condition in state.conditions]
    fates = [injury.on_failure for injury in (*waiting.values(), *marks) if injury.on_failure]
    if not passed:
        _afflict(game, state, fates[0] if fates else critical.condition)
    if not any(condition.final for condition in state.known_conditions()):
        for place in waiting:
            state.heal(place, improve=passed)
        for injury in marks:
            state.relieve(injury.condition)


def _afflict(game: Game, state: PlayState, key: str) -> None:
    condition = game.plain_rules["conditions"][key]
    state.suffer(key)
    state.changes.append(condition["name"].lower())
    state.advice.append(f"{condition['name']}. {condition['text']}".strip())


def _lose_stat(game: Game, state: PlayState, key: str, amount: int) -> None:
    state.lose(key, amount)
    if not state.scores[key] and (condition := game.rules.stats[key].at_zero):
        _afflict(game, state, condition)


def lose(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    key = find_stat(game.rules, arguments[0])
    amount, state = to_number(arguments[1], least=1), PlayState(game.rules, cat, dice)
    if not state.scores[key]:
        label = game.rules.label(key)
        raise SheetgenError(error("nothing-to-lose", "{name} has no {label} left to lose", name=cat.name, label=label))
    _lose_stat(game, state, key, amount)
    return state.outcome(f"Lost {amount}")


def _restore(state: PlayState, keys: Sequence[str]) -> None:
    rules = state.rules
    if names := [condition.name for condition in state.known_conditions() if condition.stops_recovery]:
        state.changes.append(f"{listed(names).lower()}, so nothing regained")
        state.advice.append("The cat must recover from that first.")
        return
    for key in keys:
        if state.scores[key] < state.maximum[key]:
            state.scores[key] = state.maximum[key]
            state.changes.append(f"{rules.label(key)} {state.scores[key]}")
        if key != HP and state.scores[key]:
            state.relieve(rules.stats[key].at_zero)


def rest(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    state = PlayState(game.rules, cat, dice)
    _restore(state, [HP])
    if game.rules.critical.condition in state.conditions:
        state.advice.append(f"{cat.name} still needs a friend to tend them.")
    return state.outcome("Rested")


def tend(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    state, critical = PlayState(game.rules, cat, dice), game.rules.critical.condition
    if critical not in state.conditions:
        condition = game.rules.conditions[critical].name.lower()
        raise SheetgenError(error("nothing-to-tend", "{name} is not {condition}", name=cat.name, condition=condition))
    state.relieve(critical)
    return state.outcome("Tended by a friend")


def care(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    state = PlayState(game.rules, cat, dice)
    state.relieve(game.rules.critical.condition)
    for place, injury in state.lingering().items():
        if injury.ends_with_care:
            state.heal(place)
    _restore(state, [*game.rules.stats, HP])
    _mention_lingering(state)
    return state.outcome(f"Cared for {game.rules.care.takes}")


def recover(game: Game, cat: OddCat, arguments: Sequence[str], dice: TableDice) -> Outcome:
    rules, state = game.rules, PlayState(game.rules, cat, dice)
    lingering = state.lingering()
    injuries = {place: injury for place, injury in lingering.items() if not injury.awaits_save}
    # These end in other ways: with their injury, or when the score returns.
    bound = {injury.condition for injury in lingering.values()}
    bound |= {stat.at_zero for key, stat in rules.stats.items() if not state.scores[key]}
    conditions = [key for key in state.conditions if key not in bound]
    names = [*(injury.name for injury in injuries.values()), *conditions]
    if not names:
        hint = "Scores come back with rest and care."
        raise SheetgenError(error("nothing-to-recover", "{name} has nothing to recover from", hint=hint, name=cat.name))
    if typed := " ".join(arguments):
        name, condition = read_scar(rules, typed).name, match(typed, rules.condition_spellings)
        injuries = {at: row for at, row in injuries.items() if row.name == name or row.condition == (condition or "")}
        conditions = [key for key in conditions if key == condition or match(typed, [key])]
        if not injuries and not conditions:
            raise SheetgenError(
                error(
                    "cannot-recover",
                    "{name} cannot recover from {typed:quoted}",
                    hint=suggest(typed, names),
                    name=cat.name,
                    typed=typed,
                )
            )
    if injuries:
        place = min(injuries)
        state.heal(place)
        over = injuries[place].name
    else:
        state.relieve(conditions[0])
        over = rules.conditions[conditions[0]].name if conditions[0] in rules.conditions else conditions[0]
    _mention_lingering(state)
    return state.outcome(f"Recovered from {over}")


def _mention_lingering(state: PlayState) -> None:
    if names := [injury.name for injury in state.lingering().values() if not injury.awaits_save]:
        state.advice.append(f"Not yet over: {listed(names)}. Each ends when the cat recovers from it.")


VERBS = {
    "hit": Verb("N", "Take damage, before Armor. Dice, as needed: sub-roll, save, improvement", hit),
    "lose": Verb("STAT N", "Lose points of an attribute directly", lose),
    "rest": Verb("", "Groom somewhere safe, and regain HP", rest),
    "tend": Verb("", "Be tended by a friend, which ends critical damage", tend),
    "care": Verb("", "Be nursed until attributes and HP return", care),
    "recover": Verb("[INJURY…]", "Get over an injury or condition (the oldest), and make any roll it put off", recover),
}
