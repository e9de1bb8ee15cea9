"""A cat's changing state while one event of play is worked through."""

from dataclasses import replace

from sheetgen.core.play import Outcome, TableDice
from sheetgen.core.problems import SheetgenError, error
from sheetgen.core.words import match

from .injuries import Scar, read_scar
from .profile import Maximum, Now, OddCat
from .rules import HP, SUB_ROLL, Condition, Improvement, Injury, OddCatsRules

_LONGEST_LOG_LINE = 69


def final_condition(rules: OddCatsRules, cat: OddCat) -> Condition | None:
    """What has ended the cat's play for good, whether it was written down or follows from a score of 0."""
    keys = {match(text, rules.condition_spellings) for text in cat.now.conditions}
    keys |= {stat.at_zero for key, stat in rules.stats.items() if cat.current_stats[key] == 0}
    return next((condition for key, condition in rules.conditions.items() if condition.final and key in keys), None)


class PlayState:
    """`scores` and `maximum` hold the stats and, under "hp", Hit Protection."""

    def __init__(self, rules: OddCatsRules, cat: OddCat, dice: TableDice) -> None:
        self.rules, self.cat, self.dice = rules, cat, dice
        self.scores = cat.current_stats | {HP: cat.current_hp}
        self.maximum = cat.max_stats | {HP: cat.max_hp}
        self.injuries = list(cat.now.injuries)
        self.conditions = [match(text, rules.condition_spellings) or text for text in cat.now.conditions]
        self.changes: list[str] = []
        self.advice: list[str] = []
        if condition := final_condition(rules, cat):
            raise SheetgenError(error("out-of-play", "{name} is {fate}", name=cat.name, fate=condition.name.lower()))

    def known_conditions(self) -> list[Condition]:
        """Those that the cat has now, apart from invented ones."""
        return [condition for key, condition in self.rules.conditions.items() if key in self.conditions]

    def lingering(self) -> dict[int, Injury]:
        """The injuries that are not over, by their place in the list."""
        scars = (read_scar(self.rules, text) for text in self.injuries)
        rows = {at: self.rules.injuries[scar.row] for at, scar in enumerate(scars) if scar.row and not scar.healed}
        return {at: injury for at, injury in rows.items() if injury.lingers}

    def suffer(self, condition: str | None) -> None:
        if condition and condition not in self.conditions:
            self.conditions.append(condition)

    def relieve(self, condition: str | None) -> None:
        self.conditions = [other for other in self.conditions if other != condition]

    def lose(self, key: str, amount: int) -> None:
        before = self.scores[key]
        self.scores[key] = max(before - amount, 0)
        self.changes.append(f"{self.rules.label(key)} {before} to {self.scores[key]}")

    def save(self, stat: str) -> bool:
        roll, score = self.dice.die(self.rules.saves.sides), self.scores[stat]
        verdict = "passed" if roll <= score else "failed"
        self.advice.append(f"{self.rules.label(stat)} save {verdict}: {roll} against {score}.")
        return roll <= score

    def injure(self, row: int) -> None:
        injury = self.rules.injuries[row]
        faces = injury.sub_roll.faces if injury.sub_roll else []
        details = (self.rules.label(faces[self.dice.die(len(faces)) - 1]),) if faces else ()
        scar = Scar(injury.name, row, details)
        self.injuries.append(str(scar))
        self.changes.append(str(scar))
        self.suffer(injury.condition)
        if injury.improvement and not injury.deferred:
            self._improve(injury, injury.improvement, scar)

    def heal(self, place: int, improve: bool = True) -> None:
        injury, scar = self.lingering()[place], read_scar(self.rules, self.injuries[place])
        self.injuries[place] = str(replace(scar, healed=True))
        if all(other.condition != injury.condition for other in self.lingering().values()):
            self.relieve(injury.condition)
        if improve and injury.deferred:
            self._improve(injury, injury.deferred, scar)

    def _improve(self, injury: Injury, improvement: Improvement, scar: Scar) -> None:
        key = improvement.score
        if key == SUB_ROLL and injury.sub_roll:
            faces = injury.sub_roll.faces
            noted = (face for face in faces if self.rules.label(face) in scar.details)
            key = next(noted, None) or faces[self.dice.die(len(faces)) - 1]
        if improvement.save and not self.save(improvement.save):
            return
        roll, label = improvement.dice.roll(self.dice), self.rules.label(key)
        score, top = self.scores[key], self.maximum[key]
        if improvement.how == "keep-higher":
            self.maximum[key] = max(top, roll)
            self.scores[key] = score if key == HP else max(score, roll)
        else:
            self.maximum[key] += roll
            self.scores[key] += roll if improvement.how == "add" else 0
        if self.scores[key] > score:
            self.changes.append(f"{label} up to {self.scores[key]}")
        elif self.maximum[key] > top:
            self.changes.append(f"max {label} {self.maximum[key]}")
        else:
            self.advice.append(f"{improvement.dice} rolled {roll}, which does not raise {label}.")

    def outcome(self, event: str) -> Outcome:
        """Keeps in `now` only what differs from a fresh cat, besides scores that were already tracked there."""
        cat = self.cat
        tracked = {key for key in cat.stats if key in cat.now.stats or self.maximum[key] != cat.stats[key]}
        now = Now(
            stats={key: self.scores[key] for key in cat.stats if key in tracked or self.scores[key] != cat.stats[key]},
            hp=None if cat.now.hp is None and self.scores[HP] == self.maximum[HP] else self.scores[HP],
            max=Maximum(
                stats={key: self.maximum[key] for key, first in cat.stats.items() if self.maximum[key] != first},
                hp=None if self.maximum[HP] == cat.hp else self.maximum[HP],
            ),
            injuries=self.injuries,
            conditions=self.conditions,
        )
        line = f"{event}: {', '.join(self.changes)}" if self.changes else event
        if len(line) > _LONGEST_LOG_LINE:
            self.advice.insert(0, f"{line}.")
            line = f"{line[: _LONGEST_LOG_LINE - 1]}…"
        return Outcome(now, line, " ".join(filter(None, self.advice)))
