"""Injuries in words: as a character lists them, and as cards and advice explain them."""

from dataclasses import dataclass
from itertools import groupby

from sheetgen.core.words import match

from .rules import HP, SUB_ROLL, Improvement, Injury, OddCatsRules, SubRoll

_HEALED = "healed"
_OVER = (_HEALED, "mended", "recovered", "cured")


@dataclass(frozen=True)
class Scar:
    """One entry of `now.injuries`, such as "Broken Bone (rib, healed)". `row` is None for an invented one."""

    name: str
    row: int | None
    details: tuple[str, ...] = ()
    healed: bool = False

    def __str__(self) -> str:
        notes = ", ".join([*self.details, _HEALED] if self.healed else self.details)
        return f"{self.name} ({notes})" if notes else self.name


def read_scar(rules: OddCatsRules, text: str) -> Scar:
    """An injury may be typed by its name or by its row."""
    rows = {str(row): [injury.name] for row, injury in rules.injuries.items()}
    head, bracket, tail = text.rpartition("(")
    name, inside = (head.strip(), tail.rstrip(") ")) if bracket and not match(text, rows) else (text, "")
    notes = [note.strip() for note in inside.split(",") if note.strip()]
    details = tuple(note for note in notes if note.casefold() not in _OVER)
    row = int(found) if (found := match(name, rows)) else None
    return Scar(rules.injuries[row].name if row else name, row, details, len(details) < len(notes))


def sub_roll_results(rules: OddCatsRules, sub_roll: SubRoll) -> dict[str, str]:
    """The faces gathered into runs: {"1–2": "back leg", …}."""
    results = {}
    for result, run in groupby(enumerate(sub_roll.faces, 1), key=lambda face: face[1]):
        faces = [face for face, _ in run]
        results[f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])] = rules.label(result)
    return results


def improvement_now(rules: OddCatsRules, injury: Injury) -> str:
    """The roll to make at once, to follow the row's `effect`. Empty if there is none."""
    if not injury.improvement or injury.deferred:
        return ""
    text = _improvement(rules, injury.improvement)
    return f"{text[0].upper()}{text[1:]}."


def what_happens_later(rules: OddCatsRules, injury: Injury) -> str:
    if injury.deferred:
        return f"{injury.until}, {_improvement(rules, injury.deferred)}."
    if injury.condition:
        return f"{injury.until}, you are no longer {rules.conditions[injury.condition].name.lower()}."
    return ""


def improvement_in_brief(rules: OddCatsRules, injury: Injury) -> str:
    """For a crowded table, which must itself say that a roll which beats a score replaces it."""
    if not (improvement := injury.improvement):
        return ""
    score = "that attribute" if improvement.score == SUB_ROLL else rules.label(improvement.score)
    if improvement.how == "add-to-max" or (improvement.how == "keep-higher" and improvement.score == HP):
        score = f"max {score}"
    elif improvement.how == "keep-higher" and improvement.score != SUB_ROLL:
        score = f"current {score}"
    text = f"{improvement.dice} to beat {score}" if improvement.how == "keep-higher" else f"+{improvement.dice} {score}"
    if improvement.save:
        text = f"{rules.label(improvement.save)} save for {text}"
    if injury.deferred:
        return f"{injury.until}: {text}."
    ending = f"It ends {injury.until[0].lower()}{injury.until[1:]}. " if injury.condition else ""
    return f"{ending}Now: {text}."


def _improvement(rules: OddCatsRules, improvement: Improvement) -> str:
    dice, picked = improvement.dice, improvement.score == SUB_ROLL
    score = "that attribute" if picked else rules.label(improvement.score)
    maximum = f"the max of {score}" if picked else f"max {score}"
    match improvement.how:
        case "keep-higher":
            to_beat = maximum if improvement.score == HP else score if picked else f"current {score}"
            text = f"roll {dice} and keep it if it beats {to_beat}"
        case "add":
            text = f"add {dice} to {score}"
        case "add-to-max":
            text = f"add {dice} to {maximum}"
    return f"pass a {rules.label(improvement.save)} save to {text}" if improvement.save else text
