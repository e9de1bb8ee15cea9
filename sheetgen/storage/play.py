"""What happens in play, applied to one character: its game's verbs, and those that every game has."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sheetgen.core.character import Character
from sheetgen.core.common_verbs import verbs_of
from sheetgen.core.models import LogEntry
from sheetgen.core.nested import leaves
from sheetgen.core.play import TableDice, Verb
from sheetgen.core.problems import Problem, SheetgenError, UsageError, error, locating
from sheetgen.core.streams import Stream, fresh_seed
from sheetgen.core.values import to_text
from sheetgen.core.words import listed, match, suggest
from sheetgen.formats.yaml_writing import inline
from sheetgen.storage.history import as_read, logged, undone

UNDO = "undo"


@dataclass(frozen=True)
class Recorded:
    """The character as it now is, what changed, what the referee should know, and the dice that sheetgen rolled."""

    character: Character
    change: str
    advice: str = ""
    rolled: tuple[int, ...] = ()
    others: tuple["Recorded", ...] = ()
    """After "all", the same for each further character."""
    notes: tuple[Problem, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Play:
    """A verb and its arguments as they were typed, the dice that were rolled at the table, and a note for the log."""

    verb: str
    arguments: Sequence[str] = ()
    dice: Sequence[int] = ()
    note: str | None = None

    @property
    def is_undo(self) -> bool:
        return match(self.verb, [UNDO]) is not None

    def apply(self, character: Character, batch: int | None = None) -> Recorded:
        """`batch` marks the lines of log that were written for several characters at once."""
        if self.is_undo:
            if self.arguments or self.dice or self.note:
                hint = "It takes back the last line of the log."
                raise UsageError(error("undo-takes-nothing", "undo takes no arguments, dice or note", hint=hint))
            return _undo(character)
        word, verb = self._verb_in(character)
        dice = TableDice(self.dice, Stream(fresh_seed()))
        with locating(field="note"):
            note = to_text(self.note or "") or None
        with locating(field=f"{word} {verb.usage}".strip()):
            outcome = verb.apply(character.ruleset, character.profile, [*map(to_text, self.arguments)], dice)
        keys: dict[str, Any] = dict(outcome.keys)
        if outcome.now is not None:
            keys["now"] = outcome.now.model_dump(mode="json", exclude_defaults=True)
        changed = logged(character, keys, LogEntry(change=outcome.change, note=note, batch=batch))
        spare = f"Not every die was needed: {listed(dice.unused)} went unused." if dice.unused else ""
        advice = " ".join(filter(None, [outcome.advice, spare]))
        return Recorded(changed, outcome.change, advice, tuple(dice.rolled_here))

    def _verb_in(self, character: Character) -> tuple[str, Verb]:
        verbs = verbs_of(type(character.ruleset))
        if (word := match(self.verb, list(verbs))) is None:
            message, hint = "{game} has no verb {verb:quoted}", suggest(self.verb, [*verbs, UNDO])
            raise UsageError(error("unknown-verb", message, game=character.ruleset.title, verb=self.verb, hint=hint))
        verb, given = verbs[word], len(self.arguments)
        usage = verb.usage.split()
        if given < sum(not part.startswith("[") for part in usage) or (given > len(usage) and "…" not in verb.usage):
            typed = " ".join([word, *usage])
            raise UsageError(error("verb-usage", "write it as “{usage}”", usage=typed, hint=f"{verb.help}."))
        return word, verb


def retired(character: Character, note: str | None = None) -> Character:
    return character if character.profile.retired else Play("retire", note=note).apply(character).character


def _undo(character: Character) -> Recorded:
    log = character.profile.log
    with locating(character.source.locate("log"), character=character.name):
        if not log:
            raise SheetgenError(error("nothing-to-undo", "there is nothing to undo: its log is empty"))
        if log[-1].before is None and log[-1].was is None:
            message = "there is nothing to undo: the last line of its log was written by hand"
            raise SheetgenError(error("cannot-undo", message, hint="Change the character by hand."))
        restored = as_read(character, undone(character.to_dict()))
    recorded = Recorded(restored, f"Undid “{log[-1].change}”")
    # Saying what went back shows up anything that was typed in after the change.
    was, now = (leaves(each.to_dict().get("now", {})) for each in (character, restored))
    changed = [key for key in was | now if was.get(key) != now.get(key)]
    told = [f"{key} is {inline(now[key])} again" if key in now else f"{key} is cleared" for key in changed]
    return replace(recorded, advice=f"Under now: {'; '.join(told)}.") if told else recorded
