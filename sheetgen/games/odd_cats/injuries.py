"""Injuries in words: as a character lists them, and as cards and advice explain them."""

from dataclasses import dataclass
from itertools import groupby

from sheetgen.core.translator import N_, Translator, Word
from sheetgen.core.words import match

from .rules import HP, SUB_ROLL, Condition, Improvement, Injury, OddCatsRules, SubRoll

_HEALED = N_("healed")
_OVER = (_HEALED, "mended", "recovered", "cured")


@dataclass(frozen=True)
class Scar:
    """One entry of `now.injuries`, such as "Broken Bone (rib, healed)". `row` is None for an invented one."""

    name: str
    row: int | None
    details: tuple[str, ...] = ()
    healed: bool = False

    def __str__(self) -> str:
        return self.in_words(Translator())

    def in_words(self, _: Translator) -> str:
        name, notes = _.value(self.name), [*map(_.value, self.details), *([_(_HEALED)] if self.healed else [])]
        return f"{name} ({', '.join(notes)})" if notes else name


def read_scar(rules: OddCatsRules, text: str) -> Scar:
    """An injury may be typed by its name or by its row."""
    rows = {str(row): [injury.name] for row, injury in rules.injuries.items()}
    head, bracket, tail = text.rpartition("(")
    name, inside = (head.strip(), tail.rstrip(") ")) if bracket and not match(text, rows) else (text, "")
    notes = [note.strip() for note in inside.split(",") if note.strip()]
    details = tuple(note for note in notes if note.casefold() not in _OVER)
    row = int(found) if (found := match(name, rows)) else None
    return Scar(rules.injuries[row].name if row else name, row, details, len(details) < len(notes))


def scar_in_english(rules: OddCatsRules, text: str, _: Translator) -> str:
    """The reverse of `Scar.in_words`. An invented scar stays as it was typed."""
    typed = read_scar(rules, text)
    row = next((row for row, each in rules.injuries.items() if each.name in _.in_english(typed.name)), None)
    if row is None:
        return text
    injury = rules.injuries[row]
    known = [_HEALED, *map(rules.label, injury.sub_roll.faces if injury.sub_roll else ())]
    details = (next((word for word in known if word in _.in_english(detail)), detail) for detail in typed.details)
    return str(Scar(injury.name, row, tuple(details), typed.healed))


def condition_in_a_sentence(condition: Condition, _: Translator) -> str:
    """In small letters, unless its translation has the form `inside`."""
    name: str = _.value(condition.name)
    return name.forms.get("inside", name.lower()) if isinstance(name, Word) else name.lower()


def sub_roll_results(rules: OddCatsRules, sub_roll: SubRoll, _: Translator) -> dict[str, str]:
    """The faces gathered into runs: {"1–2": "back leg", …}."""
    results = {}
    for result, run in groupby(enumerate(sub_roll.faces, 1), key=lambda face: face[1]):
        faces = [face for face, result in run]
        results[f"{faces[0]}–{faces[-1]}" if len(faces) > 1 else str(faces[0])] = _.value(rules.label(result))
    return results


def improvement_now(rules: OddCatsRules, injury: Injury, _: Translator) -> str:
    """The roll to make at once, to follow the row's `effect`. Empty if there is none."""
    if not injury.improvement or injury.deferred:
        return ""
    text = _improvement(rules, injury.improvement, _)
    return f"{text[0].upper()}{text[1:]}."


def what_happens_later(rules: OddCatsRules, injury: Injury, _: Translator) -> str:
    when = _.value(injury.until)
    if injury.deferred:
        return _("{when}, {roll}.", when=when, roll=_improvement(rules, injury.deferred, _))
    if injury.condition:
        condition = condition_in_a_sentence(rules.conditions[injury.condition], _)
        return _("{when}, you are no longer {condition}.", when=when, condition=condition)
    return ""


def improvement_in_brief(rules: OddCatsRules, injury: Injury, _: Translator) -> str:
    """For a crowded table, which must itself say that a roll which beats a score replaces it."""
    if not (improvement := injury.improvement):
        return ""
    dice, score, when = _.dice(improvement.dice), _score_changed(rules, improvement, _), _.value(injury.until)
    if improvement.how == "keep-higher":
        roll = _("{dice} to beat {score}", dice=dice, score=score)
    else:
        roll = f"+{dice} {score}"
    if improvement.save:
        roll = _("{stat} save for {roll}", stat=_.value(rules.label(improvement.save)), roll=roll)
    if injury.deferred:
        return _("{when}: {roll}.", when=when, roll=roll)
    if injury.condition:
        return _("It ends {when}. Now: {roll}.", when=when[0].lower() + when[1:], roll=roll)
    return _("Now: {roll}.", roll=roll)


def _improvement(rules: OddCatsRules, improvement: Improvement, _: Translator) -> str:
    dice, score = _.dice(improvement.dice), _score_changed(rules, improvement, _)
    if improvement.how == "keep-higher":
        roll = _("roll {dice} and keep it if it beats {score}", dice=dice, score=score)
    else:
        roll = _("add {dice} to {score}", dice=dice, score=score)
    if improvement.save:
        return _("pass a {stat} save to {roll}", stat=_.value(rules.label(improvement.save)), roll=roll)
    return roll


def _score_changed(rules: OddCatsRules, improvement: Improvement, _: Translator) -> str:
    """Such as "max HP" or "current NIM"."""
    if improvement.score == SUB_ROLL:
        return _("the max of that attribute") if improvement.how == "add-to-max" else _("that attribute")
    score: str = _.value(rules.label(improvement.score))
    if improvement.how == "add":
        return score
    if improvement.how == "add-to-max" or improvement.score == HP:
        return _("max {score}", score=score)
    return _("current {score}", score=score)
